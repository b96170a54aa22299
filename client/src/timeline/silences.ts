import * as vscode from 'vscode';
import type { Context } from '../context';
import { coalesced, isLog } from './editors';

/** Draws a rule where a log was silent for long, and under the last line of one that ended early. */
export function registerSilences(context: Context): void {
  const { server } = context;
  const ruled = (borderWidth: string) =>
    vscode.window.createTextEditorDecorationType({
      isWholeLine: true,
      borderColor: new vscode.ThemeColor('editorInfo.foreground'),
      borderStyle: 'dashed',
      borderWidth,
      overviewRulerColor: new vscode.ThemeColor('editorInfo.foreground'),
      overviewRulerLane: vscode.OverviewRulerLane.Left,
    });
  const [above, below] = [ruled('1px 0 0 0'), ruled('0 0 1px 0')];
  const mark = async (editor: vscode.TextEditor) => {
    const { document } = editor;
    const silences = await server.request('prowlog/silences', { uri: document.uri.toString() });
    const marks = (isAfter: boolean) =>
      silences
        .filter((silence) => silence.isAfter === isAfter && silence.line >= 0 && silence.line < document.lineCount)
        .map(({ line, text }) => {
          // Before the line, since its end is seldom on screen.
          const before = {
            contentText: `${isAfter ? '↓' : '↑'} ${text}`,
            color: new vscode.ThemeColor('editorInfo.foreground'),
            fontStyle: 'italic',
            margin: '0 1em 0 0',
          };
          return { range: new vscode.Range(line, 0, line, 0), renderOptions: { before } };
        });
    editor.setDecorations(above, marks(false));
    editor.setDecorations(below, marks(true));
  };
  const update = coalesced(
    async () => {
      if (server.isRunning) await Promise.all(vscode.window.visibleTextEditors.filter(isLog).map(mark));
    },
    (error) => context.output.error(error as Error),
  );
  context.keep(
    vscode.Disposable.from(above, below),
    vscode.window.onDidChangeVisibleTextEditors(update),
    vscode.workspace.onDidOpenTextDocument(update),
    server.onDidChange(update),
  );
}
