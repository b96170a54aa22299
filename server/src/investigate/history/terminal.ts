import type { HistoryPage, HistoryRun, Story, Trend } from '../../protocol/history';
import { count } from '../../words';
import { section, words, wrapped, type Look, type MarkedPage, type MarkedSpan, type PageOptions } from '../page';
import { markOf, stripLines } from '../strip';

const TREND_LOOKS: Record<Trend, Look> = {
  broken: 'bad',
  'pull-request': 'bad',
  new: 'bad',
  flaky: 'doubtful',
  unknown: 'doubtful',
  fixed: 'good',
  passing: 'good',
};
const MOST_NAMES = 3;

export function historyText(page: HistoryPage, { width, most }: PageOptions): MarkedPage {
  const { title, extent, notes, job, tests, legend, skipped, runsToDiagnose } = page;
  const unlisted = tests.slice(most).reduce((sum, { subjects }) => sum + subjects.length, 0);
  const lines = [
    [words(title, 'strong')],
    [words(extent, 'faint')],
    ...notes.map((note) => [words(note, 'doubtful')]),
    ...tests.slice(0, most).flatMap((story) => [...briefLines(story, most), ...detailLines(story, most)]),
    ...(unlisted > 0 ? [[], [words(`and ${count(unlisted, 'more test')}: --all lists them`, 'faint')]] : []),
    ...briefLines(job, most),
    ...(tests.length === 0 ? detailLines(job, most) : []),
    [],
    legend.flatMap(({ result, label }) => [markOf(result), words(` ${label}   `, 'faint')]),
    ...(runsToDiagnose > 0
      ? [
          [
            words(
              `--causes fetches the logs of ${runsToDiagnose} failed runs, and tells which had the same cause.`,
              'faint',
            ),
          ],
        ]
      : []),
    ...section('Not read, or not in full', skipped, most, (line) => [[words('  '), words(line)]]),
  ];
  return wrapped(lines, width);
}

function briefLines({ subjects, label, trend, sentences, doubts, cells }: Story, most: number): MarkedPage {
  const names = subjects.slice(0, Number.isFinite(most) ? MOST_NAMES : undefined);
  const rest = subjects.length - names.length;
  const marks = cells.map(({ result, cause }) => ({ ...markOf(result), ...(cause && { text: cause }) }));
  return [
    [],
    ...names.map(({ name }) => [words(name, 'strong')]),
    ...(rest > 0 ? [[words(`and ${count(rest, 'more test')} with the same results`, 'faint')]] : []),
    ...stripLines(marks, '  '),
    [words(`  ${label}. `, TREND_LOOKS[trend]), words(sentences.join(' '))],
    ...doubts.map((doubt) => [words('  '), words(doubt, 'doubtful')]),
  ];
}

function detailLines(story: Story, most: number): MarkedPage {
  const { message, lastPassed, failingSince, changes, noChanges, causes = [], aboutCauses, subjects } = story;
  const field = (label: string, lines: readonly (readonly MarkedSpan[])[]) =>
    lines.map((spans, index) => [words(`  ${(index === 0 ? label : '').padEnd(15)}`, 'faint'), ...spans]);
  const said = (text: string | undefined, look?: Look) => (text === undefined ? [] : [[words(text, look)]]);
  // A span with a URL is never broken, so that the terminal can open it.
  const address = (url: string | undefined) => (url === undefined ? [] : [[{ ...words(url, 'faint'), url }]]);
  const runLines = (run: HistoryRun | undefined) => [...said(run?.name), ...address(run?.url)];
  return [
    ...field('Message', said(message, 'log')),
    ...field('Last pass', runLines(lastPassed)),
    ...field('Failing since', runLines(failingSince)),
    ...field('Changed', [
      ...changes
        .slice(0, most)
        .flatMap(({ what, from, to, link }) => [...said(`${what}: ${from} → ${to}`), ...address(link)]),
      ...said(changes.length > most ? `and ${changes.length - most} more` : noChanges, 'faint'),
    ]),
    ...field('Causes', [
      ...said(aboutCauses),
      ...causes.map(({ letter, extent, summary }) => [
        words(letter, 'alarm'),
        words(' '),
        words(`${extent}: ${summary}`),
      ]),
    ]),
    ...field('Open issues', subjects[0]?.searches.flatMap(({ url }) => address(url)) ?? []),
  ];
}
