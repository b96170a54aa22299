import { MINUTE } from '../../formats/stamp';
import { duration, type Interval } from '../../run/clock/instant';
import type { LogReader } from '../../run/log-reader';
import { binsOf } from '../../scan/time-index';

interface LongSilence extends Interval {
  /** The line that ends it. */
  readonly line: number;
  /** `silent for 3 min`. */
  readonly text: string;
}

const ALWAYS_LONG = 3 * MINUTE;
const TIMES_MEAN_GAP = 10;
const RECURRING = 4;
const TIMES_PAUSE = 3;

/** The gaps that are long for this log. A gap that its other lines fill, as parallel specs do, is none. */
export function silencesOf({ file: { scan }, clock, span }: LogReader): LongSilence[] {
  if (!span) return [];
  const { binWidth } = scan.activity;
  // A controller writes in bursts, and pauses that recur are its rhythm.
  const pause = scan.silences.map(({ from, to }) => to - from).sort((a, b) => b - a)[RECURRING - 1] ?? 0;
  const meanGap = (span.to - span.from) / scan.timedRecords;
  const long = Math.min(ALWAYS_LONG, Math.max(TIMES_MEAN_GAP * meanGap, TIMES_PAUSE * pause));
  const busy = binsOf(scan.activity).flatMap(({ stamp }) => clock.timeOf(stamp) ?? []);
  return scan.silences.flatMap(({ line, ...stamps }) => {
    const [from, to] = [clock.timeOf(stamps.from, line), clock.timeOf(stamps.to, line)];
    if (from === undefined || to === undefined || to - from < long) return [];
    return busy.some((start) => from < start && start + binWidth <= to)
      ? []
      : [{ line, from, to, text: `silent for ${duration(to - from)}` }];
  });
}
