import * as vscode from 'vscode';
import { isLog, type Context } from './context';

// The ESC of a code, with the rest of it where it is whole.
const CODE = /\x1b(?:\[[0-9;?]*[A-Za-z]|\(B)?/g;
const LONGEST_SEARCHED = 10_000;
/** Codes are also folded this far beyond the screen, so that they are gone when a line scrolls in. */
const SPARE_LINES = 100;

function linesOnScreen({ visibleRanges, document }: vscode.TextEditor): number[] {
  const lines = new Set<number>();
  for (const { start, end } of visibleRanges) {
    const last = Math.min(end.line + SPARE_LINES, document.lineCount - 1);
    for (let line = Math.max(0, start.line - SPARE_LINES); line <= last; line++) lines.add(line);
  }
  return [...lines];
}

/** Folds terminal colour codes to nothing. The editor would draw each ESC as a box. The text itself is unchanged. */
export function registerColourCodes(context: Context): void {
  const folded = vscode.window.createTextEditorDecorationType({ opacity: '0', letterSpacing: '-1ch' });
  const fold = (editor: vscode.TextEditor) => {
    const codesIn = (line: number) =>
      [...editor.document.lineAt(line).text.slice(0, LONGEST_SEARCHED).matchAll(CODE)].map(
        ({ 0: code, index }) => new vscode.Range(line, index, line, index + code.length),
      );
    if (isLog(editor)) editor.setDecorations(folded, linesOnScreen(editor).flatMap(codesIn));
  };
  const foldAll = () => vscode.window.visibleTextEditors.forEach(fold);
  context.keep(
    folded,
    vscode.window.onDidChangeVisibleTextEditors(foldAll),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => fold(textEditor)),
    // Also sent when a document is given our language.
    vscode.workspace.onDidOpenTextDocument(foldAll),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document.languageId === 'prowlog' && foldAll()),
  );
  foldAll();
}
