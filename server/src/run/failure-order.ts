// The failed tests and steps as one list, with the most telling first.
import { onlyAnnouncesFailure } from '../formats/reports/announcements';
import { mereParentsAmong } from '../formats/reports/go-parents';
import { groupBy } from '../group';
import type { Failure } from './failure';
import { jobFailureOf } from './job-failures';
import type { Run } from './run';
import { byPlace } from './run-file';
import { sameFailureKey } from './same-failure';
import { endingOfStep, failureOfStep, isLaterCheck, isPrintedIn, stepFinder, type PlacedEnding } from './step-failures';
import { harnessStepsOf, type RunStep } from './steps';
import { failureOfTest, withTestCutOff } from './test-failures';
import { testsWith, type Test } from './tests';

/** What Ginkgo says of the specs that it stops because another failed. */
const STOPPED_BY_ANOTHER = /Interrupted by Other Ginkgo Process/;
const LATER_CHECKS = { name: 'later checks', phase: 'clean-up', isBlocking: true } as const;

/** In order of time. With no times, a message that many tests share tells more than one test's. */
export function failuresOfTests(run: Run, tests: readonly Test[]): Failure[] {
  const failures = tests.map((test) => failureOfTest(run, test)).sort(byPlace);
  const timed = failures.filter(({ at }) => at).sort((a, b) => (a.at?.time ?? 0) - (b.at?.time ?? 0));
  const untimed = groupBy(
    failures.filter(({ at }) => !at),
    sameFailureKey,
  );
  return [...timed, ...[...untimed.values()].sort((a, b) => b.length - a.length).flat()];
}

/** What decided the job comes before clean-up and later checks, and those before what cannot fail it. */
function tierOf({ step, isBlocking, message }: Failure): number {
  if (step?.phase === 'observer') return 3;
  return !isBlocking ? 2 : Number(step?.phase === 'clean-up' || STOPPED_BY_ANOTHER.test(message));
}

/** Where a test ran: in a step, in a check after the tests, or where nothing shows. */
type Home = RunStep | 'later' | 'unknown';

/** The failed tests, to be handed out step by step. */
class FailedTests {
  readonly stepOf: (test: Test) => RunStep | undefined;
  private readonly byHome: Map<Home, Test[]>;

  constructor(
    private readonly run: Run,
    private readonly hasJobPassed: boolean,
  ) {
    this.stepOf = stepFinder(run, harnessStepsOf(run));
    const failed = testsWith(run, 'failed');
    // A cut log may show only that `TestA` failed, while the report names `TestA/sub`. The parent is then left out.
    const parents = mereParentsAmong([...failed, ...testsWith(run, 'flaked')].map(({ prints }) => prints[0].spec));
    this.byHome = groupBy(
      failed.filter(({ name }) => !parents.has(name)),
      (test) => this.stepOf(test) ?? (isLaterCheck(test) ? 'later' : 'unknown'),
    );
  }

  /** The failures of the tests that ran there, as failures in `step`. Each is handed out once. */
  take(home: Home, step?: Pick<RunStep, 'name' | 'phase' | 'isBlocking'>): Failure[] {
    const failures = failuresOfTests(this.run, this.byHome.get(home) ?? []);
    this.byHome.delete(home);
    const isBlocking = step?.isBlocking !== false && !(this.hasJobPassed && step?.phase === 'clean-up');
    return failures.map((failure) => ({
      ...failure,
      step: step?.name ? { name: step.name, phase: failure.step?.phase ?? step.phase } : failure.step,
      isBlocking: failure.isBlocking && isBlocking,
    }));
  }
}

/**
 * Whether a step may have failed only because its tests did: it says so, or it runs tests and has no error of its own.
 */
function mayBeItsTests(step: RunStep, ending: PlacedEnding | undefined): boolean {
  return (
    ending?.blamesTests === true || (step.phase === 'test' && ending?.kind !== 'error' && ending?.kind !== 'crash')
  );
}

