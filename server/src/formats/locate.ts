import { blankInvisibles } from './chunk';
import { blankEscapes } from './clean';

/** `line` and `endLine` are 1-based; columns are 0-based, in UTF-16 units as editors count them. */
export interface TextRange {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

const WORD = /[A-Za-z0-9]+/g;

/**
 * Finds cleaned words in the raw lines of their record. Only letters and digits are compared, since cleaning changes
 * what lies between them. Where wrappers interrupt the words, the range covers the part on the first line.
 */
export function locate(words: string, rawLines: readonly string[], firstLine: number): TextRange {
  const wanted = words.match(WORD) ?? [];
  const found = rawLines.flatMap((raw, index) =>
    [...blankEscapes(blankInvisibles(raw)).matchAll(WORD)].map((word) => ({ word, line: firstLine + index })),
  );
  let [best, bestLength] = [0, 0];
  for (let start = 0; start < found.length && bestLength < wanted.length; start++) {
    let length = 0;
    // A match may begin or end inside a word.
    for (let word; length < wanted.length && (word = found[start + length]?.word[0]) !== undefined; length++) {
      if (!word.includes(wanted[length] ?? '')) break;
    }
    if (length > bestLength) [best, bestLength] = [start, length];
  }
  const [first, last] = [found[best], found[best + bestLength - 1]];
  if (!first || !last) return wholeLine(rawLines[0] ?? '', firstLine);
  const end = last.word.index + last.word[0].length;
  const closer = /^["')\]]/.test(rawLines[last.line - firstLine]?.slice(end) ?? '') && /["')\]]$/.test(words);
  return { line: first.line, column: first.word.index, endLine: last.line, endColumn: end + Number(closer) };
}

export function wholeLine(raw: string, line: number): TextRange {
  const visible = blankInvisibles(raw);
  const endColumn = visible.trimEnd().length;
  return { line, column: Math.min(endColumn, visible.length - visible.trimStart().length), endLine: line, endColumn };
}
