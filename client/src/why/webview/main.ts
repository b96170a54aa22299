// The page "Why did this fail?". It runs in a webview, and knows only what it is sent.
import { html } from '../../webview/dom';
import type { Address, FromPage, ToPage } from '../messages';
import { pageParts } from './page';
import { button, type Child, type Hands } from './parts';

/** The editor keeps this while the tab is hidden, and over a reload. */
interface State {
  address?: Address;
  readonly folds: Record<string, boolean>;
  scrolled: number;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): State | undefined;
  setState(state: State): void;
};

const editor = acquireVsCodeApi();
const state = editor.getState() ?? { folds: {}, scrolled: 0 };
const hands: Hands = {
  send: (message) => editor.postMessage(message),
  folds: state.folds,
  save: () => editor.setState(state),
};

const problemParts = (problem: string): Child[] => [
  html('header', {}, html('h1', { class: 'unknown' }, 'This run cannot be shown')),
  html('p', { class: 'note', role: 'alert' }, problem),
  button('retry', 'action', () => hands.send({ kind: 'retry' }), 'Try again'),
];

/** Draws the page anew, and leaves the user where they were. */
function draw(parts: readonly Child[]): void {
  const focused = document.activeElement?.getAttribute('data-key');
  const kindsScrolled = document.querySelector('.kinds')?.scrollTop ?? 0;
  document.body.replaceChildren(...parts);
  const kinds = document.querySelector('.kinds');
  kinds?.scrollTo(0, kindsScrolled);
  kinds?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  if (focused) document.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus();
  scrollTo(0, state.scrolled);
}

let shown = '';
window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (shown === (shown = JSON.stringify(data))) return;
  state.address = data.address;
  hands.save();
  draw('page' in data ? pageParts(hands, data.page) : problemParts(data.problem));
});
window.addEventListener('scroll', () => {
  state.scrolled = scrollY;
  hands.save();
});
document.body.append(html('p', { class: 'partial', role: 'status' }, 'Reading the run…'));
hands.send({ kind: 'ready' });
