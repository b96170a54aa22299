// The failures of the harness's steps, and the step in which each failed test ran.
import { posix } from 'node:path';
import { holdsLine } from '../formats/ranges';
import type { StepEnding } from '../formats/structure';
import { bareFailure, type Failure } from './failure';
import { endingOfRange, jobLogsOf, tailBlocksOf, wholeOf } from './job-logs';
import type { Run } from './run';
import { harnessStepsOf, type RunStep } from './steps';
import type { Test } from './tests';

export type PlacedEnding = StepEnding & { readonly file: string };

const LINES_OF_UNMARKED = 60;
const MOST_TELLING_FIRST: readonly StepEnding['kind'][] = ['stopped', 'crash', 'error', 'vague', 'last-lines'];
/** A check of the cluster's state that a harness runs while it gathers the artifacts. */
const LATER_CHECK = /(?:^|[/_.-])(?:gather|analysis|symptoms?|post|teardown)(?:[/_.-]|$)/;

export const isLaterCheck = ({ prints }: Test) =>
  prints.every(({ file }) => file.scan.structure.isDocument && LATER_CHECK.test(file.name));

function reportedEnding({ reported }: RunStep): PlacedEnding | undefined {
  const [print] = reported?.prints ?? [];
  const failure = print?.spec.failures[0];
  if (!print || !failure || failure.isUnprinted) return undefined;
  const { message, detail, location, decisiveLine: line, endLine } = failure;
  // With only the report to go by, the step's error may merely repeat that its tests failed, so it counts as vague.
  const kind = 'vague';
  const ending = print.spec.asStep?.ending ?? { kind, message, detail, location, line, endLine, blamesTests: false };
  return { ...ending, file: print.file.name };
}

/** The most telling of what the step's own log, the job's log and the harness's report say. */
export function endingOfStep(run: Run, step: RunStep): PlacedEnding | undefined {
  const isFirst = step === harnessStepsOf(run).find(({ result }) => result === 'failed');
  const logged = step.output.filter(({ file }) => !run.file(file)?.scan.structure.isDocument);
  // kubetest2 reports only an exit status, and marks no step in its log.
  const unmarked = jobLogsOf(run).filter(({ scan }) => isFirst && logged.length === 0 && !scan.structure.harness);
  const read = (range: (typeof logged)[number]) => {
    const ending = endingOfRange(run, range);
    return ending ? { ...ending, file: range.file } : [];
  };
  const endings = [
    ...logged.flatMap(read),
    ...[reportedEnding(step) ?? []].flat(),
    ...unmarked.map(wholeOf).flatMap(read),
  ];
  const [best] = endings.toSorted((a, b) => MOST_TELLING_FIRST.indexOf(a.kind) - MOST_TELLING_FIRST.indexOf(b.kind));
  return best && { ...best, blamesTests: endings[0]?.blamesTests === true || best.blamesTests };
}

/** `end` is when the step or the job ended, for a line that has no time of its own. */
export function failureOfEnding(run: Run, ending: PlacedEnding, end: number | undefined): Failure {
  const { file, line, endLine, message, detail, location } = ending;
  const own = run.file(file)?.scan.structure.isDocument ? undefined : run.readerOf(file)?.recordAt(line)?.instant;
  // A line with no time gets the latest that it can have: an error usually ends a silent wait, and the next timed line,
  // from the clean-up, follows at once.
  const estimated = own?.estimate && Number.isFinite(own.estimate.latest) ? { ...own, time: own.estimate.latest } : own;
  // A harness prints a step's output after its end, so an estimate from the lines around it can be too late.
  const isTooLate = end !== undefined && (!estimated || (estimated.estimate !== undefined && estimated.time > end));
  const earliest = Math.min(own?.estimate?.earliest ?? run.job.started ?? Infinity, end ?? Infinity);
  const at = isTooLate
    ? { time: end, estimate: { earliest, latest: end, from: 'the end of its step or job' } }
    : estimated;
  return { ...bareFailure(ending, message, at), endLine, detail, location };
}

export function failureOfStep(run: Run, step: RunStep, ending: PlacedEnding | undefined): Failure {
  const { name, phase, period, output, isBlocking, reported, place } = step;
  const failure = ending
    ? failureOfEnding(run, ending, period?.to)
    : bareFailure(
        place,
        `${name ? `The step ${name}` : 'A step'} failed, and its output is not in the run`,
        period && { time: period.to },
      );
  const to = failure.at?.time;
  const window = period && to !== undefined && period.from <= to ? { from: period.from, to } : undefined;
  // A log that marks no steps shows this one's output only by its ending.
  const unmarked = ending && !output.some(({ file }) => file === ending.file) ? [ending] : [];
  const around = unmarked.map(({ file, line, endLine }) => ({
    file,
    line: Math.max(1, line - LINES_OF_UNMARKED),
    endLine,
  }));
  const own = { test: reported, step: name ? { name, phase } : undefined, output: [...output, ...around] };
  return { ...failure, ...own, isBlocking, window };
}

export const isPrintedIn = (test: Test, { output }: RunStep) =>
  test.prints.some(({ file, spec }) =>
    output.some((range) => range.file === file.name && holdsLine(range, spec.failures[0]?.line ?? spec.line)),
  );

/** Whether a step's fullest output names a file, as in "Writing JUnit report to /logs/junit.xml". */
function namesFile(run: Run, { output: [range] }: RunStep, file: string): boolean {
  const reader = range && run.readerOf(range.file);
  if (!range || !reader) return false;
  const name = `/${posix.basename(file)}`;
  const isNamedIn = (block: number) =>
    reader.chunkOf(block).text.includes(name) &&
    reader.recordsOf(block, ({ line, text }) => holdsLine(range, line) && text.includes(name)).length > 0;
  return tailBlocksOf(run, range).some(isNamedIn);
}

/** Finds the step in which a test ran: the one that printed it, keeps its report, or names that report. */
export function stepFinder(run: Run, steps: readonly RunStep[]): (test: Test) => RunStep | undefined {
  const writers = new Map<string, RunStep | undefined>();
  const writerOf = (report: string) => {
    if (!writers.has(report)) {
      const keeper = steps.find(({ folder }) => folder !== undefined && report.startsWith(folder));
      writers.set(report, keeper ?? steps.find((step) => step.result === 'failed' && namesFile(run, step, report)));
    }
    return writers.get(report);
  };
  // Jenkins' stages nest, and the innermost ends first.
  return (test) =>
    steps.find((step) => isPrintedIn(test, step)) ?? test.prints.map(({ file }) => writerOf(file.name)).find(Boolean);
}
