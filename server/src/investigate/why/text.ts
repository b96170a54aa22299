// The answer in words, once for the terminal and the editor.
import { duration, shortTime } from '../../run/clock/instant';
import type { Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import { count, oneLine } from '../../words';
import { unhealthyObjectsOf } from '../objects/unhealthy';
import {
  placed,
  quoted,
  section,
  words,
  wrapped,
  type Look,
  type MarkedPage,
  type MarkedSpan,
  type PageOptions,
} from '../page';
import { headlineOf, windowInWords } from '../wording';
import type { ChainLink, Suspect, Why } from './types';

const MOST_MESSAGE_LINES = 6;
const LONG = 1000;
const VERDICT = {
  passed: words('passed', 'good'),
  failed: words('failed', 'bad'),
  unknown: words('no verdict', 'doubtful'),
};
const pad = (indent: number) => words(' '.repeat(indent));

function linkLines({ root }: Run, lead: string, link: ChainLink): MarkedPage {
  return [
    [words(lead), quoted(link.text, undefined, LONG)],
    [pad(lead.length), placed(root, link)],
  ];
}

const failureLines = (run: Run, failure: Failure) =>
  linkLines(run, '  - ', { ...failure, text: [failure.test?.name, headlineOf(failure)].filter(Boolean).join(': ') });

/** `most` limits the suspects of each failure. */
export function whyPage(run: Run, { verdict, notes, groups, flakes }: Why, { width, most }: PageOptions): MarkedPage {
  const page = [
    [quoted([run.job.name, run.name].filter(Boolean).join(' '), 'strong'), words(': '), VERDICT[verdict]],
    ...notes.map((note) => [quoted(note)]),
    ...groups.flatMap((group) => groupLines(run, group, most)),
    ...section('Flakes, which passed when tried again', flakes, Infinity, (flake) => failureLines(run, flake)),
  ];
  return wrapped(page, width);
}

function groupLines(
  run: Run,
  [{ failure, suspects, facts, missing }, ...alike]: Why['groups'][number],
  most: number,
): MarkedPage {
  const shown = suspects.slice(0, most);
  const untold = facts.filter((fact) => !shown[0]?.chain.some(({ text }) => text === fact.text));
  const message = failure.test ? failure.message.split('\n').slice(0, MOST_MESSAGE_LINES) : [];
  const where = [pad(2), placed(run.root, failure), words(`  ${windowInWords(failure) ?? ''}`, 'faint')];
  return [
    [],
    [quoted(failure.test?.name ? failure.test.name : headlineOf(failure), 'bad', LONG)],
    ...message.map((line) => [pad(2), quoted(line, undefined, 600)]),
    ...(failure.lastStep ? [[words('  Last step: '), quoted(failure.lastStep.text)]] : []),
    ...(!failure.isWholeRun || failure.at ? [where] : []),
    ...shown.flatMap((suspect, index) => suspectLines(run, suspect, index)),
    ...(shown.length === 0 ? [[], [words('  Nothing in the run points to a cause.')]] : []),
    ...section('Failed in the same way', alike, Infinity, (other) => failureLines(run, other.failure)),
    ...section('Also known', untold, Infinity, (fact) => linkLines(run, '  - ', fact)),
    ...section('Missing evidence', missing, Infinity, (each) => [[words('  - '), quoted(each)]]),
  ];
}

function suspectLines(run: Run, suspect: Suspect, index: number): MarkedPage {
  const { title, text, explanation, next, reasons, chain } = suspect;
  const prose = (lead: string, said: string | undefined, look?: Look): MarkedPage =>
    said ? [[pad(5), words(lead, 'strong'), quoted(said, look, 2 * LONG)]] : [];
  const opening = [
    [],
    [words(`${index + 1}. `.padStart(5)), quoted(title, 'strong')],
    [pad(5), placed(run.root, suspect)],
  ];
  const evidence = oneLine(text, 400) === title ? [] : prose('', oneLine(text, index === 0 ? 400 : 200), 'faint');
  const why = prose('Why: ', `${reasons.join('. ')}.`);
  if (index > 0) return [...opening, ...evidence, ...why];
  const steps = chain.flatMap((link, at) => linkLines(run, at === 0 ? '       ' : '     → ', link));
  const paragraphs = [
    steps.length > 0 ? [[pad(5), words('From the failure to this', 'strong')], ...steps] : [],
    [...prose('', explanation), ...prose('Next: ', next)],
    why,
  ];
  return [...opening, ...evidence, ...paragraphs.flatMap((lines) => (lines.length > 0 ? [[], ...lines] : []))];
}

/** One table of the unhealthy objects, each under its owner. */
export function unhealthyPage(run: Run, { groups }: Why): MarkedPage {
  const deadline = groups[0]?.[0].failure.at?.time;
  const toFailure = (time: number) =>
    deadline === undefined ? '' : ` (${time <= deadline ? '-' : '+'}${duration(time - deadline)})`;
  const objects = unhealthyObjectsOf(run);
  const rows = objects.flatMap(({ object, depth, conditions }) =>
    conditions.map(({ type, status, reason, message, at, line }, index): MarkedSpan[] => [
      words(index === 0 ? `${'  '.repeat(depth)}${oneLine(object.kind, 40)} ${oneLine(object.name, 80)}` : ''),
      { ...placed(run.root, { file: object.file, line }), text: oneLine(`${type}=${status}`, 50), isLabelled: true },
      quoted(reason ?? '', undefined, 40),
      words(at ? shortTime(at.time) + toFailure(at.time) : ''),
      quoted(message ?? '', 'faint'),
    ]),
  );
  if (rows.length === 0) {
    const isDumped = run.files.some(({ scan }) => scan.structure.dumps?.length);
    return [[words(isDumped ? 'Every object that was dumped is healthy.' : 'This run holds no dumps of objects.')]];
  }
  const since = deadline === undefined ? 'Since, UTC' : 'Since, UTC (to the failure)';
  const table = [['Object', 'Condition', 'Reason', since, 'Message'].map((title) => words(title, 'strong')), ...rows];
  const widths = [0, 1, 2, 3].map((column) =>
    table.reduce((most, row) => Math.max(most, row[column]?.text.length ?? 0), 0),
  );
  const aligned = (row: readonly MarkedSpan[]) =>
    row.flatMap((cell, column) => [cell, pad(Math.max(0, (widths[column] ?? 0) + 2 - cell.text.length))]);
  return [[quoted(`${count(objects.length, 'unhealthy object')} in ${run.name}`, 'strong')], [], ...table.map(aligned)];
}
