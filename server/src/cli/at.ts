import { resolve } from 'node:path';
import type { Command } from 'commander';
import {
  distanceInWords,
  instantFields,
  instantInWords,
  nameWithin,
  neighboursAt,
  oneLine,
  UserError,
  type LogRecord,
  type Run,
} from '../facade';
import { runCommand, withRun, type CommonOptions } from './context';
import { placeText, print, printJson, skippedLines, styled } from './output';

export function addAt(program: Command): void {
  runCommand(
    program,
    'at <run> <file:line>',
    'show the nearest record of every other log at the time of one line',
  ).action((location: string, place: string, options: CommonOptions) =>
    withRun(location, options, (run) => {
      const origin = recordAt(run, place);
      const neighbours = origin.instant ? neighboursAt(run, origin.instant, origin) : [];
      if (options.json) {
        const matches = neighbours.map(({ record: { file, line, instant, text }, covers }) => ({
          file,
          line,
          ...instantFields(instant),
          covers,
          text,
        }));
        printJson({ ...instantFields(origin.instant), matches, skipped: run.skipped });
        return;
      }
      const heading = origin.instant
        ? instantInWords(origin.instant)
        : 'This line has no time, and nothing around it gives one.';
      const rows = neighbours.flatMap((each) => [
        '',
        `${placeText(each.record)}  ${distanceInWords(each)}`,
        `  ${oneLine(each.record.message)}`,
      ]);
      print([styled('bold', heading), ...rows, ...skippedLines(run)]);
    }),
  );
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
