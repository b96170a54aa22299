import type { Stamp } from '../stamp';
import type { Spec } from '../structure';
import { failureOf, unprintedFailure } from './failure';
import { REPORT_LIMITS } from './limits';
import type { Line } from './line';
import { Names } from './names';
import { StampRange } from './spec-times';
import { packSteps } from './steps';

const LOGGED = /[\w.-]+\.go:\d+: ?/y;
const ASSERTION = /^(?:Error Trace:|Expected$|Unexpected error:|Timed out after )/;
const TESTIFY_FRAME = /^(?:Error Trace:|Test:)\s/;
const NAMING_ENTRIES = 24;

export interface Printed {
  readonly line: number;
  endLine: number;
  readonly lines: string[];
  readonly stamp: Stamp | undefined;
  location?: string | undefined;
}

/** One Go test and what it logged. */
export class GoTest {
  result: string | undefined;

  crash: Printed | undefined;
  private readonly line: number;
  private endLine: number;
  private resultIndent: number | undefined;
  private duration: number | undefined;
  private readonly stamps = new StampRange();
  private readonly names = new Names();
  // `t.Log` and `t.Error` print alike. A library's assertion is known by its words; else the last entry tells most.
  private assertion: Printed | undefined;
  private entry: Printed | undefined;
  private fatal: Printed | undefined;
  private entryIndent = Infinity;
  private entries = 0;

  constructor(
    readonly name: string,
    first: Pick<Line, 'number' | 'stamp'>,
  ) {
    this.line = this.endLine = first.number;
    this.stamps.add(first.stamp);
  }

  end(line: Line, result: string, duration: number): void {
    [this.result, this.duration, this.resultIndent, this.endLine] = [result, duration, line.indent, line.number];

    this.entryIndent = Infinity;
    this.stamps.add(line.stamp);
  }

  /** Without `-v`, a test's log is indented under its result. False once that is over. */
  takes(line: Line): boolean {
    if (line.isBlank) return true;
    const isEntry = line.format === 'plain' && line.opensWith(LOGGED);
    if (this.resultIndent !== undefined && line.indent <= this.resultIndent && !isEntry) return false;
    this.endLine = line.number;
    this.stamps.add(line.stamp);
    if (isEntry && line.indent <= this.entryIndent) this.beginEntry(line);
    else if (this.entry && line.indent > this.entryIndent) this.continueEntry(this.entry, line.text, line.number);
    else {
      this.entryIndent = Infinity;
      if (line.severity === 'fatal')
        this.fatal = { line: line.number, endLine: line.number, lines: [line.text], stamp: line.stamp };
    }
    return true;
  }

  private beginEntry(line: Line): void {
    const { text, number } = line;
    const [, location, message = ''] = /^(\S+?:\d+): ?(.*)/.exec(text) ?? [];
    this.entry = { line: number, endLine: number, lines: [], stamp: this.stamps.last, location };
    this.entryIndent = line.indent;
    this.continueEntry(this.entry, message, number);
    if (this.entries++ < NAMING_ENTRIES) this.names.addMessage(message);
  }

  private continueEntry(entry: Printed, text: string, number: number): void {
    entry.endLine = number;
    if (ASSERTION.test(text)) this.assertion ??= entry;
    if (entry.lines.length < REPORT_LIMITS.bodyLines && !TESTIFY_FRAME.test(text))
      entry.lines.push(text.replace(/ *\t\s*/g, ' '));
  }

  toSpec(): Spec {
    const { name, line, result } = this;
    const status = result === undefined ? 'unfinished' : result === 'PASS' ? 'passed' : 'failed';
    const printed = this.crash ?? this.assertion ?? this.fatal ?? this.entry;
    const stamp = printed?.stamp ?? this.stamps.last;
    const failure = () =>
      printed
        ? failureOf({ ...printed, stamp })
        : unprintedFailure({ line: this.endLine, endLine: this.endLine, stamp });
    const failures = status === 'failed' ? [failure()] : [];
    const endLine = Math.max(this.endLine, failures[0]?.endLine ?? 0);
    const range = { line: Math.min(line, failures[0]?.line ?? line), endLine };
    return {
      name,
      status,
      ...range,
      ...this.stamps.lasting(this.duration),
      steps: packSteps([]),
      failures,
      names: this.names.list(status, failures),
    };
  }
}
