import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { withoutInvisibles } from '../invisible';
import { mergedRanges } from '../ranges';
import { basisOf, millisecondsOf } from '../stamp';
import type { LineRange, Spec, Structure, StructureReader, TestReport } from '../structure';
import { parseTime } from '../times';
import { mergeAttempts } from './attempts';
import { documentSpans } from './document-spans';
import { withoutFailedParents } from './go-parents';
import { isPartName, specOfCase } from './junit-case';
import type { Attributes, Part } from './junit-failure';
import { testOfSteps } from './junit-steps';
import { REPORT_LIMITS } from './limits';
import { suiteNodeOf } from './spec-name';
import { timeOfSeed } from './spec-times';

const HARNESS = /^(?:e2e\.go|kubetest2?|operator|step graph)$/;
const ROOT = /^\s*(?:<\?xml[^]*?)?<testsuites?[\s>/]/;

export const isJUnit = (opening: string) =>
  ROOT.test(opening) || /^\s*<!(?:--|DOCTYPE)[^]*?<testsuites?[\s>]/.test(opening);

class LimitError extends Error {}

/** The cases of one `testsuite` element. A name that is also in another suite is another test. */
interface Suite {
  readonly attributes: Attributes;
  readonly line: number;
  readonly specs: Spec[];
  isChainsaw: boolean;
  /** Whether it, or a suite in it, shows the failures that it counts. */
  showsFailure: boolean;
}

export class JUnitReader implements StructureReader {
  private readonly parser = new SaxesParser();
  private readonly specs: Spec[] = [];
  /** Each attempt, before those of one test are merged. */
  private readonly attempts: Spec[] = [];
  private readonly suites: Suite[] = [];
  private readonly nonEvents: LineRange[] = [];
  private readonly classes = new Map<Spec, string>();
  private testCase: { attributes: Attributes; line: number; parts: Part[]; isOfSuite?: boolean } | undefined;
  private part: Part | undefined;
  private tagLine = 1;
  private lastLine: number | undefined;
  private rootLine: number | undefined;
  private depth = 0;
  private bytes = 0;
  private errors = 0;
  private isStopped = false;
  private isHarness = false;
  private isEmpty = true;
  // Reports for Polarion pile up separate runs, so a pass beside a failure is no retry.
  private isAggregate = false;
  private failedSuite: TestReport['verdict'];
  private startedAt: number | undefined;
  private problem: string | undefined;

  constructor() {
    const addText = (text: string) => {
      if (this.part) this.part.text += text;
    };

    this.parser.on('opentagstart', () => (this.tagLine = this.line));
    this.parser.on('opentag', (tag) => this.open(tag));
    this.parser.on('closetag', (tag) => this.close(tag.name));
    this.parser.on('text', addText);
    this.parser.on('cdata', addText);
    this.parser.on('error', (error) => {
      this.problem ??= `broken XML at line ${this.parser.line}: ${error.message.replace(/^[\d:]+ /, '').slice(0, 200)}`;
      if (++this.errors > REPORT_LIMITS.xmlErrors) throw new LimitError(`over ${REPORT_LIMITS.xmlErrors} XML errors`);
    });
  }

  block(bytes: Buffer): void {
    this.parse(() => {
      this.bytes += bytes.length;
      if (this.bytes > REPORT_LIMITS.xmlBytes)
        throw new LimitError(`over ${REPORT_LIMITS.xmlBytes / 2 ** 20} MiB of XML`);
      const text = bytes.toString();
      // XML forbids the colour codes and NULs that some writers leave in.
      const isClean = !bytes.includes(0x1b) && !bytes.includes(0) && !bytes.includes('&#x1');
      this.parser.write(isClean ? text : withoutInvisibles(text));
    });
  }

  private parse(step: () => void): void {
    if (this.isStopped) return;
    try {
      step();
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.isStopped = true;
      this.problem = `${error.message}; parsed up to line ${this.parser.line}`;
    }
  }

  private open({ name, attributes }: SaxesTagPlain): void {
    if (++this.depth > REPORT_LIMITS.xmlDepth) throw new LimitError(`XML nested over ${REPORT_LIMITS.xmlDepth} deep`);
    this.rootLine ??= this.tagLine;
    if (name === 'testcase') {
      this.closeCase(false);
      // An aggregated report has a suite of steps among its others, and is no harness's.
      if (this.isEmpty)
        this.isHarness = [
          attributes['classname'],
          this.suites.find((suite) => suite.attributes['name'])?.attributes['name'],
        ].some((each) => HARNESS.test(each ?? ''));
      this.isEmpty = false;
      this.testCase = { attributes, line: this.tagLine, parts: [] };
    } else if (this.testCase) {
      if (name === 'property' && attributes['name'] === 'lifecycle')
        this.testCase.attributes['lifecycle'] = attributes['value'];
      this.isAggregate ||= /^(?:polarion-)?testcase-id$/.test(attributes['name'] ?? '');
      if (isPartName(name)) this.part ??= { name, attributes, line: this.tagLine, endLine: this.tagLine, text: '' };
    } else if (name === 'error' || name === 'failure') {
      // An error of the suite itself stands as a case of that name.
      const suite = this.suites.at(-1)?.attributes['name'] ?? '';
      this.testCase = { attributes: { name: suite }, line: this.tagLine, parts: [], isOfSuite: true };
      this.part = { name, attributes, line: this.tagLine, endLine: this.tagLine, text: '' };
    } else if (name === 'testsuite' || name === 'testsuites') {
      this.suites.push({ attributes, line: this.tagLine, specs: [], isChainsaw: false, showsFailure: false });
      const stamp = parseTime(attributes['timestamp'] ?? '');
      if (stamp !== undefined && basisOf(stamp) === 'utc') this.startedAt ??= millisecondsOf(stamp);
    } else if (name === 'property') this.addProperty(attributes['name'], attributes['value'] ?? '');
  }

