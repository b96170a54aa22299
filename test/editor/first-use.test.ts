// editor: { workspace: test/fixtures/unrelated }
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

const ERROR = 'E0304 09:00:00.000000       1 a.go:1] write /var/lib/a: no space left on device\n';
const activeName = () => vscode.window.activeTextEditor?.document.uri.path.split('/').at(-1);

describe('a first use, in a workspace without runs', () => {
  let ui, server;
  before(async () => {
    ui = await workbench();
    ({ server } = await vscode.extensions.getExtension('prowlog.prowlog').activate());
  });

  it('leaves other logs alone, starts no server, and offers the ways in', async () => {
    const { document } = await vscode.window.showTextDocument(workspaceFile('shop.log'));
    await vscode.commands.executeCommand('prowlog.runs.focus');
    await ui.page.getByRole('button', { name: 'Open artifact folder' }).last().waitFor();
    await sleep(1500);
    assert.deepEqual([document.languageId, server.isWanted], ['log', false]);
  });

  it('opens the sample at why it failed, and makes no run of the workspace', async () => {
    await ui.command('Prowlog: Open sample run');
    await ui.webview().locator('.cause', { hasText: 'capd-manager' }).waitFor();
    await ui.treeItem(/sample-cluster-api-e2e/).waitFor();
    assert.equal(server.runs.length, 1);
  });

  it('leads to the failure in the build log, whose lens leads back', async () => {
    await ui.webview().locator('.failure .link').click();
    await eventually(() => activeName() === 'build-log.txt');
    const { document, selection } = vscode.window.activeTextEditor;
    assert.match(document.lineAt(selection.active.line).text, /old Machines remain/);
    await ui.page.locator('.breadcrumbs-control', { hasText: 'Should pivot' }).waitFor();
    await ui.page.locator('.codelens-decoration').getByText('Why did this fail?').click();
    await eventually(() => vscode.window.tabGroups.activeTabGroup.activeTab.label.startsWith('Why: '));
  });

  it('lists the unhealthy objects', async () => {
    await ui.command('Prowlog: Show unhealthy objects');
    await eventually(() => activeName() === 'Unhealthy objects');
    assert.match(
      vscode.window.activeTextEditor.document.getText(),
      /Pod .*capd-controller-manager-[^]*ImagePullBackOff/,
    );
  });

  it('comes back with its runs when the server is killed', async () => {
    const { pid } = server.client._serverProcess;
    process.kill(pid, 'SIGKILL');
    await eventually(() => server.isRunning && server.client._serverProcess.pid !== pid);
    await eventually(async () =>
      (await server.request('prowlog/runs', null)).some(({ uri, isActive }) => isActive && uri.endsWith('sample/run')),
    );
  });

  it('recognises a klog file of any name, and a pasted excerpt', async () => {
    await vscode.workspace.fs.writeFile(workspaceFile('anything.log'), Buffer.from(ERROR));
    await vscode.window.showTextDocument(workspaceFile('anything.log'));
    await eventually(() => vscode.window.activeTextEditor.document.languageId === 'prowlog');
    await eventually(() => vscode.languages.getDiagnostics(workspaceFile('anything.log')));
    const editor = await vscode.window.showTextDocument(await vscode.workspace.openTextDocument());
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), `  ${ERROR}`));
    const [{ message }] = await eventually(() => vscode.languages.getDiagnostics(editor.document.uri));
    assert.match(message, /disk is full/);
  });
});
