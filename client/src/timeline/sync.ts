import * as vscode from 'vscode';
import type { Synced } from '../../../server/src/protocol';
import { isLog, isOnScreen, middleLineOf, readingLineOf, type Context } from '../context';
import { coalesced } from './editors';

/** The editor reports a scroll that we asked for within this time, or else by bringing our line on screen. */
const ECHO_MS = 400;

interface Follower {
  /** The line that it was sent to. */
  readonly line: number;
  readonly since: number;
  hasArrived: boolean;
}

/**
 * The editor that the user last moved in leads: by its cursor or, once that is scrolled away, by its middle line. The
 * others are scrolled and marked, and are never given the focus or a new selection.
 */
class Sync {
  isOn = false;
  private leader: { editor: vscode.TextEditor; line: number; isScrolled: boolean } | undefined;
  private readonly followers = new WeakMap<vscode.TextEditor, Follower>();
  private readonly update: () => void;

  constructor(private readonly context: Context) {
    this.update = coalesced(
      () => this.moveFollowers(),
      (error) => context.output.error(error as Error),
    );
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.leader = undefined;
    for (const editor of vscode.window.visibleTextEditors) this.context.landings.clear(editor);
    this.chosen(vscode.window.activeTextEditor);
  }

  /** An editor that has been following is read at the line that it was sent to, and not at its old cursor. */
  chosen(editor: vscode.TextEditor | undefined): void {
    const sent = editor && this.followers.get(editor)?.line;
    if (editor) this.lead(editor, sent !== undefined && isOnScreen(editor, sent) ? sent : readingLineOf(editor), false);
  }

  lead(editor: vscode.TextEditor, line: number, isScrolled: boolean): void {
    if (!this.isOn || (this.leader?.editor === editor && this.leader.line === line)) return;
    if (isScrolled) this.context.landings.mark(editor, line);
    else if (this.followers.has(editor) || this.leader?.isScrolled) this.context.landings.clear(editor);
    this.followers.delete(editor);
    this.leader = { editor, line, isScrolled };
    this.update();
  }

  scrolled(editor: vscode.TextEditor): void {
    if (!this.isOn || !isLog(editor)) return;
    const follower = this.followers.get(editor);
    if (follower) {
      const showsItsLine = isOnScreen(editor, follower.line);
      const isEcho = !follower.hasArrived || Date.now() - follower.since < ECHO_MS;
      follower.hasArrived ||= showsItsLine;
      if (showsItsLine || isEcho) return;
    } else if (this.leader?.editor !== editor || !this.leader.isScrolled) {
      if (isOnScreen(editor, editor.selection.active.line)) return;
    }
    this.lead(editor, middleLineOf(editor), true);
  }

  private async moveFollowers(): Promise<void> {
    if (!this.leader) return;
    const { editor: leading, line } = this.leader;
    const others = vscode.window.visibleTextEditors.filter((editor) => editor !== leading && isLog(editor));
    const answers = await this.context.server.request('prowlog/sync', {
      origin: { uri: leading.document.uri.toString(), line },
      others: others.map(({ document }) => document.uri.toString()),
    });
    for (const [index, editor] of others.entries())
      if (this.isLedBy(leading)) await this.follow(editor, answers[index]);
  }

  private isLedBy(editor: vscode.TextEditor): boolean {
    return this.leader?.editor === editor;
  }

  private async follow(current: vscode.TextEditor, synced: Synced | null | undefined): Promise<void> {
    const { landings, trail } = this.context;
    if (!synced) {
      landings.clear(current);
      return;
    }
    const { link } = synced;
    const uri = vscode.Uri.parse(link.uri);
    // The time may lie in another part of a large log.
    const isElsewhere = uri.toString() !== current.document.uri.toString();
    const viewColumn = current.viewColumn ?? vscode.ViewColumn.Beside;
    const editor = isElsewhere
      ? await vscode.window.showTextDocument(uri, { viewColumn, preserveFocus: true, preview: false })
      : current;
    const send = () =>
      this.followers.set(editor, { line: link.line, since: Date.now(), hasArrived: isOnScreen(editor, link.line) });
    send();
    await landings.land(editor, link, synced);
    if (this.followers.has(editor)) send();
    if (isElsewhere) await trail.turned(current.document.uri, editor);
  }
}

export function registerSync(context: Context): void {
  const item = vscode.window.createStatusBarItem('prowlog.sync', vscode.StatusBarAlignment.Right, 102);
  Object.assign(item, { name: 'Prowlog: sync', text: '$(link) Synced', command: 'prowlog.toggleSync' });
  item.tooltip = 'Editors are synced by time. Click to stop.';
  const sync = new Sync(context);
  context.commands({
    toggleSync() {
      sync.toggle();
      if (sync.isOn) item.show();
      else item.hide();
      if (sync.isOn && vscode.window.visibleTextEditors.filter(isLog).length < 2)
        vscode.window.setStatusBarMessage('Open another log beside this one, and it will follow.', 6000);
    },
  });
  context.keep(
    vscode.Disposable.from(item),
    vscode.window.onDidChangeActiveTextEditor((editor) => sync.chosen(editor)),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor: editor }) => {
      if (editor === vscode.window.activeTextEditor) sync.lead(editor, editor.selection.active.line, false);
    }),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => sync.scrolled(textEditor)),
  );
}
