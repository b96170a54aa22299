// The run's verdict, and its failures with the most telling first.
import { ancestorsOf } from '../formats/reports/go-parents';
import { groupBy } from '../group';
import { count } from '../words';
import { bareFailure, type Failure } from './failure';
import { jobFailureOf } from './job-failures';
import { buildLogsOf, endingOfRange, jobLogsOf, wholeOf } from './job-logs';
import { perRun, type Run } from './run';
import { byPlace } from './run-file';
import { sameFailureKey } from './same-failure';
import { endingOfStep, failureOfEnding, failureOfStep, isLaterCheck, isPrintedIn, stepFinder } from './step-failures';
import { harnessStepsOf, type RunStep } from './steps';
import { failureOfTest, withTestCutOff } from './test-failures';
import { testsOf, type Test } from './tests';
import { cutOffNotes, doubtsOf, jobResultOf, suiteVerdictsOf, type PlacedVerdict, type Verdict } from './verdict';

export type { Failure, Verdict };

interface Outcome {
  readonly verdict: Verdict;
  /** The most telling first. Empty only if the run passed. */
  readonly failures: readonly Failure[];
  /** Tests that failed and then passed. */
  readonly flakes: readonly Failure[];
  /** Where the run's verdicts disagree, or are missing. */
  readonly notes: readonly string[];
}

const MOST_DOUBTS = 3;
/** What Ginkgo says of the specs that it stops because another failed. */
const STOPPED_BY_ANOTHER = /Interrupted by Other Ginkgo Process/;

const testsWith = (run: Run, status: Test['status']) =>
  testsOf(run).filter((test) => test.status === status && !test.isStep);

export const outcomeOf = perRun((run): Outcome => {
  const job = jobResultOf(run);
  const suites = suiteVerdictsOf(run);
  const failedSuite = suites.find(({ passed }) => !passed);
  const flakes = inOrder(testsWith(run, 'flaked').map((test) => failureOfTest(run, test)));
  const found = withJobFailure(run, testAndStepFailures(run, job?.passed === true));
  const isExplained = found.some(({ isBlocking }) => isBlocking);
  const hasFailedTests = found.some(({ test, isBlocking }) => isBlocking && test?.status === 'failed' && !test.isStep);
  const havePassed = !hasFailedTests && !failedSuite && (suites.length > 0 || flakes.length > 0 || found.length > 0);
  const unfinished = [
    ...(run.job.result === undefined && run.job.metadata['started.json']
      ? ['The job has no finished.json: it may still be running.']
      : []),
    ...cutOffNotes(run),
  ];
  if (isExplained || failedSuite || job?.passed === false) {
    const failures = isExplained ? found : [unexplainedFailure(run, failedSuite, job?.said), ...found];
    const disagreement =
      job?.passed === true
        ? ['The job reports success, but tests failed. The tests are believed.']
        : suites.length > 0 && havePassed && unfinished.length === 0 && found.every(({ step }) => !step)
          ? [
              `The tests that were reported passed, but the job ended in ${run.job.result ?? 'failure'}: look at what ran after them.`,
            ]
          : [];
    return { verdict: 'failed', failures, flakes, notes: [...disagreement, ...unfinished] };
  }
  const doubts = job ? [] : [...unfinished, ...doubtsOf(run).slice(0, MOST_DOUBTS)];
  if (job ?? (havePassed && doubts.length === 0)) {
    const tolerated =
      found.length > 0
        ? [`${count(found.length, 'test or step', 'tests or steps')} failed without failing the job.`]
        : [];
    return { verdict: 'passed', failures: [], flakes, notes: [...tolerated, ...cutOffNotes(run)] };
  }
  const message =
    havePassed || (doubts.length > 0 && testsOf(run).length > 0)
      ? 'Nothing shows how the whole job ended'
      : 'No test report or job result was found';
  return { verdict: 'unknown', failures: [wholeRunFailure(run, message)], flakes, notes: doubts };
});

/** In order of time. With no times, a message that many tests share tells more than one test's. */
function inOrder(failures: Failure[]): Failure[] {
  const [timed, untimed] = [failures.filter(({ at }) => at), failures.filter(({ at }) => !at).sort(byPlace)];
  const groups = [...groupBy(untimed, sameFailureKey).values()].sort((a, b) => b.length - a.length);
  return [...timed.sort((a, b) => (a.at?.time ?? 0) - (b.at?.time ?? 0) || byPlace(a, b)), ...groups.flat()];
}

function failedTestsOf(run: Run): Test[] {
  const failed = testsWith(run, 'failed');
  // A log that was cut may show a Go test's result, and only the report the subtest that failed.
  const parents = new Set([...failed, ...testsWith(run, 'flaked')].flatMap(({ name }) => ancestorsOf(name)));
  return failed.filter(({ name }) => !parents.has(name));
}

/** What decided the job comes before clean-up and later checks, and those before what cannot fail it. */
function tierOf({ step, isBlocking, message }: Failure): number {
  if (step?.phase === 'observer') return 3;
  return !isBlocking ? 2 : Number(step?.phase === 'clean-up' || STOPPED_BY_ANOTHER.test(message));
}

