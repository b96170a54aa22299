import { distanceTo, overlap, type Interval } from '../clock/instant';
import type { LogReader } from '../log-reader';
import { findMentions } from '../../scan/mentions';

// Placement runs while the editor waits. Fewer records only leave the bounds wider.
const MOST_BLOCKS_SEARCHED = 256;
const MOST_BLOCKS_PARSED = 32;

/** The exactly timed records within `window` that hold any of the words. Only the blocks that hold one are parsed. */
export function recordsMentioning(log: LogReader, words: readonly string[], window: Interval) {
  const timely = log.file.scan.blocks
    .map((block, index) => ({ ...block, index }))
    .filter(({ index }) => overlap(log.intervalOf(index) ?? { from: Infinity, to: -Infinity }, window) >= 0)
    .slice(0, MOST_BLOCKS_SEARCHED);
  return findMentions(log.file.source, timely, words)
    .slice(0, MOST_BLOCKS_PARSED)
    .flatMap((found) =>
      log.recordsOf(timely[found]?.index ?? -1, ({ chunk, start, end }) => {
        const raw = chunk.text.slice(start, end);
        return words.some((word) => raw.includes(word));
      }),
    )
    .flatMap(({ text, instant }) =>
      instant && !instant.estimate && distanceTo(instant.time, window) === 0 ? [{ text, time: instant.time }] : [],
    );
}
