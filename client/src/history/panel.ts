import * as vscode from 'vscode';
import type { HistoryQuestion } from '../../../server/src/protocol';
import { openRunAt } from '../compare/open-run-at';
import { readingRuns } from '../compare/progress';
import type { Context } from '../context';
import { fillWebview } from '../webview/shell';
import type { FromPage, Shown } from './messages';

export const TITLE = 'Is it new?';

export async function readHistory(context: Context, question: HistoryQuestion, withCauses = false): Promise<Shown> {
  const limit = vscode.workspace.getConfiguration('prowlog').get('history.runs', 50);
  const title = withCauses ? 'Reading the logs of the failed runs' : "Reading the job's history";
  const page = await readingRuns(context, title, (progressToken, token) =>
    context.server.request('prowlog/history', { ...question, limit, withCauses, progressToken }, token),
  );
  return { question, page };
}

/** The page of one history. It asks the bucket for nothing unless the user clicks. */
export class HistoryPanel {
  private isReading = false;
  private isDisposed = false;

  constructor(
    private readonly context: Context,
    private readonly panel: vscode.WebviewPanel,
    private shown: Shown,
  ) {
    const { extensionUri } = context.extension;
    panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message).catch(context.report));
    panel.onDidDispose(() => (this.isDisposed = true));
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media/icon.png');
    panel.title = this.title;
    fillWebview(panel.webview, extensionUri, 'history', TITLE);
  }

  async reveal(shown: Shown): Promise<void> {
    this.panel.reveal();
    await this.show(shown);
  }

  private get title(): string {
    const { isOfRun, runs, title } = this.shown.page;
    return `History: ${(isOfRun ? runs.at(-1)?.name : undefined) ?? title}`;
  }

  private async show(shown: Shown): Promise<void> {
    this.shown = shown;
    if (!this.isDisposed) await this.panel.webview.postMessage(shown);
  }

  private async readAgain(withCauses: boolean): Promise<void> {
    if (this.isReading) return;
    this.isReading = true;
    try {
      const { question, page } = this.shown;
      // The run may have been closed since, and its URL still names it.
      const isOpen = this.context.server.runs.some(({ uri }) => uri === question.uri);
      const url = question.url ?? (isOpen ? undefined : page.runs.at(-1)?.url);
      await this.show({ ...(await readHistory(this.context, { ...question, url }, withCauses)), question });
    } finally {
      this.isReading = false;
    }
  }

  private async receive(message: FromPage): Promise<unknown> {
    switch (message.kind) {
      case 'ready':
        return this.show(this.shown);
      case 'causes':
        return this.readAgain(true);
      case 'refresh':
        return this.readAgain(false);
      case 'open':
        return openRunAt(message.url);
      case 'browse':
        // As a string: a `Uri` would lose the escapes in a search's query.
        return vscode.commands.executeCommand('vscode.open', message.url);
      case 'reveal':
        return vscode.commands.executeCommand('prowlog.revealPlace', message.place);
      case 'compare': {
        const folder = await openRunAt(message.red);
        return folder && vscode.commands.executeCommand('prowlog.compare', vscode.Uri.file(folder), message.green);
      }
    }
  }
}
