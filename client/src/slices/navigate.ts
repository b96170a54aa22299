import * as vscode from 'vscode';
import type { Slice } from '../../../server/src/protocol';
import { middleLineOf, readingLineOf, show, uriOfTab, type Context } from '../context';
import { closeHidden } from '../trail';
import { activeSliceEditor, grouped, sliceOf, whileOpening } from './slice';

const rowAt = (row: number) => new vscode.Range(row, 0, row, 0);

/** Shows a slice where another is, with the cursor on its row. */
async function turnTo({ trail }: Context, from: vscode.TextEditor, { uri, row }: Slice): Promise<vscode.TextEditor> {
  const options = { viewColumn: from.viewColumn ?? vscode.ViewColumn.Active, preview: false, selection: rowAt(row) };
  const editor = await vscode.window.showTextDocument(vscode.Uri.parse(uri), options);
  editor.revealRange(rowAt(row), vscode.TextEditorRevealType.InCenter);
  await trail.turned(from.document.uri, editor);
  return editor;
}

export async function showLine(context: Context, from: vscode.TextEditor, line: number): Promise<vscode.TextEditor> {
  return turnTo(
    context,
    from,
    await context.server.request('prowlog/slice', { uri: from.document.uri.toString(), line }),
  );
}

/** What is on screen stays there if the other page has it too. Otherwise reading goes on from that page's near end. */
export async function turnPage(context: Context, step: 1 | -1): Promise<void> {
  const editor = activeSliceEditor();
  const { uri, page } = await sliceOf(context, editor.document);
  const onOtherPage = (row: number) => context.server.request('prowlog/slice', { uri, page: page + step, row });
  const [cursor, middle] = await Promise.all([onOtherPage(readingLineOf(editor)), onOtherPage(middleLineOf(editor))]);
  if (cursor.page === page) {
    vscode.window.setStatusBarMessage(`This is the ${step > 0 ? 'end' : 'start'} of the file.`, 3000);
    return;
  }
  (await turnTo(context, editor, cursor)).revealRange(rowAt(middle.row), vscode.TextEditorRevealType.InCenter);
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
  const slice = await whileOpening(file, (token) => server.request('prowlog/slice', { uri, line }, token));
  await show(
    { uri: slice.uri, line: slice.row },
    { viewColumn: whole?.viewColumn ?? vscode.ViewColumn.Active, preview: false },
  );
  await closeHidden([uri]);
}

async function chooseFile(): Promise<vscode.Uri | undefined> {
  const uri = uriOfTab(vscode.window.tabGroups.activeTabGroup.activeTab);
  if (uri?.scheme === 'file') return uri;
  return (await vscode.window.showOpenDialog({ title: 'Open large log in parts' }))?.[0];
}
