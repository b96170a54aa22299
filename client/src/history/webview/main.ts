// The page "Is it new?". It runs in a webview, and knows only what it is sent.
import type { FromPage, Shown } from '../messages';
import { pageParts } from './page';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void; setState(state: Shown): void };

const editor = acquireVsCodeApi();
const send = (message: FromPage) => editor.postMessage(message);

window.addEventListener('message', ({ data: shown }: MessageEvent<Shown>) => {
  const focused = document.activeElement?.getAttribute('data-key');
  editor.setState(shown);
  document.body.replaceChildren(...pageParts(send, shown.page));
  if (focused) document.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus();
});
send({ kind: 'ready' });
