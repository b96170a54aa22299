// YAML and lists reach a log with a margin before every line: a time, a container's name, a diff's `+`.
import { after, before, type Span } from './span';

/** What a line holds after its margin, its indent and any `- `. */
export interface Line extends Span {
  /** How much further it is indented than the line that it follows. */
  readonly depth: number;
  readonly isListItem: boolean;
}

const LONGEST_MARGIN = 300;
const INDENT = /[ \t]*(?:[+-](?=[ \t]|["']?[\w./-]{1,80}["']?:(?!\S))[ \t]*){0,2}/y;
const REST = /.*/y;
const LINE_BREAK = /\r\n?|\n/y;
const NUMBER_OR_CHARACTER = /[ \t]*\d+|[^]/y;

/** Where a margin like this one ends, if the line has it. Numbers may differ, as they do in times. */
function afterMargin(margin: string, text: string, lineStart: number): number | undefined {
  let at = lineStart;
  for (const part of margin.match(/[ \t]*\d+|[^]/g) ?? []) {
    const end = after(NUMBER_OR_CHARACTER, text, at) ?? at;
    const found = text.slice(at, end);
    if (found !== part && !(/\d/.test(part) && /\d/.test(found))) return undefined;
    at = end;
  }
  return at;
}

/** The lines after the one on which a key or a list's item begins at `keyStart`. Blank lines are passed over. */
export function* linesAfter(text: string, keyStart: number): Generator<Line, undefined> {
  const head =
    before(text, keyStart, LONGEST_MARGIN)
      .split(/[\r\n]/)
      .at(-1) ?? '';
  let marginLength = head.length;
  while (/[ \t+-]/.test(head.charAt(marginLength - 1))) marginLength--;
  const margin = head.slice(0, marginLength);
  let end = after(REST, text, keyStart) ?? keyStart;
  for (let lineStart; (lineStart = after(LINE_BREAK, text, end)) !== undefined;) {
    const marginEnd = afterMargin(margin, text, lineStart);
    // A message of several lines may have a header on its first line only.
    const headIndent = marginEnd === undefined ? head.search(/\S/) : head.length - marginLength;
    const indentStart = marginEnd ?? lineStart;
    const start = after(INDENT, text, indentStart) ?? indentStart;
    end = after(REST, text, start) ?? start;
    const isListItem = /- +$/.test(before(text, start, Math.min(4, start - indentStart)));
    if (end > start) yield { start, end, depth: start - indentStart - headIndent, isListItem };
  }
  return undefined;
}

/** The lines that are indented under a key. */
export function blockUnder(text: string, keyStart: number): Line[] {
  const block: Line[] = [];
  for (const line of linesAfter(text, keyStart)) {
    if (line.depth <= 0) break;
    block.push(line);
  }
  return block;
}
