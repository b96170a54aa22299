// editor: { workspace: empty, theme: hc-dark, restricted: true }
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

describe('the editor harness', () => {
  let ui;
  before(async () => {
    ui = await workbench();
    writeFileSync(workspaceFile('notes.txt').fsPath, 'first line\nsecond line\n');
  });

  it('gives the theme and the trust that the suite asks for', async () => {
    assert.equal(vscode.workspace.isTrusted, false);
    await eventually(() => vscode.window.activeColorTheme.kind === vscode.ColorThemeKind.HighContrast);
  });

  it('opens a file, hovers and uses the palette as a user does', async () => {
    vscode.languages.registerHoverProvider('plaintext', { provideHover: (_, at) => new vscode.Hover(`on ${at.line}`) });
    await ui.openFile(workspaceFile('notes.txt').fsPath);
    assert.equal(await ui.hover('second'), 'on 1');
    await ui.command('View: Close All Editors');
    await eventually(() => vscode.window.visibleTextEditors.length === 0);
    await ui.treeItem('notes.txt').click();
    await eventually(() => vscode.window.activeTextEditor?.document.fileName.endsWith('notes.txt'));
  });

  it('clicks in a webview', async () => {
    const { webview } = vscode.window.createWebviewPanel('probe', 'Probe', vscode.ViewColumn.One, {
      enableScripts: true,
    });
    const message = new Promise((resolve) => webview.onDidReceiveMessage(resolve));
    webview.html = `<button onclick="acquireVsCodeApi().postMessage('clicked')">Go</button>`;
    await ui.webview().getByText('Go').click();
    assert.equal(await message, 'clicked');
  });
});
