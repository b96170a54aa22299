import { Chunk } from './chunk';
import { endOfMatch, Header, type Format, type Severity } from './headers/header';
import { isStackFrame } from './headers/plain';
import { readHeader } from './headers/read-header';
import type { Stamp } from './stamp';

/** Past this, further lines begin a new record, so that no record holds back a whole file. */
const MOST_LINES = 500;
// `key: value`, perhaps as a list item. What precedes the key is captured by its length.
const LIST_MARKS = /(?:- +)*/y;
const KEY_WITH_VALUE = /[A-Za-z][\w./ -]{0,62}: +[^\s{[]/y;

/**
 * One log entry, as offsets into its chunk. The same object is filled again for each record, so a visitor copies
 * what it keeps. Text is decoded only when asked for.
 */
export class RecordCursor {
  /** 1-based. */
  line = 0;
  lineCount = 0;
  start = 0;
  end = 0;
  format: Format = 'plain';
  severity: Severity = 'info';
  /** The time that the record itself carries. */
  stamp: Stamp | undefined = undefined;
  localStamp: Stamp | undefined = undefined;
  /** Of the first line, once wrappers are removed. */
  indent = 0;
  messageStart = 0;
  writer: Header['writer'] = undefined;
  // For each line: where its content starts and ends, and 1 if the next line completes it.
  private readonly bounds: number[] = [];
  private stream: Header['stream'] = undefined;
  // A line with no header continues the record if it is indented deeper than this.
  private continuesBeyond: number | undefined = undefined;

  constructor(readonly chunk: Chunk) {}

  /** The first byte of the content after wrappers and indentation, to pass over a line without decoding it. */
  get firstByte(): number {
    return this.chunk.text.charCodeAt(this.contentStart(0) + this.indent);
  }

  contentStart(index: number): number {
    return this.bounds[3 * index] ?? this.end;
  }

  contentEnd(index: number): number {
    return this.bounds[3 * index + 1] ?? this.end;
  }

  /** One of the record's lines, without wrappers but with its indentation. */
  lineText(index: number): string {
    return this.chunk.decode(this.contentStart(index), this.contentEnd(index));
  }

  /** The record without wrappers, from its header on. Lines that the runtime split are whole again. */
  get text(): string {
    return this.textFrom(this.contentStart(0) + this.indent);
  }

  /** The same, without the header. */
  get message(): string {
    return this.textFrom(this.messageStart);
  }

  /** Its lines as the editor shows them. Unless the chunk had to be tidied, the rest of it need not be split. */
  get rawLines(): string[] {
    const { chunk } = this;
    if (chunk.bytes !== chunk.raw) return chunk.rawLines(this.line, this.lineCount);
    return chunk.decode(this.start, this.end).split('\n');
  }

  private textFrom(start: number): string {
    let text = this.chunk.decode(start, this.contentEnd(0));
    for (let index = 1; index < this.lineCount; index++) {
      text += (this.isPartial(index - 1) ? '' : '\n') + this.lineText(index);
    }
    return text;
  }

  private isPartial(index: number): boolean {
    return this.bounds[3 * index + 2] === 1;
  }

  begin(line: number, start: number, header: Header): void {
    this.line = line;
    this.lineCount = 0;
    this.start = start;
    this.format = header.format;
    this.severity = header.severity;
    this.stamp = header.stamp;
    this.localStamp = header.localStamp;
    this.indent = header.indent;
    this.messageStart = header.messageStart;
    this.stream = header.stream;
    this.writer = header.writer;
    this.continuesBeyond = undefined;
  }

  addLine(end: number, header: Header): void {
    const at = 3 * this.lineCount++;
    if (at > 0 && header.resumes) this.bounds[at - 1] = 1;
    // The rest of a split line has no header, whatever it looks like.
    this.bounds[at] = at > 0 && header.stream && this.bounds[at - 1] === 1 ? header.pieceStart : header.contentStart;
    this.bounds[at + 1] = end;
    this.bounds[at + 2] = header.partial ? 1 : 0;
    this.end = end;
  }

  isContinuedBy(header: Header, end: number): boolean {
    if (this.lineCount === 0 || this.lineCount >= MOST_LINES || header.stream !== this.stream) return false;
    if (header.resumes) return !this.isSectionMark(this.contentStart(0)) && !this.isSectionMark(header.pieceStart);
    if (header.writer !== this.writer) return false;
    if (this.isPartial(this.lineCount - 1)) return true;
    if (header.format !== 'plain') return false;
    // klog indents even the empty lines of a value.
    if (header.messageStart >= end) return this.format === 'klog' && header.indent > this.indent;
    if (this.format === 'stack' && isStackFrame(this.chunk.text, header.messageStart)) return true;
    return header.indent > this.indent && header.indent > (this.continuesBeyond ??= this.continuationIndent());
  }

  /** GitLab's marks, which end with a CR, are lines of their own as they are in the editor. */
  private isSectionMark(at: number): boolean {
    return this.chunk.text.startsWith('section_', at);
  }

  private continuationIndent(): number {
    if (this.format === 'ginkgo' || this.format === 'json') return Infinity;
    if (this.format !== 'plain') return this.indent;
    const keyAt = endOfMatch(LIST_MARKS, this.chunk.text, this.messageStart);
    return endOfMatch(KEY_WITH_VALUE, this.chunk.text, keyAt) < 0 ? Infinity : keyAt - this.contentStart(0);
  }
}

export type RecordVisitor = (record: RecordCursor) => void;

/** Visits every record of the chunk but the last, which the next chunk may continue, and returns that one. */
export function visitClosedRecords(chunk: Chunk, visit: RecordVisitor): RecordCursor {
  const { text, columns } = chunk;
  const header = new Header();
  const record = new RecordCursor(chunk);
  for (let start = 0, line = chunk.firstLine; start < text.length; line++) {
    const lineFeed = text.indexOf('\n', start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    readHeader(text, start, end, header, columns);
    if (!record.isContinuedBy(header, end)) {
      if (record.lineCount > 0) visit(record);
      record.begin(line, start, header);
    }
    record.addLine(end, header);
    start = end + 1;
  }
  return record;
}

/** Visits every record of a chunk that is known to end with a whole one. */
export function visitRecords(chunk: Chunk, visit: RecordVisitor): void {
  const last = visitClosedRecords(chunk, visit);
  if (last.lineCount > 0) visit(last);
}

/** Reads the first record of a piece of text. */
export function withRecordOf<T>(text: string, read: (record: RecordCursor) => T): T | undefined {
  let result: T | undefined;
  visitRecords(new Chunk(Buffer.from(text), 1), (record) => (result ??= read(record)));
  return result;
}
