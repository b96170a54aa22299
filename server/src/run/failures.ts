import { isError } from '../formats/headers/header';
import { unpackSteps } from '../formats/reports/steps';
import type { Phase, Step } from '../formats/structure';
import type { Instant, Interval } from './clock/instant';
import { buildLogsOf, jobFailureOf } from './job-failures';
import { perRun, type Run } from './run';
import { byPlace, type Place } from './run-file';
import { outputOfTest, type FileRange } from './steps';
import { testsOf, type PrintedTest, type Test } from './tests';

export type Verdict = 'passed' | 'failed' | 'unknown';

/** A failed test or job step. The place is that of its decisive line. */
export interface Failure extends Place {
  /** The last line of the failure's text. */
  readonly endLine: number;
  /** Absent where the job itself failed, or nothing says what did. */
  readonly test: Test | undefined;
  /** The one line that decided it: the assertion, the panic, or a step's last real error. */
  readonly message: string;
  /** The fuller text around the decisive line, in a few lines. */
  readonly detail: string;
  /** The failed test's or step's own output, in every file that holds some. */
  readonly output: readonly FileRange[];
  /** The step of the harness, or the suite's set-up or tear-down, in which it happened. */
  readonly step: { readonly name: string; readonly phase: Phase } | undefined;
  /** False where it did not make the job fail, as for an informing test or a best-effort step. */
  readonly isBlocking: boolean;
  readonly at: Instant | undefined;
  /** When it went wrong: from the earlier of its last step and the start of its wait, to its report. */
  readonly window: Interval | undefined;
  readonly lastStep: (Place & { readonly text: string; readonly at: Instant | undefined }) | undefined;
  /** `file.go:123`. */
  readonly location: string | undefined;
  /** Nothing reported this failure: it stands for the run as a whole. */
  readonly isWholeRun?: boolean;
}

interface Outcome {
  readonly verdict: Verdict;
  /** The most telling first. Empty only if the run passed. */
  readonly failures: readonly Failure[];
  /** Tests that failed and then passed. */
  readonly flakes: readonly Failure[];
  /** Where the run's verdicts disagree, or are missing. */
  readonly notes: readonly string[];
}

// A harness's steps fail whenever a test inside them does.
const isHarnessStep = ({ prints: [{ file }] }: Test) =>
  file.scan.structure.report?.isHarness === true || /(?:^|\/)junit_(?:runner|operator)\.xml$/.test(file.name);

export const outcomeOf = perRun((run): Outcome => {
  const tests = testsOf(run);
  const withStatus = (status: Test['status']) => tests.filter((test) => test.status === status);
  const failed = withStatus('failed');
  const inner = failed.filter((test) => !isHarnessStep(test));
  const failures = inTimeOrder((inner.length > 0 ? inner : failed).map((test) => failureOf(run, test)));
  const flakes = inTimeOrder(withStatus('flaked').map((test) => failureOf(run, test)));
  const hasFailedTests = failures.length > 0;
  const jobFailure = jobFailureOf(run);
  const reported = reportedVerdictOf(run);
  const { result } = run.job;
  if (jobFailure) {
    // Of the tests that were cut off, the one that has been silent for longest held the job up.
    const [interrupted] = withStatus('unfinished').sort((a, b) => (a.period?.to ?? 0) - (b.period?.to ?? 0));
    const during = interrupted && failureOf(run, interrupted);
    const [from, to] = [during?.window?.from ?? during?.lastStep?.at?.time, jobFailure.at?.time];
    const window = from !== undefined && to !== undefined && from <= to ? { from, to } : undefined;
    failures.push({
      ...NO_DETAIL,
      ...during,
      ...jobFailure,
      detail: jobFailure.message,
      endLine: jobFailure.line,
      window,
    });
  }
  const hasPassed = result === 'success' || (result === undefined && reported?.passed === true);
  const hasFailed =
    failures.length > 0 ||
    (result !== undefined && result !== 'success') ||
    (reported?.passed === false && flakes.length === 0);
  const verdict = hasFailed ? 'failed' : hasPassed || (reported && flakes.length > 0) ? 'passed' : 'unknown';
  if (verdict !== 'passed' && failures.length === 0) failures.push(wholeRunFailure(run, verdict, reported));
  return { verdict, failures, flakes, notes: notesOf(run, hasFailedTests, reported) };
});

const NO_DETAIL = {
  test: undefined,
  lastStep: undefined,
  location: undefined,
  at: undefined,
  window: undefined,
  output: [],
  step: undefined,
  isBlocking: true,
};

function inTimeOrder(failures: Failure[]): Failure[] {
  return failures.every(({ at }) => at)
    ? failures.sort((a, b) => (a.at?.time ?? 0) - (b.at?.time ?? 0))
    : failures.sort(byPlace);
}

