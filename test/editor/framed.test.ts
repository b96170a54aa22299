// editor: { workspace: empty }
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import * as vscode from 'vscode';
import { REFUSED_LOG } from '../unit/signatures-examples';
import { eventually, workbench, workspaceFile } from './harness';

const LINES = [
  ...Array.from({ length: 30 }, (_, index) => `I0304 09:15:00.000000       1 sync.go:12] routine ${index}`),
  REFUSED_LOG.trimEnd(),
];

/** Frames of 10 bytes, whose length reads as a line break. */
const framed = (text) =>
  Buffer.from(text.replace(/[^]{1,10}/g, (part) => `\x01${'\0'.repeat(6)}${String.fromCharCode(part.length)}${part}`));

describe('a log that the editor takes for binary', () => {
  const editor = () => vscode.window.activeTextEditor;
  const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label));
  const closeAll = () => vscode.commands.executeCommand('workbench.action.closeAllEditors');
  let ui;

  before(async () => {
    ui = await workbench();
    await writeFile(workspaceFile('kubelet.log').fsPath, framed(`${LINES.join('\n')}\n`));
    await writeFile(workspaceFile('build-log.txt').fsPath, 'make: *** [e2e] Error 1\n');
    await vscode.commands.executeCommand('workbench.files.action.refreshFilesExplorer');
    await vscode.commands.executeCommand('prowlog.openFolder', vscode.workspace.workspaceFolders[0].uri);
  });
  beforeEach(closeAll);

  it("opens from the Explorer without Docker's frames, in one tab", async () => {
    await vscode.commands.executeCommand('workbench.view.explorer');
    await ui.treeItem(/kubelet\.log$/).click();
    await eventually(() => editor()?.document.getText() === LINES.join('\n') && tabs().join() === 'kubelet.log');
    await eventually(async () => (await ui.colourOf('sync.go')) !== (await ui.colourOf('routine')));
    await ui.screenshot('framed-explorer.png');
  });

  it('opens from a problem at its line, which has a hover', async () => {
    await vscode.commands.executeCommand('workbench.actions.view.problems');
    await ui.treeItem(/webhook-refused/).click();
    await eventually(() => editor()?.document.lineAt(editor().selection.active.line).text === LINES.at(-1));
    assert.match(await ui.hover('failed calling'), /webhook-refused/);
  });
});
