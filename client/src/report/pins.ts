import * as vscode from 'vscode';
import { pinnedText, type Link, type Pin } from '../../../server/src/protocol';
import type { Context } from '../context';
import { selectedLines } from './selection';

const STORAGE_KEY = 'pins';
const MOST_AT_ONCE = 100;
const FARTHEST_MOVE = 500;

/** A pin, and the line of the document in which it was made. */
type ShownPin = Pin & { readonly shown: Link };

const isSame = (a: Pin, b: Pin) => a.run === b.run && a.file === b.file && a.line === b.line;

/** Edits come last first, so each one's range holds for the pin as the edits before it left it. */
function afterEdits(
  pin: ShownPin,
  document: vscode.TextDocument,
  edits: readonly vscode.TextDocumentContentChangeEvent[],
): ShownPin {
  const textAt = (line: number) =>
    line >= 0 && line < document.lineCount ? pinnedText(document.lineAt(line).text) : undefined;
  let { line } = pin.shown;
  let isRetyped = false;
  for (const { range, text } of edits) {
    const added = text.split('\n').length - 1 - (range.end.line - range.start.line);
    if (range.end.isBeforeOrEqual(new vscode.Position(line, 0))) line += added;
    isRetyped ||= range.isSingleLine && range.start.line === line && added === 0;
  }
  // A line that was changed, as to hide a host's name, stays pinned.
  const texts = isRetyped ? [...(pin.texts ?? []).slice(0, 1), textAt(line) ?? ''] : pin.texts;
  // An edit may replace many lines at once, as reverting the file does.
  const isPinned = (each: number) => texts?.some((text) => text === textAt(each)) ?? true;
  const moves = Array.from({ length: FARTHEST_MOVE }, (_, distance) => [line - distance, line + distance]);
  line = isPinned(line) ? line : (moves.flat().find(isPinned) ?? line);
  return { ...pin, line: line + 1, texts, shown: { ...pin.shown, line } };
}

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
      vscode.workspace.onDidChangeTextDocument((event) => this.follow(event)),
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

  /** Unpins all of a run's lines, and offers to pin them again. */
  async clear(run: string | undefined): Promise<void> {
    const removed = this.all.filter((pin) => pin.run === run);
    if (removed.length === 0) throw new Error('This run has no pinned lines.');
    await this.save(this.all.filter((pin) => pin.run !== run));
    const message = `Removed ${removed.length === 1 ? 'the pin' : `${removed.length} pins`} from this run's issue report.`;
    void vscode.window.showInformationMessage(message, 'Undo').then(async (answer) => {
      if (answer) await this.save([...this.all.filter((pin) => !removed.some((old) => isSame(old, pin))), ...removed]);
    });
  }

  /** Keeps pins on their lines while a file is edited. */
  private follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const isHere = ({ shown }: ShownPin) => shown.uri === document.uri.toString();
    if (!/^(?:file|untitled)$/.test(document.uri.scheme) || !this.all.some(isHere)) return;
    void this.save(this.all.map((pin) => (isHere(pin) ? afterEdits(pin, document, contentChanges) : pin)));
  }

  private async save(pins: readonly ShownPin[]): Promise<void> {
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
