import * as vscode from 'vscode';
import { VIEW_SCHEME, type Link, type RunParams, type TreeNode } from '../../server/src/protocol';
import { inert } from './inert';
import { Landings } from './landings';
import { Notes } from './notes';
import { Pages } from './pages';
import { Server } from './server';
import { Trail } from './trail';

export { inert };
export { uriOfTab } from './trail';

/** What every feature of the client is given. */
export class Context {
  readonly output = vscode.window.createOutputChannel('Prowlog', { log: true });
  readonly server: Server;
  readonly pages: Pages;
  readonly notes = new Notes();
  readonly landings: Landings;
  readonly trail = new Trail();
  /** Fires with the URI of a run that the user has closed or removed. */
  readonly closedRuns = new vscode.EventEmitter<string>();

  constructor(readonly extension: vscode.ExtensionContext) {
    this.server = new Server(extension, this.output);
    this.keep(this.output, this.server, this.notes, this.closedRuns);
    this.landings = new Landings(this);
    this.pages = new Pages(this);
  }

  keep(...disposables: { dispose(): unknown }[]): void {
    this.extension.subscriptions.push(...disposables);
  }

  /** Registers `prowlog.NAME` for each entry. A command that fails says why, and one that was cancelled says nothing. */
  commands(table: Readonly<Record<string, (...input: never[]) => unknown>>): void {
    for (const [name, run] of Object.entries(table)) {
      const guarded = async (...input: never[]) => {
        try {
          return await run(...input);
        } catch (error) {
          this.report(error);
          return undefined;
        }
      };
      this.keep(vscode.commands.registerCommand(`prowlog.${name}`, guarded));
    }
  }

  readonly report = (error: unknown): void => {
    const { name, message, code } = error as Error & { code?: unknown };
    if (error instanceof vscode.CancellationError || name === 'AbortError' || code === REQUEST_CANCELLED) return;
    this.output.error(error as Error);
    void vscode.window.showErrorMessage(inert(message));
  };
}

const REQUEST_CANCELLED = -32800;

/** A picker that keeps the order of its items while the user types. */
export function orderedPick<T extends vscode.QuickPickItem>(): vscode.QuickPick<T> {
  // The editor has this property, though its API does not yet declare it.
  return Object.assign(vscode.window.createQuickPick<T>(), { sortByLabel: false });
}

/** Shows a picker, and gives the chosen item. Closing it cancels the command. */
export function chosenIn<T extends vscode.QuickPickItem>(pick: vscode.QuickPick<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    pick.onDidAccept(() => pick.selectedItems[0] && resolve(pick.selectedItems[0]));
    pick.onDidHide(() => reject(new vscode.CancellationError()));
    pick.show();
  }).finally(() => {
    pick.dispose();
  });
}

/** What a command was invoked on: a row of the Runs view, a file, or nothing. */
export type Target = TreeNode | vscode.Uri | undefined;

/** The run that a command means: that of its target, else of the active editor, else the active run. */
export function runOf(target?: Target): RunParams {
  if (target instanceof vscode.Uri) return { uri: target.toString() };
  return { uri: target?.path[0] ?? vscode.window.activeTextEditor?.document.uri.toString() };
}

/** The position among the run's failures of the one that a row of the Runs view is, or lies under. */
export function failureOf(target: Target): number | undefined {
  const row = target instanceof vscode.Uri ? undefined : target?.path.findLast((key) => /^failure \d+$/.test(key));
  return row === undefined ? undefined : Number(row.split(' ')[1]);
}

export function cursorOf(editor: vscode.TextEditor): Link {
  return { uri: editor.document.uri.toString(), line: editor.selection.active.line };
}

/** Opens a link with its line in the middle of the editor, and its time and telling words in view. */
export async function show(
  { uri, line, words }: Link,
  { isTyping, ...options }: vscode.TextDocumentShowOptions & { isTyping?: boolean } = {},
): Promise<vscode.TextEditor> {
  const selection = new vscode.Range(line, 0, line, 0);
  const editor = await vscode.window.showTextDocument(vscode.Uri.parse(uri), { ...options, selection });
  editor.revealRange(selection, vscode.TextEditorRevealType.InCenter);
  // The first line stands for the whole document.
  if (line > 0 || words) void vscode.commands.executeCommand('prowlog.land', editor, { line, words, isTyping });
  return editor;
}

/** The column next to another: one that is already there if there is one, so that jumps do not pile columns up. */
export function columnBeside(
  origin: { readonly viewColumn: vscode.ViewColumn | undefined } | undefined,
): vscode.ViewColumn {
  const other = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn !== origin?.viewColumn);
  return origin ? (other?.viewColumn ?? vscode.ViewColumn.Beside) : vscode.ViewColumn.Active;
}

export const isView = ({ scheme, path }: vscode.Uri, kind: string) =>
  scheme === VIEW_SCHEME && path.startsWith(`/${kind}/`);

/** Whether it shows a log, a timeline or a readable view. */
export const isLog = ({ document }: vscode.TextEditor) => /^prowlog(?:-timeline|-readable)?$/.test(document.languageId);

const screenOf = ({ visibleRanges }: vscode.TextEditor) => ({
  top: visibleRanges[0]?.start.line ?? 0,
  bottom: visibleRanges.at(-1)?.end.line ?? 0,
});

export const isOnScreen = (editor: vscode.TextEditor, line: number) =>
  screenOf(editor).top <= line && line <= screenOf(editor).bottom;

export const middleLineOf = (editor: vscode.TextEditor) =>
  Math.floor((screenOf(editor).top + screenOf(editor).bottom) / 2);

/** The cursor's line if it is on screen, else the line in the middle. */
export const readingLineOf = (editor: vscode.TextEditor) =>
  isOnScreen(editor, editor.selection.active.line) ? editor.selection.active.line : middleLineOf(editor);

/** The last line of a selection, which is not the one at whose very start it ends. */
export const lastLineOf = ({ start, end }: vscode.Range) =>
  end.character === 0 && end.line > start.line ? end.line - 1 : end.line;

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}
