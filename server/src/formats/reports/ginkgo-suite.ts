// The specs of one suite, squared with its closing summary and counts.
import { append } from '../../group';
import type { Spec } from '../structure';
import { mergeAttempts } from './attempts';
import { LOCATION, unprintedFailure } from './failure';
import { RunningSpecs } from './ginkgo-running';
import type { Line } from './line';
import { markedNode, specName, suiteNodeOf, withoutTags } from './spec-name';
import { SpecOutput } from './spec-output';

export const SUMMARY_ENTRY = String.raw`\[(?:FAIL|PANICKED!|TIMEDOUT|INTERRUPTED|ABORTED|Fail|Panic!|Timeout\.\.\.)\] `;
const ENTRY = new RegExp(`^(${SUMMARY_ENTRY})(.*)`);
const WHAT_HAPPENED: Readonly<Record<string, string>> = {
  P: 'Panicked',
  T: 'Timed out',
  I: 'Interrupted',
  A: 'Aborted',
};

interface Entry {
  readonly printed: string;
  readonly what: string | undefined;
  readonly line: number;
  endLine: number;
  location?: string;
}

function specOfEntry({ printed, what, line, endLine, location }: Entry): Spec {
  const failure = unprintedFailure({ line, endLine, location, node: markedNode(printed) }, what);
  const heading = { name: specName(printed), status: 'failed', line, endLine, duration: undefined } as const;
  return new SpecOutput().toSpec(heading, [failure]);
}

export class Suite {
  readonly specs: Spec[] = [];
  readonly running = new RunningSpecs();
  isVersion1 = false;
  /** Its passing verdict has no line of its own. */
  isSuccinct = false;
  private readonly entries: Entry[] = [];

  endLine: number;

  /** An excerpt does not show the suite's start, and so gives no title. */
  constructor(
    readonly title?: string,
    readonly line = 0,
  ) {
    this.endLine = line;
  }

  get hasBegun(): boolean {
    return this.title !== undefined;
  }

  /** Takes the line if it is part of the list under "Summarizing N Failures". */
  takesSummary(line: Line): boolean {
    const { text } = line;
    const [, mark, printed = ''] = ENTRY.exec(text) ?? [];
    const last = this.entries.at(-1);
    if (mark !== undefined) {
      this.isVersion1 ||= /[a-z]/.test(mark);
      this.entries.push({ printed, what: WHAT_HAPPENED[mark.charAt(1)], line: line.number, endLine: line.number });
    } else if (last && LOCATION.test(text)) [last.location, last.endLine] = [text, line.number];
    else return line.isBlank;
    return true;
  }

  /** Names the failed blocks as the summary does, and adds the failures whose blocks are missing. */
  private summarised(): Spec[] {
    const specs = [...this.specs];
    const unclaimed = new Map<string, number[]>();
    specs.forEach((spec, index) => {
      const key = withoutTags(spec.name) || (spec.failures[0]?.location ?? '');
      if (spec.status === 'failed') append(unclaimed, key, index);
    });
    for (const entry of this.entries) {
      const name = specName(entry.printed);
      const alike = unclaimed.get(withoutTags(name)) ?? unclaimed.get(entry.location ?? '') ?? [];
      const same = alike.findIndex((index) => specs[index]?.name === name);
      const [index = -1] = alike.splice(Math.max(0, same), 1);
      const spec = specs[index];
      if (spec) specs[index] = { ...spec, name };
      else specs.push(specOfEntry(entry));
    }
    return specs;
  }

  /** `failedCount` is from the suite's last line, if the log has it. */
  finish(failedCount: number | undefined): Spec[] {
    const printed = this.summarised();
    const attempts = [...printed, ...this.running.besides(printed)];
    const failedNames = new Set(attempts.filter(isFailedTest).map((spec) => spec.name));
    const wasRetried = this.isVersion1 && failedNames.size !== failedCount;
    const isRetry = (spec: Spec) => wasRetried && suiteNodeOf(spec.name) === undefined;
    const specs = mergeAttempts(attempts, { keyOf: (spec) => spec.name, isRetry });
    if (!wasRetried || failedCount === undefined) return specs;
    // A retry that passes may print only a bullet, and so look failed. The summary says how many really failed: those
    // are taken to be the specs with the most attempts, and the rest flaked.
    const failed = specs.filter(isFailedTest).sort((a, b) => (b.repeats?.length ?? 0) - (a.repeats?.length ?? 0));
    const flaked = new Set(failed.slice(failedCount));
    return specs.map((spec) => (flaked.has(spec) ? { ...spec, status: 'flaked' } : spec));
  }
}

function isFailedTest(spec: Spec): boolean {
  return spec.status === 'failed' && suiteNodeOf(spec.name) === undefined;
}
