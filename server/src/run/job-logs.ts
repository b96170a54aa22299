// The logs that the job itself printed, as against those of the components that it ran.
import { endingOf } from '../formats/harness/step-ending';
import { isIntact } from '../formats/source';
import type { StepEnding } from '../formats/structure';
import { whereaboutsOf } from './layout';
import type { LogRecord } from './log-reader';
import { perRun, type Run } from './run';
import type { Place, RunFile } from './run-file';

/** Lines of one file. Both ends are included. */
export interface FileRange extends Place {
  readonly endLine: number;
}

// Room for what a job prints as it is torn down.
const TAIL_BYTES = 2_000_000;
/** ci-operator keeps each step's log and artifacts in `artifacts/TEST/STEP/`, and calls the step `TEST-STEP`. */
const STEP_LOG = /^((?:.*\/)?artifacts\/([^/]+)\/([^/]+)\/)build-log\.txt$/;

export const stepFoldersOf = perRun(
  (run) =>
    new Map<string, { folder: string; log: RunFile }>(
      run.files.flatMap((log) => {
        const [, folder, test = '', step = ''] = STEP_LOG.exec(log.name) ?? [];
        return folder === undefined ? [] : [[`${test}-${step}`, { folder, log }] as const];
      }),
    ),
);

/** The outermost comes first. */
export const buildLogsOf = (run: Run) =>
  run.files.filter(({ name }) => name.endsWith('build-log.txt')).sort((a, b) => a.name.length - b.name.length);

/** Prow's build log. With none, any log outside a Pod's folder that shows steps, tests or an exit status. */
export const jobLogsOf = perRun((run): RunFile[] => {
  const [buildLog] = buildLogsOf(run);
  if (buildLog && !STEP_LOG.test(buildLog.name)) return [buildLog];
  return run.files.filter(({ name, scan: { structure } }) => {
    const showsJob = !structure.isDocument && (structure.harness ?? structure.report ?? structure.exit) !== undefined;
    return showsJob && !STEP_LOG.test(name) && (run.files.length === 1 || whereaboutsOf(name).pod === undefined);
  });
});

export const wholeOf = ({ name, scan }: RunFile): FileRange => ({
  file: name,
  line: 1,
  endLine: Math.max(1, scan.lineCount),
});

/** The blocks of a range's last 2 MB. None if the file has changed since it was read. */
export function tailBlocksOf(run: Run, { file, line, endLine }: FileRange): number[] {
  const reader = run.readerOf(file);
  if (!reader || !isIntact(reader.file.source)) return [];
  const { blocks } = reader.file.scan;
  const [first, last] = [reader.blockAt(line), reader.blockAt(endLine)];
  const earliest = (blocks[last]?.offset ?? 0) - TAIL_BYTES;
  return [...blocks.keys()].filter(
    (index) => index >= first && index <= last && (blocks[index]?.offset ?? 0) >= earliest,
  );
}

/** Why the output in a range ended, without the lines that only echo a script. */
export function endingOfRange(run: Run, range: FileRange): StepEnding | undefined {
  const reader = run.readerOf(range.file);
  if (!reader) return undefined;
  const echoes = reader.file.scan.structure.nonEvents?.filter(({ line }) => line === range.line) ?? [];
  const from = Math.max(range.line, ...echoes.map(({ endLine }) => (endLine < range.endLine ? endLine + 1 : 0)));
  const records = tailBlocksOf(run, range).flatMap((block) =>
    reader.recordsOf(block, ({ line, lineCount }) => line + lineCount > from && line <= range.endLine),
  );
  return endingOf(records.map((record) => fromLine(record, from)));
}

/** ci-operator prints its errors as the later lines of a record. */
function fromLine(record: LogRecord, line: number): LogRecord {
  if (record.line >= line) return record;
  return {
    ...record,
    line,
    format: 'plain',
    message: record.message
      .split('\n')
      .slice(line - record.line)
      .join('\n'),
  };
}
