// kuttl and Chainsaw can write each test as a suite, with a case for each of its steps.
import type { Spec } from '../structure';
import type { Attributes } from './junit-failure';
import { packSteps } from './steps';

const STEP = /^(?:setup|step[ -]\d.*)$/;

/** `isChainsaw`: its steps may have any name, so it is known by the namespace that it notes for each test. */
export function testOfSteps(suite: Attributes, isChainsaw: boolean, cases: readonly Spec[]): Spec | undefined {
  const name = suite['name'];
  const [first, last] = [cases[0], cases.at(-1)];
  const isStepped =
    isChainsaw || (cases.every((each) => STEP.test(each.name)) && cases.some((each) => each.name !== 'setup'));
  if (!name || !first || !last || !isStepped) return undefined;
  const failedAt = cases.findIndex(({ status }) => status === 'failed');
  const done = failedAt < 0 ? cases : cases.slice(0, failedAt + 1);
  const steps = packSteps(done.map((each) => ({ text: each.name, line: each.line, stamp: each.start })));
  return { ...(cases[failedAt] ?? last), name, line: first.line, endLine: last.endLine, steps };
}
