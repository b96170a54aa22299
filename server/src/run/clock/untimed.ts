import { SECOND } from '../../formats/stamp';
import type { Instant, Interval } from './instant';

/** Threads write a little out of order, and some formats cut their times to the second. */
const DISORDER = SECOND;

const earliestOf = ({ time, estimate }: Instant) => estimate?.earliest ?? time;
const latestOf = ({ time, estimate }: Instant) => estimate?.latest ?? time;

/** The estimate for a line with no time, from the timed lines above and below. `whole` holds all of the log. */
export function instantBetween(
  before: Instant | undefined,
  after: Instant | undefined,
  whole: () => Interval | undefined,
): Instant | undefined {
  if (!before) {
    if (!after) return undefined;
    const from = 'the first timed line below';
    const earliest = Math.min(earliestOf(after), whole()?.from ?? Infinity);
    return { time: after.time, estimate: { earliest, latest: latestOf(after), from }, of: from };
  }
  const between = (earliest: number, latest: number, from: string): Instant => ({
    time: before.time,
    estimate: { earliest: Math.min(earliest, earliestOf(before)), latest: Math.max(latest, latestOf(before)), from },
    of: before.of ?? 'the last timed line above',
  });
  if (!after) return between(Infinity, whole()?.to ?? -Infinity, 'the last timed line above and the end of the run');
  if (after.time >= before.time) return between(Infinity, latestOf(after), 'the timed lines around it');
  if (after.time > before.time - DISORDER)
    return between(after.time, after.time + DISORDER, 'the timed lines around it');
  // The times jump back here, as between parallel specs. The line may belong to either side, so its bounds are wide.
  const { from = Infinity, to = -Infinity } = whole() ?? {};
  return between(from, to, 'the last timed line above alone, as the times below go back');
}
