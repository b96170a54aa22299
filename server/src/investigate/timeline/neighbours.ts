// The jump list: what every other log said at one time.
import { MINUTE, SECOND } from '../../formats/stamp';
import { distanceTo, type Instant } from '../../run/clock/instant';
import { outcomeOf } from '../../run/failures';
import type { LogReader, LogRecord } from '../../run/log-reader';
import type { Run } from '../../run/run';
import { byCodePoint } from '../../run/run-file';
import { mapping, pausable, type Work } from '../../turns';
import { closenessTo, failureNear, failureNearTime, neighbourIn, WORTH_OF_TEXT, type Neighbour } from '../correlate';
import { troubleIn } from './trouble';

/** Away from a failed wait, what a log says this near to the time counts. */
const NEAR = 2 * MINUTE;
/** Leaves a log behind every one that covers the time. */
const OUT_OF_REACH = -30;

/** A log that stops just short of the time is often the interesting one. One that is minutes away is not. */
function timelinessOf({ covers, distance }: Pick<Neighbour, 'covers' | 'distance'>): number {
  const away = Math.abs(distance);
  if (covers) return 0;
  return away < MINUTE ? -2 : OUT_OF_REACH - 10 * Math.log2(away / MINUTE);
}

/** No record of a log is more timely than this. Estimates may reach beyond its span. */
function bestTimelinessOf({ span, file }: LogReader, time: number): number {
  const distance = span && file.scan.timedRecords > 0 ? distanceTo(time, span) : 0;
  return timelinessOf({ covers: distance === 0, distance });
}

/**
 * The nearest record of each other log, the most related first. `origin` is the record that the time came from. With
 * `most`, it gives the start of the same list, and reads only the logs that could be in that.
 */
export const neighboursAt = pausable(function* (
  run: Run,
  { time }: Instant,
  origin?: LogRecord,
  most: number = Infinity,
): Work<Neighbour[]> {
  const failure = origin ? failureNear(run, origin) : failureNearTime(outcomeOf(run).failures, time);
  const closeness = closenessTo(run, origin, failure);
  const wait = failure?.window && distanceTo(time, failure.window) < SECOND ? failure.window : undefined;
  const trouble = troubleIn(run, failure, wait ?? { from: time - NEAR, to: time + NEAR });
  const others = run.logs.filter(({ file }) => file.name !== origin?.file);
  const unread = yield* mapping(others, (log) => {
    const worth = trouble(log.file.name);
    return { log, worth, best: closeness(log.file.name) + WORTH_OF_TEXT + worth + bestTimelinessOf(log, time) };
  });
  const scored: { neighbour: Neighbour; score: number }[] = [];
  for (const { log, worth, best } of unread.sort((a, b) => b.best - a.best)) {
    if (scored.length >= most && scored.filter(({ score }) => score > best).length >= most) break;
    const neighbour = neighbourIn(log, time);
    if (neighbour)
      scored.push({
        neighbour,
        score: closeness(log.file.name, neighbour.record.text) + worth + timelinessOf(neighbour),
      });
    yield;
  }
  return scored
    .sort(
      (a, b) =>
        b.score - a.score ||
        Math.abs(a.neighbour.distance) - Math.abs(b.neighbour.distance) ||
        byCodePoint(a.neighbour.record.file, b.neighbour.record.file),
    )
    .slice(0, most)
    .map(({ neighbour }) => neighbour);
});