/** A failed step's tests, and the step itself unless it failed only because they did. */
function failuresInStep(run: Run, step: RunStep, tests: FailedTests, hasJobPassed: boolean): Failure[] {
  const ending = endingOfStep(run, step);
  const isStopped = ending?.kind === 'stopped';
  // Every observer is interrupted when the tests end.
  if (step.phase === 'observer' && isStopped) return [];
  const isByTests = mayBeItsTests(step, ending);
  const inner = [...tests.take(step, step), ...(isByTests ? tests.take('unknown', step) : [])];
  // A script may run the tests, and leave it to a later step to fail.
  if (isByTests && inner.length === 0) {
    const earlier = harnessStepsOf(run).slice(0, harnessStepsOf(run).indexOf(step));
    inner.push(...earlier.flatMap((each) => (each.phase === 'test' ? tests.take(each, each) : [])));
  }
  const own = {
    ...failureOfStep(run, step, ending),
    isBlocking: step.isBlocking && step.phase !== 'observer' && !hasJobPassed,
  };
  if (isStopped) {
    const cutOff = testsWith(run, 'unfinished').filter((test) => tests.stepOf(test) === step);
    return [...inner, withTestCutOff(run, own, cutOff)];
  }
  const explains = ({ test, isBlocking, detail }: Failure) =>
    (isBlocking || !own.isBlocking) &&
    (isByTests || (test && isPrintedIn(test, step)) === true || detail.includes(own.message));
  if (inner.some(explains)) return inner;
  return step.phase === 'test' && ending?.kind !== 'crash' ? [...inner, own] : [own, ...inner];
}

/** The log and the report may name one step in two ways, and a download from GitHub has each step's log twice. */
function withoutRepeats(failures: readonly Failure[]): Failure[] {
  const files = new Map<string, string>();
  return failures.filter(({ test, message, file }) => {
    if (test && !test.isStep) return true;
    if (!files.has(message)) files.set(message, file);
    return files.get(message) === file;
  });
}

/** A set-up step's report may only restate that it failed, as "install should succeed" does. It gets the step's error. */
function withStepErrors(failures: readonly Failure[]): Failure[] {
  const setUp = failures.find(({ step, test }) => step?.phase === 'set-up' && (test?.isStep ?? true));
  return failures.map((failure) =>
    setUp && failure.test?.isStep === false && tierOf(failure) === 0 && onlyAnnouncesFailure(failure.message)
      ? { ...setUp, test: failure.test, restatesStep: true }
      : failure,
  );
}

/** The job's own end comes after what had failed by then, and before the failures that it caused. */
function withJobFailure(run: Run, failures: readonly Failure[]): readonly Failure[] {
  const ended = jobFailureOf(run);
  if (!ended) return failures;
  const later = harnessStepsOf(run).filter(
    ({ place, result }) => place.file === ended.file && (place.line > ended.line || result === 'unfinished'),
  );
  const isAfter = (failure: Failure) =>
    tierOf(failure) > 0 || ((failure.test?.isStep ?? true) && later.some(({ name }) => name === failure.step?.name));
  const running = later.find(({ name, phase }) => name !== '' && phase !== 'observer');
  const failure = { ...ended, step: running && { name: running.name, phase: running.phase } };
  return [
    ...failures.filter((each) => !isAfter(each)),
    withTestCutOff(run, failure, testsWith(run, 'unfinished')),
    ...failures.filter(isAfter),
  ];
}

/** In a job that passed, a step's failure and those of the checks after the tests did not count. */
export function orderedFailuresOf(run: Run, hasJobPassed: boolean): readonly Failure[] {
  const steps = harnessStepsOf(run);
  const tests = new FailedTests(run, hasJobPassed);
  const inFailedSteps = steps.flatMap((step) =>
    step.result === 'failed' ? failuresInStep(run, step, tests, hasJobPassed) : [],
  );
  const all = [
    ...withoutRepeats(inFailedSteps),
    // A step that passed, or never ended, may still have run tests that failed.
    ...steps.flatMap((step) => tests.take(step, step)),
    ...tests.take('unknown'),
    ...tests.take('later', steps.length > 0 ? LATER_CHECKS : undefined),
  ];
  return withJobFailure(run, withStepErrors(all.sort((a, b) => tierOf(a) - tierOf(b))));
}
