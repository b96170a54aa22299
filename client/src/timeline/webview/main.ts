// The timeline picture. It runs in a webview, and knows only what it is sent.
import type { PictureMessage, PictureState, Stretch, ToPicture } from '../../../../server/src/protocol';
import { Chart } from './chart';
import { html } from '../../webview/dom';
import { listenToKeys, listenToPointer } from './input';
import { padded } from './scale';

declare function acquireVsCodeApi(): {
  postMessage(message: PictureMessage): void;
  getState(): PictureState | undefined;
  setState(state: PictureState): void;
};

const LEGEND = [
  ['records', 'records'],
  ['errors', 'errors'],
  ['mark error', 'cause'],
  ['mark warning', 'symptom'],
  ['mark info', 'minor'],
  ['silence', 'silence'],
] as const;
const KEYS = 'Click or Enter opens · drag or Shift+←→ zooms · Esc goes back · N, P next and previous mark';

function start(): void {
  const editor = acquireVsCodeApi();
  const search = html('input', { type: 'search', placeholder: 'Filter logs', 'aria-label': 'Filter logs' });
  let chart: Chart | undefined;
  let shown = '';
  search.value = editor.getState()?.filter ?? '';
  const draw = ({ address, picture }: ToPicture, span: Stretch) => {
    const { view } = editor.getState() ?? {};
    const remember = (now: Stretch) => editor.setState({ address, view: now, filter: search.value });
    chart = new Chart(picture, span, (message) => editor.postMessage(message), remember);
    document.body.replaceChildren(toolbarOf(chart, search), chart.element, footerOf(chart));
    listenToPointer(chart);
    listenToKeys(chart, () => search.focus());
    chart.filter(search.value);
    chart.setView(view ?? (picture.focus ? padded(picture.focus, 0.03) : chart.whole));
    if (view) return;
    if (address.failure !== undefined) chart.zoomToFailure();
    chart.element.focus();
  };
  search.addEventListener('input', () => {
    chart?.filter(search.value);
    chart?.setView(chart.scale.view);
  });
  search.addEventListener('keydown', ({ key }) => ['Enter', 'ArrowDown'].includes(key) && chart?.element.focus());
  window.addEventListener('focus', () => document.activeElement === document.body && chart?.element.focus());
  window.addEventListener('message', ({ data }: MessageEvent<ToPicture>) => {
    if (shown === (shown = JSON.stringify(data))) return;
    if (data.picture.span) draw(data, data.picture.span);
    else document.body.replaceChildren(html('p', {}, 'No log of this run has times, so there is nothing to draw.'));
  });
  editor.postMessage({ kind: 'ready' });
}

function toolbarOf(chart: Chart, search: HTMLElement): HTMLElement {
  const button = (text: string, title: string, act: () => void) => {
    const element = html('button', { type: 'button', title }, text);
    element.addEventListener('click', act);
    return element;
  };
  return html(
    'header',
    {},
    search,
    chart.range,
    chart.picture.failures.length > 0
      ? button('Failure', 'Zoom to the failed wait (F)', () => chart.zoomToFailure())
      : '',
    button('Whole run', 'Show the whole run (0)', () => chart.zoomTo(chart.whole)),
    button('Zoom in', 'Zoom in (+)', () => chart.zoomBy(0.5)),
    button('Zoom out', 'Zoom out (-)', () => chart.zoomBy(2)),
    button('Open as text', 'Open what is in view as a timeline (T)', () => chart.openTimeline()),
  );
}

function footerOf({ readout, picture: { notes } }: Chart): HTMLElement {
  const legend = LEGEND.map(([kind, text]) => html('span', {}, html('i', { class: kind }), text));
  const missing = notes.length > 0 ? html('span', { class: 'missing' }, `Not shown: ${notes.join(', ')}`) : '';
  return html(
    'footer',
    {},
    readout,
    html('div', { class: 'legend' }, ...legend, missing, html('span', { class: 'keys' }, KEYS)),
  );
}

start();
