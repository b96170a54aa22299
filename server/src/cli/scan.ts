import type { Command } from 'commander';
import {
  count,
  fill,
  findingsOf,
  groupBy,
  isoTime,
  oneLine,
  outcomeOf,
  tallyOf,
  unknownErrorsOf,
  type Finding,
  type Run,
} from '../facade';
import { runCommand, withRun, type CommonOptions } from './context';
import { placeText, print, printJson, skippedLines, styled, wrapped } from './output';

const LEVEL_STYLE = { error: 'red', warning: 'yellow', info: 'blue' } as const;
const MOST_PLACES = 5;
const MOST_UNKNOWN = 15;

export function addScan(program: Command): void {
  runCommand(program, 'scan <run>', 'list known failures, and the errors that no signature knows')
    .option('--all', 'also list what recovered, what belongs to passed tests, and noise')
    .action((location: string, options: CommonOptions & { all?: boolean }) =>
      withRun(location, options, (run) =>
        options.json ? printJson(toJson(run)) : print(toText(run, options.all ?? false)),
      ),
    );
}

function toJson(run: Run) {
  const findings = findingsOf(run).map(
    ({ signature, captures, count, subject, sentence, level, title, excuse, file, line, period }) => ({
      signature: signature.id,
      role: signature.role,
      severity: level,
      title,
      explanation: fill(signature.explanation, captures),
      causes: signature.causes.map((cause) => fill(cause, captures)),
      next: fill(signature.next, captures),
      file,
      line,
      count,
      subject: subject ?? null,
      text: sentence,
      first: period ? isoTime(period.from) : null,
      last: period ? isoTime(period.to) : null,
      note: excuse ?? null,
    }),
  );
  const unknown = unknownErrorsOf(run).map(({ file, line, sentence, count }) => ({
    file,
    line,
    text: sentence,
    count,
  }));
  return { findings, unknown, skipped: run.skipped };
}

function toText(run: Run, all: boolean): string[] {
  const findings = findingsOf(run);
  const shown = findings.filter(({ level }) => all || level !== 'info');
  const alike = groupBy(shown, ({ level, signature }) => `${level} ${signature.id}`);
  const hidden = findings.length - shown.length;
  const unknown = unknownErrorsOf(run);
  const unknownLines = unknown
    .slice(0, all ? undefined : MOST_UNKNOWN)
    .flatMap((error) => [`  ${placeText(error)}  ${tallyOf(error)}`, `    ${oneLine(error.sentence)}`]);
  return [
    styled(
      'bold',
      `${oneLine(run.name)}: ${outcomeOf(run).verdict}, ${count(run.files.length, 'file')} read, ${count(shown.length, 'finding')}`,
    ),
    ...[...alike.values()].flatMap((group) => findingLines(group, all)),
    ...(unknown.length > 0
      ? ['', styled('bold', `Errors that no signature knows: ${unknown.length}`), ...unknownLines]
      : []),
    ...(hidden > 0
      ? [
          '',
          styled('dim', `${count(hidden, 'finding')} harmless, recovered or of a passed test: --all lists everything.`),
        ]
      : []),
    ...skippedLines(run),
  ];
}

function findingLines(alike: readonly [Finding, ...Finding[]], all: boolean): string[] {
  const [{ signature, level, title, captures, excuse }] = alike;
  const places = alike.slice(0, all ? undefined : MOST_PLACES);
  const label = signature.role === 'noise' ? 'noise' : level;
  return [
    '',
    `${styled([LEVEL_STYLE[level], 'bold'], label)}  ${styled('bold', oneLine(title))}  ${styled('dim', signature.id)}`,
    ...wrapped([fill(signature.explanation, captures), excuse].join(' '), 2),
    ...(signature.next ? wrapped(`Next: ${fill(signature.next, captures)}`, 2) : []),
    ...places.map(
      (finding) =>
        `  ${placeText(finding)}  ${tallyOf(finding)}${finding.title === title ? '' : `  ${oneLine(finding.subject ?? '', 80)}`}`,
    ),
    ...(alike.length > places.length ? [`  and ${alike.length - places.length} more`] : []),
  ];
}