/** Step by step. A step that failed because its tests did is no further failure. */
function testAndStepFailures(run: Run, hasJobPassed: boolean): Failure[] {
  const steps = harnessStepsOf(run);
  const stepOf = stepFinder(run, steps);
  const tests = groupBy(failedTestsOf(run), (test) => stepOf(test) ?? (isLaterCheck(test) ? 'later' : 'unplaced'));
  const failuresOf = (key: RunStep | 'later' | 'unplaced', step?: Pick<RunStep, 'name' | 'phase' | 'isBlocking'>) => {
    const failures = (tests.get(key) ?? []).map((test) => failureOfTest(run, test));
    tests.delete(key);
    const isBlocking = step?.isBlocking !== false && !(hasJobPassed && step?.phase === 'clean-up');
    return inOrder(failures).map((failure): Failure => ({
      ...failure,
      step: step?.name ? { name: step.name, phase: failure.step?.phase ?? step.phase } : failure.step,
      isBlocking: failure.isBlocking && isBlocking,
    }));
  };
  const firstFailed = steps.find(({ result, phase }) => result === 'failed' && phase !== 'observer');
  const failures = steps.flatMap((step) => {
    if (step.result !== 'failed') return [];
    const ending = endingOfStep(run, step, step === firstFailed);
    // Every observer is interrupted when the tests end.
    if (step.phase === 'observer' && ending?.kind === 'stopped') return [];
    const isStopped = ending?.kind === 'stopped';
    const mayBeTests =
      ending?.blamesTests === true ||
      (step.phase === 'test' &&
        (isStopped ||
          !ending ||
          ending.kind === 'vague' ||
          ending.kind === 'last-lines' ||
          (ending.file === step.reported?.prints[0].file.name && !step.reported.prints[0].spec.asStep)));
    const isShown = tests.get(step)?.some((test) => isPrintedIn(test, step)) === true;
    const inner = [...failuresOf(step, step), ...(mayBeTests ? failuresOf('unplaced', step) : [])];
    const isExplained =
      inner.some(({ isBlocking }) => isBlocking || !step.isBlocking) &&
      (isShown || mayBeTests || (step.phase === 'test' && ending?.kind !== 'crash'));
    const own = {
      ...failureOfStep(run, step, ending),
      isBlocking: step.isBlocking && step.phase !== 'observer' && !hasJobPassed,
    };
    if (isStopped)
      return [
        ...inner,
        withTestCutOff(
          run,
          own,
          testsWith(run, 'unfinished').filter((test) => stepOf(test) === step),
        ),
      ];
    return isExplained ? inner : [own, ...inner];
  });
  // A step that passed, or never ended, may still have run tests that failed.
  const inOtherSteps = steps.flatMap((step) => failuresOf(step, step));
  const later = steps.length > 0 ? { name: 'later checks', phase: 'clean-up' as const, isBlocking: true } : undefined;
  const all = [...withoutRepeats(failures), ...inOtherSteps, ...failuresOf('unplaced'), ...failuresOf('later', later)];
  return all.sort((a, b) => tierOf(a) - tierOf(b));
}

/** The log and the report may name one step in two ways, and a download from GitHub has each step's log twice. */
function withoutRepeats(failures: readonly Failure[]): Failure[] {
  const isOfStep = ({ test }: Failure) => !test || test.isStep;
  const files = new Map<string, string>();
  return failures.filter((failure) => {
    if (!isOfStep(failure)) return true;
    if (!files.has(failure.message)) files.set(failure.message, failure.file);
    return files.get(failure.message) === failure.file;
  });
}

/** The job's own end comes after what had failed by then, and before the failures that it caused. */
function withJobFailure(run: Run, failures: readonly Failure[]): readonly Failure[] {
  const ended = jobFailureOf(run);
  if (!ended) return failures;
  const isAfter = (failure: Failure) =>
    tierOf(failure) > 0 ||
    (failure.file === ended.file && (!failure.test || failure.test.isStep)
      ? failure.line > ended.line
      : failure.test?.isStep === true && failure.step?.name === 'Timeout');
  const failure = withTestCutOff(run, ended, testsWith(run, 'unfinished'));
  return [...failures.filter((each) => !isAfter(each)), failure, ...failures.filter(isAfter)];
}

function wholeRunFailure(run: Run, message: string): Failure {
  const file = buildLogsOf(run)[0]?.name ?? run.job.metadata['finished.json']?.file ?? run.files[0]?.name ?? '';
  return { ...bareFailure({ file, line: 1 }, message), isWholeRun: true };
}

/** No test or step failed, so the end of the job's output must tell. */
function unexplainedFailure(run: Run, suite: PlacedVerdict | undefined, said: PlacedVerdict | undefined): Failure {
  const { finished } = run.job;
  const at = finished === undefined ? undefined : { time: finished };
  const inSuite = suite && run.file(suite.file);
  const log =
    inSuite && !inSuite.scan.structure.isDocument ? inSuite : ((said && run.file(said.file)) ?? jobLogsOf(run)[0]);
  const range = log && { ...wholeOf(log), ...(log === inSuite && suite && { endLine: suite.line }) };
  const ending = range && endingOfRange(run, range);
  // The last lines are a failed command's only if something says that one failed there.
  const isTelling =
    ending &&
    (ending.kind === 'last-lines' || ending.kind === 'vague'
      ? !suite && (said !== undefined || ending.kind === 'vague')
      : true);
  if (range && isTelling) {
    const failure = { ...failureOfEnding(run, { ...ending, file: range.file }, finished), output: [range] };
    return withTestCutOff(run, failure, testsWith(run, 'unfinished'));
  }
  if (suite) return { ...bareFailure(suite, suite.text, at), isWholeRun: true };
  const whole = wholeRunFailure(run, 'The job failed, and no test reported a failure');
  return {
    ...whole,
    at,
    ...(range && { file: range.file, line: range.endLine, firstLine: range.endLine, endLine: range.endLine, output: [range] }),
  };
}
