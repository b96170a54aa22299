import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Slice } from '../../../server/src/protocol';
import { inert, uriOfTab, type Context } from '../context';
import { activeSliceEditor, grouped, readingLineOf, screenOf, sliceOf } from './slice';

/** The start of a line of the file, or of the nearest that the slice has. */
function rangeAt({ firstLine, lineCount }: Slice, line: number): vscode.Range {
  const own = Math.max(0, Math.min(line - firstLine, lineCount - 1));
  return new vscode.Range(own, 0, own, 0);
}

/** Shows a slice in place of another document, so that reading on does not pile tabs up. */
async function replace(old: vscode.Uri, column: vscode.ViewColumn | undefined, slice: Slice, line: number) {
  const viewColumn = column ?? vscode.ViewColumn.Active;
  const selection = rangeAt(slice, line);
  // Not `show`, which scrolls sideways to a line's message, and so away from its number.
  const editor = await vscode.window.showTextDocument(vscode.Uri.parse(slice.uri), {
    viewColumn,
    preview: false,
    selection,
  });
  editor.revealRange(selection, vscode.TextEditorRevealType.InCenter);
  const group = vscode.window.tabGroups.all.find((each) => each.viewColumn === editor.viewColumn);
  const tab = group?.tabs.find((each) => uriOfTab(each)?.toString() === old.toString());
  if (tab && !tab.isDirty && slice.uri !== old.toString()) await vscode.window.tabGroups.close(tab, true);
  return editor;
}

export async function showLine(context: Context, from: vscode.TextEditor, line: number): Promise<vscode.TextEditor> {
  const { uri } = from.document;
  const slice = await context.server.request('prowlog/slice', { uri: uri.toString(), line });
  return replace(uri, from.viewColumn, slice, line);
}

/** What is on screen stays there if the other page has it too. Otherwise reading goes on from that page's near end. */
export async function turnPage(context: Context, step: 1 | -1): Promise<void> {
  const editor = activeSliceEditor();
  const { document } = editor;
  const old = await sliceOf(context, document);
  const slice = await context.server.request('prowlog/slice', { uri: old.uri, page: old.page + step });
  if (slice.page === old.page) {
    vscode.window.setStatusBarMessage(`This is the ${step > 0 ? 'end' : 'start'} of the file.`, 3000);
    return;
  }
  const { top, bottom } = screenOf(editor);
  const half = Math.floor((bottom - top) / 2);
  const middle = Math.min(old.firstLine + top + half, slice.firstLine + slice.lineCount - 1 - (step > 0 ? 0 : half));
  const turned = await replace(document.uri, editor.viewColumn, slice, old.firstLine + readingLineOf(editor));
  turned.revealRange(rangeAt(slice, middle), vscode.TextEditorRevealType.InCenter);
}

export async function goToLine(context: Context): Promise<void> {
  const editor = activeSliceEditor();
  const { name, totalLines } = await sliceOf(context, editor.document);
  // Numbers are pasted as they are written: 1,234,567, :1234567 or L1234567.
  const numberOf = (text: string) => Number(/^[:L]?(\d+)$/.exec(text.replace(/[\s,_]/g, ''))?.[1]);
  const isLine = (text: string) => numberOf(text) >= 1 && numberOf(text) <= totalLines;
  const range = `a line number from 1 to ${grouped(totalLines)}`;
  const typed = await vscode.window.showInputBox({
    title: `Go to line in ${name}`,
    placeHolder: `Type ${range}`,
    validateInput: (text) => (isLine(text) ? undefined : `Type ${range}.`),
  });
  if (typed !== undefined) await showLine(context, editor, numberOf(typed));
}

/** Opens the given file, the one in the active tab or one that the user picks, at the line where its cursor is. */
export async function openSlice({ server }: Context, given: unknown): Promise<void> {
  const file = given instanceof vscode.Uri ? given : await chooseFile();
  if (!file) return;
  const uri = file.toString();
  const whole = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri);
  const line = (whole?.selection.active.line ?? 0) + 1;
  const title = inert(`Reading ${basename(file.path)}`);
  const slice = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_, token) => server.request('prowlog/slice', { uri, line }, token),
  );
  await replace(file, whole?.viewColumn, slice, line);
}

async function chooseFile(): Promise<vscode.Uri | undefined> {
  const uri = uriOfTab(vscode.window.tabGroups.activeTabGroup.activeTab);
  if (uri?.scheme === 'file') return uri;
  return (await vscode.window.showOpenDialog({ title: 'Open large log in parts' }))?.[0];
}
