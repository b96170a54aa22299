import { SECOND } from '../stamp';
import type { LineRange, Spec, TestFailure } from '../structure';
import { failureOf, LOCATION } from './failure';
import { REPORT_LIMITS } from './limits';
import { visitQuotedLines } from './line';
import { specName, suiteNodeOf } from './spec-name';
import { SpecOutput } from './spec-output';

export type Attributes = Partial<Record<string, string>>;

/** An element of a test case that holds text. */
export interface Part {
  readonly line: number;
  endLine: number;
  readonly name: string;
  readonly attributes: Attributes;
  text: string;
}

const FAILURES = new Set(['failure', 'error']);
// Surefire's record of an attempt before a pass.
const FLAKES = new Set(['flakyFailure', 'flakyError']);
const OUTPUTS = new Set(['system-err', 'system-out']);
const FAILED_STATUS = /^(?:failed|timedout|panicked|interrupted|aborted)$/;
const SKIPPED_STATUS = /^(?:skipped|pending|notrun|disabled)$/;
const GINKGO_BODY = /^\s*\[[A-Z]+\] [^]*?\bIn \[[^\]]{1,40}\] at: /;
const SAYS_NOTHING = /^(?:Failed|Failure|Error|)$/i;

export const isPartName = (name: string) =>
  FAILURES.has(name) || FLAKES.has(name) || OUTPUTS.has(name) || name === 'skipped';

function readInto(output: SpecOutput, { text, line, endLine }: Part): void {
  visitQuotedLines(
    text,
    (index) => Math.min(line + index, endLine),
    (each) => output.add(each),
  );
  output.interrupt();
}

/** A failure that is not in the words of Ginkgo 2. */
function plainFailure({ attributes, text, line, endLine }: Part, node: string | undefined): TestFailure {
  const stated = attributes['message']?.trim() ?? '';
  const lines: string[] = [];
  let stamp: TestFailure['stamp'];
  const [first = ''] = text.split(/There were additional failures|^-{30}$/m, 1);
  const whole = SAYS_NOTHING.test(stated) || first.includes(stated) ? first.trim() || stated : `${stated}\n${first}`;
  visitQuotedLines(whole, Number, (each) => {
    if (each.format === 'text' && lines.length < 2) stamp ??= each.stamp;
    if (lines.length < REPORT_LIMITS.bodyLines && !/^(?:=== [A-Z]+|--- FAIL:) /.test(each.text)) lines.push(each.text);
  });
  const location =
    lines.findLast((each) => LOCATION.test(each)) ?? /[\w./@-]{1,300}\.go:\d+/.exec(lines.slice(0, 3).join(' '))?.[0];
  return failureOf({ line, endLine, lines, stamp, node, location });
}

/** `undefined` for a skipped case. `isWhole` is false where the file ends inside it. */
export function specOfCase(
  attributes: Attributes,
  range: LineRange,
  parts: readonly Part[],
  isWhole: boolean,
): Spec | undefined {
  const stated = attributes['status'] ?? '';
  const failed = parts.filter((part) => FAILURES.has(part.name) || FLAKES.has(part.name));
  const hasFailed = FAILED_STATUS.test(stated) || parts.some((part) => FAILURES.has(part.name));
  if (!hasFailed && (SKIPPED_STATUS.test(stated) || parts.some((part) => part.name === 'skipped'))) return undefined;
  const name = specName(attributes['name'] ?? '');
  const output = new SpecOutput();
  const isGinkgo = failed.some((part) => GINKGO_BODY.test(part.text));
  const outputs = parts.filter((part) => OUTPUTS.has(part.name)).sort((a, b) => a.name.localeCompare(b.name));
  for (const part of [...(isGinkgo ? failed : []), ...outputs]) readInto(output, part);
  const hasRetried = failed.length > 0 || output.wasRetried;
  const status = hasFailed
    ? 'failed'
    : hasRetried
      ? 'flaked'
      : isWhole || stated === 'passed'
        ? 'passed'
        : 'unfinished';
  const seconds = Number(attributes['time']);
  const heading = { name, status, ...range, duration: seconds >= 0 ? seconds * SECOND : undefined } as const;
  const isPrinted = isGinkgo && output.hasFailed;
  return output.toSpec(heading, isPrinted ? [] : failed.map((part) => plainFailure(part, suiteNodeOf(name))));
}
