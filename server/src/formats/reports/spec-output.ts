// What one Ginkgo spec printed: the same in a log, in JUnit's `system-err` and in a JSON report's captured output.
import type { Stamp } from '../stamp';
import type { LineRange, Spec, Step, TestFailure, TimedSpan } from '../structure';
import { unprintedFailure } from './failure';
import { BODY_OPENING, FailureBody } from './ginkgo-body';
import type { Line } from './line';
import { Names } from './names';
import { byStamp, SpecTimes } from './spec-times';
import { packSteps } from './steps';

/** A step's words, up to its place and its `time`. */
const stepBefore = (time: string) =>
  new RegExp(String.raw`STEP: (?:[^ \n]+| (?!(?:- [^ \n]+\.go:\d+(?: ${time})?|${time})? *$)){0,2000}`, 'my');
const UNTIMED_STEP = stepBefore('(?!)');
const TIMED_STEP = stepBefore(String.raw`(?:@ [^@\n]{1,44}|\d\d/\d\d/\d\d \d\d:\d\d:\d\d[^ \n]*)`);
const STEP_OPENING = /STEP: /y;
const MARK = /^\[([A-Z]+)\] in \[([^\]]+)\] (?:-|at) (.*?)(?: @ .*)?$/;
const RETRY = /(?:Ginkgo: )?Attempt #\d+ Failed/y;
const NOTE = /There were additional failures/y;
const TEARDOWN = /\[(?:Just)?AfterEach\] /y;
const SECTION =
  /(?:Timeline|(?:Begin )?(?:Captured \S+ Output|Report Entries|Additional Progress Reports)) >>|::group::/y;
const SECTION_END = /<< (?:Timeline|End |Captured |Report Entries)|::endgroup::/y;
const REPLAY = /Begin Captured GinkgoWriter/y;
const PROGRESS_REPORT =
  /Progress Report for Ginkgo Process|Automatically polling progress|This is the Progress Report generated|Here's a current progress report/y;
