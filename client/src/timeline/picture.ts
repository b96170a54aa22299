import * as vscode from 'vscode';
import type { PictureMessage } from '../../../server/src/protocol';
import { runOf, show, type Context, type Target } from '../context';
import type { OpenTimeline } from './documents';
import { coalesced, whileReading } from './editors';

/** One panel for each run. */
export function registerPicture(context: Context, open: OpenTimeline): void {
  const panels = new Map<string, vscode.WebviewPanel>();
  context.commands({
    async showPicture(target: Target) {
      const { uri, name } = await whileReading(() => context.server.request('prowlog/scanned', runOf(target)));
      const known = panels.get(uri);
      if (known) {
        known.reveal();
        return;
      }
      const panel = createPanel(context, uri, name, open);
      panels.set(uri, panel);
      panel.onDidDispose(() => panels.delete(uri));
    },
  });
}

function createPanel(context: Context, uri: string, name: string, open: OpenTimeline): vscode.WebviewPanel {
  const { server, extension } = context;
  const panel = vscode.window.createWebviewPanel('prowlog.picture', `Picture of ${name}`, vscode.ViewColumn.Active, {
    enableScripts: true,
    enableForms: false,
    retainContextWhenHidden: true,
    localResourceRoots: ['dist', 'media'].map((folder) => vscode.Uri.joinPath(extension.extensionUri, folder)),
  });
  const { webview } = panel;
  const send = coalesced(async () => {
    await webview.postMessage(await server.request('prowlog/picture', { uri }));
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
  webview.html = pageOf(webview, extension.extensionUri);
  return panel;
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

/** Nothing of the run is in the page: it comes by message, and is only ever set as text. */
function pageOf(webview: vscode.Webview, root: vscode.Uri): string {
  const address = (path: string) => webview.asWebviewUri(vscode.Uri.joinPath(root, path)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Timeline picture</title>
<link rel="stylesheet" href="${address('media/picture.css')}">
</head>
<body><script nonce="${nonce}" src="${address('dist/picture.js')}"></script></body>
</html>`;
}
