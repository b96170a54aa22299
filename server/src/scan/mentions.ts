import { LRUCache } from 'lru-cache';
import type { BlockExtent } from '../formats/blocks';
import { Chunk } from '../formats/chunk';
import { openSource, type Source } from '../formats/source';
import { LiteralFilter, SHORTEST_ANCHOR } from '../signatures/literal-filter';

/** A word as a chunk's text spells it, one character per byte, with its ASCII letters in lower case. */
const folded = (word: string) =>
  Buffer.from(word)
    .toString('latin1')
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** Finds any of the words in a chunk's text, ignoring ASCII case. The `i` flag would also confuse bytes of UTF-8. */
export function mentionPattern(words: readonly string[]): RegExp {
  const eitherCase = (letter: string) => `[${letter}${letter.toUpperCase()}]`;
  return new RegExp(words.map((word) => folded(word).replace(/\W/g, '\\$&').replace(/[a-z]/g, eitherCase)).join('|'));
}

// The same words are looked for in file after file, and a filter costs more to make than a small file does to search.
const filters = new LRUCache<string, LiteralFilter>({
  max: 4,
  memoMethod: (words) => new LiteralFilter(JSON.parse(words) as string[]),
});

/** The positions in `blocks` of those that hold any of the words, ignoring ASCII case. Nothing is parsed. */
export function findMentions(source: Source, blocks: readonly BlockExtent[], words: readonly string[]): number[] {
  if (blocks.length === 0) return [];
  const isShort = (word: string) => Buffer.byteLength(word) < SHORTEST_ANCHOR;
  const filter = words.every(isShort)
    ? undefined
    : filters.memo(JSON.stringify(words.filter((w) => !isShort(w)).map(folded)));
  const shortWords = words.some(isShort) ? mentionPattern(words.filter(isShort)) : undefined;
  using open = openSource(source);
  const buffer = Buffer.allocUnsafe(blocks.reduce((longest, { length }) => Math.max(longest, length), 0));
  return blocks.flatMap(({ offset, length, firstLine }, index) => {
    const chunk = new Chunk(buffer.subarray(0, open.read(buffer.subarray(0, length), offset)), firstLine);
    return shortWords?.test(chunk.text) || filter?.find(chunk.bytes).length ? [index] : [];
  });
}
