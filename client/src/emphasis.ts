import * as vscode from 'vscode';
import type { Context } from './context';

// Enough to read, and little enough that a wide editor need not scroll the times out of sight.
const SHOWN_COLUMNS = 70;

/** Marks the line that the user was sent to, and scrolls past its header to the words that matter. */
export function registerEmphasis(context: Context): void {
  const mark = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.rangeHighlightBackground'),
    border: '1px solid',
    borderColor: new vscode.ThemeColor('editor.rangeHighlightBorder'),
  });
  context.keep(
    mark,
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
      if (
        kind === vscode.TextEditorSelectionChangeKind.Mouse ||
        kind === vscode.TextEditorSelectionChangeKind.Keyboard
      ) {
        textEditor.setDecorations(mark, []);
      }
    }),
  );
  context.commands({
    async emphasise(editor: vscode.TextEditor, line: number) {
      if (line === 0) return;
      editor.setDecorations(mark, [new vscode.Range(line, 0, line, 0)]);
      const columns = await context.server.request('prowlog/words', { uri: editor.document.uri.toString(), line });
      if (!columns || editor.selection.active.line !== line) return;
      editor.revealRange(
        new vscode.Range(line, columns.start, line, Math.min(columns.end, columns.start + SHOWN_COLUMNS)),
      );
    },
  });
}
