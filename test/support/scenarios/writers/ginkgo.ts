import { ginkgoTime, rfc3339 } from './time';

export interface Problem {
  message: string;
  /** Innermost first: a function and its file:line. */
  stack: [name: string, location: string][];
}

interface Failure extends Problem {
  node: string;
  instant: number;
}

const SEPARATOR = '-'.repeat(30);
const indent = (text: string) => text.replace(/^(?=.)/gm, '  ');
const where = (failure: Failure) => failure.stack[0]?.[1];
const body = (failure: Failure) =>
  `[FAILED] ${failure.message}\nIn [${failure.node}] at: ${where(failure)} @ ${ginkgoTime(failure.instant)}`;
const stackTrace = (failure: Failure) =>
  failure.stack.map(([name, location]) => `${name}\n\t${location} +0x${(name.length * 23).toString(16)}`).join('\n');

/** Gomega's rendering of an error made by pkg/errors. */
export const errorDump = (message: string) => `    <*errors.fundamental | 0xc002b41e78>: 
    ${message}
    {
        msg: ${JSON.stringify(message)},
        stack: [0x25e1c4a, 0x4f0046, 0x4ef159, 0xa6931f, 0xa6a3ec, 0xa67a46, 0x25e1933, 0x26a3f2b, 0xa45593, 0x47b3a1],
    }`;

export const mismatch = (found: number, wanted: number) =>
  `Expected\n    <int>: ${found}\nto equal\n    <int>: ${wanted}`;

/** One Ginkgo v2 spec or suite node. Events are added in order; times are seconds since the run began. */
export class Spec {
  readonly start: number;
  end: number;
  readonly failures: Failure[] = [];
  readonly stdout: string[] = [];
  private node: string;
  private entered: number;
  /** `brief` is what -v prints, `full` the -vv form that JUnit holds. */
  private readonly events: { brief?: string; full: string }[] = [];

  constructor(
    private readonly instant: (at: number) => number,
    at: number,
    readonly container: string,
    readonly text: string,
    readonly location: string,
    readonly type = 'It',
  ) {
    this.start = this.end = this.entered = instant(at);
    this.node = type;
    this.events.push({ full: `> Enter ${this.nodeLabel()}` });
  }

  get name(): string {
    return `${this.container} ${this.text}`.trim();
  }

  get seconds(): number {
    return (this.end - this.start) / 1000;
  }

  /** Returns the step's instant, as printed. */
  step(at: number, text: string): number {
    const stamp = this.stamp(at);
    this.events.push({ brief: `STEP: ${text} ${stamp}`, full: `STEP: ${text} - ${this.location} ${stamp}` });
    return Math.floor(this.end);
  }

  print(text: string): void {
    this.events.push({ brief: text, full: text });
  }

  info(...texts: string[]): void {
    for (const text of texts) this.print(`INFO: ${text}`);
  }

  /** Returns the failure's instant, as printed. */
  fail(at: number, problem: Problem): number {
    const stamp = this.stamp(at);
    const failure = { ...problem, node: this.node, instant: this.end };
    this.failures.push(failure);
    this.events.push({ brief: `[FAILED] in [${this.node}] - ${where(failure)} ${stamp}`, full: body(failure) });
    return Math.floor(this.end);
  }

  /** Fails a wait that began just after the last timed event. */
  timeOut(seconds: number, problem: Problem): void {
    const at = (this.end - this.instant(0.5)) / 1000 + 0.5 + seconds + 0.0432;
    this.fail(at, { ...problem, message: `Timed out after ${seconds}.001s.\n${problem.message}` });
  }

  afterEach(): void {
    this.events.push({ full: this.exit() });
    this.node = 'AfterEach';
    this.entered = this.end;
    this.events.push({ full: `> Enter ${this.nodeLabel()}` });
  }

  /** The block that a parallel run prints when the spec ends. */
  block(): string {
    const [failure, ...later] = this.failures;
    const took = `[${this.seconds.toFixed(3)} seconds]`;
    const section = (title: string, lines: string[]) =>
      lines.length > 0 ? [indent([`${title} >>`, ...lines, `<< ${title}`].join('\n'))] : [];
    const header =
      this.type === 'It'
        ? `• ${failure ? '[FAILED] ' : ''}${took}\n${failure ? this.summary() : this.name}`
        : `[${this.type}] PASSED ${took}\n[${this.type}] `;
    return [
      `${header}\n${this.location}`,
      ...section('Captured StdOut/StdErr Output', this.stdout),
      ...section(
        'Timeline',
        this.events.flatMap(({ brief }) => brief ?? []),
      ),
      ...(failure ? [indent(body(failure)), indent(`Full Stack Trace\n${indent(stackTrace(failure))}`)] : []),
      ...(later.length > 0
        ? ['  There were additional failures detected.  To view them in detail run ginkgo -vv']
        : []),
    ].join('\n\n');
  }

  summary(): string {
    const node = this.failures[0]?.node ?? 'It';
    return `${this.container} [${node}] ${this.text}`;
  }

