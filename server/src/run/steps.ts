// The job's steps, each once, from its log, its harness's report and the steps' own folders.
import { PHASES } from '../formats/harness/ci-operator';
import { phaseByName } from '../formats/harness/phases';
import type { Phase } from '../formats/structure';
import { hull, type Interval } from './clock/instant';
import { jobLogsOf, stepFoldersOf, wholeOf, type FileRange } from './job-logs';
import { perRun, type Run } from './run';
import type { Place, RunFile } from './run-file';
import { outputOfTest, phaseOfTest, testsOf, type Test } from './tests';

/** A part of the job: a step of its harness, or a test. */
export interface JobStep {
  readonly name: string;
  readonly phase: Phase;
  /** `unfinished`: nothing says how it ended. */
  readonly result: 'passed' | 'failed' | 'flaked' | 'unfinished';
  /** Where its own output is, in every file that holds some. The fullest comes first. */
  readonly output: readonly FileRange[];
  readonly period: Interval | undefined;
  /** Absent for a step of the harness. */
  readonly test: Test | undefined;
}

export interface RunStep extends JobStep {
  readonly isBlocking: boolean;
  /** Where the harness gives its result. */
  readonly place: Place;
  /** Its case in the harness's report. */
  readonly reported: Test | undefined;
  /** Where it keeps its artifacts, with a closing slash. */
  readonly folder: string | undefined;
}

type Draft = { -readonly [Key in Exclude<keyof RunStep, 'phase' | 'test' | 'folder'>]: RunStep[Key] } & {
  phase: Phase | undefined;
};

const PHASE_CASE = /^Run multi-stage test (pre|test|post) phase$/;
/** How ci-operator's report describes a step that its log names. */
const CASE_NAMES = [
  /^Run multi-stage test \S+ - (\S+) container \S+$/,
  /^Run (?:multi-stage )?test (\S+)(?: - container \S+)?$/,
  /^Build image (\S+) from the repository$/,
  /^(?:Clone the correct|Build git) source code into an image and tag it as (\S+)$|^Store build results .* save as (\S+)$/,
];
const PHASE_ORDER: readonly Phase[] = ['set-up', 'test', 'clean-up', 'observer'];

function loggedSteps(run: Run, file: RunFile): Draft[] {
  const steps = file.scan.structure.harness?.steps ?? [];
  const lastTest = steps.findLastIndex(({ name, phase }) => (phase ?? phaseByName(name)) === 'test');
  return steps
    .map(({ name, phase, result, isBlocking, start, end, output, line, endLine }, index): Draft => {
      // "Delete the old cluster" is no clean-up if tests run after it.
      const isEarly = phase === undefined && index < lastTest && phaseByName(name) === 'clean-up';
      return {
        ...{ name, result, isBlocking, reported: undefined },
        phase: isEarly ? 'set-up' : phaseByName(name) === 'observer' ? 'observer' : phase,
        output: output.map((range) => ({ ...range, file: file.name })),
        period: hull([start, end].flatMap((stamp) => run.clock.of(file).instantOf(stamp, line)?.time ?? [])),
        place: { file: file.name, line: endLine },
      };
    })
    .sort((a, b) => a.place.line - b.place.line);
}

function reportedStep(name: string, test: Test): Draft {
  const [{ file, spec }] = test.prints;
  const place = { file: file.name, line: spec.line };
  const result = test.status === 'flaked' ? 'passed' : test.status;
  return {
    name,
    phase: undefined,
    result,
    isBlocking: true,
    output: outputOfTest(test),
    period: test.period,
    place,
    reported: test,
  };
}

/** Adds the report's cases to the logged steps, and returns the steps that the log does not show. */
function withReport(logged: readonly Draft[], cases: readonly Test[]): Draft[] {
  const byName = new Map(logged.map((step) => [step.name, step]));
  const failedInLog = logged.filter(({ result }) => result === 'failed');
  const unlogged: Draft[] = [];
  const add = (name: string, test: Test, known = byName.get(name)): Draft => {
    const step = reportedStep(name, test);
    if (!known) unlogged.push(step);
    else if (!known.reported || (step.result === 'failed' && known.reported.status !== 'failed')) {
      const result = known.result === 'failed' ? known.result : step.result;
      Object.assign(known, { name, result, reported: test, output: [...known.output, ...step.output] });
    }
    byName.set(name, known ?? step);
    return known ?? step;
  };
  const isPhase = (test: Test) => PHASE_CASE.test(test.name);
  for (const test of cases.filter((each) => !isPhase(each) && each.name !== '')) {
    const name = CASE_NAMES.flatMap((pattern) => pattern.exec(test.name)?.slice(1) ?? []).find(Boolean) ?? test.name;
    // kubetest's log knows a step by its command, which the report's error quotes.
    const error = test.prints[0].spec.failures[0]?.detail ?? '';
    add(name, test, byName.get(name) ?? failedInLog.find((step) => error.includes(`error during ${step.name}`)));
  }
  for (const test of cases.filter((each) => isPhase(each) && each.status === 'failed')) {
    const names = test.prints[0].spec.asStep?.names ?? [];
    const phase = PHASES[PHASE_CASE.exec(test.name)?.[1] ?? ''];
    const isTold = [...byName.values()].some(
      (step) => step.result === 'failed' && (step.phase ?? phaseByName(step.name)) === phase,
    );
    for (const name of names.length > 0 || isTold ? names : [test.name]) add(name, test).phase = phase;
  }
  return unlogged;
}

/** The steps of the harness, in the order in which they ended. */
export const harnessStepsOf = perRun((run): RunStep[] => {
  const logged = jobLogsOf(run).flatMap((file) => loggedSteps(run, file));
  // The jobs of one workflow run side by side.
  if (logged.every(({ period }) => period)) logged.sort((a, b) => (a.period?.to ?? 0) - (b.period?.to ?? 0));
  const cases = testsOf(run).filter(({ isStep }) => isStep);
  const unlogged = withReport(
    logged,
    cases.toSorted((a, b) => a.prints[0].spec.line - b.prints[0].spec.line),
  );
  const complete = (step: Draft): RunStep => {
    const own = stepFoldersOf(run).get(step.name);
    const output = own ? [wholeOf(own.log), ...step.output] : step.output;
    return { ...step, phase: step.phase ?? phaseByName(step.name), output, folder: own?.folder, test: undefined };
  };
  // ci-operator's report is in order of name. A log that was cut has lost the first steps, not the last.
  const earlier = unlogged.map(complete).sort((a, b) => PHASE_ORDER.indexOf(a.phase) - PHASE_ORDER.indexOf(b.phase));
  return [...earlier, ...logged.map(complete)];
});

/** The harness's steps in the order in which they ended, and then the tests. */
export const stepsOf = perRun((run): JobStep[] => [
  ...harnessStepsOf(run),
  ...testsOf(run)
    .filter(({ isStep }) => !isStep)
    .map((test) => ({
      name: test.name,
      phase: phaseOfTest(test),
      result: test.status,
      output: outputOfTest(test),
      period: test.period,
      test,
    })),
]);
