import * as vscode from 'vscode';
import { VIEW_SCHEME, type Slice } from '../../../server/src/protocol';
import type { Context } from '../context';
import { grouped, isSlice, sliceOf } from './slice';

// Numbers are also drawn this far beyond the screen, so that they are there when a line scrolls in.
const SPARE_LINES = 60;

/** What tells where a slice is in its file: true line numbers, lenses at its ends, and the status bar. */
export function registerMargins(context: Context): void {
  const slices = new WeakMap<vscode.TextDocument, Slice>();
  const lensesChanged = new vscode.EventEmitter<void>();
  const color = new vscode.ThemeColor('editorLineNumber.foreground');
  const numbers = vscode.window.createTextEditorDecorationType({
    before: { color, margin: '0 2ch 0 0', fontStyle: 'normal', fontWeight: 'normal' },
  });
  const status = vscode.window.createStatusBarItem('slice', vscode.StatusBarAlignment.Right, 101);
  Object.assign(status, {
    name: 'Line in whole file',
    command: 'prowlog.goToLine',
    tooltip: 'Go to line in whole file',
  });

  const draw = (editor: vscode.TextEditor) => {
    const slice = slices.get(editor.document);
    if (slice) editor.setDecorations(numbers, numbersOf(editor, slice));
  };
  const showStatus = () => {
    const editor = vscode.window.activeTextEditor;
    const slice = editor && slices.get(editor.document);
    if (!slice) {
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
    draw(editor);
    showStatus();
    if (isNew) lensesChanged.fire();
  };
  const refreshAll = () => {
    for (const editor of vscode.window.visibleTextEditors)
      if (isSlice(editor.document.uri)) refresh(editor).catch((error: unknown) => context.output.warn(String(error)));
  };
  context.keep(
    numbers,
    status,
    lensesChanged,
    context.server.onDidChange(refreshAll),
    vscode.window.onDidChangeVisibleTextEditors(refreshAll),
    // Setting a document's language resets its editor's options.
    vscode.workspace.onDidOpenTextDocument(({ uri }) => isSlice(uri) && refreshAll()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => isSlice(document.uri) && refreshAll()),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => draw(textEditor)),
    vscode.window.onDidChangeTextEditorSelection(showStatus),
    vscode.window.onDidChangeActiveTextEditor(showStatus),
    vscode.languages.registerCodeLensProvider(
      { scheme: VIEW_SCHEME, pattern: '/slice/**' },
      {
        onDidChangeCodeLenses: lensesChanged.event,
        provideCodeLenses: async (document) => lensesOf(await sliceOf(context, document), document.lineCount - 1),
      },
    ),
  );
  refreshAll();
}

function numbersOf({ visibleRanges, document }: vscode.TextEditor, slice: Slice): vscode.DecorationOptions[] {
  const width = String(slice.totalLines).length;
  const lines = new Set<number>();
  for (const { start, end } of visibleRanges) {
    const last = Math.min(end.line + SPARE_LINES, document.lineCount - 1);
    for (let line = Math.max(0, start.line - SPARE_LINES); line <= last; line++) lines.add(line);
  }
  return [...lines].map((line) => ({
    range: new vscode.Range(line, 0, line, 0),
    renderOptions: { before: { contentText: String(slice.firstLine + line).padStart(width, '\u00a0') } },
  }));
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