const SPEC_RUNTIME = /[^\n]{0,600} \(Spec Runtime: /y;
const STRUCTURE = new RegExp(
  [SECTION, SECTION_END, BODY_OPENING, PROGRESS_REPORT, TEARDOWN, RETRY, NOTE].map((each) => each.source).join('|'),
  'my',
);
const SOURCE = /[|>](?:[ \t]|$)/my;
const AFTER_TIMEOUT = /failure was recorded in the \w+ node before it exited:/;
const FRAMEWORK_MESSAGE = /INFO: /y;

/** Tests name their objects as they create them; later messages poll, or dump the whole cluster. */
const NAMING_MESSAGES = 16;
const NAMING_LENGTH = 240;
// A node's heading or place, from `--progress`.
const NAMES_NOTHING = /[[/]/y;

const stepText = (line: Line) => line.textWithin('STEP: '.length, line.stamp === undefined ? UNTIMED_STEP : TIMED_STEP);

export interface Section extends LineRange {
  readonly kind: 'section' | 'progress';
}

/** How a spec's report describes it, beyond its output. */
interface SpecHeading extends LineRange {
  readonly name: string;
  readonly status: Spec['status'];
  readonly duration: number | undefined;
  /** The node that failed, where only the heading says. */
  readonly node?: string | undefined;
}

export class SpecOutput {
  readonly steps: Step[] = [];
  readonly sections: Section[] = [];
  /** The source code around each frame of a progress report. */
  readonly quotedSource: LineRange[] = [];
  /** Ginkgo's own lines are indented no deeper; deeper ones are quoted from an inner suite or an earlier moment. */
  deepest: number | undefined = undefined;
  /** Before version 2.5, nothing marks the message under a failed spec's heading. */
  expectsBody = false;
  isRetrying = false;
  wasRetried = false;
  private readonly names = new Names();
  private readonly times = new SpecTimes(this.steps);
  private readonly marks: TestFailure[] = [];
  private readonly bodies: FailureBody[] = [];
  private body: FailureBody | undefined;
  private readonly openSections: { line: number; isReplay: boolean }[] = [];
  private progress: { line: number; endLine: number } | undefined;
  private stepsBeforeReplay = 0;
  private untimedSteps = 0;
  private messages = 0;
  // What follows a failure dumps the whole cluster, and names much that the spec never used.
  private isPastFailure = false;

  get hasFailed(): boolean {
    return this.marks.length > 0 || this.bodies.some((body) => body.isCertain);
  }

  get isInMessage(): boolean {
    return this.body?.isInMessage === true;
  }

  get isInProgressReport(): boolean {
    return this.progress !== undefined;
  }

  add(line: Line): void {
    if (this.body?.takes(line)) return;
    this.body = undefined;
    if (line.isBlank) return;
    if (line.format === 'ginkgo') this.addEvent(line);
    else if (line.format !== 'plain' || !this.addStructure(line)) this.addMessage(line);
    if (!this.progress) return;
    this.progress.endLine = line.number;
    if (line.opensWith(SOURCE)) this.quotedSource.push({ line: line.number, endLine: line.number });
  }

  /** What follows is no part of the last message or progress report. */
  interrupt(): void {
    this.body = undefined;
    if (this.progress) this.sections.push({ ...this.progress, kind: 'progress' });
    this.progress = undefined;
  }

  private isOwn(line: Line): boolean {
    if (this.openSections.at(-1)?.isReplay) return this.progress === undefined && this.stepsBeforeReplay === 0;
    return line.indent <= (this.deepest ??= line.indent);
  }

  private addEvent(line: Line): void {
    if (!this.isOwn(line)) return;
    this.interrupt();
    if (line.opensWith(STEP_OPENING)) {
      this.addStep({ text: stepText(line), line: line.number, stamp: line.stamp });
      this.untimedSteps = line.stamp === undefined ? this.untimedSteps + 1 : 0;
      return;
    }
    if (line.opensWith(RETRY)) this.retry();
    const [, state, node, location] = line.severity === 'error' ? (MARK.exec(line.text) ?? []) : [];
    if (state === undefined) {
      this.times.events.add(line.stamp);
      return;
    }
    [this.isRetrying, this.isPastFailure] = [false, true];
    this.marks.push(unprintedFailure({ line: line.number, endLine: line.number, stamp: line.stamp, node, location }));
  }

  private retry(): void {
    [this.isRetrying, this.isPastFailure, this.wasRetried] = [true, false, true];
  }

  addStep(step: Step): void {
    this.steps.push(step);
    this.times.events.add(step.stamp);
    if (!this.isPastFailure || step.text.includes('amespace')) this.names.addStep(step.text);
  }

  private addStructure(line: Line): boolean {
    const showsRuntime = line.endsWith(')') && line.opensWith(SPEC_RUNTIME);
    if (!showsRuntime && !this.expectsBody && !line.opensWith(STRUCTURE)) return false;
    if (line.opensWith(SECTION)) {
      this.stepsBeforeReplay = this.steps.length;
      this.openSections.push({ line: line.number, isReplay: line.opensWith(REPLAY) });
    } else if (line.opensWith(SECTION_END)) {
      const section = this.openSections.pop();
      if (section) this.sections.push({ line: section.line, endLine: line.number, kind: 'section' });
      if (this.openSections.length === 0 && !section?.isReplay) this.interrupt();
    } else if (line.opensWith(BODY_OPENING) ? this.isOwn(line) : this.opensUnmarkedBody(line)) {
      this.openBody(line);
    } else if (!this.progress && (showsRuntime || line.opensWith(PROGRESS_REPORT))) {
      this.progress = { line: line.number, endLine: line.number };
    } else {
      if (line.opensWith(TEARDOWN)) this.times.beginTeardown();
      else if (line.opensWith(RETRY)) this.retry();
      // Up to 2.4, later failures are listed one level deeper.
      else if (line.opensWith(NOTE)) this.deepest = line.indent + 2;
      return false;
    }
    return true;
  }

  private opensUnmarkedBody(line: Line): boolean {
    return this.expectsBody && this.openSections.length === 0 && !this.hasFailed && !line.opensWith(NOTE);
  }

  private openBody(line: Line): void {
    this.interrupt();
    this.isRetrying = false;
    // JUnit gives the failure before the timeline.
    this.isPastFailure ||= this.steps.length > 0;
    // An earlier `[FAILED]` that never proved to be Ginkgo's is dropped. A boot console prints many such lines.
    if (!this.expectsBody && this.bodies.at(-1)?.isCertain === false) this.bodies.pop();
    this.bodies.push((this.body = new FailureBody(line)));
  }

  private addMessage(line: Line): void {
    if (this.progress) return;
    if (line.format !== 'plain' && this.bodies.length === 0 && this.opensUnmarkedBody(line)) {
      this.openBody(line);
      return;
    }
    const { stamp } = line;
    if (stamp !== undefined && !(this.stepsBeforeReplay > 0 && this.openSections.at(-1)?.isReplay)) {
      this.times.logged.add(stamp);
      if (this.untimedSteps > 0) this.timeSteps(stamp);
      if (line.format === 'text' && line.severity === 'error') this.times.loggedFailure ??= stamp;
    }
    if (this.isPastFailure || this.times.loggedFailure !== undefined) return;
    if (this.messages < NAMING_MESSAGES && line.format === 'plain' && line.opensWith(NAMES_NOTHING)) return;
    if (this.messages++ < NAMING_MESSAGES || (line.format === 'plain' && line.opensWith(FRAMEWORK_MESSAGE))) {
      this.names.addMessage(line.message(NAMING_LENGTH));
    }
  }

  /** Version 1 prints no time with a step. It takes that of the next line that has one. */
  private timeSteps(stamp: Stamp | undefined): void {
    const untimed = this.steps.splice(this.steps.length - this.untimedSteps);
    for (const step of untimed) this.steps.push({ text: step.text, line: step.line, stamp });
    this.untimedSteps = 0;
  }

  private printedBodies(): FailureBody[] {
    return this.bodies.filter((body, index) => body.isCertain || (this.expectsBody && index === 0));
  }

  /** Each failure once, though it is printed as a mark and as a body, and in JUnit twice. */
  private failures(node: string | undefined): TestFailure[] {
    const found: TestFailure[] = [];
    const seen = new Set<string>();
    for (const failure of [...this.printedBodies().map((body) => body.toFailure()), ...this.marks]) {
      // A panic's mark names the runtime, and its body the first frame outside that.
      const key = failure.stamp === undefined ? (failure.location ?? '') : `${failure.node ?? ''} ${failure.stamp}`;
      const isRepeat = seen.has(failure.isUnprinted ? key : key + failure.detail);
      if (!isRepeat) found.push({ ...failure, node: failure.node ?? node });
      seen.add(key).add(key + failure.detail);
    }
    found.sort(byStamp);
    return found.map((failure, index) => (index > 0 ? failure : { ...failure, stamp: this.times.ofFailure(failure) }));
  }

  /** `reported` are failures that the report states apart from the output. */
  toSpec(heading: SpecHeading, reported: readonly TestFailure[] = []): Spec {
    const { name, status, line, endLine, duration, node } = heading;
    this.interrupt();
    this.timeSteps(this.times.logged.last);
    const failures =
      status === 'passed'
        ? []
        : reported.length > 0
          ? reported.map((each) => ({ ...each, stamp: this.times.ofFailure(each) }))
          : this.failures(node);
    if (failures.length === 0 && (status === 'failed' || status === 'flaked')) {
      failures.push(
        unprintedFailure({
          line,
          endLine: line,
          node,
          stamp: this.times.ofFailure({ stamp: undefined, node, waited: undefined }),
        }),
      );
    }
    // Ginkgo reports that time ran out, and then what the spec had to say of it. That is one failure.
    if (AFTER_TIMEOUT.test(failures[1]?.detail ?? '')) failures.shift();
    const times = this.times.ofSpec(duration, failures);
    return {
      name,
      status,
      line,
      endLine,
      ...times,
      steps: packSteps(this.steps),
      failures,
      names: this.names.list(status, failures),
    };
  }

  /** The printed failures of `spec`, with the stacks under them. */
  spans(spec: Spec): TimedSpan[] {
    const stamps = new Map(spec.failures.map((failure) => [failure.line, failure.stamp]));
    return this.bodies.flatMap(({ line, lastLine }) => {
      const stamp = stamps.get(line);
      return stamp === undefined ? [] : [{ line, endLine: lastLine, stamp, of: 'the failure' }];
    });
  }
}
