import * as vscode from 'vscode';
import { inert, isLog, lastLineOf, type Context } from '../context';
import { coalesced } from './editors';

/** Shows the cursor's instant and its distance to the failure, or how long a selection lasts. */
export function registerStatus(context: Context): void {
  const { server } = context;
  const item = vscode.window.createStatusBarItem('prowlog.time', vscode.StatusBarAlignment.Right, 101);
  item.name = 'Prowlog: time at the cursor';
  item.command = 'prowlog.goToTime';
  const update = coalesced(
    async () => {
      const editor = vscode.window.activeTextEditor;
      if (!editor || !isLog(editor) || !server.isRunning) {
        item.hide();
        return;
      }
      const { selection, document } = editor;
      const lines = { line: selection.start.line, endLine: lastLineOf(selection) };
      const moment = await server.request('prowlog/moment', { uri: document.uri.toString(), ...lines });
      if (!moment) {
        item.hide();
        return;
      }
      item.text = `$(clock) ${inert(moment.text)}`;
      item.tooltip = `${moment.tooltip}\nClick to go to a time`;
      item.show();
    },
    (error) => context.output.error(error as Error),
  );
  context.keep(
    vscode.Disposable.from(item),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeTextEditorSelection(update),
    vscode.workspace.onDidOpenTextDocument(update),
    server.onDidChange(update),
  );
}
