// Wherever the user is sent to a line, its time, its telling words and its true number are in view.
import * as vscode from 'vscode';
import type { Landing, Synced } from '../../server/src/protocol';
import type { Context } from './context';
import type { Note } from './notes';

/** What is surely in view of a line in one of two editors side by side: a row of it, or a screenful if it wraps. */
const IN_VIEW = { unwrapped: 48, wrapped: 800 };
/** Asking for more than fits scrolls the start of a range to the left edge. */
const WIDER_THAN_ANY_EDITOR = 400;

const colour = (name: string) => new vscode.ThemeColor(name);

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
const focusGroup = (column: vscode.ViewColumn) =>
  vscode.commands.executeCommand(`workbench.action.focus${ORDINALS[column - 1] ?? 'Last'}EditorGroup`);

export class Landings {
  private readonly line = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: colour('editor.rangeHighlightBackground'),
    borderColor: colour('focusBorder'),
    borderStyle: 'solid',
    borderWidth: '0 0 0 2px',
    overviewRulerColor: colour('editorOverviewRuler.findMatchForeground'),
  });
  /** For a log that does not cover the time: its nearest line is only its edge. */
  private readonly edge = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    borderColor: colour('editorWarning.foreground'),
    borderStyle: 'dashed',
    borderWidth: '0 0 0 2px',
  });
  private readonly words = vscode.window.createTextEditorDecorationType({
    backgroundColor: colour('editor.findMatchHighlightBackground'),
    color: colour('editor.foreground'),
    outline: '1px solid',
    outlineColor: colour('contrastActiveBorder'),
    fontWeight: 'bold',
  });
  private readonly notes = new WeakMap<vscode.TextDocument, Note>();
  private readonly wrapped = new WeakSet<vscode.TextDocument>();
  /** The latest landing in each editor, so that a slow answer does not undo a later one. */
  private readonly latest = new WeakMap<vscode.TextEditor, object>();

  constructor(private readonly context: Context) {
    const { Mouse, Keyboard } = vscode.TextEditorSelectionChangeKind;
    context.notes.add('landing', (document) => [this.notes.get(document) ?? []].flat());
    context.keep(
      vscode.Disposable.from(this.line, this.edge, this.words),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (kind === Mouse || kind === Keyboard) this.clear(textEditor);
      }),
    );
    context.commands({ land: (editor: vscode.TextEditor, line: number) => this.land(editor, line) });
  }

  /** Marks a line and scrolls to it. The cursor stays where it is. */
  async land(editor: vscode.TextEditor, line: number, synced?: Omit<Synced, 'link'>): Promise<void> {
    const { document } = editor;
    const turn = {};
    this.latest.set(editor, turn);
    const landing = await this.context.server.request('prowlog/landing', { uri: document.uri.toString(), line });
    if (this.latest.get(editor) !== turn || line >= document.lineCount) return;
    const { words } = landing;
    const marked = words && new vscode.Range(words.line, words.column, words.endLine, words.endColumn);
    const wraps = await this.wrapIfNeeded(editor, line);
    const { range, note } = viewOf(document, line, marked, { ...landing, wraps, distance: synced?.distance });
    this.clear(editor);
    editor.setDecorations(synced?.covers === false ? this.edge : this.line, [new vscode.Range(line, 0, line, 0)]);
    editor.setDecorations(this.words, marked ? [marked] : []);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenter);
    if (!note) return;
    this.notes.set(document, note);
    this.context.notes.refresh();
  }

  /**
   * Answers whether the document wraps. Dumps and reports keep their own languages, which do not, so for a long line
   * this does once what Alt+Z does. Our own languages follow the user's setting.
   */
  private async wrapIfNeeded({ document, viewColumn }: vscode.TextEditor, line: number): Promise<boolean> {
    const isSet = vscode.workspace.getConfiguration('editor', document).get('wordWrap') !== 'off';
    if (isSet || this.wrapped.has(document)) return true;
    const isShort = document.lineAt(line).text.length <= IN_VIEW.unwrapped;
    if (isShort || document.languageId.startsWith('prowlog') || viewColumn === undefined) return false;
    this.wrapped.add(document);
    // The command acts on the editor that has the focus, which is then given back.
    const focused = vscode.window.tabGroups.activeTabGroup.viewColumn;
    await focusGroup(viewColumn);
    await vscode.commands.executeCommand('editor.action.toggleWordWrap');
    if (focused !== viewColumn) await focusGroup(focused);
    return true;
  }

  /** Marks the line that other editors follow, and does not scroll. */
  mark(editor: vscode.TextEditor, line: number): void {
    this.clear(editor);
    editor.setDecorations(this.line, [new vscode.Range(line, 0, line, 0)]);
  }

  clear(editor: vscode.TextEditor): void {
    this.latest.delete(editor);
    for (const type of [this.line, this.edge, this.words]) editor.setDecorations(type, []);
    if (this.notes.delete(editor.document)) this.context.notes.refresh();
  }
}

/** What to scroll into view, and a note for whatever the text there does not show. */
function viewOf(
  document: vscode.TextDocument,
  line: number,
  words: vscode.Range | undefined,
  { time, line: trueLine, wraps, distance }: Landing & { wraps: boolean; distance: string | undefined },
): { range: vscode.Range; note: Note | undefined } {
  const reach = IN_VIEW[wraps ? 'wrapped' : 'unwrapped'];
  const start = new vscode.Position(line, 0);
  const noteAt = ({ line, character }: vscode.Position, ...parts: (string | false | undefined)[]) => {
    const text = parts.filter(Boolean).join(' · ');
    return text === '' ? undefined : { line, column: character, text: `${text} ▸` };
  };
  const isFar =
    words && (wraps ? document.offsetAt(words.start) - document.offsetAt(start) : words.end.character) > reach;
  if (isFar) {
    const from = words.start.translate(0, -Math.min(1, words.start.character));
    return {
      range: new vscode.Range(from, from.translate(0, WIDER_THAN_ANY_EDITOR)),
      note: noteAt(words.start, trueLine !== undefined && `line ${trueLine}`, time, distance),
    };
  }
  // A line may have no time, or have it in seconds since 1970 or in another zone.
  const showsTime = time === undefined || document.lineAt(line).text.slice(0, reach).includes(time.slice(0, 8));
  return {
    range: new vscode.Range(start, wraps && words ? words.start : start),
    note: noteAt(start, !showsTime && time, distance),
  };
}
