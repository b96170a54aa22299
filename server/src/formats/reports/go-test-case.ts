import type { Spec, TestFailure } from '../structure';
import { CRASH, DIAGNOSTIC } from './error-words';
import { failureOf, unprintedFailure } from './failure';
import { failureAmong, type Entry } from './go-entries';
import { programFrame } from './go-stack';
import { REPORT_LIMITS } from './limits';
import type { Line } from './line';
import { Names } from './names';
import { StampRange } from './spec-times';
import { packSteps } from './steps';

// Go 1.14 put the test's name first. Chainsaw prints its columns with no place.
export const LOGGED = /(?:(?:Test|kuttl)[^\s:]*: )?[\w.-]+\.go:\d+:(?!\d) ?|\| \d\d:\d\d:\d\d \| /y;
const PLACE = /^(?:[^\s:]+: )??([\w.-]+\.go:\d+): ?(.*)/;
const RESULT = /--- (?:FAIL|PASS|SKIP): /y;
const TROUBLE = /panic: |fatal error: |WARNING: DATA RACE|[^\s:]+\.go:\d+:\d+: /y;
const NAMING_ENTRIES = 24;

/** One Go test and what it logged. */
export class GoTest {
  result: string | undefined;
  crash: Entry | undefined;
  private readonly line: number;
  private endLine: number;
  private resultIndent: number | undefined;
  private duration: number | undefined;
  private readonly stamps = new StampRange();
  private readonly names = new Names();
  private entries: Entry[] = [];
  /** The last line that the code under test logged as fatal, or else as an error. */
  private logged: (Entry & { readonly isFatal: boolean }) | undefined;
  private entryIndent = Infinity;
  private entryCount = 0;

  constructor(
    readonly name: string,
    first: Pick<Line, 'number' | 'stamp'>,
  ) {
    this.line = this.endLine = first.number;
    this.stamps.add(first.stamp);
  }

  end(line: Line, result: string, duration: number | undefined): void {
    [this.result, this.duration, this.resultIndent, this.endLine] = [result, duration, line.indent, line.number];
    this.entryIndent = Infinity;
    if (result !== 'FAIL') this.entries = [];
    this.stamps.add(line.stamp);
  }

  /** Without `-v`, a test's log is indented under its result. False once that is over. */
  takes(line: Line): boolean {
    if (line.isBlank) return true;
    const isOver = this.resultIndent !== undefined && line.indent <= this.resultIndent && !line.opensWith(LOGGED);
    if (!isOver) this.addLogged(line);
    return !isOver;
  }

  /** For a report that has already sorted the output by test, so that a panic in it is this test's. */
  add(line: Line): void {
    if (line.isBlank || line.opensWith(RESULT)) return;
    if (this.crash) {
      if (this.crash.location === undefined && line.indent > 0) this.crash.location = programFrame(line.text);
      this.endLine = line.number;
    } else if (line.indent === 0 && line.opensWith(TROUBLE)) {
      const location = DIAGNOSTIC.test(line.text) ? /^\S+?\.go:\d+/.exec(line.text)?.[0] : undefined;
      this.crash = { ...entryOf(line, this.stamps.last), location };
    } else this.addLogged(line);
  }

  private addLogged(line: Line): void {
    this.endLine = line.number;
    this.stamps.add(line.stamp);
    const entry = this.entries.at(-1);
    if (line.format === 'plain' && line.indent <= this.entryIndent && line.opensWith(LOGGED)) this.beginEntry(line);
    else if (entry && line.indent > this.entryIndent) continueEntry(entry, line.text, line.number);
    else {
      this.entryIndent = Infinity;
      const isFatal = line.severity === 'fatal';
      if (isFatal || (line.severity === 'error' && !this.logged?.isFatal))
        this.logged = { ...entryOf(line, line.stamp), isFatal };
    }
  }

  private beginEntry(line: Line): void {
    const { text, number } = line;
    const [, location, message = text] = PLACE.exec(text) ?? [];
    const entry = { line: number, endLine: number, lines: [], stamp: this.stamps.last, location };
    // The first entries hold an early assertion, and the last ones the end.
    if (this.entries.push(entry) > REPORT_LIMITS.entries)
      this.entries.splice(REPORT_LIMITS.entries / 2, REPORT_LIMITS.entries / 4);
    this.entryIndent = line.indent;
    continueEntry(entry, message, number);
    if (this.entryCount++ < NAMING_ENTRIES) this.names.addMessage(message);
  }

  /** Absent if it printed nothing that could be its failure. */
  failure(): TestFailure | undefined {
    const { crash, logged } = this;
    const failure = crash
      ? failureOf(crash)
      : (failureAmong(this.entries, logged?.isFatal ? logged : undefined) ?? (logged && failureOf(logged)));
    const frame = crash?.location !== undefined && CRASH.test(failure?.message ?? '') ? `\nat ${crash.location}` : '';
    return failure && { ...failure, detail: failure.detail + frame, stamp: failure.stamp ?? this.stamps.last };
  }

  toSpec(): Spec {
    const { name, line, result } = this;
    const status = result === undefined ? 'unfinished' : result === 'PASS' ? 'passed' : 'failed';
    const mark = { line: this.endLine, endLine: this.endLine, stamp: this.stamps.last };
    const failures = status === 'failed' ? [this.failure() ?? unprintedFailure(mark)] : [];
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

function entryOf({ number, text }: Line, stamp: Entry['stamp']): Entry {
  return { line: number, endLine: number, lines: [{ text, line: number }], stamp };
}

function continueEntry(entry: Entry, text: string, line: number): void {
  entry.endLine = line;
  if (entry.lines.length < REPORT_LIMITS.bodyLines) entry.lines.push({ text: text.replace(/ *\t\s*/g, ' '), line });
}
