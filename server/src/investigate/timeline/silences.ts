import { MINUTE } from '../../formats/stamp';
import { duration, type Interval } from '../../run/clock/instant';
import type { LogReader } from '../../run/log-reader';

export interface LongSilence extends Interval {
  /** The line that ends it. */
  readonly line: number;
  /** `silent for 3 min`. */
  readonly text: string;
}

const ALWAYS_LONG = 3 * MINUTE;
const TIMES_USUAL_GAP = 10;

/** The gaps that are long for this log. A gap that its other lines fill, as parallel specs do, is none. */
export function silencesOf({ file: { scan }, clock, span }: LogReader): LongSilence[] {
  if (!span) return [];
  const { bins, binWidth } = scan.activity;
  const long = Math.min(ALWAYS_LONG, (TIMES_USUAL_GAP * (span.to - span.from)) / scan.timedRecords);
  const busy = bins.flatMap(({ stamp }) => clock.timeOf(stamp) ?? []);
  return scan.silences.flatMap(({ line, ...stamps }) => {
    const [from, to] = [clock.timeOf(stamps.from, line), clock.timeOf(stamps.to, line)];
    if (from === undefined || to === undefined || to - from < long) return [];
    return busy.some((start) => from < start && start + binWidth <= to)
      ? []
      : [{ line, from, to, text: `silent for ${duration(to - from)}` }];
  });
}
