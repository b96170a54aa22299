import { specKey } from '../../formats/reports/spec-name';
import { unpackSteps } from '../../formats/reports/steps';
import { SECOND } from '../../formats/stamp';
import { templateOf } from '../../formats/template';
import { outcomeOf } from '../../run/failures';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { testsOf, type Test } from '../../run/tests';
import type { SlowerStep } from './types';

const LEAST_RATIO = 2;
const LEAST_DELAY = 10 * SECOND;

interface Timed extends Place {
  readonly test: string;
  readonly step: string | undefined;
  readonly length: number;
}

/** A step lasts until the next begins, or until the test fails or ends. */
function stepsOf(run: Run, test: Test): Timed[] {
  const { file, spec } =
    test.prints.toSorted((a, b) => b.spec.steps.lines.length - a.spec.steps.lines.length)[0] ?? test.prints[0];
  const steps = unpackSteps(spec.steps).flatMap(({ text, line, stamp }) => {
    const time = run.clock.of(file).instantOf(stamp)?.time;
    return time === undefined ? [] : [{ text, line, time }];
  });
  const { name, period } = test;
  if (steps.length === 0) {
    return period
      ? [{ file: file.name, line: spec.line, test: name, step: undefined, length: period.to - period.from }]
      : [];
  }
  const failedAt = outcomeOf(run).failures.find((failure) => failure.test === test)?.at?.time;
  return steps.flatMap(({ text, line, time }, index) => {
    const ends = [steps[index + 1]?.time ?? period?.to, failedAt].filter((end) => end !== undefined);
    const end = Math.min(...ends.filter((each) => each > time || each === steps[index + 1]?.time));
    return Number.isFinite(end) ? [{ file: file.name, line, test: name, step: text, length: end - time }] : [];
  });
}

/** Of a step that a test takes several times, the longest. */
function longestSteps(run: Run): Map<string, Timed> {
  const longest = new Map<string, Timed>();
  for (const timed of testsOf(run).flatMap((test) => stepsOf(run, test))) {
    const key = `${specKey(timed.test)}\n${templateOf(timed.step ?? '')}`;
    if (timed.length > (longest.get(key)?.length ?? -Infinity)) longest.set(key, timed);
  }
  return longest;
}

export function slowerStepsOf(red: Run, green: Run): SlowerStep[] {
  const usual = longestSteps(green);
  return [...longestSteps(red)]
    .flatMap(([key, { length, ...step }]) => {
      const before = usual.get(key)?.length ?? Infinity;
      const isSlower = length >= LEAST_RATIO * before && length - before >= LEAST_DELAY;
      return isSlower ? [{ ...step, red: length, green: before }] : [];
    })
    .sort((a, b) => b.red - b.green - (a.red - a.green));
}
