// The small parts of the page. A run's text only ever becomes text nodes.
import type { Quote } from '../../../../server/src/protocol';
import { html } from '../../webview/dom';
import type { Destination, FromPage } from '../messages';

export type Child = Node | string;

/** What the parts of the page can do, and what the user has done to them. */
export interface Hands {
  send(message: FromPage): void;
  /** Whether each fold is open, for those that the user has opened or closed. */
  readonly folds: Record<string, boolean>;
  save(): void;
}

/** A button with a `key` gets the focus back when the page is drawn again. */
export function button(key: string, look: string, press: (event: MouseEvent) => void, ...children: Child[]) {
  const element = html('button', { type: 'button', class: look, 'data-key': key }, ...children);
  element.addEventListener('click', press);
  return element;
}

/** Opens a line. After Enter the focus stays, so that the keyboard can go on through the evidence. */
export function opener(hands: Hands, source: Destination, look: string, ...children: Child[]): HTMLElement {
  const place = `${source.file}:${source.line}`;
  const press = ({ detail: clicks }: MouseEvent) => hands.send({ kind: 'open', source, keepsFocus: clicks === 0 });
  const element = button(`${look} ${place}`, look, press, ...children);
  element.title = place;
  return element;
}

export const link = (hands: Hands, source: Destination) =>
  opener(hands, source, 'link', `${source.label}, line ${source.line}`);

/** Text in which whatever the pattern's one group matches is put in an element. */
const setOff = (text: string, pattern: RegExp, wrap: (part: string) => Node): Child[] =>
  text.split(pattern).map((part, index) => (index % 2 === 1 ? wrap(part) : part));

/** Prose in which `backticks` set off code. */
export const prose = (text: string) => setOff(text, /`([^`]+)`/, (part) => html('code', {}, part));

/** A test's labels, such as `[Serial]`, stand back from its words. */
export const testName = (name: string) =>
  setOff(name, /(\[[^[\]]*\])/, (part) => html('span', { class: 'test-label' }, part));

/** Names and flags are not broken at their hyphens, unless they are longer than a line. */
export const unbroken = (text: string) => setOff(text, /(\S*-\S+)/, (part) => html('span', { class: 'name' }, part));

export const quotation = ({ before, words, after }: Quote) =>
  html('span', { class: 'quoted' }, before, words === '' ? '' : html('mark', {}, words), after);

export const tag = (text: string, look = '') => html('span', { class: `tag ${look}` }, text);

export const list = (look: string, items: readonly (readonly Child[])[]) =>
  html('ul', { class: look }, ...items.map((children) => html('li', {}, ...children)));

/** A part that folds away, or nothing if it is empty. It is filled when first opened, since it may be long. */
export function fold(hands: Hands, title: string, size: number, content: () => Child[], isCounted = true): Child {
  if (size === 0) return '';
  const counted = isCounted ? html('span', { class: 'count' }, size.toLocaleString('en')) : '';
  const element = html('details', {}, html('summary', { 'data-key': title }, title, counted));
  const fill = () => {
    if (element.open && element.childElementCount === 1) element.append(html('div', { class: 'folded' }, ...content()));
  };
  element.open = hands.folds[title] === true;
  fill();
  element.addEventListener('toggle', () => {
    fill();
    hands.folds[title] = element.open;
    hands.save();
  });
  return element;
}
