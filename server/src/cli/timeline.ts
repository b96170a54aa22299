import { once } from 'node:events';
import { Option, type Command } from 'commander';
import {
  aboutTimeline,
  dateOf,
  DUMP_TAG,
  instantFields,
  isError,
  linesOf,
  oneLine,
  prefixOf,
  printableJson,
  readTypedTime,
  SEVERITIES,
  tagOf,
  TIME_EXAMPLES,
  Timeline,
  untimedLogsOf,
  UserError,
  type Entry,
  type Run,
  type Severity,
} from '../facade';
import { runCommand, withRun, type CommonOptions } from './context';
import { print, skippedLines, styled } from './output';
import { collect } from './signatures';

type Options = CommonOptions & {
  readonly from?: string;
  readonly to?: string;
  readonly object?: string;
  readonly relatives: boolean;
  readonly severity?: Severity;
  readonly file?: string[];
  readonly grep?: string;
};

export function addTimeline(program: Command): void {
  runCommand(program, 'timeline <run>', "merge a run's logs in time order")
    .option('--from <time>', `begin at a time: ${TIME_EXAMPLES}`)
    .option('--to <time>', 'end at a time')
    .option(
      '--object <name>',
      "only the mentions of an object or image and its relatives, and their conditions' changes",
    )
    .option('--no-relatives', 'with --object, leave its relatives out')
    .addOption(new Option('--severity <least>', 'only records at least this severe').choices(SEVERITIES))
    .option('--file <glob>', 'only these files or folders (can be repeated)', collect)
    .option('--grep <text>', 'only records that hold this text, ignoring case')
    .action((location: string, options: Options) =>
      withRun(location, options, async (run) => {
        const timeline = new Timeline(run, {
          from: timeOption(run, '--from', options.from),
          to: timeOption(run, '--to', options.to),
          severity: options.severity,
          files: options.file,
          text: options.grep,
          object: options.object,
          withoutRelatives: !options.relatives,
        });
        await (options.json ? writeJson(timeline) : writeText(timeline));
      }),
    );
}

function timeOption(run: Run, flag: string, written: string | undefined): number | undefined {
  try {
    return written === undefined ? undefined : readTypedTime(run, written);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${flag}: ${error.message}`) : error;
  }
}

/** Waits for a slow reader, so that the run does not pile up in memory. */
async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

async function writeJson(timeline: Timeline): Promise<void> {
  const { run } = timeline;
  let separator = '';
  await write('{"records":[');
  for await (const batch of timeline.read()) {
    const records = batch.map(({ file, line, instant, severity, text, writer }) => ({
      file,
      line,
      ...instantFields(instant),
      severity,
      text,
      writer,
    }));
    await write(separator + printableJson(records).slice(1, -1));
    separator = ',\n';
  }
  await write(`],${printableJson({ untimed: untimedLogsOf(run), skipped: run.skipped }).slice(1)}\n`);
}

async function writeText(timeline: Timeline): Promise<void> {
  const { run, logs } = timeline;
  // A dump has no tag of its own, so it is numbered as it comes.
  const tags = new Map<string, string>();
  let [dumps, day] = [0, NaN];
  const width = logs.reduce(
    (widest, { file }) => Math.max(widest, `${tagOf(run, file.name)}:${file.scan.lineCount}`.length),
    timeline.subject ? 12 : 0,
  );
  const rowsOf = (entry: Entry) => {
    const { file, line, time, instant, severity } = entry;
    const isDump = tagOf(run, file) === DUMP_TAG;
    const tag = tags.get(file) ?? (isDump ? `${DUMP_TAG}·${++dumps}` : tagOf(run, file));
    tags.set(file, tag);
    const prefix = styled('dim', prefixOf(instant, `${tag}:${line}`, width));
    const colour = isError(severity) ? 'red' : severity === 'warning' ? 'yellow' : undefined;
    const heading = day === (day = Math.floor(time / 86_400_000)) ? '' : `── ${dateOf(time)} UTC ──\n`;
    return (
      heading +
      linesOf(entry)
        .map((text) => `${prefix}${colour ? styled(colour, text) : text}\n`)
        .join('')
    );
  };
  print(aboutTimeline(timeline).map((sentence) => styled('bold', sentence)));
  for await (const batch of timeline.read()) await write(batch.map(rowsOf).join(''));
  const key = [...tags].map(([file, tag]) => `  ${tag.padEnd(width)}  ${oneLine(file, 400)}`);
  print([...(tags.size === 0 ? ['No record matches.'] : ['', styled('bold', 'Files'), ...key]), ...skippedLines(run)]);
}
