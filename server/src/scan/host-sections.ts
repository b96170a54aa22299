// `minikube logs` joins logs under headings. `Last Start` is by the host's clock, and the others are by the node's.
import { endOfMatch } from '../formats/headers/header';
import type { RecordCursor } from '../formats/records';
import { basisOf, SECOND, type Basis, type Stamp } from '../formats/stamp';
import type { LineRange } from '../formats/structure';
import { DATE_TIME, readDateTime } from '../formats/times';
import type { StampRange } from './time-index';
import { ZoneVotes } from './zone-votes';

/** The parts of a file that the host wrote. */
export interface HostSections {
  readonly lines: readonly LineRange[];
  /** Their stamps that have no zone, and those of the rest of the file, with one range for each basis. */
  readonly stamps: readonly StampRange[];
  readonly otherStamps: readonly StampRange[];
  /** The host's zone, if a line shows it. */
  readonly zone: number | undefined;
}

const HOST_HEADING = /(?:\* )?==> Last Start <==/y;
const HOST_INFO = /hostinfo: .*"uptime":(\d+),"bootTime":(\d+)/;
// Docker's description of itself, and the check of the node's clock against the host's.
const PRESENT = new RegExp(`(?:SystemTime:| Remote: )(${DATE_TIME})`);

/** The UTC time that one of minikube's messages gives for its own moment. */
function presentIn(message: string): number | undefined {
  const [, uptime, bootTime] = HOST_INFO.exec(message) ?? [];
  if (uptime !== undefined) return (Number(uptime) + Number(bootTime)) * SECOND;
  const written = PRESENT.exec(message)?.[1];
  const stamp = written === undefined ? undefined : readDateTime(written, 0);
  return stamp !== undefined && basisOf(stamp) === 'utc' ? stamp : undefined;
}

export class HostSectionCollector {
  private readonly lines: { line: number; endLine: number }[] = [];
  private readonly stamps = new Map<Basis, StampRange>();
  private readonly otherStamps = new Map<Basis, StampRange>();
  private readonly votes = new ZoneVotes();
  /** Whether the last heading was the host's. */
  isInside = false;

  heading({ chunk, messageStart, line }: RecordCursor): void {
    const open = this.lines.at(-1);
    if (open && this.isInside) open.endLine = line - 1;
    this.isInside = endOfMatch(HOST_HEADING, chunk.text, messageStart) >= 0;
    if (this.isInside) this.lines.push({ line, endLine: Infinity });
  }

  record(record: RecordCursor, stamp: Stamp): void {
    const basis = basisOf(stamp);
    if (basis === 'boot' || (basis === 'utc' && this.isInside)) return;
    const ranges = this.isInside ? this.stamps : this.otherStamps;
    const range = ranges.get(basis) ?? { earliest: stamp, latest: stamp };
    if (stamp < range.earliest) range.earliest = stamp;
    if (stamp > range.latest) range.latest = stamp;
    ranges.set(basis, range);
    const present = this.isInside ? presentIn(record.message) : undefined;
    if (present !== undefined) this.votes.add(stamp, present);
  }

  finish(): HostSections | undefined {
    if (this.stamps.size === 0) return undefined;
    const [stamps, otherStamps] = [[...this.stamps.values()], [...this.otherStamps.values()]];
    return { lines: this.lines, stamps, otherStamps, zone: this.votes.winner(1) };
  }
}
