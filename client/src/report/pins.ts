import * as vscode from 'vscode';
import type { Link, Pin } from '../../../server/src/protocol';
import type { Context } from '../context';
import { selectedLines } from './selection';

const STORAGE_KEY = 'pins';
const MOST_AT_ONCE = 100;

/** A pin, and the line of the document in which it was made. */
type ShownPin = Pin & { readonly shown: Link };

const isSame = (a: Pin, b: Pin) => a.run === b.run && a.file === b.file && a.line === b.line;

/** The lines that the user has chosen for reports. They outlast the window. */
export class Pins {
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.wordHighlightStrongBackground'),
    overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.infoForeground'),
  });

  constructor(private readonly context: Context) {
    context.keep(
      vscode.Disposable.from(this.decoration),
      vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    );
    this.draw();
  }

  get all(): ShownPin[] {
    return this.context.extension.workspaceState.get(STORAGE_KEY, []);
  }

  /** Pins the selected lines, or unpins them if they all are pinned. */
  async toggle(editor: vscode.TextEditor): Promise<void> {
    const chosen = await this.pinsOfSelection(editor);
    const fresh = chosen.filter((pin) => !this.all.some((old) => isSame(old, pin)));
    const kept = this.all.filter((old) => fresh.length > 0 || !chosen.some((pin) => isSame(old, pin)));
    await this.save([...kept, ...fresh]);
    const total = this.all.filter(({ run }) => run === chosen[0]?.run).length;
    const done = fresh.length > 0 ? 'Pinned' : 'Unpinned';
    vscode.window.setStatusBarMessage(`$(pinned) ${done}. Lines in this run's issue report: ${total}`, 4000);
  }

  async save(pins: readonly ShownPin[]): Promise<void> {
    await this.context.extension.workspaceState.update(STORAGE_KEY, pins);
    this.draw();
  }

  private async pinsOfSelection(editor: vscode.TextEditor): Promise<ShownPin[]> {
    const ranges = editor.selections.map((selection) => selectedLines(editor, selection));
    if (ranges.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0) > MOST_AT_ONCE) {
      throw new Error(`Select at most ${MOST_AT_ONCE} lines. For more, copy the artifact's link.`);
    }
    const pins: ShownPin[] = [];
    for (const { uri, line, endLine } of ranges) {
      const found = await this.context.server.request('prowlog/pins', { uri, line, endLine });
      pins.push(...found.flatMap((pin, at) => (pin ? [{ ...pin, shown: { uri, line: line + at } }] : [])));
    }
    if (pins.length === 0) throw new Error('This line is not part of a run.');
    return pins;
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const here = this.all.filter(({ shown }) => shown.uri === editor.document.uri.toString());
      const hoverMessage = 'Pinned to the issue report';
      editor.setDecorations(
        this.decoration,
        here.map(({ shown: { line } }) => ({ range: new vscode.Range(line, 0, line, 0), hoverMessage })),
      );
    }
  }
}
