import * as vscode from 'vscode';
import { isLog, type Context } from '../context';
import { coalesced } from './editors';

/** Says above a line that the log was silent for long before it, and above a log's last line that it ended early. */
export function registerSilences(context: Context): void {
  const { server } = context;
  const ruler = vscode.window.createTextEditorDecorationType({
    overviewRulerColor: new vscode.ThemeColor('editorInfo.foreground'),
    overviewRulerLane: vscode.OverviewRulerLane.Left,
  });
  const lenses = new WeakMap<vscode.TextDocument, vscode.CodeLens[]>();
  const changed = new vscode.EventEmitter<void>();
  const mark = async (editor: vscode.TextEditor) => {
    const { document } = editor;
    const silences = await server.request('prowlog/silences', { uri: document.uri.toString() });
    const fresh = silences
      .filter(({ line }) => line >= 0 && line < document.lineCount)
      .map(({ line, text, isAfter }) => {
        const title = isAfter ? `$(debug-stop) The last line: the log ${text}` : `$(debug-pause) ${text}`;
        return new vscode.CodeLens(new vscode.Range(line, 0, line, 0), { title, command: '' });
      });
    const isNew = JSON.stringify(fresh) !== JSON.stringify(lenses.get(document) ?? []);
    lenses.set(document, fresh);
    if (isNew) changed.fire();
    editor.setDecorations(
      ruler,
      fresh.map(({ range }) => range),
    );
  };
  const update = coalesced(
    async () => {
      if (server.isRunning) await Promise.all(vscode.window.visibleTextEditors.filter(isLog).map(mark));
    },
    (error) => context.output.error(error as Error),
  );
  context.keep(
    ruler,
    changed,
    vscode.languages.registerCodeLensProvider('prowlog', {
      onDidChangeCodeLenses: changed.event,
      provideCodeLenses: (document) => lenses.get(document),
    }),
    vscode.window.onDidChangeVisibleTextEditors(update),
    vscode.workspace.onDidOpenTextDocument(update),
    server.onDidChange(update),
  );
}
