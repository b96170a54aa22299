import { blankInvisibles } from './invisible';
import { blankEscapes } from './clean';

/** `line` and `endLine` are 1-based; columns are 0-based, in UTF-16 units as editors count them. */
export interface TextRange {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

const WORD = /[A-Za-z0-9]+/g;
const MOST_WORDS = 200;
// Of a longer line, only this much is compared, from where the words seem to begin.
const WINDOW = 16 * 1024;

/**
 * Finds cleaned words in the raw lines of their record. Only letters and digits are compared, since cleaning changes
 * what lies between them. Where wrappers interrupt the words, the range covers the part on the first line.
 */
export function locate(words: string, rawLines: readonly string[], firstLine: number): TextRange {
  const wanted = words.slice(0, WINDOW).match(WORD)?.slice(0, MOST_WORDS) ?? [];
  const found = rawLines.flatMap((raw, index) => {
    const line = blankEscapes(blankInvisibles(raw));
    const from = line.length > WINDOW ? Math.max(0, line.search(wanted.slice(0, 4).join('[^A-Za-z0-9]{1,40}'))) : 0;
    return [...line.slice(from, from + WINDOW).matchAll(WORD)].map((word) => ({
      text: word[0],
      column: from + word.index,
      line: firstLine + index,
    }));
  });
  let [best, bestLength] = [0, 0];
  for (let start = 0; start < found.length && bestLength < wanted.length; start++) {
    let length = 0;
    // A match may begin or end inside a word.
    for (let word; length < wanted.length && (word = found[start + length]?.text) !== undefined; length++) {
      if (!word.includes(wanted[length] ?? '')) break;
    }
    if (length > bestLength) [best, bestLength] = [start, length];
  }
  const [first, last] = [found[best], found[best + bestLength - 1]];
  if (!first || !last) return wholeLine(rawLines[0] ?? '', firstLine);
  const end = last.column + last.text.length;
  const closer = /^["')\]]/.test(rawLines[last.line - firstLine]?.slice(end) ?? '') && /["')\]]$/.test(words);
  return { line: first.line, column: first.column, endLine: last.line, endColumn: end + Number(closer) };
}

export function wholeLine(raw: string, line: number): TextRange {
  const visible = blankInvisibles(raw);
  const endColumn = visible.trimEnd().length;
  return { line, column: Math.min(endColumn, visible.length - visible.trimStart().length), endLine: line, endColumn };
}
