import { FAILED_POD } from '../harness/ci-operator';
import { SECOND } from '../stamp';
import type { LineRange, Spec } from '../structure';
import { parseTime } from '../times';
import { endingIn, failureOfEnding, plainFailure, visitPart, type Attributes, type Part } from './junit-failure';
import { specName, suiteNodeOf } from './spec-name';
import { SpecOutput } from './spec-output';

export interface TestCase extends LineRange {
  readonly attributes: Attributes;
  readonly parts: readonly Part[];
  /** False where the file ends inside it. */
  readonly isWhole: boolean;
  /** It is a step of the job, and its failure holds the step's output. */
  readonly isStep: boolean;
}

const FAILURES = new Set(['failure', 'error']);
// Surefire's record of an attempt before a pass.
const FLAKES = new Set(['flakyFailure', 'flakyError']);
const OUTPUTS = new Set(['system-err', 'system-out']);
const FAILED_STATUS = /^(?:failed|timedout|panicked|interrupted|aborted)$/;
const SKIPPED_STATUS = /^(?:skipped|pending|notrun|disabled)$/;
const GINKGO_BODY = /^\s*\[[A-Z]+\] [^]*?\bIn \[[^\]]{1,40}\] at: /;

export const isPartName = (name: string) =>
  FAILURES.has(name) || FLAKES.has(name) || OUTPUTS.has(name) || name === 'skipped';

function asStep(spec: Spec, failure: Part, outputs: readonly Part[]): Spec {
  const text = failure.text.trim() === '' ? (failure.attributes['message'] ?? '') : failure.text;
  const endings = [{ ...failure, text }, ...outputs].map(endingIn);
  const ending = endings.find((each) => each && each.kind !== 'vague' && each.kind !== 'last-lines') ?? endings[0];
  const names = [...text.matchAll(FAILED_POD)].flatMap(([, , name]) => name ?? []);
  return { ...spec, failures: ending ? [failureOfEnding(failure, ending)] : spec.failures, asStep: { ending, names } };
}

/** `undefined` for a skipped case. What is no event in it is added to `nonEvents`. */
export function specOfCase(testCase: TestCase, nonEvents: LineRange[]): Spec | undefined {
  const { attributes, parts, isWhole, line, endLine } = testCase;
  const stated = attributes['status'] ?? '';
  const failed = parts.filter((part) => FAILURES.has(part.name) || FLAKES.has(part.name));
  const hasFailed = FAILED_STATUS.test(stated) || parts.some((part) => FAILURES.has(part.name));
  if (!hasFailed && (SKIPPED_STATUS.test(stated) || parts.some((part) => part.name === 'skipped'))) return undefined;
  const name = specName(attributes['name'] ?? '');
  const output = new SpecOutput();
  const isGinkgo = failed.some((part) => GINKGO_BODY.test(part.text));
  const outputs = parts.filter((part) => OUTPUTS.has(part.name)).sort((a, b) => a.name.localeCompare(b.name));
  for (const part of [...(isGinkgo ? failed : []), ...outputs]) {
    visitPart(part, (each) => output.add(each));
    output.interrupt();
  }
  for (const range of output.quotedSource) nonEvents.push(range);
  const hasRetried = failed.length > 0 || output.wasRetried;
  const status = hasFailed
    ? 'failed'
    : hasRetried
      ? 'flaked'
      : isWhole || stated === 'passed'
        ? 'passed'
        : 'unfinished';
  const seconds = Number(attributes['time']);
  const heading = { name, status, line, endLine, duration: seconds >= 0 ? seconds * SECOND : undefined } as const;
  const isPrinted = isGinkgo && output.hasFailed;
  const printed = output.toSpec(
    heading,
    isPrinted ? [] : failed.map((part) => plainFailure(part, outputs, suiteNodeOf(name))),
  );
  // openshift-tests gives each case its times, and runs some only for information.
  const [start = printed.start, end = printed.end] = ['start-time', 'end-time'].map((key) =>
    parseTime(attributes[key] ?? ''),
  );
  const spec = { ...printed, start, end, ...(attributes['lifecycle'] === 'informing' && { isInforming: true }) };
  return testCase.isStep && failed[0] ? asStep(spec, failed[0], outputs) : spec;
}
