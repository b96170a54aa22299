// Wherever the user is sent to a line, its time, its telling words and its true number are in view.
import * as vscode from 'vscode';
import type { Landing, Link, Synced } from '../../server/src/protocol';
import type { Context } from './context';
import { inert } from './inert';
import type { Note } from './notes';

/** What is surely in view of a line in one of two editors side by side: a row of it, or a screenful if it wraps. */
const IN_VIEW = { unwrapped: 48, wrapped: 800 };

/** With `isTyping`, the focus may not move even for a moment, since the user's next keys would go into the file. */
type Target = Omit<Link, 'uri'> & { readonly isTyping?: boolean | undefined };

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
  private readonly lenses = new WeakMap<vscode.TextDocument, vscode.CodeLens>();
  private readonly lensesChanged = new vscode.EventEmitter<void>();
  private readonly wrapped = new WeakSet<vscode.TextDocument>();
  /** The latest landing in each editor, so that a slow answer does not undo a later one. */
  private readonly latest = new WeakMap<vscode.TextEditor, object>();

  constructor(private readonly context: Context) {
    const { Mouse, Keyboard } = vscode.TextEditorSelectionChangeKind;
    context.notes.add('landing', (document) => [this.notes.get(document) ?? []].flat());
    context.keep(
      vscode.Disposable.from(this.line, this.edge, this.words, this.lensesChanged),
      vscode.languages.registerCodeLensProvider(['prowlog', 'prowlog-timeline'], {
        onDidChangeCodeLenses: this.lensesChanged.event,
        provideCodeLenses: (document) => [this.lenses.get(document) ?? []].flat(),
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (kind === Mouse || kind === Keyboard) this.clear(textEditor);
      }),
    );
    context.commands({ land: (editor: vscode.TextEditor, target: Target) => this.land(editor, target) });
  }

  /** Marks a line and scrolls to it. The cursor stays where it is. */
  async land(
    editor: vscode.TextEditor,
    { line, words, isTyping }: Target,
    synced?: Omit<Synced, 'link'>,
  ): Promise<void> {
    const { document } = editor;
    const turn = {};
    this.latest.set(editor, turn);
    const landing = await this.context.server.request('prowlog/landing', { uri: document.uri.toString(), line, words });
    if (this.latest.get(editor) !== turn || line >= document.lineCount) return;
    const at = landing.range;
    const marked = at && new vscode.Range(at.line, at.column, at.endLine, at.endColumn);
    const wraps = await this.wrapIfNeeded(editor, line, isTyping);
    const { range, note } = viewOf(document, line, marked, { ...landing, wraps, distance: synced?.distance });
    this.clear(editor);
    editor.setDecorations(synced?.covers === false ? this.edge : this.line, [new vscode.Range(line, 0, line, 0)]);
    editor.setDecorations(this.words, marked ? [marked] : []);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenter);
    // Scrolling sideways would lose the time and the number, so the words are repeated above the line.
    const isOutOfView = marked ? marked.end.character > IN_VIEW.unwrapped : vscode.window.tabGroups.all.length > 1;
    if (!wraps && isOutOfView && landing.words) {
      this.lenses.set(document, new vscode.CodeLens(range, { title: inert(landing.words), command: '' }));
      this.lensesChanged.fire();
    }
    if (!note) return;
    this.notes.set(document, note);
    this.context.notes.refresh();
  }

  /**
   * Answers whether the document wraps. Dumps and reports keep their own languages, which do not, so for a long line
   * this does once what Alt+Z does. Our own languages follow the user's setting.
   */
  private async wrapIfNeeded(
    { document, viewColumn }: vscode.TextEditor,
    line: number,
    isTyping = false,
  ): Promise<boolean> {
    const isSet = vscode.workspace.getConfiguration('editor', document).get('wordWrap') !== 'off';
    if (isSet || this.wrapped.has(document)) return true;
    const isShort = document.lineAt(line).text.length <= IN_VIEW.unwrapped;
    if (isShort || isTyping || document.languageId.startsWith('prowlog') || viewColumn === undefined) return false;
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
    if (this.lenses.delete(editor.document)) this.lensesChanged.fire();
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
  const start = new vscode.Position(line, 0);
  const noteAt = ({ line, character }: vscode.Position, ...parts: (string | false | undefined)[]) => {
    const text = parts.filter(Boolean).join(' · ');
    return text === '' ? undefined : { line, column: character, text: `${text} ▸` };
  };
  if (wraps && words && document.offsetAt(words.start) - document.offsetAt(start) > IN_VIEW.wrapped) {
    const note = noteAt(words.start, trueLine !== undefined && `line ${trueLine}`, time, distance);
    return { range: new vscode.Range(words.start, words.start), note };
  }
  const reach = IN_VIEW[wraps ? 'wrapped' : 'unwrapped'];
  // A line may have no time, or have it in seconds since 1970 or in another zone.
  const showsTime = time === undefined || document.lineAt(line).text.slice(0, reach).includes(time.slice(0, 8));
  return {
    range: new vscode.Range(start, wraps && words ? words.start : start),
    note: noteAt(start, !showsTime && time, distance),
  };
}
