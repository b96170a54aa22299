// The failures of a run that has several: a row for each kind, and the tests of one kind.
import { HEADINGS, type FailedTest, type Kind } from '../../../../server/src/protocol';
import { html } from '../../webview/dom';
import { button, fold, link, list, tag, type Child, type Hands } from './parts';

type Row = Kind['failures'][number];

const choose = (hands: Hands, { index, name }: Row) => hands.send({ kind: 'choose', chosen: { index, name } });

/** Tabs, of which the account below is the panel. The arrow keys move between them. */
export function kindsPart(hands: Hands, kinds: readonly Kind[], current: Kind | undefined): HTMLElement {
  const rows = kinds.map((kind, position) => {
    const { failures, isSure, certainty, summary, tags } = kind;
    const [first] = failures;
    const name = `${first.name}${failures.length > 1 ? `, and ${failures.length - 1} more` : ''}`;
    const row = button(
      `kind ${position}`,
      'kind',
      () => choose(hands, first),
      html('span', { class: 'size' }, `${failures.length}×`),
      html(
        'span',
        { class: 'about' },
        html('span', { class: 'summary' }, html('b', { class: isSure ? 'sure' : 'unsure' }, certainty), ' ', summary),
        html('span', { class: 'tests' }, ...tags.map((text) => tag(text)), name),
      ),
    );
    row.title = `${summary}\n${name}`;
    row.role = 'tab';
    row.ariaSelected = String(kind === current);
    row.tabIndex = kind === current ? 0 : -1;
    return row;
  });
  const element = html('nav', { class: 'kinds', role: 'tablist', 'aria-orientation': 'vertical' }, ...rows);
  element.ariaLabel = 'Kinds of failure';
  element.addEventListener('keydown', (event) => {
    const at = rows.findIndex((row) => row === document.activeElement);
    const moves: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 };
    const to = moves[event.key];
    if (to === undefined) return;
    event.preventDefault();
    rows[to]?.focus();
    rows[to]?.click();
  });
  return element;
}

export const testParts = (hands: Hands, { message, source }: FailedTest, title: Child): Child[] => [
  html('p', { class: 'title' }, title),
  html('p', { class: 'quoted' }, message),
  link(hands, { ...source, words: message }),
];

/** The other failures of a kind. Choosing one shows its own account. */
export function alikeFold(hands: Hands, kind: Kind | undefined, shown: number | undefined): Child {
  const alike = kind?.failures.filter(({ index }) => index !== shown) ?? [];
  const partsOf = (row: Row) => {
    const press = () => {
      choose(hands, row);
      scrollTo(0, 0);
    };
    return testParts(hands, row, button(`test ${row.index}`, 'plain', press, row.name));
  };
  return fold(hands, HEADINGS.alike, alike.length, () => [list('rows', alike.map(partsOf))]);
}
