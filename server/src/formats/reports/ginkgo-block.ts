// One spec's part of a Ginkgo log: the lines that announce it, its output, and the heading that gives its result.
import { SECOND, type Stamp } from '../stamp';
import type { LineRange, Spec, TimedSpan } from '../structure';
import { LOCATION } from './failure';
import { BODY_OPENING, FAILED_STATE } from './ginkgo-body';
import type { Line } from './line';
import { markedNode, specName, SUITE_NODE, withoutTags } from './spec-name';
import { SpecOutput } from './spec-output';

// A bullet, a retry arrow or Windows' plain marks; or whatever a wrong code page made of them.
const MARK = String.raw`(?:[\x80-\xff]{1,9}|[+R?*]|\[(?:${SUITE_NODE})\])!?`;
const SECONDS = String.raw`\[[\d.]+ seconds\]`;
const V1_FAILURE = String.raw`(?:${MARK}(?:\.\.\.)? )?(?:Failure|Panic|Timeout)(?: in S\w+ \w+ \(\w+\))? ${SECONDS}`;
export const RESULT = String.raw`${MARK} (?:PASSED |\[(?:FLAKEY TEST[^\]\n]*|SLOW TEST)\] )*${SECONDS}|${MARK} \[(?:${FAILED_STATE}|SLOW TEST:[^\]\n]+|MEASUREMENT)\]|${V1_FAILURE}|(?:[SP]|\[(?:${SUITE_NODE})\]) \[(?:SKIPPED|SKIPPING|PENDING)\]`;

const FAILED = new RegExp(String.raw`\[(?:${FAILED_STATE})\]`);
export const FAILED_IN_V1 = /(?:Failure|Panic|Timeout) /;
const PROGRESS_LINE = /\[(?:It|(?:Just)?BeforeEach)\] /y;
const NODE_ENTRY = /> Enter /y;
const ENTERED = /^> Enter \[[^\]]+\] (.*) - \S+\.go:\d+/;
const LABELS = / \[[^[\]]*\]$/;
const NOT_A_NAME = /[^\n]{0,40} >>|::group::/y;
const MOST_NAME_LINES = 40;
const LONGEST_ANNOUNCEMENT = 8;

export class Block {
  readonly output = new SpecOutput();
  endLine: number;
  /** Under `-vv`, a part for each container. */
  announced: readonly string[] | undefined;
  result: Spec['status'] | 'skipped' | undefined;
  /** Version 1 prints every attempt of a spec as a failure or a pass of its own. */
  isVersion1 = false;
  hasRunSuite = false;
  /** The result heading and the name under it. */
  heading: { line: number; endLine: number } | undefined;
  private duration: number | undefined;
  private readonly nameLines: string[] = [];
  private isNaming = false;
  private readonly entered = new Set<string>();
  // From `--progress`, which names a passed spec that has no heading.
  private container: string | undefined;
  private subject: string | undefined;

  constructor(readonly line: number) {
    this.endLine = line;
  }

  get name(): string {
    const progress = this.subject === undefined ? '' : `${this.container ?? ''} ${this.subject}`;
    const [headed, announced] = [specName(this.nameLines.join(' ')), specName(this.announcedName ?? progress)];
    // Before 2.5 a heading has each container's labels in the middle of the name, and an announcement has not.
    return headed === '' || withoutTags(headed) === withoutTags(announced) ? announced : headed;
  }

  /** A container's labels look like a tag in its name. Entering one of its nodes prints the name without them. */
  private get announcedName(): string | undefined {
    const withoutLabels = (part: string) => {
      const bare = part.replace(LABELS, '');
      return this.entered.has(bare) ? bare : part;
    };
    return this.announced?.map((part, index, all) => (index < all.length - 1 ? withoutLabels(part) : part)).join(' ');
  }

  /** Without any of these it is only what was logged between specs. */
  get isSpec(): boolean {
    const { output } = this;
    const isNamed = this.heading ?? this.announced ?? this.subject;
    return isNamed !== undefined || output.steps.length > 0 || output.hasFailed;
  }

