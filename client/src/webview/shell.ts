// What every webview of the extension is made of: `dist/NAME.js` and `media/NAME.css`, and nothing else.
import * as vscode from 'vscode';

/** Nothing of the run is in the page: it comes by message, and is only ever set as text. */
export function fillWebview(webview: vscode.Webview, root: vscode.Uri, name: string, title: string): void {
  const address = (path: string) => webview.asWebviewUri(vscode.Uri.joinPath(root, path)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  webview.options = {
    enableScripts: true,
    enableForms: false,
    localResourceRoots: ['dist', 'media'].map((folder) => vscode.Uri.joinPath(root, folder)),
  };
  webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="stylesheet" href="${address(`media/${name}.css`)}">
</head>
<body><script nonce="${nonce}" src="${address(`dist/${name}.js`)}"></script></body>
</html>`;
}
