// The jump list: what every other log said at one time.
import { MINUTE, SECOND } from '../../formats/stamp';
import { distanceTo, type Instant } from '../../run/clock/instant';
import { outcomeOf } from '../../run/failures';
import type { LogRecord } from '../../run/log-reader';
import type { Run } from '../../run/run';
import { byCodePoint } from '../../run/run-file';
import { closenessTo, failureNear, failureNearTime, neighbourIn, type Neighbour } from '../correlate';
import { troubleIn } from './trouble';

/** Away from a failed wait, what a log says this near to the time counts. */
const NEAR = 2 * MINUTE;
/** Leaves a log behind every one that covers the time. */
const OUT_OF_REACH = -30;

/** A log that stops just short of the time is often the interesting one. One that is minutes away is not. */
function timelinessOf({ covers, distance }: Neighbour): number {
  const away = Math.abs(distance);
  if (covers) return 0;
  return away < MINUTE ? -2 : OUT_OF_REACH - 10 * Math.log2(away / MINUTE);
}

/** The nearest record of each other log, the most related first. `origin` is the record that the time came from. */
export function neighboursAt(run: Run, { time }: Instant, origin?: LogRecord): Neighbour[] {
  const failure = origin ? failureNear(run, origin) : failureNearTime(outcomeOf(run).failures, time);
  const closeness = closenessTo(run, origin, failure);
  const wait = failure?.window && distanceTo(time, failure.window) < SECOND ? failure.window : undefined;
  const trouble = troubleIn(run, failure, wait ?? { from: time - NEAR, to: time + NEAR });
  const scored = run.logs.flatMap((log) => {
    const { name } = log.file;
    const neighbour = name === origin?.file ? undefined : neighbourIn(log, time);
    if (!neighbour) return [];
    const worth = closeness(name, neighbour.record.text) + trouble(name);
    return [{ neighbour, score: worth + timelinessOf(neighbour) }];
  });
  return scored
    .sort(
      (a, b) =>
        b.score - a.score ||
        Math.abs(a.neighbour.distance) - Math.abs(b.neighbour.distance) ||
        byCodePoint(a.neighbour.record.file, b.neighbour.record.file),
    )
    .map(({ neighbour }) => neighbour);
}