function failureOf(run: Run, test: Test): Failure {
  const isUnprinted = ({ spec }: PrintedTest) => Number(spec.failures[0]?.isUnprinted === true);
  const told = test.prints
    .filter(({ spec }) => spec.failures.length > 0)
    .sort((a, b) => isUnprinted(a) - isUnprinted(b));
  const { file, spec } = told[0] ?? test.prints[0];
  const [failure] = spec.failures;
  const timed = told.find((print) => print.spec.failures[0]?.stamp !== undefined);
  const at = timed && run.clock.of(timed.file).instantOf(timed.spec.failures[0]?.stamp);
  const steps = test.prints.flatMap((print) => lastStepOf(run, print) ?? []);
  const lastStep = steps.find((step) => step.at) ?? steps[0];
  const waited = told.map((print) => print.spec.failures[0]?.waited).find((each) => each !== undefined);
  const end = at?.time ?? test.period?.to;
  const starts = [lastStep?.at?.time, end === undefined || waited === undefined ? undefined : end - waited];
  const from = Math.min(...starts.filter((time) => time !== undefined));
  const message = told.map((print) => print.spec.failures[0]?.message).find(Boolean) ?? '';
  return {
    test,
    file: file.name,
    line: failure?.line ?? spec.line,
    endLine: failure?.endLine ?? spec.line,
    message,
    detail: message,
    output: outputOfTest(test),
    step: undefined,
    isBlocking: true,
    at: at ?? estimateFrom(test.period),
    window:
      end === undefined
        ? undefined
        : { from: Math.min(end, Number.isFinite(from) ? from : (test.period?.from ?? end)), to: end },
    lastStep,
    location: told.map((print) => print.spec.failures[0]?.location).find(Boolean),
  };
}

function estimateFrom(period: Interval | undefined): Instant | undefined {
  return (
    period && {
      time: period.to,
      estimate: { earliest: period.from, latest: period.to, from: "the times in the test's output" },
    }
  );
}

function lastStepOf(run: Run, { file, spec }: PrintedTest): Failure['lastStep'] {
  const [failure] = spec.failures;
  // The message is printed after the clean-up's steps, so times decide where there are any.
  const isBefore = ({ stamp, line }: Step) =>
    stamp !== undefined && failure?.stamp !== undefined ? stamp <= failure.stamp : line <= (failure?.line ?? Infinity);
  const before = unpackSteps(spec.steps).filter(isBefore);
  const isCleanUp = (step: Step) =>
    step.stamp === failure?.stamp && /^(?:Dump|Delet|Destroy|Collect|Clean|Tear|Redact)/i.test(step.text);
  const step = before.findLast((each) => !isCleanUp(each)) ?? before.at(-1);
  return step && { file: file.name, line: step.line, text: step.text, at: run.clock.of(file).instantOf(step.stamp) };
}

interface ReportedVerdict extends Place {
  readonly passed: boolean;
  readonly text: string;
}

function reportedVerdictOf(run: Run): ReportedVerdict | undefined {
  const verdicts = run.files.flatMap(({ name, scan }) => {
    const verdict = scan.structure.report?.verdict;
    return verdict ? [{ ...verdict, file: name }] : [];
  });
  const isCutOff = testsOf(run).some(({ status }) => status === 'unfinished');
  return verdicts.find(({ passed }) => !passed) ?? (isCutOff ? undefined : verdicts[0]);
}

function wholeRunFailure(run: Run, verdict: Verdict, reported: ReportedVerdict | undefined): Failure {
  const { finished } = run.job;
  const at = verdict === 'failed' && finished !== undefined ? { time: finished } : undefined;
  if (reported?.passed === false) {
    return {
      ...NO_DETAIL,
      at,
      file: reported.file,
      line: reported.line,
      endLine: reported.line,
      message: reported.text,
      detail: reported.text,
      isWholeRun: true,
    };
  }
  const [buildLog] = buildLogsOf(run);
  const file = buildLog?.name ?? run.job.metadata['finished.json']?.file ?? run.files[0]?.name ?? '';
  const lastErrors = buildLog?.scan.groups
    .filter(({ severity }) => isError(severity))
    .map(({ hits }) => hits.at(-1)?.line ?? 1);
  const line =
    verdict === 'failed' && buildLog
      ? lastErrors?.length
        ? Math.max(...lastErrors)
        : Math.max(1, buildLog.scan.lineCount)
      : 1;
  const message =
    verdict === 'failed' ? 'The job failed, and no test reported a failure' : 'No test report or job result was found';
  return { ...NO_DETAIL, at, file, line, endLine: line, message, detail: message, isWholeRun: true };
}

function notesOf(run: Run, hasFailedTests: boolean, reported: ReportedVerdict | undefined): string[] {
  const { result, metadata } = run.job;
  const notes: string[] = [];
  if (result === 'success' && (hasFailedTests || reported?.passed === false)) {
    notes.push('The job reports success, but tests failed. The tests are believed.');
  } else if (result !== undefined && result !== 'success' && !hasFailedTests && reported?.passed) {
    notes.push(`The tests passed, but the job ended in ${result}: look at what ran after them.`);
  }
  if (result === undefined && metadata['started.json'])
    notes.push('The job has no finished.json: it may still be running.');
  const cutOff = testsOf(run).find(({ status }) => status === 'unfinished');
  if (cutOff) notes.push(`${cutOff.prints[0].file.name} ends in the middle of a test.`);
  return notes;
}
