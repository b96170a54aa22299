// Times without a zone are UTC unless the run shows otherwise. These are the ways in which it can.
import { HOUR, MINUTE, SECOND, ZONES } from '../../formats/stamp';
import type { RunFile } from '../run-file';
import type { FileClock } from './file-clock';
import { distanceTo, overlap, type Interval } from './instant';
import { spanOf } from './stamps';

/** A file of test results, and its tests' times read as if they were UTC. */
interface TimedReport {
  readonly file: RunFile;
  readonly span: Interval;
}

/** What is known in UTC. */
interface Landmarks {
  readonly started: number | undefined;
  /** From the job's start to its end, if its metadata gives both. */
  readonly job: Interval | undefined;
  /** From the first to the last time with a zone in the files that are not reports. */
  readonly collected: Interval | undefined;
}

const SLACK = 2 * MINUTE;
/** An aborted job's tests go on for its grace period. */
const OVERRUN = 20 * MINUTE;
const PROMPT_START = 20 * SECOND;
/** Ginkgo takes its seed before it compiles the suite. */
const SLOW_START = 25 * MINUTE;
/** Up to this long after the start, quiet output may only just have printed its first time. */
const LONGEST_QUIET = 5 * HOUR;
const COLLECTION = 7 * MINUTE;

export const shifted = ({ from, to }: Interval, zone: number): Interval => ({ from: from - zone, to: to - zone });
const liesIn = (span: Interval, { from, to }: Interval, slack: number) =>
  span.from >= from - SLACK && span.to <= to + slack;

/** The zone of the machine that ran the tests, by the strongest evidence that any report has. */
export function testZoneOf(reports: readonly TimedReport[], { started, job, collected }: Landmarks): number {
  const longestFirst = reports.toSorted((a, b) => b.span.to - b.span.from - (a.span.to - a.span.from));
  const clues: ((report: TimedReport) => number | undefined)[] = [
    ({ span }) => (job && liesIn(span, job, OVERRUN) ? 0 : undefined),
    ({ file }) => file.scan.hints.zone,
    (report) => zoneOfStart(report, report.file.scan.structure.report?.startedAt),
    // Tests end shortly before their job does, so of several zones that fit, the most westerly is taken.
    ({ span }) => job && ZONES.find((zone) => liesIn(shifted(span, zone), job, SLACK)),
    (report) => (job ? undefined : collected && zoneOfEnding(report, collected)),
    (report) => (job ? undefined : zoneOfStart(report, started)),
  ];
  return clues.flatMap((clue) => longestFirst.flatMap((report) => clue(report) ?? []))[0] ?? 0;
}

function zoneOfStart({ file, span }: TimedReport, startedAt: number | undefined): number | undefined {
  if (startedAt === undefined) return undefined;
  const delay = span.from - startedAt;
  const showsSetUp = file.scan.structure.report?.specs.some(
    ({ name, start }) => name.includes('BeforeSuite') && start !== undefined,
  );
  const mayBeUtc = delay > SLOW_START && delay < LONGEST_QUIET && !showsSetUp;
  const allowed = { from: -PROMPT_START, to: mayBeUtc ? PROMPT_START : SLOW_START };
  return ZONES.find((zone) => distanceTo(delay - zone, allowed) === 0);
}

/** The last thing that was collected happened while the tests ran, or just after. */
function zoneOfEnding({ file, span }: TimedReport, collected: Interval): number | undefined {
  if (overlap(span, collected) >= -SLACK) return 0;
  const { report, isDocument } = file.scan.structure;
  // Output that was cut off says nothing of when the tests ended.
  if (!isDocument && !report?.verdict) return undefined;
  const ending = { from: Math.max(span.from, span.to - HOUR + COLLECTION), to: span.to + COLLECTION };
  return ZONES.find((zone) => distanceTo(collected.to + zone, ending) === 0);
}

/** A laptop's own programs write its zone, and its containers UTC. Whichever fits the run better is taken. */
export function inferZone(
  file: RunFile,
  uncorrected: FileClock,
  testZone: number,
  period: Interval | undefined,
): number {
  if (testZone === 0) return 0;
  const span = spanOf(file, uncorrected);
  if (!span || !period) return 0;
  const gain = overlap(shifted(span, testZone), period) - overlap(span, period);
  return gain > 0 || (gain === 0 && /clusterctl|ginkgo/.test(file.name)) ? testZone : 0;
}
