import type { BlockExtent } from '../../formats/blocks';
import { Chunk } from '../../formats/chunk';
import { readRange, type Source } from '../../formats/source';
import { LiteralFilter, SHORTEST_ANCHOR } from '../../signatures/literal-filter';

/** The positions in `blocks` of those that hold any of the words, ignoring ASCII case. Nothing is parsed. */
export function findMentions(source: Source, blocks: readonly BlockExtent[], words: readonly string[]): number[] {
  const lowered = words.map((word) =>
    Buffer.from(word)
      .toString('latin1')
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
  );
  const filter = new LiteralFilter(lowered.filter((word) => word.length >= SHORTEST_ANCHOR));
  const short = lowered.filter((word) => word.length < SHORTEST_ANCHOR).map((word) => word.replace(/\W/g, '\\$&'));
  const shortWords = short.length > 0 ? new RegExp(short.join('|'), 'i') : undefined;
  return blocks.flatMap(({ offset, length, firstLine }, index) => {
    const chunk = new Chunk(readRange(source, offset, length), firstLine);
    return shortWords?.test(chunk.text) || filter.find(chunk.bytes).length > 0 ? [index] : [];
  });
}
