// The text that `go test` prints, with or without `-v`.
import { SECOND } from '../stamp';
import type { Spec, TestFailure, TestReport } from '../structure';
import { failureOf } from './failure';
import type { Entry } from './go-entries';
import { withoutFailedParents } from './go-parents';
import { isFrame, programFrame } from './go-stack';
import { GoTest } from './go-test-case';
import { REPORT_LIMITS } from './limits';
import type { Line } from './line';
import { packSteps } from './steps';

const EVENT = /^=== (RUN|CONT|NAME|PAUSE) *(\S*)/;
const RESULT = /^--- (PASS|FAIL|SKIP): (\S+) \(([\d.]+)(?:s| seconds)\)/;
const PACKAGE = /^(ok|FAIL)\s+(\S+)\s+(?:[\d.]+s|\(cached\)|(\[(?:build|setup) failed\]))/;
export const CRASH_OR_RACE = /panic: |fatal error: |WARNING: DATA RACE/y;
const BUILD = /# (?:[\w.-]+\/\S+|command-line-arguments)(?: \[\S+\])? *$|Failed to compile \S+:/my;
const STILL_RUNNING = /^(Test\S+) \([\dhms.]+\)$/;
/** The lines with no header that can begin the output of `go test`. */
export const GO_TEST_OPENING = String.raw`=== (?:RUN|CONT|NAME|PAUSE)|--- (?:PASS|FAIL|SKIP): |(?:ok|FAIL)[ \t]+\S+[ \t]+[\d([]|(?:PASS|FAIL) *$|${CRASH_OR_RACE.source}|${BUILD.source}`;
const LANDMARK = new RegExp(GO_TEST_OPENING, 'my');

/** A panic, a race report or a compiler's errors: what is printed outside any test's own log. */
interface Outburst extends Entry {
  readonly kind: 'crash' | 'race' | 'build';
  readonly test: GoTest | undefined;
  isPastMessage: boolean;
}

// `go vet` repeats the package in brackets.
const COMPILER_ERROR = /^(?:vet: )?\S+\.\w+:\d+(?::\d+)?: |^# \[|^package \S+/;
const LONGEST_OUTBURST = 200;
const LINES_OF_MAIN = 30;

export class GoTestLog {
  readonly specs: Spec[] = [];
  verdict: TestReport['verdict'];
  private tests = new Map<string, GoTest>();
  private current: GoTest | undefined;
  private outburst: Outburst | undefined;
  private crash: Outburst | undefined;
  private readonly builds = new Map<string, Outburst>();
  private hasFailedSuite = false;
  /** The last line that told of a test or a package. */
  private lastMark = 0;
  // How far the whole output is indented, as in a paste. A panic that is indented deeper is quoted in a test's log.
  private margin = 0;
  private endedSuite: { passed: boolean } | undefined;

  get isReading(): boolean {
    return this.current !== undefined || this.outburst !== undefined;
  }

  /** The test whose result comes next only ran a Ginkgo suite. */
  suiteEnded(passed: boolean): void {
    this.hasFailedSuite ||= !passed;
    this.endedSuite = { passed: passed && this.endedSuite?.passed !== false };
  }

  /** `-json` says which test each line is from. */
  select(name: string): void {
    this.current = this.tests.get(name) ?? this.current;
  }

  add(line: Line): void {
    if (line.format === 'plain' && line.opensWith(LANDMARK) && this.addLandmark(line)) return;
    if (this.outburst) this.addToOutburst(this.outburst, line);
    else if (this.current?.takes(line) === false) this.current = undefined;
  }

  private addLandmark(line: Line): boolean {
    if (line.opensWith(CRASH_OR_RACE) || line.opensWith(BUILD)) return this.beginOutburst(line);
    const { text } = line;
    const [, event, name = ''] = EVENT.exec(text) ?? [];
    const result = RESULT.exec(text);
    const ended = PACKAGE.exec(text);
    if (event === 'RUN') this.begin(name, line);
    else if (event !== undefined) this.current = event === 'PAUSE' ? undefined : this.tests.get(name);
    else if (result) this.addResult(line, result);
    else if (ended) this.endPackage(line, ended);
    else if (text === 'PASS' || text === 'FAIL') return this.endBinary(line);
    else return false;
    this.outburst = undefined;
    this.lastMark = line.number;
    return true;
  }

  /** A test binary that runs by itself, as kuttl's does, prints this word and no line for its package. */
  private endBinary({ text, number, indent }: Line): boolean {
    if (this.tests.size === 0 || indent > this.margin || this.outburst) return false;
    if (this.verdict?.passed !== false) this.verdict = { passed: text === 'PASS', line: number, text };
    this.current = undefined;
    return true;
  }

  private begin(name: string, line: Line): GoTest {
    // With `-count`, or where the package's last line is missing.
    if (this.tests.has(name)) this.flush();
    // A test that begins shows that the panic was one in something's quoted log.
    if (this.crash?.kind === 'crash') this.crash = undefined;
    if (!name.includes('/')) this.margin = line.indent;
    this.current = new GoTest(name, line);
    this.tests.set(name, this.current);
    return this.current;
  }

  private addResult(line: Line, [, result = '', name = '', seconds]: RegExpExecArray): void {
    const known = this.tests.get(name);
    const test = known && known.result === undefined ? known : this.begin(name, line);
    test.end(line, result, Number(seconds) * SECOND);
    if (this.endedSuite && (result !== 'FAIL' || !this.endedSuite.passed)) test.result = 'SKIP';
    if (this.crash?.kind === 'race' && result === 'FAIL') {
      test.crash = this.crash;
      this.crash = undefined;
    }
    if (!name.includes('/')) this.endedSuite = undefined;
    this.current = test;
  }

