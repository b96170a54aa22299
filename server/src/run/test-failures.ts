// A failed test's failure, from the reports that tell of it.
import { onlyAnnouncesFailure } from '../formats/reports/announcements';
import { isVague } from '../formats/reports/error-words';
import { failureOfEnding } from '../formats/reports/junit-failure';
import { unpackSteps } from '../formats/reports/steps';
import type { Step, TestFailure } from '../formats/structure';
import type { Instant, Interval } from './clock/instant';
import type { Failure } from './failure';
import { endingOfRange } from './job-logs';
import type { Run } from './run';
import { outputOfTest, phaseOfTest, type PrintedTest, type Test } from './tests';

const CLEAN_UP_STEP = /^(?:Dump|Delet|Destroy|Collect|Clean|Tear|Redact|Found \d+ events)/i;

/** The reports that give its failure, the best first. People read logs, so a log leads where it says as much. */
function tellingPrints({ prints }: Test): PrintedTest[] {
  const told = prints.filter(({ spec }) => spec.failures.length > 0);
  const inDocument = told.find(({ file }) => file.scan.structure.isDocument)?.spec.failures[0]?.message;
  const doubtOf = ({
    file,
    spec: {
      failures: [failure],
    },
  }: PrintedTest) => {
    if (!failure || failure.isUnprinted) return 3;
    if (isVague(failure.message)) return 2;
    // A Go test's log may be cut, or mixed with those of parallel tests.
    return Number(
      file.scan.structure.report?.kind === 'go-test' && inDocument !== undefined && inDocument !== failure.message,
    );
  };
  return told.sort((a, b) => doubtOf(a) - doubtOf(b));
}

/** A Go test may fail with no word through `t`, and a package with no failed test. An error that it printed then tells. */
function withOwnOutput(run: Run, { file, spec }: PrintedTest, failure: TestFailure): TestFailure {
  const isSilent = failure.isUnprinted === true || onlyAnnouncesFailure(failure.message);
  if (!isSilent || file.scan.structure.report?.kind !== 'go-test') return failure;
  const ending = endingOfRange(run, { file: file.name, line: spec.line, endLine: spec.endLine });
  if (ending?.kind !== 'error' && ending?.kind !== 'crash') return failure;
  return { ...failure, ...failureOfEnding(ending, ending), stamp: failure.stamp };
}

export function failureOfTest(run: Run, test: Test): Failure {
  const told = tellingPrints(test);
  const { file, spec } = told[0] ?? test.prints[0];
  const failure = spec.failures[0] && withOwnOutput(run, { file, spec }, spec.failures[0]);
  const timed = told.find((print) => print.spec.failures[0]?.stamp !== undefined);
  const at = timed && run.clock.of(timed.file).instantOf(timed.spec.failures[0]?.stamp);
  const steps = test.prints.flatMap((print) => lastStepOf(run, print) ?? []);
  const lastStep = steps.find((step) => step.at) ?? steps[0];
  const waited = told.map((print) => print.spec.failures[0]?.waited).find((each) => each !== undefined);
  const end = at?.time ?? test.period?.to;
  const starts = [lastStep?.at?.time, end === undefined || waited === undefined ? undefined : end - waited];
  const from = Math.min(...starts.filter((time) => time !== undefined));
  const phase = phaseOfTest(test);
  return {
    test,
    file: file.name,
    line: failure?.decisiveLine ?? spec.line,
    firstLine: failure?.line ?? spec.line,
    endLine: failure?.endLine ?? spec.line,
    message: failure?.message ?? '',
    detail: failure?.detail ?? '',
    output: outputOfTest(test),
    step: phase === 'test' ? undefined : { name: test.name, phase },
    isBlocking: !test.prints.some((print) => print.spec.isInforming),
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
    (failure?.stamp === undefined || step.stamp === failure.stamp) && CLEAN_UP_STEP.test(step.text);
  const isInCleanUp = /After|Cleanup/.test(failure?.node ?? '');
  const step = before.findLast((each) => !isCleanUp(each)) ?? (isInCleanUp ? before.at(-1) : undefined);
  return step && { file: file.name, line: step.line, text: step.text, at: run.clock.of(file).instantOf(step.stamp) };
}

/** A failure of the job or a step, with the test that it cut off. The one that has been silent for longest held it up. */
export function withTestCutOff(run: Run, failure: Failure, unfinished: readonly Test[]): Failure {
  const [test] = unfinished.toSorted((a, b) => (a.period?.to ?? 0) - (b.period?.to ?? 0));
  if (!test) return failure;
  const { window, lastStep, output } = failureOfTest(run, test);
  const [from, to] = [window?.from ?? lastStep?.at?.time, failure.at?.time];
  const isKnown = from !== undefined && to !== undefined && from <= to;
  return {
    ...failure,
    test,
    lastStep,
    output: [...output, ...failure.output],
    window: isKnown ? { from, to } : failure.window,
  };
}
