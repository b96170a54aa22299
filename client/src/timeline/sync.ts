import * as vscode from 'vscode';
import type { Synced } from '../../../server/src/protocol';
import { cursorOf, type Context } from '../context';
import { coalesced, isLog } from './editors';

/**
 * Only the active editor leads. The others are scrolled and marked, and are never given the focus or a new selection,
 * so following cannot turn into leading.
 */
export function registerSync(context: Context): void {
  const item = vscode.window.createStatusBarItem('prowlog.sync', vscode.StatusBarAlignment.Right, 102);
  Object.assign(item, { name: 'Prowlog: sync', text: '$(link) Synced', command: 'prowlog.toggleSync' });
  item.tooltip = 'Editors are synced by time. Click to stop.';
  const marks = new SyncMarks();
  let isOn = false;
  const shouldFollow = (leader: vscode.TextEditor) => isOn && vscode.window.activeTextEditor === leader;
  const sync = coalesced(
    async () => {
      const leader = vscode.window.activeTextEditor;
      if (!isOn || !leader) return;
      const others = vscode.window.visibleTextEditors.filter((editor) => editor !== leader && isLog(editor));
      const uris = others.map(({ document }) => document.uri.toString());
      const answers = await context.server.request('prowlog/sync', { origin: cursorOf(leader), others: uris });
      marks.clear(leader);
      for (const [index, editor] of others.entries())
        if (shouldFollow(leader)) await marks.follow(editor, answers[index]);
    },
    (error) => context.output.error(error as Error),
  );
  context.commands({
    toggleSync() {
      isOn = !isOn;
      if (isOn) item.show();
      else item.hide();
      for (const editor of vscode.window.visibleTextEditors) marks.clear(editor);
      if (isOn && vscode.window.visibleTextEditors.filter(isLog).length < 2)
        vscode.window.setStatusBarMessage('Open another log beside this one, and it will follow the cursor.', 6000);
      sync();
    },
  });
  context.keep(
    vscode.Disposable.from(item, marks),
    vscode.window.onDidChangeActiveTextEditor(sync),
    vscode.window.onDidChangeTextEditorSelection(
      ({ textEditor }) => textEditor === vscode.window.activeTextEditor && sync(),
    ),
  );
}

class SyncMarks implements vscode.Disposable {
  private readonly match = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    borderColor: new vscode.ThemeColor('contrastActiveBorder'),
    borderStyle: 'solid',
    borderWidth: '1px 0',
    overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.findMatchForeground'),
  });
  /** For a log that does not cover the time: its nearest line is only its edge. */
  private readonly edge = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    borderColor: new vscode.ThemeColor('editorWarning.foreground'),
    borderStyle: 'dashed',
    borderWidth: '1px 0',
  });

  async follow(current: vscode.TextEditor, synced: Synced | null | undefined): Promise<void> {
    if (!synced) {
      this.clear(current);
      return;
    }
    const { link, covers, distance } = synced;
    const uri = vscode.Uri.parse(link.uri);
    // The time may lie in another part of a large log.
    const editor =
      uri.toString() === current.document.uri.toString()
        ? current
        : await vscode.window.showTextDocument(uri, {
            viewColumn: current.viewColumn ?? vscode.ViewColumn.Beside,
            preserveFocus: true,
            preview: true,
          });
    const range = new vscode.Range(link.line, 0, link.line, 0);
    const color = new vscode.ThemeColor(covers ? 'editorCodeLens.foreground' : 'editorWarning.foreground');
    const before = { contentText: distance, color, fontStyle: 'italic', margin: '0 1em 0 0' };
    editor.setDecorations(covers ? this.edge : this.match, []);
    editor.setDecorations(covers ? this.match : this.edge, [{ range, renderOptions: { before } }]);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenter);
  }

  clear(editor: vscode.TextEditor): void {
    for (const type of [this.match, this.edge]) editor.setDecorations(type, []);
  }

  dispose(): void {
    for (const type of [this.match, this.edge]) type.dispose();
  }
}
