// The parts of the page. A run's text only ever becomes text nodes.
import type { HistoryPage, HistoryRun, Story } from '../../../../server/src/protocol';
import { html } from '../../webview/dom';
import { button, list, type Child } from '../../why/webview/parts';
import { strip, swatch, type Send } from './strip';

const MOST_STORIES = 100;
const MOST_CHANGES = 4;

const folded = (title: string, content: readonly Child[]) =>
  html('details', {}, html('summary', {}, title), html('div', { class: 'folded' }, ...content));

function webLink(send: Send, label: string, url: string): HTMLElement {
  const element = button(url, 'link', () => send({ kind: 'browse', url }), `${label} ↗`);
  element.title = url;
  return element;
}

export function pageParts(send: Send, page: HistoryPage): Child[] {
  const { title, extent, url, notes, job, tests, runsToDiagnose, legend, skipped } = page;
  const causes = button('causes', 'action primary', () => send({ kind: 'causes' }), 'Which had the same cause?');
  causes.title = `Fetches the logs of ${runsToDiagnose} failed runs`;
  const unlisted = tests.slice(MOST_STORIES).reduce((sum, { subjects }) => sum + subjects.length, 0);
  const story = (each: Story, index: number, isDetailed = true) => storyPart(send, page, each, `${index}`, isDetailed);
  return [
    html(
      'header',
      {},
      html('h1', {}, 'Is it new?'),
      html('span', { class: 'title' }, title),
      html('span', { class: 'facts' }, extent),
    ),
    ...notes.map((note) => html('p', { class: 'partial', role: 'status' }, note)),
    html(
      'div',
      { class: 'actions' },
      runsToDiagnose > 0 ? causes : '',
      button('refresh', 'action', () => send({ kind: 'refresh' }), 'Read again'),
      url === undefined ? '' : button('prow', 'action', () => send({ kind: 'browse', url }), 'Open in Prow'),
      list(
        'legend',
        legend.map(({ result, label }) => [swatch({ result }), label]),
      ),
    ),
    ...tests.slice(0, MOST_STORIES).map((each, index) => story(each, index)),
    unlisted > 0 ? html('p', { class: 'note' }, `Another ${unlisted} failed. “prowlog history --all” lists them.`) : '',
    story(job, -1, tests.length === 0),
    skipped.length > 0
      ? html(
          'div',
          { class: 'folds' },
          folded(`Not read, or not in full (${skipped.length})`, [
            list(
              'rows',
              skipped.map((line) => [line]),
            ),
          ]),
        )
      : '',
  ];
}

function storyPart(send: Send, page: HistoryPage, story: Story, key: string, isDetailed: boolean): HTMLElement {
  const { subjects, message, trend, label, sentences, doubts, cells } = story;
  const [first, ...others] = subjects;
  const otherRows = others.map(({ name, searches: [search] }) => [
    name,
    ' ',
    search ? webLink(send, 'issues', search.url) : '',
  ]);
  return html(
    'section',
    { class: `story ${trend}` },
    html('h2', {}, first?.name ?? ''),
    isDetailed && message !== undefined ? html('p', { class: 'quoted message', title: message }, message) : '',
    html('p', { class: 'verdict' }, html('b', {}, `${label}. `), sentences.join(' ')),
    strip(send, page, cells, key),
    ...doubts.map((doubt) => html('p', { class: 'doubt' }, doubt)),
    isDetailed ? factsPart(send, story, key) : '',
    others.length > 0 ? folded(`${others.length} more with the same results`, [list('rows', otherRows)]) : '',
  );
}

function factsPart(send: Send, story: Story, key: string): HTMLElement {
  const { lastPassed, failingSince, changes, noChanges, causes = [], aboutCauses, subjects, tracker } = story;
  const row = (name: string, children: readonly Child[]) =>
    children.some(Boolean) ? [html('dt', {}, name), html('dd', {}, ...children)] : [];
  const run = (each: HistoryRun | undefined) =>
    each ? button(`${key} run ${each.buildId}`, 'link', () => send({ kind: 'open', url: each.url }), each.name) : '';
  const compare =
    lastPassed && failingSince
      ? button(
          `${key} compare`,
          'link aside',
          () => send({ kind: 'compare', red: failingSince.url, green: lastPassed.url }),
          'Compare their logs',
        )
      : '';
  const changeRows = changes.map(({ what, from, to, link }) => [
    `${what} `,
    html('span', { class: 'quoted' }, `${from} → ${to}`),
    ' ',
    link === undefined ? '' : webLink(send, 'commits', link),
  ]);
  const rest = changeRows.splice(MOST_CHANGES);
  const causeRows = causes.map(({ letter, extent, summary, place }) => [
    swatch({ result: 'failed', cause: letter }),
    html(
      'span',
      {},
      html('b', {}, `${extent}: `),
      button(`${key} cause ${letter}`, 'link', () => send({ kind: 'reveal', place }), summary),
    ),
  ]);
  const searches = subjects[0]?.searches.map(({ label, url }) => webLink(send, `for ${label}`, url)) ?? [];
  return html(
    'dl',
    {},
    ...row('Causes', [aboutCauses ?? '', causes.length > 0 ? list('causes', causeRows) : '']),
    ...row('Last pass', [run(lastPassed)]),
    ...row('Failing since', [run(failingSince), compare]),
    ...row('Changed', [
      noChanges ?? '',
      changes.length > 0 ? list('changes', changeRows) : '',
      rest.length > 0 ? folded(`${rest.length} more`, [list('changes', rest)]) : '',
    ]),
    ...row(
      'Open issues',
      searches.length > 0 ? [html('span', { class: 'searches' }, `Search ${tracker}`, ...searches)] : [],
    ),
  );
}
