// editor: { vsix: true, restricted: true }
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, root, workbench, workspaceFile } from './harness';

describe('the installed VSIX, in Restricted Mode', () => {
  const extension = vscode.extensions.getExtension('prowlog.prowlog');

  it('activates away from the checkout', async () => {
    assert.ok(!extension.extensionPath.startsWith(root), extension.extensionPath);
    await extension.activate();
    assert.ok(extension.isActive);
  });

  it('colours a build log', async () => {
    const ui = await workbench();
    const { document } = await vscode.window.showTextDocument(workspaceFile('build-log.txt'));
    const { line } = document.positionAt(document.getText().indexOf('Summarizing'));
    await ui.openFile(`${document.fileName}:${line + 1}`);
    await eventually(async () => (await ui.colourOf('Summarizing')) === 'rgb(244, 71, 71)');
  });

  it('holds a server and a sample that work by themselves', () => {
    const inside = (path) => join(extension.extensionPath, path);
    const output = execFileSync(process.execPath, [inside('dist/cli.js'), 'scan', inside('sample/run'), '--json'], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    });
    assert.ok(JSON.parse(output.toString()).findings.some(({ role }) => role === 'cause'));
  });
});
