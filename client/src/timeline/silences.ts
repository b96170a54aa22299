import * as vscode from 'vscode';
import type { Requests } from '../../../server/src/protocol';
import { isLog, type Context } from '../context';
import { coalesced } from './editors';

/** Draws a rule where a log was silent for long, and under the last line of one that ended early. */
export function registerSilences(context: Context): void {
  const { server, notes } = context;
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
  const known = new WeakMap<vscode.TextDocument, Requests['prowlog/silences']['result']>();
  notes.add('silence', (document) =>
    (known.get(document) ?? []).map(({ line, text, isAfter }) => ({ line, text: `${isAfter ? '↓' : '↑'} ${text}` })),
  );
  const mark = async (editor: vscode.TextEditor) => {
    const { document } = editor;
    const all = await server.request('prowlog/silences', { uri: document.uri.toString() });
    const silences = all.filter(({ line }) => line >= 0 && line < document.lineCount);
    const isNew = JSON.stringify(silences) !== JSON.stringify(known.get(document) ?? []);
    known.set(document, silences);
    if (isNew) notes.refresh();
    const rules = (isAfter: boolean) =>
      silences.filter((silence) => silence.isAfter === isAfter).map(({ line }) => new vscode.Range(line, 0, line, 0));
    editor.setDecorations(above, rules(false));
    editor.setDecorations(below, rules(true));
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
