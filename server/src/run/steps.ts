import type { Phase } from '../formats/structure';
import type { Interval } from './clock/instant';
import { perRun } from './run';
import type { Place } from './run-file';
import { testsOf, type Test } from './tests';

/** Lines of one file. Both ends are included. */
export interface FileRange extends Place {
  readonly endLine: number;
}

/** A part of the job: a step of its harness, or a test. */
export interface JobStep {
  readonly name: string;
  readonly phase: Phase;
  /** `unfinished`: nothing says how it ended. */
  readonly result: 'passed' | 'failed' | 'flaked' | 'unfinished';
  /** Where its own output is, in every file that holds some. */
  readonly output: readonly FileRange[];
  readonly period: Interval | undefined;
  /** Absent for a step of the harness. */
  readonly test: Test | undefined;
}

export const outputOfTest = ({ prints }: Test): FileRange[] =>
  prints.flatMap(({ file, spec }) =>
    [spec, ...(spec.repeats ?? [])].map(({ line, endLine }) => ({ file: file.name, line, endLine })),
  );

/** The harness's steps in the order in which they ran, and then the tests. */
export const stepsOf = perRun((run): JobStep[] =>
  testsOf(run).map((test) => ({
    name: test.name,
    phase: 'test',
    result: test.status,
    output: outputOfTest(test),
    period: test.period,
    test,
  })),
);
