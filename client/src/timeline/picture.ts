import * as vscode from 'vscode';
import type { PictureAddress, PictureMessage, PictureState, ToPicture } from '../../../server/src/protocol';
import { failureOf, runOf, show, type Context, type Target } from '../context';
import { fillWebview } from '../webview/shell';
import type { OpenTimeline } from './documents';
import { coalesced, whileReading } from './editors';

const VIEW_TYPE = 'prowlog.picture';

/** One panel for each run. */
export function registerPicture(context: Context, open: OpenTimeline): void {
  const shown = new Map<string, { panel: vscode.WebviewPanel; address: PictureAddress }>();
  const adopt = (panel: vscode.WebviewPanel, address: PictureAddress) => {
    shown.get(address.uri)?.panel.dispose();
    shown.set(address.uri, { panel, address });
    panel.onDidDispose(() => shown.delete(address.uri));
    fillPanel(context, panel, address, open);
  };
  context.commands({
    async showPicture(target: Target) {
      const { uri, shortName } = await whileReading(() => context.server.request('prowlog/scanned', runOf(target)));
      const [known, failure] = [shown.get(uri), failureOf(target)];
      if (known && known.address.failure === (failure ?? known.address.failure)) {
        known.panel.reveal();
        return;
      }
      const [title, options] = [`Picture: ${shortName}`, { retainContextWhenHidden: true }];
      adopt(vscode.window.createWebviewPanel(VIEW_TYPE, title, vscode.ViewColumn.Active, options), { uri, failure });
    },
  });
  context.keep(
    context.closedRuns.event((uri) => void shown.get(uri)?.panel.dispose()),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, state: Partial<PictureState> | undefined) {
        if (state?.address) adopt(panel, state.address);
        else panel.dispose();
        return Promise.resolve();
      },
    }),
  );
}

function fillPanel(context: Context, panel: vscode.WebviewPanel, address: PictureAddress, open: OpenTimeline): void {
  const { server, extension } = context;
  const [{ webview }, { uri }] = [panel, address];
  const send = coalesced(async () => {
    // After a reload the run may not be back yet, and a request would be answered for the active one.
    if (!server.runs.some((run) => run.uri === uri)) await server.request('prowlog/openRun', { uri });
    await webview.postMessage({
      address,
      picture: await server.request('prowlog/picture', address),
    } satisfies ToPicture);
  }, context.report);
  const act = async (message: PictureMessage) => {
    if (message.kind === 'ready') {
      send();
      return;
    }
    if (message.kind === 'timeline') {
      const address = await server.request('prowlog/timeline', { uri, window: message.window });
      return open(address, { column: await columnUnder(panel) });
    }
    const link = await server.request('prowlog/spot', { uri, spot: message.spot });
    // The focus stays, so that the keyboard can go on through the picture.
    await show(link, { viewColumn: await columnUnder(panel), preserveFocus: true });
  };
  const changes = server.onDidChange((runs) => {
    const run = runs.find((each) => each.uri === uri);
    if (run?.pending === 0) send();
  });
  panel.onDidDispose(() => void changes.dispose());
  webview.onDidReceiveMessage((message: PictureMessage) => act(message).catch(context.report));
  fillWebview(webview, extension.extensionUri, 'picture', 'Timeline picture');
}

/** Another group of editors. A new one goes below, since both the picture and a log need the width. */
async function columnUnder(panel: vscode.WebviewPanel): Promise<vscode.ViewColumn> {
  if (vscode.window.tabGroups.all.length === 1) {
    await vscode.commands.executeCommand('workbench.action.editorLayoutTwoRows');
    panel.reveal();
    return vscode.ViewColumn.Two;
  }
  const other = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn !== panel.viewColumn);
  return other?.viewColumn ?? vscode.ViewColumn.Beside;
}
