import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { AnswerPage, Chosen } from '../../../server/src/protocol';
import { columnBeside, show, type Context } from '../context';
import { coalesced } from '../timeline/editors';
import { fillWebview } from '../webview/shell';
import type { Action, Address, Destination, FromPage, ToPage } from './messages';

export const TITLE = 'Why did this fail?';
/** A partial answer stays long enough to be read, and ranking does not crowd out the reading of the run. */
const PARTIAL_STAYS_MS = 1000;

/** The page of one run. It follows the run, and closes with it. */
export class WhyPanel {
  private page: AnswerPage | undefined;
  private isDisposed = false;
  private clicks = 0;
  private readonly refresh: () => void;

  constructor(
    private readonly context: Context,
    private readonly panel: vscode.WebviewPanel,
    private address: Address,
  ) {
    const { server, extension, report } = context;
    this.refresh = coalesced(async () => {
      await this.send();
      if (this.page?.answer.partial !== undefined) await pause(PARTIAL_STAYS_MS);
    }, report);
    const listeners = [
      server.onDidChange((runs) => runs.some(({ uri }) => uri === address.uri) && this.refresh()),
      context.closedRuns.event((uri) => uri === address.uri && void panel.dispose()),
      panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message).catch(report)),
      panel.onDidChangeViewState(() => this.cameIntoView()),
    ];
    panel.onDidDispose(() => {
      this.isDisposed = true;
      for (const listener of listeners) listener.dispose();
    });
    panel.iconPath = vscode.Uri.joinPath(extension.extensionUri, 'media/icon.png');
    fillWebview(panel.webview, extension.extensionUri, 'why', TITLE);
  }

  async reveal(chosen: Chosen | undefined): Promise<void> {
    this.panel.reveal();
    if (chosen) await this.receive({ kind: 'choose', chosen });
  }

  /** Commands mean the active run, and so does Problems. */
  private cameIntoView(): void {
    if (!this.panel.active || !this.page) return;
    this.context.server.request('prowlog/activate', { uri: this.address.uri }).catch(this.context.report);
  }

  private async send(): Promise<void> {
    // A hidden page is unloaded, and asks again when it shows.
    if (this.isDisposed || !this.panel.visible) return;
    const { address } = this;
    const isFirst = !this.page;
    const answer = await this.context.server.request('prowlog/answer', { ...address, reopens: isFirst }).then(
      (page) => ({ page }),
      (error: unknown) => ({ problem: (error as Error).message }),
    );
    if ((this.isDisposed as boolean) || address !== this.address) return;
    this.page = 'page' in answer ? answer.page : undefined;
    if (this.page) this.panel.title = `Why: ${this.page.title}`;
    if (isFirst) this.cameIntoView();
    await this.panel.webview.postMessage({ address, ...answer } satisfies ToPage);
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === 'act') await this.act(message.action);
    else if (message.kind === 'open') await this.open(message.source, message.keepsFocus);
    else {
      if (message.kind === 'choose') this.address = { uri: this.address.uri, chosen: message.chosen };
      await this.send();
    }
  }

  /** Beside this page, and not beside the active editor: the editor learns late that a webview has the focus. */
  private async open({ file, line, words }: Destination, preserveFocus: boolean): Promise<void> {
    if (!this.page) return;
    const click = ++this.clicks;
    const link = await this.context.server.request('prowlog/linkTo', { root: this.page.root, file, line });
    // A file that took long to read must not replace one that was asked for since.
    if (click === this.clicks)
      await show({ ...link, words }, { viewColumn: columnBeside(this.panel), preserveFocus, isTyping: preserveFocus });
  }

  private async act(action: Action): Promise<void> {
    const { account, url } = this.page ?? {};
    const run = vscode.Uri.parse(this.address.uri);
    // As a row of the Runs view names a failure.
    const failure = { path: [this.address.uri, ...(account ? [`failure ${account.index}`] : [])] };
    const commands: Record<Action, [string, ...unknown[]]> = {
      report: ['prowlog.copyReport', failure],
      timeline: ['prowlog.showTimeline', failure],
      picture: ['prowlog.showPicture', failure],
      compare: ['prowlog.compare', run],
      history: ['prowlog.history', run, { test: account?.test }],
      objects: ['prowlog.showUnhealthy', run],
      prow: ['vscode.open', url && vscode.Uri.parse(url)],
    };
    await vscode.commands.executeCommand(...commands[action]);
  }
}