  private addProperty(name: string | undefined, value: string): void {
    const failed = (text: string) => ({ passed: false, line: this.tagLine, text });
    const suite = this.suites.at(-1);
    if (name === 'namespace' && suite) suite.isChainsaw = suite.attributes['package'] !== undefined;
    else if (name === 'RandomSeed') this.startedAt ??= timeOfSeed(value);
    else if (name === 'SuiteSucceeded' && value === 'false') this.failedSuite ??= failed('The suite failed');
    else if (name === 'SpecialSuiteFailureReason' && value !== '') this.failedSuite = failed(value);
  }

  private close(name: string): void {
    this.depth--;
    if (name === this.part?.name && !this.testCase?.isOfSuite) this.closePart();
    else if (name === 'testcase' || name === this.part?.name) this.closeCase(true);
    else if (name === 'testsuite' || name === 'testsuites') this.closeSuite();
  }

  /** That of the last character read. After a line break the parser is already on the next. */
  private get line(): number {
    return this.lastLine ?? Math.max(this.tagLine, this.parser.line - (this.parser.column === 0 ? 1 : 0));
  }

  private closePart(): void {
    if (!this.part) return;
    this.part.endLine = this.line;
    this.testCase?.parts.push(this.part);
    this.part = undefined;
  }

  private closeCase(isWhole: boolean): void {
    this.closePart();
    if (!this.testCase) return;
    const { attributes, line, parts } = this.testCase;
    const spec = specOfCase(
      { attributes, line, endLine: this.line, parts, isWhole, isStep: this.isHarness },
      this.nonEvents,
    );
    this.testCase = undefined;
    if (!spec) return;
    this.attempts.push(spec);
    (this.suites.at(-1)?.specs ?? this.specs).push(spec);
    this.classes.set(spec, attributes['classname'] ?? '');
    if (spec.failures.length > 0) for (const suite of this.suites) suite.showsFailure = true;
  }

  private closeSuite(): void {
    const suite = this.suites.pop();
    if (!suite) return;
    const { attributes, line, isChainsaw, showsFailure } = suite;
    const counted = Number(attributes['failures'] ?? 0) + Number(attributes['errors'] ?? 0);
    if (counted > 0 && !showsFailure) {
      const text = `${attributes['name'] ? `The suite ${attributes['name'].slice(0, 200)}` : 'The report'} counts failures or errors that it does not list`;
      this.failedSuite ??= { passed: false, line, text };
    }
    const test = testOfSteps(attributes, isChainsaw, suite.specs);
    const merged = mergeAttempts(test ? [test] : suite.specs, {
      keyOf: (spec) => `${this.classes.get(spec) ?? ''} ${spec.name}`,
      isRetry: (spec) => !this.isAggregate && suiteNodeOf(spec.name) === undefined,
    });
    for (const spec of withoutFailedParents(merged)) this.specs.push(spec);
  }

  private verdict(specs: readonly Spec[]): TestReport['verdict'] {
    const count = (status: Spec['status']) => specs.filter((spec) => spec.status === status).length;
    const line = this.rootLine ?? 1;
    const failed = specs.filter(({ status, isInforming }) => status === 'failed' && !isInforming).length;
    const text = `${count('passed')} passed, ${failed} failed, ${count('flaked')} flaked`;
    if (failed > 0) return { passed: false, line, text };
    // What could not be read may hold a failure.
    return (
      this.failedSuite ?? (this.problem === undefined && specs.length > 0 ? { passed: true, line, text } : undefined)
    );
  }

  finish(): Structure {
    this.lastLine = this.line;
    if (this.depth > 0 && !this.isStopped) {
      this.problem ??= `the XML is cut off at line ${this.line}`;
      // Makes the parser hand over the text that it holds.
      if (this.part) this.parse(() => this.parser.write('<a'));
    } else if (this.rootLine === undefined) this.problem ??= 'the XML is cut off in its first element';
    this.closeCase(false);
    while (this.suites.length > 0) this.closeSuite();
    const specs = this.specs.sort((a, b) => a.line - b.line);
    const { startedAt, isHarness, isEmpty, problem } = this;
    const report: TestReport = { kind: 'junit', specs, verdict: this.verdict(specs), startedAt, isHarness, isEmpty };
    return {
      report,
      isDocument: true,
      spans: documentSpans(this.attempts),
      nonEvents: mergedRanges(this.nonEvents),
      problem,
    };
  }
}
