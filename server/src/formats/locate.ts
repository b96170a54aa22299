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
  const lines = rawLines.map((raw) => comparedPartOf(raw, wanted));
  const found = ([] as string[]).concat(...lines.map((line) => line.words));
  let [best, bestLength] = [0, 0];
  for (let start = 0; start < found.length && bestLength < wanted.length; start++) {
    let length = 0;
    // A match may begin or end inside a word.
    for (let word; length < wanted.length && (word = found[start + length]) !== undefined; length++) {
      if (!word.includes(wanted[length] ?? '')) break;
    }
    if (length > bestLength) [best, bestLength] = [start, length];
  }
  const [first, last] = [placeOf(best, lines), placeOf(best + bestLength - 1, lines)];
  if (!first || !last) return wholeLine(rawLines[0] ?? '', firstLine);
  const closer = /^["')\]]/.test(rawLines[last.index]?.slice(last.end) ?? '') && /["')\]]$/.test(words);
  const [line, endLine] = [firstLine + first.index, firstLine + last.index];
  return { line, column: first.start, endLine, endColumn: last.end + Number(closer) };
}

interface ComparedPart {
  /** The line with its codes and escapes blanked, and the column at which the part begins. */
  readonly text: string;
  readonly from: number;
  readonly words: readonly string[];
}

function comparedPartOf(raw: string, wanted: readonly string[]): ComparedPart {
  const text = blankEscapes(blankInvisibles(raw));
  const from = text.length > WINDOW ? Math.max(0, text.search(wanted.slice(0, 4).join('[^A-Za-z0-9]{1,40}'))) : 0;
  return { text, from, words: text.slice(from, from + WINDOW).match(WORD) ?? [] };
}

/** Which line holds the word with this number, counting through all of them, and between which columns. */
function placeOf(number: number, lines: readonly ComparedPart[]) {
  let left = number;
  for (const [index, { text, from, words }] of lines.entries()) {
    const word = words[left];
    if (word !== undefined) {
      const end = words.slice(0, left + 1).reduce((at, each) => text.indexOf(each, at) + each.length, from);
      return { index, start: end - word.length, end };
    }
    left -= words.length;
  }
  return undefined;
}

export function wholeLine(raw: string, line: number): TextRange {
  const visible = blankInvisibles(raw);
  const endColumn = visible.trimEnd().length;
  return { line, column: Math.min(endColumn, visible.length - visible.trimStart().length), endLine: line, endColumn };
}
