// One cell for each run, oldest first. Its shape tells the result where colour does not.
import type { Cell, HistoryPage, TestResult } from '../../../../server/src/protocol';
import { html } from '../../webview/dom';
import { button } from '../../why/webview/parts';
import type { FromPage } from '../messages';

export type Send = (message: FromPage) => void;

const CELLS_A_ROW = 50;
const SIGNS: Record<TestResult, string> = {
  passed: '',
  failed: '✕',
  flaked: '~',
  absent: '·',
  aborted: '–',
  running: '…',
  unknown: '?',
};

export const swatch = ({ result, cause }: Pick<Cell, 'result' | 'cause'>) =>
  html('span', { class: `swatch ${result}`, 'aria-hidden': 'true' }, cause ?? SIGNS[result]);

/** The strip is one stop for Tab, and the arrow keys move within it. */
export function strip(send: Send, { runs, isOfRun }: HistoryPage, cells: readonly Cell[], key: string): HTMLElement {
  const ends = [runs.length > 1 ? runs[0]?.name : '', isOfRun ? 'this run' : 'latest'];
  const readout = html('span', { class: 'readout' });
  const buttons = runs.flatMap(({ name, url, buildId }, index) => {
    const cell = cells[index];
    if (!cell) return [];
    const words = `${name} · ${cell.hint}${cell.cause === undefined ? '' : ` · cause ${cell.cause}`}`;
    const element = button(`${key} ${buildId}`, 'cell', () => send({ kind: 'open', url }), swatch(cell));
    element.tabIndex = index === runs.length - 1 ? 0 : -1;
    element.ariaLabel = words;
    element.title = `${words}\nOpen run ${buildId}`;
    for (const event of ['mouseenter', 'focus']) element.addEventListener(event, () => readout.replaceChildren(words));
    for (const event of ['mouseleave', 'blur']) element.addEventListener(event, () => readout.replaceChildren());
    return [element];
  });
  const row = html('div', { class: 'cells', role: 'toolbar', 'aria-label': 'Runs, oldest first' }, ...buttons);
  row.style.setProperty('--columns', String(Math.min(buttons.length, CELLS_A_ROW)));
  row.addEventListener('keydown', (event) => {
    const at = buttons.findIndex((each) => each === document.activeElement);
    const next = buttons[{ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    for (const each of buttons) each.tabIndex = each === next ? 0 : -1;
    next.focus();
  });
  const axis = html('div', { class: 'axis' }, ...ends.map((end = '') => html('span', {}, end)), readout);
  return html('div', { class: 'strip' }, row, axis);
}
