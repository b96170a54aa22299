import { resolve } from 'node:path';
import type { Command } from 'commander';
import {
  count,
  distanceInWords,
  instantFields,
  instantInWords,
  nameWithin,
  neighboursAt,
  oneLine,
  recordInWords,
  untimedLogsOf,
  untimedNoteOf,
  UserError,
  type LogRecord,
  type Neighbour,
  type Run,
} from '../facade';
import { runCommand, withRun, type CommonOptions } from './context';
import { placeText, print, printJson, skippedLines, styled, terminalWidth } from './output';

/** With these, an answer has at most 60 lines. */
const USUAL_LOGS = 15;
const USUAL_SKIPPED = 3;

interface AtOptions extends CommonOptions {
  readonly all?: boolean;
}

export function addAt(program: Command): void {
  runCommand(program, 'at <run> <file:line>', 'show what the other logs said at the time of one line')
    .option('--all', `show every log with its whole record, and not only the ${USUAL_LOGS} most related`)
    .action((location: string, place: string, options: AtOptions) =>
      withRun(location, options, (run) => {
        const origin = recordAt(run, place);
        const neighbours = origin.instant ? neighboursAt(run, origin.instant, origin) : [];
        if (options.json) printJson(toJson(run, origin, neighbours));
        else print(linesOf(run, origin, neighbours, options));
      }),
    );
}

function toJson(run: Run, origin: LogRecord, neighbours: readonly Neighbour[]) {
  const matches = neighbours.map(({ record: { file, line, instant, text }, covers }) => ({
    file,
    line,
    ...instantFields(instant),
    covers,
    text,
  }));
  return { ...instantFields(origin.instant), matches, untimed: untimedLogsOf(run), skipped: run.skipped };
}

function linesOf(run: Run, origin: LogRecord, neighbours: readonly Neighbour[], { all }: AtOptions): string[] {
  const said = (record: LogRecord) =>
    `  ${all ? oneLine(record.text, Infinity) : oneLine(recordInWords(record), terminalWidth() - 2)}`;
  const shown = all ? neighbours : neighbours.slice(0, USUAL_LOGS);
  const rest = neighbours.slice(shown.length);
  const covering = rest.filter(({ covers }) => covers).length;
  const notes = [
    origin.instant && neighbours.length === 0 ? 'No other log of the run has times.' : undefined,
    rest.length > 0 ? `${count(rest.length, 'more log')}, ${covering} with this time in range: add --all.` : undefined,
    untimedNoteOf(run),
  ].filter((note) => note !== undefined);
  const time = origin.instant
    ? instantInWords(origin.instant)
    : 'This line has no time, and nothing around it gives one.';
  return [
    styled('bold', time),
    said(origin),
    ...shown.flatMap((each) => ['', `${placeText(each.record)}  ${distanceInWords(each)}`, said(each.record)]),
    ...(notes.length > 0 ? ['', ...notes] : []),
    ...skippedLines(run, all ? Infinity : USUAL_SKIPPED),
  ];
}

function recordAt(run: Run, place: string): LogRecord {
  const [, written, line] = /^(.+?):(\d+)(?::\d+)?$/.exec(place) ?? [];
  if (written === undefined) throw new UserError(`"${place}" is not FILE:LINE, as build-log.txt:120 is.`);
  const name = written.replaceAll('\\', '/').replace(/^\.\//, '');
  const file =
    run.file(written) ??
    run.file(name) ??
    run.file(nameWithin(run.root, resolve(written)) ?? '') ??
    run.files.find(({ path }) => path === resolve(written));
  if (!file) {
    const skipped = run.skipped.find((each) => each.file === name);
    throw new UserError(
      skipped
        ? `${name} was not read: ${skipped.reason}`
        : `The run has no file ${name}. Give its path relative to the run.`,
    );
  }
  const record = run.reader(file).recordAt(Number(line));
  if (!record) throw new UserError(`${file.name} has no line ${Number(line)}: it has ${file.scan.lineCount}.`);
  return record;
}
