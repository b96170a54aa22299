import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { withoutInvisibles } from '../chunk';
import { basisOf, millisecondsOf } from '../stamp';
import type { Spec, Structure, StructureReader, TestReport } from '../structure';
import { parseTime } from '../times';
import { mergeAttempts } from './attempts';
import { documentSpans } from './document-spans';
import { isPartName, specOfCase, type Attributes, type Part } from './junit-case';
import { REPORT_LIMITS } from './limits';
import { suiteNodeOf } from './spec-name';
import { timeOfSeed } from './spec-times';

const HARNESS = /^(?:e2e\.go|kubetest2?|operator|step graph)$/;
const ROOT = /^\s*(?:<\?xml[^]*?)?<testsuites?[\s>]/;

export const isJUnit = (opening: string) =>
  ROOT.test(opening) || /^\s*<!(?:--|DOCTYPE)[^]*?<testsuites?[\s>]/.test(opening);

class LimitError extends Error {}

/** `go test` reports a failed subtest's parents as failed too. */
function withoutFailedParents(specs: readonly Spec[]): Spec[] {
  const failed = specs.filter((spec) => spec.status === 'failed' && /^Test\S*\//.test(spec.name));
  const parents = new Set(failed.map(({ name }) => name.slice(0, name.lastIndexOf('/'))));
  return specs.filter((spec) => spec.status !== 'failed' || !parents.has(spec.name));
}

export class JUnitReader implements StructureReader {
  private readonly parser = new SaxesParser();
  private readonly specs: Spec[] = [];
  private readonly classes = new Map<Spec, string>();
  private testCase: { attributes: Attributes; line: number; parts: Part[] } | undefined;
  private part: Part | undefined;
  private tagLine = 1;
  private lastLine: number | undefined;
  private rootLine: number | undefined;
  private depth = 0;
  private bytes = 0;
  private errors = 0;
  private isStopped = false;
  private isHarness = false;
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
      this.testCase = { attributes, line: this.tagLine, parts: [] };
      this.isHarness ||= HARNESS.test(attributes['classname'] ?? '');
    } else if (this.testCase) {
      this.isAggregate ||= /^(?:polarion-)?testcase-id$/.test(attributes['name'] ?? '');
      if (isPartName(name)) this.part ??= { name, attributes, line: this.tagLine, endLine: this.tagLine, text: '' };
    } else if (name === 'testsuite') {
      this.isHarness ||= HARNESS.test(attributes['name'] ?? '');
      const stamp = parseTime(attributes['timestamp'] ?? '');
      if (stamp !== undefined && basisOf(stamp) === 'utc') this.startedAt ??= millisecondsOf(stamp);
    } else if (name === 'property') this.addProperty(attributes['name'], attributes['value'] ?? '');
  }

  private addProperty(name: string | undefined, value: string): void {
    const failed = (text: string) => ({ passed: false, line: this.tagLine, text });
    if (name === 'RandomSeed') this.startedAt ??= timeOfSeed(value);
    else if (name === 'SuiteSucceeded' && value === 'false') this.failedSuite ??= failed('The suite failed');
    else if (name === 'SpecialSuiteFailureReason' && value !== '') this.failedSuite = failed(value);
  }

  private close(name: string): void {
    this.depth--;
    if (name === this.part?.name) this.closePart();
    else if (name === 'testcase') this.closeCase(true);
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
    const spec = specOfCase(attributes, { line, endLine: this.line }, parts, isWhole);
    if (spec) this.specs.push(spec);
    if (spec) this.classes.set(spec, attributes['classname'] ?? '');
    this.testCase = undefined;
  }

  private verdict(specs: readonly Spec[]): TestReport['verdict'] {
    const count = (status: Spec['status']) => specs.filter((spec) => spec.status === status).length;
    const [line, failed] = [this.rootLine ?? 1, count('failed')];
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
    const specs = withoutFailedParents(
      mergeAttempts(this.specs, {
        keyOf: (spec) => `${this.classes.get(spec) ?? ''} ${spec.name}`,
        isRetry: (spec) => !this.isAggregate && suiteNodeOf(spec.name) === undefined,
      }),
    );
    const { startedAt, isHarness, problem } = this;
    const report: TestReport = { kind: 'junit', specs, verdict: this.verdict(specs), startedAt, isHarness };
    return { report, isDocument: true, spans: documentSpans(this.specs), problem };
  }
}
