import * as vscode from 'vscode';
import { READABLE_KIND, SLICE_KIND, VIEW_SCHEME, type Slice } from '../../../server/src/protocol';
import type { Context } from '../context';
import { grouped, isRawSlice, isSlice, sliceOf } from './slice';

/** What tells where a slice is in its file: true line numbers, lenses at its ends, and the status bar. */
export function registerMargins(context: Context): void {
  const slices = new WeakMap<vscode.TextDocument, Slice>();
  const lensesChanged = new vscode.EventEmitter<void>();
  const status = vscode.window.createStatusBarItem('slice', vscode.StatusBarAlignment.Right, 101);
  Object.assign(status, {
    name: 'Line in whole file',
    command: 'prowlog.goToLine',
    tooltip: 'Go to line in whole file',
  });

  context.notes.add('line number', async (document, { start, end }) => {
    if (!isRawSlice(document.uri)) return [];
    const { firstLine, totalLines } = slices.get(document) ?? (await sliceOf(context, document));
    return Array.from({ length: end.line - start.line + 1 }, (_, index) => {
      const line = start.line + index;
      return { line, text: `${String(firstLine + line).padStart(String(totalLines).length, '\u2007')}\u2007` };
    });
  });
  const showStatus = () => {
    const editor = vscode.window.activeTextEditor;
    const slice = editor && slices.get(editor.document);
    if (!slice || !isRawSlice(editor.document.uri)) {
      status.hide();
      return;
    }
    status.text = `Line ${grouped(slice.firstLine + editor.selection.active.line)} of ${grouped(slice.totalLines)}`;
    status.show();
  };
  const refresh = async (editor: vscode.TextEditor) => {
    editor.options = { lineNumbers: vscode.TextEditorLineNumbersStyle.Off };
    const slice = await sliceOf(context, editor.document);
    const isNew = JSON.stringify(slice) !== JSON.stringify(slices.get(editor.document));
    slices.set(editor.document, slice);
    showStatus();
    if (isNew) lensesChanged.fire();
  };
  const refreshAll = () => {
    for (const editor of vscode.window.visibleTextEditors)
      if (isSlice(editor.document.uri)) refresh(editor).catch((error: unknown) => context.output.warn(String(error)));
  };
  context.keep(
    status,
    lensesChanged,
    context.server.onDidChange(refreshAll),
    vscode.window.onDidChangeVisibleTextEditors(refreshAll),
    // Setting a document's language resets its editor's options.
    vscode.workspace.onDidOpenTextDocument(({ uri }) => isSlice(uri) && refreshAll()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => isSlice(document.uri) && refreshAll()),
    vscode.window.onDidChangeTextEditorSelection(showStatus),
    vscode.window.onDidChangeActiveTextEditor(showStatus),
    vscode.languages.registerCodeLensProvider(
      { scheme: VIEW_SCHEME, pattern: `/{${SLICE_KIND},${READABLE_KIND}}/**` },
      {
        onDidChangeCodeLenses: lensesChanged.event,
        provideCodeLenses: async (document) => lensesOf(await sliceOf(context, document), document.lineCount - 1),
      },
    ),
  );
  refreshAll();
}

function lensesOf({ page, pages, firstLine, lineCount, totalLines }: Slice, lastLine: number): vscode.CodeLens[] {
  if (pages === 1) return [];
  const lens = (line: number, title: string, command: string) =>
    new vscode.CodeLens(new vscode.Range(line, 0, line, 0), { title, command: `prowlog.${command}` });
  const extent = `Lines ${grouped(firstLine)} to ${grouped(firstLine + lineCount - 1)} of ${grouped(totalLines)}`;
  const common = (line: number) => [lens(line, extent, 'goToLine'), lens(line, 'Search whole file', 'searchFile')];
  return [
    ...(page > 0 ? [lens(0, '$(arrow-up) Show earlier lines', 'previousPage')] : []),
    ...common(0),
    ...(page < pages - 1 ? [lens(lastLine, '$(arrow-down) Show later lines', 'nextPage'), ...common(lastLine)] : []),
  ];
}
