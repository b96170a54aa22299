// What the run says of its own result, apart from its failed tests and steps.
import { ABOUT_GATHERING } from '../formats/harness/step-ending';
import { onlyAnnouncesFailure } from '../formats/reports/announcements';
import { gradeOf } from '../formats/reports/error-words';
import type { ReportedVerdict, StepEnding } from '../formats/structure';
import { oneLine } from '../words';
import { endingOfRange, jobLogsOf, tailBlocksOf, wholeOf } from './job-logs';
import { whereaboutsOf } from './layout';
import type { Run } from './run';
import type { Place, RunFile } from './run-file';
import { testsOf } from './tests';

export type Verdict = 'passed' | 'failed' | 'unknown';
export type PlacedVerdict = ReportedVerdict & Place;

const REPORT_NAME =
  /(?:^|\/)(?:[^/]*(?:junit|report|results?)[^/]*\.xml|TEST-[^/]*\.xml|build-log\.txt)(?:\.\w{2,3})?$/i;
const SMALLEST_XML = 64;
const SUMMARY_LINES = 5;
const MOST_LOGS = 50;
/** An error this near the end of a log may be what ended it, with only the clean-up after it. */
const LAST_LINES = 30;

const placed = (file: RunFile, verdict: ReportedVerdict | undefined): PlacedVerdict[] =>
  verdict ? [{ ...verdict, file: file.name }] : [];

/** A script may go on after a command that failed, and then only tests that pass later show it. */
function isOutlived({ scan: { structure } }: RunFile): boolean {
  const { exit, report } = structure;
  return exit?.passed === false && report?.verdict?.passed === true && report.verdict.line > exit.line;
}

/** The word of Prow, or else of the harness or the script, on the whole job. */
export function jobResultOf(run: Run): { readonly passed: boolean; readonly said?: PlacedVerdict } | undefined {
  const logs = jobLogsOf(run);
  const verdicts = logs.flatMap((file) => {
    const { harness, exit } = file.scan.structure;
    return placed(file, harness?.verdict ?? (isOutlived(file) ? undefined : exit));
  });
  const said = verdicts.find(({ passed }) => !passed);
  if (run.job.result !== undefined) return { passed: run.job.result === 'success', ...(said && { said }) };
  if (said) return { passed: false, said };
  const isCutOff = logs.some(({ scan }) => scan.structure.harness?.isCutOff && !scan.structure.harness.verdict);
  return verdicts.length > 0 && !isCutOff ? { passed: true } : undefined;
}

/**
 * The verdicts that reports give of their suites. A failed one is left out if the report has failed tests: those decide
 * instead, since they may turn out to be flakes.
 */
export function suiteVerdictsOf(run: Run): PlacedVerdict[] {
  return run.files.flatMap((file) => {
    const { report } = file.scan.structure;
    if (!report?.verdict || report.isHarness) return [];
    const isShown = !report.verdict.passed && report.specs.some(({ failures }) => failures.length > 0);
    return isShown ? [] : placed(file, report.verdict);
  });
}

/** An error in a log's last lines, after its tests' verdict. */
export function closingErrorOf(run: Run, file: RunFile): StepEnding | undefined {
  const whole = wholeOf(file);
  const line = Math.max((file.scan.structure.report?.verdict?.line ?? 0) + 1, whole.endLine - LAST_LINES + 1);
  const ending = line <= whole.endLine ? endingOfRange(run, { ...whole, line }) : undefined;
  if (!ending || ending.kind === 'last-lines' || ABOUT_GATHERING.test(ending.message)) return undefined;
  return ending.kind !== 'error' || gradeOf(ending.message) === 'stated' ? ending : undefined;
}

function doubtOfLog(run: Run, file: RunFile): string | undefined {
  const { harness, exit } = file.scan.structure;
  if (harness?.isCutOff) return `${file.name} ends before the job does.`;
  if (exit && isOutlived(file))
    return `A command failed before the tests passed (${file.name}:${exit.line}): ${oneLine(exit.text)}`;
  const error = closingErrorOf(run, file);
  return error && `${file.name} shows an error near its end, and no result after it.`;
}

function mayBeOfTheJob({ name, scan }: RunFile): boolean {
  const { pod, machine } = whereaboutsOf(name);
  return !scan.structure.isDocument && pod === undefined && machine === undefined;
}

/** A runner whose report is not read, such as pytest, may still say in its last lines that it failed. */
function announcedFailure(run: Run, file: RunFile): string | undefined {
  const { lineCount, structure } = file.scan;
  const after = Math.max(structure.report?.verdict?.line ?? 0, structure.exit?.line ?? 0, lineCount - SUMMARY_LINES);
  const said = tailBlocksOf(run, { file: file.name, line: after + 1, endLine: lineCount })
    .flatMap((block) => run.reader(file).recordsOf(block, ({ line }) => line > after))
    .find(({ message }) => onlyAnnouncesFailure(message));
  return said && `${file.name} ends with a failure: ${oneLine(said.message)}`;
}

/** What stops short of its end: the job, a test or a suite. */
export function unfinishedNotes(run: Run): string[] {
  const isRunning = run.job.result === undefined && run.job.metadata['started.json'] !== undefined;
  const cutOff = testsOf(run).find(({ status }) => status === 'unfinished')?.prints[0].file;
  const unended = run.files.filter((file) => file !== cutOff && file.scan.structure.report?.unendedSuite !== undefined);
  return [
    ...(isRunning ? ['The job has no finished.json: it may still be running.'] : []),
    ...(cutOff ? [`${cutOff.name} ends in the middle of a test.`] : []),
    ...unended
      .slice(0, 1)
      .map(
        ({ name, scan }) => `The suite that begins at ${name}:${scan.structure.report?.unendedSuite ?? 1} never ends.`,
      ),
  ];
}

/** Why reports that passed do not show that the whole job did. */
export function doubtsOf(run: Run): string[] {
  const isEmpty = ({ name, scan: { structure, bytes } }: RunFile) =>
    structure.report?.isEmpty ??
    (!structure.report &&
      REPORT_NAME.test(name) &&
      /\.xml/.test(name) &&
      (bytes < SMALLEST_XML || /junit[^/]*$/.test(name)));
  const unread = run.skipped.filter(
    ({ file }) => REPORT_NAME.test(file) || file === '.' || run.file(file)?.scan.structure.report,
  );
  return [
    ...run.files
      .filter(isEmpty)
      .map(({ name }) => `${name} is empty or holds no tests, so nothing shows how its tests ended.`),
    ...unread.map(
      ({ file, reason }) => `${file === '.' ? 'The run' : file} may hold a failure that was not read (${reason}).`,
    ),
    ...jobLogsOf(run).flatMap((file) => doubtOfLog(run, file) ?? []),
    ...run.files
      .filter(mayBeOfTheJob)
      .slice(0, MOST_LOGS)
      .flatMap((file) => announcedFailure(run, file) ?? []),
  ];
}
