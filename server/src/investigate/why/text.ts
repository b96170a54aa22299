// The answer in words, once for the terminal and the editor. Each shell gives the styles and places their look.
import { duration, shortTime } from '../../run/clock/instant';
import type { Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { count, oneLine, wrap } from '../../words';
import { unhealthyObjectsOf } from '../objects/unhealthy';
import { headlineOf, windowInWords } from '../wording';
import type { ChainLink, Suspect, Why } from './types';

/** Text is printable and on one line. */
export type Span =
  | string
  | { readonly text: string; readonly style: 'heading' | 'bad' | 'good' | 'quiet' }
  | (Place & { readonly label?: string });
export type TextLine = readonly Span[];

export interface TextOptions {
  readonly width: number;
  readonly mostSuspects: number;
}

const MOST_MESSAGE_LINES = 6;
const heading = (text: string) => ({ text, style: 'heading' }) as const;
const quiet = (text: string) => ({ text, style: 'quiet' }) as const;
const placeOf = ({ file, line }: Place): Place => ({ file, line });
const pad = (indent: number) => ' '.repeat(indent);

class Page {
  readonly lines: TextLine[] = [];

  constructor(readonly options: TextOptions) {}

  add(...spans: Span[]): void {
    this.lines.push(spans);
  }

  /** `lead` begins the first line, and the others are indented as far. */
  prose(lead: string, text: string, style: (line: string) => Span = (line) => line): void {
    wrap(text, this.options.width - lead.length).forEach((line, index) =>
      this.add(index === 0 ? lead : pad(lead.length), style(line)),
    );
  }

  section<T>(title: string, items: readonly T[], write: (item: T) => void): void {
    if (items.length === 0) return;
    this.add();
    this.add('  ', heading(title));
    items.forEach((item) => write(item));
  }

  link(lead: string, link: ChainLink): void {
    this.prose(lead, link.text);
    this.add(pad(lead.length), placeOf(link));
  }
}

export function whyText(run: Run, { verdict, notes, groups, flakes }: Why, options: TextOptions): TextLine[] {
  const page = new Page(options);
  const result =
    verdict === 'unknown'
      ? heading('no verdict')
      : ({ text: verdict, style: verdict === 'passed' ? 'good' : 'bad' } as const);
  page.add(heading(oneLine([run.job.name, run.name].filter(Boolean).join(' '))), ': ', result);
  for (const note of notes) page.prose('', note);
  for (const group of groups) writeGroup(page, group);
  page.section(`${count(flakes.length, 'flake')}, which passed when tried again`, flakes, (flake) =>
    page.link('  - ', labelled(flake)),
  );
  return page.lines;
}

const labelled = (failure: Failure) => ({
  ...placeOf(failure),
  text: [failure.test?.name, headlineOf(failure)].filter(Boolean).join(': '),
});

function writeGroup(page: Page, [{ failure, suspects, facts, missing }, ...alike]: Why['groups'][number]): void {
  const shown = suspects.slice(0, page.options.mostSuspects);
  page.add();
  page.prose('', failure.test?.name ? failure.test.name : headlineOf(failure), (text) => ({ text, style: 'bad' }));
  if (failure.test)
    for (const line of failure.message.split('\n').slice(0, MOST_MESSAGE_LINES)) page.prose('  ', oneLine(line, 600));
  if (failure.lastStep) page.prose('  Last step: ', oneLine(failure.lastStep.text, 300));
  if (!failure.isWholeRun || failure.at) page.add('  ', placeOf(failure), '  ', quiet(windowInWords(failure) ?? ''));
  page.section(`${count(alike.length, 'more test')} failed in the same way`, alike, (other) =>
    page.link('  - ', labelled(other.failure)),
  );
  shown.forEach((suspect, index) => writeSuspect(page, suspect, index));
  if (shown.length === 0) page.section('Nothing in the run points to a cause', [failure], () => undefined);
  const untold = facts.filter((fact) => !shown[0]?.chain.some(({ text }) => text === fact.text));
  page.section('Also known', untold, (fact) => page.link('  - ', fact));
  page.section('Missing evidence', missing, (each) => page.prose('  - ', each));
}

function writeSuspect(page: Page, suspect: Suspect, index: number): void {
  const { title, text, explanation, next, reasons, chain } = suspect;
  const isFirst = index === 0;
  const indent = pad(5);
  page.add();
  page.prose(`${index + 1}. `.padStart(5), title, heading);
  page.add(indent, placeOf(suspect));
  if (oneLine(text, 400) !== title) page.prose(indent, oneLine(text, isFirst ? 400 : 200), quiet);
  if (isFirst && explanation) page.prose(indent, explanation);
  page.prose(`${indent}Why: `, `${reasons.join('. ')}.`);
  if (isFirst && next) page.prose(`${indent}Next: `, next);
  if (!isFirst || chain.length === 0) return;
  page.add();
  page.add(indent, heading('From the failure to this'));
  chain.forEach((link, at) => page.link(`${indent}${at === 0 ? ' ' : '→'} `, link));
}

/** One table of the unhealthy objects, each under its owner. */
export function unhealthyText(run: Run, { groups }: Why): TextLine[] {
  const deadline = groups[0]?.[0].failure.at?.time;
  const objects = unhealthyObjectsOf(run);
  const rows = objects.flatMap(({ object, depth, conditions }) =>
    conditions.map(({ type, status, reason, message, at, line }, index) => ({
      place: { file: object.file, line },
      cells: [
        index === 0 ? `${pad(2 * depth)}${oneLine(object.kind, 40)} ${oneLine(object.name, 80)}` : '',
        oneLine(`${type}=${status}`, 50),
        oneLine(reason ?? '', 40),
        at
          ? `${shortTime(at.time)}${deadline === undefined ? '' : ` (${at.time <= deadline ? '-' : '+'}${duration(at.time - deadline)})`}`
          : '',
      ],
      message: oneLine(message ?? '', 300),
    })),
  );
  const titles = [
    'Object',
    'Condition',
    'Reason',
    deadline === undefined ? 'Since, UTC' : 'Since, UTC (to the failure)',
  ];
  const widths = titles.map((title, column) =>
    rows.reduce((most, { cells }) => Math.max(most, cells[column]?.length ?? 0), title.length),
  );
  const aligned = (cells: readonly string[]) => cells.map((cell, column) => cell.padEnd((widths[column] ?? 0) + 2));
  const dumped = run.files.some(({ scan }) => scan.structure.dumps?.length);
  if (rows.length === 0)
    return [[dumped ? 'Every object that was dumped is healthy.' : 'This run holds no dumps of objects.']];
  return [
    [heading(`${count(objects.length, 'unhealthy object')} in ${oneLine(run.name)}`)],
    [],
    [heading(`${aligned(titles).join('')}Message`)],
    ...rows.map(({ place, cells, message }): TextLine => {
      const [object = '', condition = '', ...rest] = aligned(cells);
      return [
        object,
        { ...place, label: condition.trimEnd() },
        pad(condition.length - condition.trimEnd().length),
        ...rest,
        quiet(message),
      ];
    }),
  ];
}
