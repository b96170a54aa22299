// Cuts Ginkgo's text output, of any version and verbosity, into suites and specs.

import type { LineRange, Spec, TestReport, TimedSpan } from '../structure';
import { Announcement, Block, FAILED_IN_V1 } from './ginkgo-block';
import * as landmarks from './ginkgo-landmarks';
import { Suite } from './ginkgo-suite';
import type { Line } from './line';
import type { Section } from './spec-output';
import { timeOfSeed } from './spec-times';

const DEEPEST_SUITE = 8;
const LONGEST_FALSE_START = 50;

export class GinkgoLog {
  readonly specs: Spec[] = [];
  readonly spans: TimedSpan[] = [];
  readonly sections: Section[] = [];
  /** Quoted source code, and the lists of failures that close the suites. */
  readonly nonEvents: LineRange[] = [];
  /** The first line of a suite that the log does not see to its end. */
  unendedSuite: number | undefined;
  /** Steps that no suite or heading shows to be a spec's. */
  readonly looseSteps: Spec[] = [];
  verdict: TestReport['verdict'];
  startedAt: number | undefined;
  readonly suites: (LineRange & { readonly name: string })[] = [];
  private suite = new Suite();
  private block: Block | undefined;
  /** Before 2.5, a separator also parts a spec's output from its result and from its progress reports. */
  private paused: Block | undefined;
  /** Suites whose running spec started the present one, as Cluster API's conformance spec does. */
  private readonly outer: { suite: Suite; block: Block | undefined }[] = [];
  private announcement: Announcement | undefined;

  /** The indentation of separators and headings, which is not 0 in a paste. */
  private margin: number | undefined;
  private isSummarising = false;

  constructor(private readonly onSuiteEnd: (passed: boolean) => void) {}

  /** Whether it needs every line, and not only those that can begin its output. */
  get isReading(): boolean {
    return this.suite.hasBegun || this.block !== undefined || this.announcement !== undefined || this.isSummarising;
  }

  /** Whether the line is part of what a spec printed. */
  holds(line: Line): boolean {
    return this.block !== undefined && this.margin !== undefined && line.indent > this.margin;
  }

  add(line: Line): void {
    if (this.isSummarising && this.suite.takesSummary(line)) {
      this.nonEvents.push({ line: line.number, endLine: line.number });
      return;
    }
    this.isSummarising = false;
    if (line.format === 'plain' && line.opensWith(landmarks.LANDMARK) && !this.isQuoted(line) && this.addLandmark(line))
      return;
    if (line.format === 'plain' && this.suite.isSuccinct && !this.block?.isSpec && this.endsSuccinctly(line)) return;
    this.addOutput(line);
  }

  private isQuoted(line: Line): boolean {
    if (!this.holds(line) || !this.block?.isSpec) return false;
    // Indented separators surround a progress report.
    if (line.opensWith(landmarks.SEPARATOR) && !this.block.output.isInMessage) this.block.output.interrupt();
    return true;
  }

  private addLandmark(line: Line): boolean {
    if (line.opensWith(landmarks.SEPARATOR)) this.separate(line);
    else if (line.opensWith(landmarks.RESULT_LINE)) this.addResult(line);
    else if (line.opensWith(landmarks.VERDICT)) this.addVerdict(line, !/^(?:FAIL|Test Suite Failed)/.test(line.text));
    else if (line.opensWith(landmarks.SUMMARY) || line.opensWith(landmarks.ENTRY) || line.opensWith(landmarks.TOTALS)) {
      this.closeBlocks();
      this.suite.running.forget();
      this.isSummarising = true;
      this.suite.takesSummary(line);
    } else if (this.block?.output.isInMessage) return false;
    else if (line.opensWith(landmarks.SUITE_START)) this.beginSuite(line);
    else if (line.opensWith(landmarks.PASS_MARK)) return this.addPassMark(line);
    else return this.addPreamble(line);
    return true;
  }

  private beginSegment(line: Line): void {
    this.margin = line.indent;

    this.announcement = new Announcement();
  }

  private separate(line: Line): void {
    const { block, paused } = this;
    if (paused && block?.output.isInProgressReport && !block.heading) {
      this.close(block);
      [this.block, this.paused, this.announcement] = [paused, undefined, undefined];
      return;
    }
    this.closeBlocks(block?.result === undefined && block?.isSpec ? block : undefined);
    this.beginSegment(line);
  }

  private addResult(line: Line): void {
    if (this.block?.heading) this.closeBlocks();
    const isOwnOutput = !this.block?.isSpec && (this.paused?.announced !== undefined || FAILED_IN_V1.test(line.text));
    if (this.paused && isOwnOutput) [this.block, this.paused] = [this.paused, undefined];
    this.closeBlocks(undefined, this.block);
    this.block ??= new Block(line.number);
    this.block.addResult(line);
    this.suite.isVersion1 ||= this.block.isVersion1;
    this.margin = line.indent;
    this.announcement = undefined;
  }

