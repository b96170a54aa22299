import { Chunk } from '../chunk';
import { endOfMatch, type Format, type Severity } from '../headers/header';
import { visitRecords, type RecordCursor } from '../records';
import type { Stamp } from '../stamp';

/** No message needs more of one line, and patterns stay quick on what is left. */
const LONGEST_TEXT = 4000;
const ACTIONS_MARK = '##[error]';
const NO_TEXT = new Chunk(Buffer.alloc(0), 1);

/** One line of test output, without wrappers. Like a record, it is filled again for each line and decoded on demand. */
export class Line {
  number = 0;
  indent = 0;
  /** A record's later lines are `plain` and have no stamp. */
  format: Format = 'plain';
  severity: Severity = 'info';
  stamp: Stamp | undefined = undefined;
  private chunk = NO_TEXT;
  private start = 0;
  private messageStart = 0;
  private end = 0;

  moveTo(record: RecordCursor, index: number): this {
    const { text } = record.chunk;
    let contentStart = record.contentStart(index);
    this.chunk = record.chunk;
    this.end = record.contentEnd(index);
    // GitHub Actions marks some of a test's lines as errors.
    if (text.startsWith(ACTIONS_MARK, contentStart)) contentStart += ACTIONS_MARK.length;
    let at = contentStart;
    while (at < this.end && (text.charCodeAt(at) === 0x20 || text.charCodeAt(at) === 0x09)) at++;
    this.start = at;
    this.indent = at - contentStart;
    this.number = record.line + index;
    this.format = index === 0 ? record.format : 'plain';
    this.severity = index === 0 ? record.severity : 'info';
    this.stamp = index === 0 ? record.stamp : undefined;
    this.messageStart = index === 0 ? record.messageStart : at;
    return this;
  }

  get isBlank(): boolean {
    return this.start >= this.end;
  }

  endsWith(character: string): boolean {
    return this.chunk.text[this.end - 1] === character;
  }

  /** Without indentation. */
  get text(): string {
    return this.chunk.decode(this.start, Math.min(this.end, this.start + LONGEST_TEXT)).trimEnd();
  }

  /** What a sticky pattern matches at the line's start, without its first `skipped` bytes. */
  textWithin(skipped: number, pattern: RegExp): string {
    const end = endOfMatch(pattern, this.chunk.text, this.start);
    return this.chunk.decode(this.start + skipped, Math.min(end, this.start + LONGEST_TEXT));
  }

  /** The opening of what follows the line's header. */
  message(length: number): string {
    return this.chunk.decode(this.messageStart, Math.min(this.end, this.messageStart + length));
  }

  /** Tries a sticky pattern on the undecoded line, where a character outside ASCII is its UTF-8 bytes. */
  opensWith(pattern: RegExp): boolean {
    return endOfMatch(pattern, this.chunk.text, this.start) >= 0;
  }
}

type LineVisitor = (line: Line) => void;

/** Visits output that a report quotes. `place` turns a 0-based line of the text into a line of the report. */
export function visitQuotedLines(text: string, place: (index: number) => number, visit: LineVisitor): void {
  const line = new Line();
  visitRecords(new Chunk(Buffer.from(text), 0), (record) => {
    for (let index = 0; index < record.lineCount; index++) {
      line.moveTo(record, index).number = place(record.line + index);
      visit(line);
    }
  });
}
