// Cuts Ginkgo's text output, of any version and verbosity, into suites and specs.
import { SECOND } from '../stamp';
import type { Spec, TestReport, TimedSpan } from '../structure';
import { Announcement, Block, RESULT } from './ginkgo-block';
import { BODY_OPENING } from './ginkgo-body';
import { Suite, SUMMARY_ENTRY } from './ginkgo-suite';
import type { Line } from './line';
import type { Section } from './spec-output';

const sticky = (...sources: string[]) => new RegExp(sources.join('|'), 'my');

const SEPARATOR = /-{30} *$/my;
const SUITE_START = /Running Suite: |\[\d+\] [^\n]{1,200} - \d+(?:\/\d+)? specs /y;
const SEED = /^(?:Random Seed: |\[)(\d{10})\b/;
const PREAMBLE = /={4,} *$|Random Seed: |Will run \d|Running in parallel across |Parallel test node /my;
const SUMMARY = /Summarizing \d+ Failures?:/y;
const LONE_ENTRY = /\[(?:FAIL|Fail|PANICKED!|Panic!)\] [^\n]*\[(?:It|\w*(?:Before|After)\w+)\]/y;
const TOTALS = /Ran \d+ of \d+ Specs in /y;
const VERDICT = /(?:SUCCESS|FAIL)! --? |Test Suite (?:Failed|Passed) *$/my;
const SUCCINCT_PASS = /(?:[^\n]{0,2000} )?SUCCESS! [\d.]+[µ\xc2\xb5a-z]/y;
const PASS_MARK = /\xe2\x80\xa2/y;
const RESULT_LINE = sticky(RESULT);
const ENTRY = sticky(SUMMARY_ENTRY);
const LANDMARK = sticky(
  ...[SEPARATOR, SUITE_START, PREAMBLE, SUMMARY, LONE_ENTRY, TOTALS, VERDICT, PASS_MARK].map((each) => each.source),
  RESULT,
);
const SPEC_OPENING = sticky(BODY_OPENING.source, 'Timeline >>');
/** The lines with no header that can begin Ginkgo's output. */
export const GINKGO_OPENING = `${LANDMARK.source}|${SPEC_OPENING.source}`;

const DEEPEST_SUITE = 8;

export class GinkgoLog {
  readonly specs: Spec[] = [];
  readonly spans: TimedSpan[] = [];
  readonly sections: Section[] = [];
  /** Steps that no suite or heading shows to be a spec's. */
  readonly looseSteps: Spec[] = [];
  verdict: TestReport['verdict'];
  startedAt: number | undefined;
  private suite = new Suite(false);
  private block: Block | undefined;
  /** Before 2.5, a separator also parts a spec's output from its result and from its progress reports. */
  private paused: Block | undefined;
  /** Suites whose running spec started the present one, as Cluster API's conformance spec does. */
  private readonly outer: { suite: Suite; block: Block | undefined }[] = [];
  private announcement: Announcement | undefined;
  private segmentLine: number | undefined;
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
    if (this.isSummarising && this.suite.takesSummary(line)) return;
    this.isSummarising = false;
    if (line.format === 'plain' && line.opensWith(LANDMARK) && !this.isQuoted(line) && this.addLandmark(line)) return;
    if (line.format === 'plain' && this.suite.hasBegun && !this.block?.isSpec && this.endsSuccinctly(line)) return;
    this.addOutput(line);
  }

  private isQuoted(line: Line): boolean {
    if (!this.holds(line) || !this.block?.isSpec) return false;
    // Indented separators surround a progress report.
    if (line.opensWith(SEPARATOR) && !this.block.output.isInMessage) this.block.output.interrupt();
    return true;
  }

  private addLandmark(line: Line): boolean {
    if (line.opensWith(SEPARATOR)) this.separate(line);
    else if (line.opensWith(RESULT_LINE)) this.addResult(line);
    else if (line.opensWith(VERDICT)) this.addVerdict(line, !/^(?:FAIL|Test Suite Failed)/.test(line.text));
    else if (line.opensWith(SUMMARY) || line.opensWith(ENTRY) || line.opensWith(TOTALS)) {
      this.closeBlocks();
      this.isSummarising = true;
      this.suite.takesSummary(line);
    } else if (this.block?.output.isInMessage) return false;
    else if (line.opensWith(SUITE_START)) this.beginSuite(line);
    else if (line.opensWith(PASS_MARK)) return this.addPassMark(line);
    else return this.addPreamble(line);
    return true;
  }

  private beginSegment(line: Line): void {
    this.margin = line.indent;
    this.segmentLine = line.number + 1;
    this.announcement = new Announcement();
  }

  private separate(line: Line): void {
    const { block, paused } = this;
    if (paused && block?.output.isInProgressReport && !block.heading) {
      block.output.interrupt();
      this.sections.push(...block.output.sections);
      [this.block, this.paused, this.announcement] = [paused, undefined, undefined];
      return;
    }
    this.closeBlocks(block?.result === undefined && block?.isSpec ? block : undefined);
    this.beginSegment(line);
  }

  private addResult(line: Line): void {
    if (this.block?.heading) this.closeBlocks();
    const isOwnOutput =
      !this.block?.isSpec && (this.paused?.announced !== undefined || /(?:Failure|Panic|Timeout) /.test(line.text));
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
    this.segmentLine = line.number + 1;
    return true;
  }

  private endsSuccinctly(line: Line): boolean {
    const hasPassed = line.opensWith(SUCCINCT_PASS);
    if (hasPassed) this.addVerdict(line, true);
    return hasPassed;
  }

  private addPreamble(line: Line): boolean {
    if (!this.suite.hasBegun || this.block?.isSpec) return false;
    const seed = SEED.exec(line.text)?.[1];
    if (seed !== undefined) this.startedAt ??= Number(seed) * SECOND;
    this.block = undefined;
    this.beginSegment(line);
    return true;
  }

  private beginSuite(line: Line): void {
    const { suite, block } = this;
    const isInner = block?.announced !== undefined && !block.heading && this.outer.length < DEEPEST_SUITE;
    if (isInner) {
      this.outer.push({ suite, block });
      this.block = undefined;
    } else this.endSuite(undefined);
    this.suite = new Suite(true);
    this.addPreamble(line);
    this.endsSuccinctly(line);
  }

  private addOutput(line: Line): void {
    if (this.announcement && !this.announcement.takes(line)) this.announcement = undefined;
    const announced = this.announcement?.name;
    if (!this.block) {
      const opens = line.format === 'ginkgo' || line.opensWith(SPEC_OPENING);
      if (line.isBlank || !(opens || this.suite.hasBegun || this.announcement)) return;
      this.block = new Block(line.number);
      if (this.segmentLine !== undefined && this.margin !== undefined) this.block.output.deepest = this.margin + 2;
    }
    const { block } = this;
    if (announced !== undefined) block.announced = announced;
    block.add(line);
    // A stray separator or `[FAILED]` in a component's log must not make us read the rest of it.
    if (!this.suite.hasBegun && !this.announcement && line.number - block.line > 50 && !block.isSpec) {
      [this.block, this.segmentLine, this.margin] = [undefined, undefined, undefined];
    }
  }

  private addVerdict(line: Line, passed: boolean): void {
    const text = line.text.slice(Math.max(0, line.text.indexOf('SUCCESS!')));
    const isRunners = text.startsWith('Test Suite');
    if (!this.verdict || (this.verdict.passed && !(passed && isRunners)))
      this.verdict = { passed, line: line.number, text };
    // The runner's word with none from the suite: the suite died in whatever was running.
    if (!isRunners) this.closeBlocks();
    const failedCount = /(\d+) Failed/.exec(text)?.[1];
    this.endSuite(failedCount === undefined ? undefined : Number(failedCount), isRunners);
    if (!isRunners) this.onSuiteEnd(passed);
  }

  private endSuite(failedCount: number | undefined, keepsOuter = false): void {
    if (keepsOuter && this.block?.announced !== undefined && this.verdict?.line !== undefined && this.hasResumed)
      return;
    const running = this.block?.isSpec ? this.block : this.paused;
    if (running && running.result === undefined && (!running.output.hasFailed || running.output.isRetrying)) {
      running.result = 'unfinished';
    }
    this.closeBlocks();
    for (const spec of this.suite.finish(failedCount)) this.specs.push(spec);
    const outer = this.outer.pop();
    this.hasResumed = outer !== undefined;
    [this.suite, this.block] = [outer?.suite ?? new Suite(false), outer?.block];
    [this.announcement, this.segmentLine] = [undefined, undefined];
    if (!outer) this.margin = undefined;
  }

  private hasResumed = false;

  /** Closes what is open, except a block to pause or to go on with. */
  private closeBlocks(pause?: Block, keep?: Block): void {
    for (const block of [this.paused, this.block]) if (block && block !== pause && block !== keep) this.close(block);
    if (this.block && !keep) this.hasResumed = false;
    [this.paused, this.block] = [pause, keep];
  }

  private close(block: Block): void {
    if (!block.isSpec || block.result === 'skipped') return;
    const spec = block.toSpec(block.result ?? (block.output.hasFailed ? 'failed' : 'passed'));
    const isLoose = !this.suite.hasBegun && !block.heading && spec.name === '' && spec.failures.length === 0;
    (isLoose ? this.looseSteps : this.suite.specs).push(spec);
    for (const section of block.output.sections) this.sections.push(section);
    const { heading } = block;
    const stamp = heading?.line === block.line ? spec.start : (spec.failures[0]?.stamp ?? spec.end);
    if (heading && stamp !== undefined) {
      const of = heading.line === block.line ? "its spec's start" : spec.failures[0] ? 'the failure' : "its spec's end";
      this.spans.push({ ...heading, stamp, of });
    }
    const firstStep = spec.steps[0];
    if (block.announced !== undefined && firstStep && spec.start !== undefined && firstStep.line - block.line < 8) {
      this.spans.push({ line: block.line, endLine: firstStep.line - 1, stamp: spec.start, of: "its spec's start" });
    }
    for (const span of block.output.spans(spec)) this.spans.push(span);
  }

  finish(): void {
    for (let open = this.outer.length; open >= 0; open--) this.endSuite(undefined);
    this.specs.sort((a, b) => a.line - b.line);
  }
}
