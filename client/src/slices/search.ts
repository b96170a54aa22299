import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Slice } from '../../../server/src/protocol';
import { inert, orderedPick, type Context } from '../context';
import { showLine } from './navigate';
import { activeSliceEditor, grouped, sliceOf } from './slice';

const MOST_HITS = 500;
const TYPING_PAUSE_MS = 150;

interface Item extends vscode.QuickPickItem {
  readonly line: number;
  /** Choosing it searches on from its line. */
  readonly isMore?: boolean;
}

/** Lists matches as they are found, until the file ends, the list is full or the search is cancelled. */
async function fill(
  { server }: Context,
  pick: vscode.QuickPick<Item>,
  { uri, name, totalLines }: Slice,
  start: number,
  token: vscode.CancellationToken,
): Promise<void> {
  const [text, items] = [pick.value, [] as Item[]];
  const found = () =>
    `${grouped(items.length)} matching ${items.length === 1 ? 'line' : 'lines'}${start > 1 ? ` from line ${grouped(start)}` : ''}`;
  pick.busy = true;
  for (let from = start; ;) {
    const most = MOST_HITS - items.length;
    const { hits, next } = await server.request('prowlog/searchFile', { uri, text, from, most }, token);
    if (token.isCancellationRequested) return;
    items.push(
      ...hits.map(({ line, excerpt }) => ({ label: `${line}`, description: inert(excerpt), line, alwaysShow: true })),
    );
    if (hits.length > 0) showItems(pick, items);
    if (next === null) {
      pick.title = `${name}: ${found()}`;
      break;
    }
    if (items.length === MOST_HITS) {
      pick.title = `${name}: the first ${found()}. The search stopped at line ${grouped(next)}`;
      showItems(pick, [...items, { label: 'Search on…', line: next, isMore: true, alwaysShow: true }]);
      break;
    }
    pick.title = `${name}: ${found()} in the first ${Math.floor((next / totalLines) * 100)}%`;
    from = next;
  }
  pick.busy = false;
}

/** New items would otherwise move the highlight back to the top. */
function showItems(pick: vscode.QuickPick<Item>, items: readonly Item[]): void {
  const active = pick.activeItems.filter((item) => items.includes(item));
  pick.items = [...items];
  if (active.length > 0) pick.activeItems = active;
}

async function showMatch(context: Context, from: vscode.TextEditor, line: number, text: string): Promise<void> {
  const editor = await showLine(context, from, line);
  const { lineNumber, text: whole } = editor.document.lineAt(editor.selection.active.line);
  const column = whole.toLowerCase().indexOf(text.toLowerCase());
  if (column < 0) return;
  editor.selection = new vscode.Selection(lineNumber, column, lineNumber, column + text.length);
  editor.revealRange(editor.selection);
}

/** Searches as the user types. It begins with the selected text, so a match that was chosen brings its list back. */
export async function searchFile(context: Context): Promise<void> {
  const editor = activeSliceEditor();
  const slice = await sliceOf(context, editor.document);
  const pick = orderedPick<Item>();
  Object.assign(pick, { placeholder: 'Text to find, in any case', matchOnDescription: true, keepScrollPosition: true });
  pick.buttons = [{ iconPath: new vscode.ThemeIcon('regex'), tooltip: 'Find in this part only, with patterns' }];
  pick.onDidTriggerButton(() => {
    const searchString = pick.value;
    pick.hide();
    void vscode.commands.executeCommand('editor.actions.findWithArgs', { searchString });
  });
  let searching = new vscode.CancellationTokenSource();
  const search = async (from: number) => {
    searching.cancel();
    const { token } = (searching = new vscode.CancellationTokenSource());
    Object.assign(pick, {
      title: `Search all ${grouped(slice.totalLines)} lines of ${slice.name}`,
      items: [],
      busy: false,
    });
    await pause(TYPING_PAUSE_MS);
    if (!token.isCancellationRequested && pick.value !== '') await fill(context, pick, slice, from, token);
  };
  pick.onDidChangeValue(() => search(1).catch(context.report));
  pick.onDidAccept(() => {
    const [item] = pick.selectedItems;
    if (!item) return;
    (item.isMore ? search(item.line) : showMatch(context, editor, item.line, pick.value)).catch(context.report);
    if (!item.isMore) pick.hide();
  });
  pick.onDidHide(() => {
    searching.cancel();
    pick.dispose();
  });
  if (editor.selection.isSingleLine) pick.value = editor.document.getText(editor.selection);
  search(1).catch(context.report);
  pick.show();
}
