import { isError } from '../../formats/headers/header';
import type { Spot } from '../../protocol/picture';
import { distanceTo, overlap, type Interval } from '../../run/clock/instant';
import type { LogReader } from '../../run/log-reader';
import { entriesOf } from './entry';

/** A bar of a busy log may stand for thousands of blocks. The nearest few that are read nearly always hold its errors. */
const MOST_BLOCKS = 200;

/** The line that a click in the picture means: a mark's own, the nearest error of a red bar, or the nearest record. */
export function lineOfSpot(log: LogReader, { time, line, errorsIn }: Spot): number {
  return line ?? (errorsIn && nearestError(log, time, errorsIn)) ?? log.nearest(time)?.line ?? 1;
}

function nearestError(log: LogReader, time: number, bar: Interval): number | undefined {
  const blocks = log.file.scan.blocks
    .flatMap((_, index) => {
      const interval = log.intervalOf(index);
      return interval && overlap(interval, bar) >= 0 ? [{ index, distance: distanceTo(time, interval) }] : [];
    })
    .sort((a, b) => a.distance - b.distance);
  for (const { index } of blocks.slice(0, MOST_BLOCKS)) {
    const errors = entriesOf(log, index, {
      isInWindow: (each) => distanceTo(each, bar) === 0,
      isWanted: ({ severity }) => isError(severity),
    });
    const [nearest] = errors.sort((a, b) => Math.abs(a.time - time) - Math.abs(b.time - time) || a.line - b.line);
    if (nearest) return nearest.line;
  }
  return undefined;
}
