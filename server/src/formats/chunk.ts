import type { ColumnsName } from './headers/columns';
import { withMessagesAsText } from './headers/json';
import { holdsReset, withoutInvisibles } from './invisible';

// A browser copies indentation and padding as these. They are UTF-8's two bytes.
const NO_BREAK_SPACE = '\xc2\xa0';
const NOT_LINE_FEED = /\r\n?/g;

/** The editor's line breaks. */
const LINE_BREAK = /\r\n?|\n/;

/** Whole lines of a file, with colour codes removed, and every line break and no-break space made the plain one. */
export class Chunk {
  readonly bytes: Buffer;
  /** One character per byte, so that offsets agree with `bytes` and no time goes on decoding. */
  readonly text: string;

  constructor(
    readonly raw: Buffer,
    readonly firstLine: number,
    /** Those of the file that the lines are from. */
    readonly columns?: ColumnsName | undefined,
  ) {
    const rawText = raw.toString('latin1');
    let text = withMessagesAsText(raw.includes(0x0d) ? rawText.replace(NOT_LINE_FEED, '\n') : rawText);
    if (raw.includes(0x1b) || raw.includes(0) || holdsReset(text)) text = withoutInvisibles(text);
    if (text.includes(NO_BREAK_SPACE)) text = text.replaceAll(NO_BREAK_SPACE, ' ');
    this.text = text;
    this.bytes = text === rawText ? raw : Buffer.from(text, 'latin1');
  }

  decode(start: number, end: number): string {
    return this.bytes.toString('utf8', start, end);
  }

  private lines: string[] | undefined;

  /** Lines as the editor shows them, colour codes included. */
  rawLines(line: number, count: number): string[] {
    this.lines ??= this.raw.toString('latin1').split(LINE_BREAK);
    const first = line - this.firstLine;
    return this.lines.slice(first, first + count).map((text) => Buffer.from(text, 'latin1').toString('utf8'));
  }
}

/** Where the line that ends at `end` (after its break, if it has one) begins. */
export function startOfLineBefore(bytes: Buffer, end: number): number {
  let at = end;
  if (bytes[at - 1] === 0x0a) at--;
  if (bytes[at - 1] === 0x0d) at--;
  while (at > 0 && bytes[at - 1] !== 0x0a && bytes[at - 1] !== 0x0d) at--;
  return at;
}

/** The end of the last whole line. A final CR does not count, since an LF may follow it. */
export function endOfWholeLines(bytes: Buffer): number {
  const afterLineFeed = bytes.lastIndexOf(0x0a) + 1;
  return afterLineFeed + bytes.subarray(afterLineFeed, -1).lastIndexOf(0x0d) + 1;
}
