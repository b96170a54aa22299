// Where nothing states a log's zone and UTC cannot be right, the zone that makes it fit is taken, as an estimate.
import { HOUR, MINUTE, ZONES } from '../../formats/stamp';
import { distanceTo, type Interval } from './instant';

export interface Zone {
  readonly offset: number;
  /** Absent where the offset is known. */
  readonly fit?: {
    /** Every offset that fits is within these. */
    readonly least: number;
    readonly most: number;
    /** Completes "so that". */
    readonly aim: string;
  };
}

/** Logs are collected until the job's last moment, and clocks differ a little. */
const SLACK = 3 * MINUTE;

/** The first of the offsets. Whole hours are far more common than the rest, which count only if none fits. */
function fitted(offsets: readonly number[], aim: string): Zone | undefined {
  const wholeHours = offsets.filter((offset) => offset % HOUR === 0);
  const likely = wholeHours.length > 0 ? wholeHours : offsets;
  const [offset] = likely;
  return offset === undefined
    ? undefined
    : { offset, fit: { least: Math.min(...likely), most: Math.max(...likely), aim } };
}

/**
 * `span` is that of a log's times, read as UTC. A log cannot go on after it was collected, but one that ends before the
 * job may just be old, so only a node's log is moved forward. Of the zones that fit, the one that ends it last is taken.
 */
export function zoneFittingJob(span: Interval, job: Interval, isNodes: boolean): Zone | undefined {
  const roomy = { from: job.from - SLACK, to: job.to + SLACK };
  const isLate = span.to > roomy.to;
  if (!isLate && !(isNodes && span.to < roomy.from)) return undefined;
  const ending = ZONES.filter((zone) => distanceTo(span.to - zone, roomy) === 0);
  const inside = ending.filter((zone) => span.from - zone >= roomy.from);
  // A log that begins after the job need only be moved to end within it, since its node may be older than the job. One
  // that already overlaps the job is not moved for that alone: it may just have been collected late.
  const offsets = inside.length === 0 && span.from > roomy.to ? ending : inside;
  return fitted(offsets, 'the log lies within the job');
}

/** For `minikube logs`: the host started the node, and did so before the node's logs were collected. */
export function zoneFittingNode(host: Interval, node: Interval): Zone | undefined {
  // A start that lies hours before the node's last lines is ordinary.
  if (host.from <= node.to + SLACK) return undefined;
  const offsets = ZONES.filter((zone) => host.to - zone <= node.to + SLACK);
  return fitted(offsets, "minikube's start comes before the end of the node's logs");
}

/** Completes "estimated from". */
export function fitInWords(offset: number, aim: string): string {
  const clock = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return `a zone of ${offset < 0 ? '-' : '+'}${clock}, fitted so that ${aim}`;
}