  private addPassMark(line: Line): boolean {
    if (this.endsSuccinctly(line)) return true;
    if (this.block?.heading || !/^•(?:[•SP]|\{"|$)/.test(line.text)) return false;
    this.closeBlocks();
    this.suite.running.forget();
    return true;
  }

  private endsSuccinctly(line: Line): boolean {
    const hasPassed = line.opensWith(landmarks.SUCCINCT_PASS);
    if (hasPassed) this.addVerdict(line, true);
    return hasPassed;
  }

  private addPreamble(line: Line): boolean {
    if (!this.suite.hasBegun || this.block?.isSpec) return false;
    this.startedAt ??= timeOfSeed(landmarks.SEED.exec(line.text)?.[1]);
    this.block = undefined;
    this.beginSegment(line);
    return true;
  }

  private beginSuite(line: Line): void {
    const { suite, block } = this;
    const isInner = block?.announced !== undefined && !block.heading && this.outer.length < DEEPEST_SUITE;
    if (isInner) {
      this.outer.push({ suite, block });
      block.hasRunSuite = true;
      this.block = undefined;
    } else {
      if (suite.hasBegun) this.unendedSuite ??= suite.line;
      this.endSuite(undefined);
    }
    this.suite = new Suite(landmarks.SUITE_TITLE.exec(line.text)?.[1] ?? '', line.number);
    this.suite.isSuccinct = line.text.startsWith('[');
    this.addPreamble(line);
    this.endsSuccinctly(line);
  }

  private addOutput(line: Line): void {
    if (this.announcement && !this.announcement.takes(line)) this.announcement = undefined;
    const announced = this.announcement?.name;
    if (!this.block) {
      const opens = line.format === 'ginkgo' || line.opensWith(landmarks.SPEC_OPENING);
      if (line.isBlank || !(opens || this.suite.hasBegun || this.announcement)) return;
      this.block = new Block(line.number);
      if (this.margin !== undefined) this.block.output.deepest = this.margin + 2;
    }
    const { block } = this;
    // A progress report opens with a name and a place too.
    if (announced !== undefined && !block.output.isInProgressReport) block.announced = announced;
    block.add(line);
    this.followProgress(block, line);
    // A stray separator or `[FAILED]` in a component's log must not make us read the rest of it.
    if (!this.suite.hasBegun && !this.announcement && line.number - block.line > LONGEST_FALSE_START && !block.isSpec) {
      this.block = this.margin = undefined;
    }
  }

  private followProgress(block: Block, line: Line): void {
    const { running } = this.suite;
    if (block.output.isInProgressReport) {
      running.add(line);
      this.suite.endLine = line.number;
    } else running.endReport();
    if (line.format === 'plain' && line.indent === 0 && line.opensWith(landmarks.PASS_AFTER_SKIPS)) running.forget();
  }

  private addVerdict(line: Line, passed: boolean): void {
    const text = line.text.slice(Math.max(0, line.text.indexOf('SUCCESS!')));
    const isRunners = text.startsWith('Test Suite');
    if (!this.verdict || (this.verdict.passed && !(passed && isRunners))) {
      this.verdict = { passed, line: line.number, text };
    }
    this.suite.endLine = line.number;
    // Ginkgo's runner gave a verdict but the suite printed no summary, so the suite died in whatever spec was running.
    if (isRunners) {
      if (!this.block?.hasRunSuite) this.endSuite(undefined);
      return;
    }
    this.closeBlocks();
    this.suite.running.forget();
    const failedCount = /(\d+) Failed/.exec(text)?.[1];
    this.endSuite(failedCount === undefined ? undefined : Number(failedCount));
    this.onSuiteEnd(passed);
  }

  private endSuite(failedCount: number | undefined): void {
    (this.block?.isSpec ? this.block : this.paused)?.cutOff();
    this.closeBlocks();
    const { title, line, endLine } = this.suite;
    if (title !== undefined) this.suites.push({ name: title, line, endLine });
    for (const spec of this.suite.finish(failedCount)) this.specs.push(spec);
    const outer = this.outer.pop();
    [this.suite, this.block] = [outer?.suite ?? new Suite(), outer?.block];
    this.announcement = undefined;
    if (!outer) this.margin = undefined;
  }

  /** Closes what is open, except a block to pause or to go on with. */
  private closeBlocks(pause?: Block, keep?: Block): void {
    for (const block of [this.paused, this.block]) if (block && block !== pause && block !== keep) this.close(block);

    [this.paused, this.block] = [pause, keep];
  }

  private close(block: Block): void {
    block.output.interrupt();
    for (const section of block.output.sections) this.sections.push(section);
    for (const range of block.output.quotedSource) this.nonEvents.push(range);
    if (block.result === 'skipped') this.suite.running.forget();
    if (!block.isSpec || block.result === 'skipped') return;
    const spec = block.toSpec(block.result ?? (block.output.hasFailed ? 'failed' : 'passed'));
    const isLoose = !this.suite.hasBegun && !block.heading && spec.name === '' && spec.failures.length === 0;
    (isLoose ? this.looseSteps : this.suite.specs).push(spec);

    for (const span of block.spans(spec)) this.spans.push(span);
    this.suite.endLine = Math.max(this.suite.endLine, spec.endLine);
  }

  finish(): void {
    if (this.suite.hasBegun) this.unendedSuite ??= this.suite.line;
    for (let open = this.outer.length; open >= 0; open--) this.endSuite(undefined);
    this.specs.sort((a, b) => a.line - b.line);
  }
}
