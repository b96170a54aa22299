import { HEADINGS, type AnswerPage } from '../../../../server/src/protocol';
import { html } from '../../webview/dom';
import type { Action } from '../messages';
import { accountFolds, accountParts, section } from './account';
import { alikeFold, kindsPart, testParts } from './kinds';
import { button, fold, list, prose, type Child, type Hands } from './parts';

/** The whole page, in the order in which the terminal says it too. */
export function pageParts(hands: Hands, page: AnswerPage): Child[] {
  const { answer, account } = page;
  const { kinds, flakes, notes, untimed, unread } = answer;
  const current = kinds.find(({ failures }) => failures.some(({ index }) => index === account?.index));
  const next = account?.cause?.next;
  const flakeRows = () => flakes.map((flake) => testParts(hands, flake, flake.name));
  const unreadRows = () => unread.map(({ file, reason }) => [html('code', {}, file), `: ${reason}`]);
  return [
    headerPart(hands, page),
    answer.partial ? html('p', { class: 'partial', role: 'status' }, answer.partial, ' It may change.') : '',
    kinds.length > 1 ? kindsPart(hands, kinds, current) : '',
    html(
      'main',
      kinds.length > 1 ? { role: 'tabpanel' } : {},
      ...(account ? accountParts(hands, account) : []),
      section(HEADINGS.next, next ? html('p', {}, ...prose(next)) : '', actionsPart(hands, page)),
      ...notes.map((note) => html('p', { class: 'note' }, note)),
      html(
        'div',
        { class: 'folds' },
        ...(account ? accountFolds(hands, account) : []),
        alikeFold(hands, current, account?.index),
        fold(hands, HEADINGS.flakes, flakes.length, () => [list('rows', flakeRows())]),
        fold(hands, HEADINGS.unread, unread.length, () => [list('bullets', unreadRows())]),
      ),
      untimed ? html('p', { class: 'facts footnote' }, untimed) : '',
    ),
  ];
}

const act = (hands: Hands, action: Action, look: string, label: string) =>
  button(action, look, () => hands.send({ kind: 'act', action }), label);

function headerPart(hands: Hands, { answer: { run, verdict, headline, flakes }, url }: AnswerPage): HTMLElement {
  const flaked = flakes.length === 1 ? '1 flake' : `${flakes.length} flakes`;
  return html(
    'header',
    {},
    html('h1', { class: verdict }, headline),
    html(
      'p',
      { class: 'facts' },
      flakes.length > 0 ? html('span', {}, flaked) : '',
      html('span', {}, run),
      url ? act(hands, 'prow', 'link', 'Open in Prow') : '',
    ),
  );
}

function actionsPart(hands: Hands, { answer, account, hasHistory, hasTimes, hasObjects }: AnswerPage): HTMLElement {
  const hasFailure = account !== undefined;
  const actions: [Action, string, boolean][] = [
    ['report', 'Copy as issue report', hasFailure],
    ['history', 'Is it new?', hasHistory && answer.verdict === 'failed'],
    ['compare', 'Compare with a passing run', hasFailure],
    ['timeline', 'Timeline', hasTimes],
    ['picture', 'Picture', hasTimes],
    ['objects', 'Unhealthy objects', hasObjects],
  ];
  const buttons = actions
    .filter(([, , isOffered]) => isOffered)
    .map(([action, label]) => act(hands, action, action === 'report' ? 'action primary' : 'action', label));
  return html('div', { class: 'actions' }, ...buttons);
}
