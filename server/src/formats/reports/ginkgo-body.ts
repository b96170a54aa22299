import type { Stamp } from '../stamp';
import type { TestFailure } from '../structure';
import { readGinkgoTime } from '../times';
import type { TextLine } from './error-words';
import { failureOf, LOCATION } from './failure';
import { programFrame } from './go-stack';
import { REPORT_LIMITS } from './limits';
import type { Line } from './line';

export const FAILED_STATE = 'FAILED|PANICKED|TIMEDOUT|INTERRUPTED|ABORTED';
export const BODY_OPENING = new RegExp(String.raw`\[(?:${FAILED_STATE})\](?! in \[| \[[\d.]+ seconds)(?: |$)`, 'my');

const CLOSING = /^In \[([^\]]+)\] at: (.*?)(?: @ .*)?$/;
const GITHUB_CLOSING = /^::error file=(.*),line=(\d+)::(.*) (\d\d\/\d\d\/\d\d \d\d:\d\d:\d\d\S*)$/;
const STACK_HEADING = /Full Stack Trace/y;
const GOMEGA = /^\s*(?:Timed out after|Failed after|Expected\b|Unexpected error|Test Panicked)/;

/** A failure's message as Ginkgo prints it, with the place, panic and stack that follow it. */
export class FailureBody {
  readonly line: number;
  endLine: number;
  /** The last line of the stack under the message. */
  lastLine: number;
  stamp: Stamp | undefined;
  node: string | undefined;
  location: string | undefined;
  private readonly indent: number;
  private readonly lines: TextLine[];
  /** For a panic, the first place in its stack that is not the runtime's. */
  private frame: string | undefined;
  private part: 'message' | 'panic' | 'stack' = 'message';
  // Failures of an inner suite that the message quotes, where pasting has flattened their indentation.
  private quoted = 0;

  constructor(first: Line) {
    this.line = this.endLine = this.lastLine = first.number;
    this.indent = first.indent;
    const text = first.text.replace(/^\[[A-Z]+\] ?/, (mark) => (first.opensWith(BODY_OPENING) ? '' : mark));
    this.lines = [{ text, line: first.number }];
    if (first.format === 'text') this.stamp = first.stamp;
  }

  /** systemd also prints `[FAILED]`, so outside a failed spec a body must show that it is Ginkgo's. */
  get isCertain(): boolean {
    return this.node !== undefined || this.lines.slice(0, 3).some(({ text }) => GOMEGA.test(text));
  }

  private get hasPanicked(): boolean {
    return this.lines[0]?.text === 'Test Panicked';
  }

  get isInMessage(): boolean {
    return this.part === 'message';
  }

  /** Takes the line if it belongs to the failure. */
  takes(line: Line): boolean {
    if (line.isBlank) {
      if (this.part === 'message') this.keep('', line);
      else if (this.part === 'panic' && this.endLine === line.number - 1 && this.lines.length > 1) this.part = 'stack';
      return true;
    }
    const taken = this.part === 'message' ? this.takesMessage(line) : this.takesTail(line);
    if (taken) this.lastLine = line.number;
    return taken;
  }

  private takesMessage(line: Line): boolean {
    const { text } = line;
    if (line.indent <= this.indent) {
      if (line.opensWith(BODY_OPENING)) {
        if (!this.isCertain && this.lines.length < 2) return false;
        this.quoted++;
      } else if (this.closesWith(line, text)) {
        if (this.quoted-- > 0) this.node = undefined;
        else this.part = this.hasPanicked ? 'panic' : 'stack';
      } else if (line.format === 'ginkgo' && this.quoted === 0) return false;
      else if (LOCATION.test(text)) this.location = text;
      else if (line.opensWith(STACK_HEADING) && this.quoted === 0) {
        this.part = 'stack';
        return true;
      }
    }
    if (this.part === 'message') this.keep(text, line);
    if (line.format === 'text' && this.lines.length <= 2) this.stamp ??= line.stamp;
    this.endLine = line.number;
    return true;
  }

  private closesWith(line: Line, text: string): boolean {
    const closing = CLOSING.exec(text);
    const github = closing ? null : GITHUB_CLOSING.exec(text);
    if (closing) [this.node, this.location, this.stamp] = [closing[1], closing[2], line.stamp ?? this.stamp];
    if (github) {
      const [, file = '', row = '', node, time = ''] = github;
      [this.node, this.location, this.stamp] = [node, `${file}:${row}`, readGinkgoTime(time, 0)];
    }
    return closing !== null || github !== null;
  }

  private takesTail(line: Line): boolean {
    if (this.hasPanicked && line.indent > this.indent) this.frame ??= programFrame(line.text);
    if (line.opensWith(STACK_HEADING)) this.part = 'stack';
    else if (this.part === 'stack' || line.format === 'ginkgo') return line.indent > this.indent;
    else {
      this.keep(line.text, line);
      this.endLine = line.number;
    }
    return true;
  }

  private keep(text: string, { number }: Line): void {
    if (this.lines.length < REPORT_LIMITS.bodyLines) this.lines.push({ text, line: number });
  }

  toFailure(): TestFailure {
    const { line, endLine, lines, stamp, node, location, frame } = this;
    return failureOf({ line, endLine, lines, stamp, node, location: frame ?? location });
  }
}