  timeline(): string {
    return [...this.events.map(({ full }) => full), this.exit(), ''].join('\n');
  }

  private stamp(at: number): string {
    this.end = Math.max(this.end, this.instant(at));
    return `@ ${ginkgoTime(this.end)}`;
  }

  private nodeLabel(): string {
    const text = this.node === 'It' ? this.text : this.container || 'TOP-LEVEL';
    return `[${this.node}] ${text} - ${this.location} @ ${ginkgoTime(this.end)}`;
  }

  private exit(): string {
    const took = (this.end - this.entered) / 1000;
    const minutes = took >= 60 ? `${Math.floor(took / 60)}m` : '';
    return `< Exit ${this.nodeLabel()} (${minutes}${Number((took % 60).toFixed(3))}s)`;
  }
}

export interface Suite {
  name: string;
  folder: string;
  specs: Spec[];
}

function totals({ specs }: Suite) {
  const start = Math.min(...specs.map((spec) => spec.start));
  const end = Math.max(...specs.map((spec) => spec.end));
  const failed = specs.filter((spec) => spec.failures.length > 0);
  return { start, seconds: (end - start) / 1000, failed, ran: specs.filter((spec) => spec.type === 'It').length };
}

export function suiteOutput(suite: Suite): string {
  const { start, seconds, failed, ran } = totals(suite);
  const title = `Running Suite: ${suite.name} - ${suite.folder}`;
  const opening = `${title}\n${'='.repeat(title.length)}\nRandom Seed: ${Math.floor(start / 1000)}\n
Will run ${ran} of ${ran} specs\nRunning in parallel across ${Math.max(ran, 2)} processes`;
  const blocks = suite.specs.toSorted((a, b) => a.end - b.end).map((spec) => spec.block());
  const list = failed.map((spec) => `  [FAIL] ${spec.summary()}\n  ${where(spec.failures[0] as Failure)}\n`).join('');
  const red = failed.length > 0;
  const closing = `${red ? `\nSummarizing ${failed.length} Failure${failed.length > 1 ? 's' : ''}:\n${list}` : ''}
Ran ${ran} of ${ran} Specs in ${seconds.toFixed(3)} seconds
${red ? 'FAIL!' : 'SUCCESS!'} -- ${ran - failed.length} Passed | ${failed.length} Failed | 0 Pending | 0 Skipped\n\n
Ginkgo ran 1 suite in ${Math.floor(seconds / 60)}m${((seconds % 60) + 0.4).toFixed(6)}s
${red ? '\nTest Suite Failed' : 'Test Suite Passed'}\n`;
  return [opening, ...blocks, closing].join(`\n${SEPARATOR}\n`);
}

const paint = (code: string) => `\x1b[${code}m$&\x1b[0m`;

export const colour = (output: string) =>
  output
    .replace(/• \[FAILED\].*|(?<=^ *)(\[FAILED\] Timed.*|\[FAILED\]|\[FAIL\]|FAIL!|Summarizing.*)/gm, paint('38;5;9'))
    .replace(/^-{30}$|@ \d\d\/.*|Timeline >>|<< Timeline/gm, paint('38;5;243'))
    .replace(/STEP:/g, paint('1'));

const ENTITIES: Record<string, string> = {
  '&': 'amp',
  '<': 'lt',
  '>': 'gt',
  '"': '#34',
  "'": '#39',
  '\n': '#xA',
  '\t': '#x9',
};
const xml = (text: string) => text.replace(/[&<>"'\n\t]/g, (character) => `&${ENTITIES[character]};`);

function testCase(spec: Spec, suite: Suite): string {
  const [failure] = spec.failures;
  const name = xml(`[${spec.type}] ${spec.name}`.trim());
  const more =
    spec.failures.length > 1
      ? '\nThere were additional failures detected after the initial failure. These are visible in the timeline\n'
      : '';
  const children = [
    failure && `<failure message="${xml(failure.message)}" type="failed">${xml(`${body(failure)}\n${more}`)}</failure>`,
    spec.stdout.length > 0 && `<system-out>${xml(spec.stdout.join('\n'))}&#xA;</system-out>`,
    `<system-err>${xml(spec.timeline())}</system-err>`,
  ].filter(Boolean);
  return `          <testcase name="${name}" classname="${suite.name}" status="${failure ? 'failed' : 'passed'}" time="${spec.seconds.toFixed(6)}">
${children.map((child) => `              ${child}\n`).join('')}          </testcase>\n`;
}

export function junit(suite: Suite): string {
  const { start, seconds, failed } = totals(suite);
  const counts = `errors="0" failures="${failed.length}" time="${seconds.toFixed(6)}"`;
  const tests = `tests="${suite.specs.length}" disabled="0"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
  <testsuites ${tests} ${counts}>
      <testsuite name="${suite.name}" package="${suite.folder}" ${tests} skipped="0" ${counts} timestamp="${rfc3339(start).slice(0, -1)}">
${suite.specs.map((spec) => testCase(spec, suite)).join('')}      </testsuite>
  </testsuites>\n`;
}