  addResult(line: Line): void {
    const { text } = line;
    this.isVersion1 = FAILED_IN_V1.test(text) || text.includes('SLOW TEST:');
    if (/\[(?:SKIPP|PENDING)/.test(text)) this.result = 'skipped';
    else if (FAILED.test(text) || FAILED_IN_V1.test(text)) this.result = 'failed';
    else this.result = text.includes('FLAKEY') ? 'flaked' : 'passed';
    const seconds = /([\d.]+) seconds\]/.exec(text)?.[1];
    this.duration = seconds === undefined ? undefined : Number(seconds) * SECOND;
    this.heading = { line: line.number, endLine: line.number };
    this.endLine = line.number;
    this.isNaming = true;
    this.output.interrupt();
    this.output.sections.push({ ...this.heading, kind: 'section' });
    this.output.deepest = line.indent + 2;
    this.output.expectsBody = this.result === 'failed';
  }

  add(line: Line): void {
    if (!line.isBlank) this.endLine = line.number;
    if (this.isNaming && this.addName(line)) return;
    this.isNaming = false;
    if (this.subject === undefined && line.format === 'plain' && line.opensWith(PROGRESS_LINE)) {
      if (line.text.startsWith('[It]')) this.subject = line.text;
      else this.container ??= line.text;
    }
    if (line.format === 'ginkgo' && line.opensWith(NODE_ENTRY)) this.entered.add(ENTERED.exec(line.text)?.[1] ?? '');
    this.output.add(line);
  }

  private addName(line: Line): boolean {
    if (line.isBlank || line.format !== 'plain' || line.opensWith(NOT_A_NAME) || line.opensWith(BODY_OPENING)) {
      return false;
    }
    const { text } = line;
    // A paste may begin at the heading's mark, and so lose only that line's indentation.
    if (this.nameLines.length === 0) this.output.deepest = line.indent + 2;
    if (!LOCATION.test(text)) this.nameLines.push(text);
    if (this.heading) this.heading.endLine = line.number;
    return this.nameLines.length < MOST_NAME_LINES;
  }

  /** The output ends here. */
  cutOff(): void {
    if (!this.output.hasFailed || this.output.isRetrying) this.result ??= 'unfinished';
  }

  /** Times for the lines that name `spec`, and for its failures. */
  spans(spec: Spec): TimedSpan[] {
    const { start, end, steps, failures } = spec;
    const { line, heading } = this;
    const spans: TimedSpan[] = [];
    const add = (range: LineRange | undefined, stamp: Stamp | undefined, of: string) => {
      if (range && stamp !== undefined) spans.push({ ...range, stamp, of });
    };
    const stepLine = steps.lines[0] ?? Infinity;
    const isAnnounced = this.announced !== undefined && stepLine - line < LONGEST_ANNOUNCEMENT;
    if (isAnnounced) add({ line, endLine: Math.max(line, stepLine - 1) }, start, "its spec's start");
    // A failed spec's heading stands for its failure, whether it is printed above the output or below it.
    if (this.result === 'failed' && failures[0]) add(heading, failures[0].stamp, 'the failure');
    else if (heading?.line === line) add(heading, start, "its spec's start");
    else if (failures[0]) add(heading, failures[0].stamp, 'the failure');
    else add(heading, end, "its spec's end");
    return [...spans, ...this.output.spans(spec)];
  }

  toSpec(status: Spec['status']): Spec {
    const { name, line, endLine, duration } = this;
    return this.output.toSpec({ name, status, line, endLine, duration, node: markedNode(this.nameLines.join(' ')) });
  }
}

const NODE_LINE = /\[(?:It|(?:Just)?(?:Before|After)\w+)\] \S/y;

/** The lines after a separator, while they may yet be the name and place with which `-v` announces a spec. */
export class Announcement {
  name: readonly string[] | undefined;
  private pending: string[] = [];
  private indent = 0;

  /** False once the line cannot be part of it. */
  takes(line: Line): boolean {
    if (line.isBlank) return this.name === undefined && this.pending.length === 0;
    if (line.format !== 'plain' || (line.opensWith(NODE_LINE) && !line.text.includes('Suite]'))) return false;
    const { text } = line;
    if (!LOCATION.test(text)) {
      this.indent = line.indent;
      return this.pending.push(text) <= (this.name === undefined ? 2 : 1);
    }
    // `-vv` gives each container a name and a place of its own.
    if (this.pending.length === 0 || (this.name !== undefined && line.indent !== this.indent)) return false;
    this.name = [...(this.name ?? []), this.pending.join(' ')];
    this.pending = [];
    return true;
  }
}