  private beginOutburst(line: Line): boolean {
    const { text, number, stamp } = line;
    const kind = text.startsWith('WARNING') ? 'race' : line.opensWith(CRASH_OR_RACE) ? 'crash' : 'build';
    if (kind === 'crash' && (this.outburst?.kind === 'crash' || line.indent > this.margin)) return false;
    // Ginkgo's heading is followed by the compiler's own.
    if (kind === 'build' && text.startsWith('#') && this.outburst?.lines[0]?.text.startsWith('Failed to compile'))
      return true;
    const printed = { line: number, endLine: number, stamp, lines: [{ text, line: number }] };
    this.outburst = { ...printed, kind, test: this.current, isPastMessage: false };
    if (kind !== 'build') this.crash = this.outburst;
    else this.builds.set(text.startsWith('#') ? (text.split(' ')[1] ?? '') : text, this.outburst);
    return true;
  }

  private addToOutburst(outburst: Outburst, line: Line): void {
    const { text } = line;
    const isOver =
      outburst.kind === 'build'
        ? !line.isBlank && line.indent === 0 && !COMPILER_ERROR.test(text)
        : /^={18}$/.test(text);
    if (isOver || line.number - outburst.line > LONGEST_OUTBURST) {
      this.outburst = undefined;
      return;
    }
    if (line.isBlank || line.format === 'stack') outburst.isPastMessage ||= outburst.kind !== 'build';
    outburst.location ??= outburst.kind === 'build' ? /\S+\.go:\d+/.exec(text)?.[0] : programFrame(text);
    if (outburst.isPastMessage || line.isBlank || text.startsWith('panic: ')) return;
    if (outburst.lines.length < REPORT_LIMITS.bodyLines && (outburst.kind === 'build' || !isFrame(text)))
      outburst.lines.push({ text, line: line.number });
    outburst.endLine = line.number;
  }

  private endPackage(line: Line, [text, word, name = '', stage]: RegExpExecArray): void {
    const passed = word === 'ok';
    if (this.verdict?.passed !== false || (this.verdict.text === 'FAIL' && !passed))
      this.verdict = { passed, line: line.number, text: text.replace(/\s+/g, ' ') };
    if (passed) this.crash = undefined;
    const build = stage === undefined ? undefined : (this.builds.get(name) ?? [...this.builds.values()].at(-1));
    const before = this.specs.length;
    const unblamed = this.flush(!passed) ?? build;
    const isExplained = this.hasFailedSuite || this.specs.slice(before).some((spec) => spec.status === 'failed');
    if (!passed && (unblamed || !isExplained)) {
      const { number, stamp } = line;
      // `TestMain` failed, and what it printed is above.
      const first = Math.max(this.lastMark + 1, number - LINES_OF_MAIN);
      const failure = failureOf(
        unblamed ?? { line: number, endLine: number, lines: [{ text: line.text, line: number }], stamp },
      );
      this.addFailed(name, failure, unblamed ? failure.line : first);
    }
    this.endedSuite = undefined;
    this.hasFailedSuite = false;
  }

  private addFailed(name: string, failure: TestFailure, line = failure.line): void {
    const { endLine, stamp } = failure;
    this.specs.push({
      name,
      status: 'failed',
      line,
      endLine,
      start: stamp,
      end: stamp,
      steps: packSteps([]),
      failures: [failure],
      names: [],
    });
  }

  /** The tests that a panic or time-out ended. */
  private victims({ lines, test, line }: Outburst): GoTest[] {
    const named = lines.flatMap(({ text }) => STILL_RUNNING.exec(text)?.[1] ?? []);
    for (const name of named)
      if (!this.tests.has(name)) this.tests.set(name, new GoTest(name, { number: line, stamp: undefined }));
    if (named.length > 0) return named.flatMap((name) => this.tests.get(name) ?? []);
    if (test && (test.result === undefined || test.result === 'FAIL')) return [test];
    return [...this.tests.values()].filter((each) => each.result === undefined).slice(-1);
  }

  /** Ends the package's tests, and returns a crash that belongs to none of them. */
  private flush(hasDied = false): Outburst | undefined {
    const { crash } = this;
    const victims = crash ? this.victims(crash) : [];
    for (const test of victims) [test.result, test.crash] = ['FAIL', crash];
    // `os.Exit`, a fatal log line or a signal.
    const last = [...this.tests.values()].findLast((test) => test.result === undefined);
    if (hasDied && !crash && last && !this.endedSuite) last.result = 'FAIL';
    const tests = [...this.tests.values()].filter(
      ({ result }) => result !== 'SKIP' && !(result === undefined && (hasDied || this.endedSuite)),
    );
    for (const spec of withoutFailedParents(tests.map((test) => test.toSpec()))) this.specs.push(spec);
    this.tests = new Map();
    this.current = this.crash = undefined;
    return victims.length === 0 ? crash : undefined;
  }

  finish(): void {
    // Tests that came after the last verdict belong to a package that never ended.
    const wasCutOff = this.tests.size > 0 && this.verdict?.passed === true && this.verdict.line < this.lastMark;
    if (wasCutOff) this.verdict = undefined;
    // Outside a test run, a panic is a component's.
    if (this.tests.size > 0) this.flush();
    for (const [name, build] of this.builds) {
      if (name.startsWith('Failed to compile'))
        this.addFailed(name.slice('Failed to compile '.length, -1), failureOf(build));
    }
  }
}
