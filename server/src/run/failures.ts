// The run's verdict and its failures.
import { count } from '../words';
import { bareFailure, type Failure } from './failure';
import { failuresOfTests, orderedFailuresOf } from './failure-order';
import { buildLogsOf, endingOfRange, jobLogsOf, wholeOf } from './job-logs';
import { perRun, type Run } from './run';
import { failureOfEnding } from './step-failures';
import { withTestCutOff } from './test-failures';
import { testsOf, testsWith } from './tests';
import {
  closingErrorOf,
  doubtsOf,
  jobResultOf,
  suiteVerdictsOf,
  unfinishedNotes,
  type PlacedVerdict,
  type Verdict,
} from './verdict';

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

export const outcomeOf = perRun((run): Outcome => {
  const job = jobResultOf(run);
  const suites = suiteVerdictsOf(run);
  const failedSuite = suites.find(({ passed }) => !passed);
  const flakes = failuresOfTests(run, testsWith(run, 'flaked'));
  const found = orderedFailuresOf(run, job?.passed === true);
  const blocking = found.filter(({ isBlocking }) => isBlocking);
  const unfinished = unfinishedNotes(run);
  const haveTestsPassed =
    !failedSuite &&
    !blocking.some(({ test }) => test && !test.isStep) &&
    (suites.length > 0 || flakes.length > 0 || found.some(({ test }) => test && !test.isStep));

  if (blocking.length > 0 || failedSuite || job?.passed === false) {
    const failures = blocking.length > 0 ? found : [unexplainedFailure(run, failedSuite, job?.said), ...found];
    const notes = [...unfinished];
    if (job?.passed) notes.unshift('The job reports success, but tests failed. The tests are believed.');
    else if (haveTestsPassed && unfinished.length === 0 && !failures[0]?.step)
      notes.push(
        `The tests that were reported passed, but the job ended in ${run.job.result ?? 'failure'}: look at what ran after them.`,
      );
    return { verdict: 'failed', failures, flakes, notes };
  }

  const doubts = job ? [] : [...unfinished, ...doubtsOf(run).slice(0, MOST_DOUBTS)];
  if (job || (haveTestsPassed && doubts.length === 0)) {
    const tolerated = `${count(found.length, 'test or step', 'tests or steps')} failed without failing the job.`;
    return {
      verdict: 'passed',
      failures: [],
      flakes,
      notes: [...(found.length > 0 ? [tolerated] : []), ...unfinished],
    };
  }

  const [closing] = jobLogsOf(run).flatMap((log) => {
    const ending = closingErrorOf(run, log);
    return ending ? { ...failureOfEnding(run, { ...ending, file: log.name }, undefined), output: [wholeOf(log)] } : [];
  });
  if (closing && unfinished.length === 0) return { verdict: 'unknown', failures: [closing], flakes, notes: doubts };

  const hasReports =
    suites.length > 0 || testsOf(run).length > 0 || jobLogsOf(run).some(({ scan }) => scan.structure.harness);
  const message = hasReports ? 'Nothing shows how the whole job ended' : 'No test report or job result was found';
  return { verdict: 'unknown', failures: [wholeRunFailure(run, message)], flakes, notes: doubts };
});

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
  // Last lines with no error in them are quoted only if the job or its script says that it failed.
  const isGuess = ending?.kind === 'last-lines' && !said;
  const saysLessThanSuite = suite && (ending?.kind === 'last-lines' || ending?.kind === 'vague');
  if (range && ending && !isGuess && !saysLessThanSuite) {
    const failure = { ...failureOfEnding(run, { ...ending, file: range.file }, finished), output: [range] };
    return withTestCutOff(run, failure, testsWith(run, 'unfinished'));
  }
  if (suite) return { ...bareFailure(suite, suite.text, at), isWholeRun: true };
  const message = 'The job failed, and no test reported a failure';
  if (!range) return { ...wholeRunFailure(run, message), at };
  return { ...bareFailure({ file: range.file, line: range.endLine }, message, at), output: [range], isWholeRun: true };
}
