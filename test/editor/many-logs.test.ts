// editor: { workspace: empty }
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

const LOGS = 200;
const lineOf = (n) => `I0304 09:00:00.${String(n).padStart(3, '0')}000       1 sync.go:12] this is log ${n}\n`;

describe('a run of many logs', () => {
  it('lists them all in the jump list, the nearest first', async () => {
    const [ui, folder] = [await workbench(), workspaceFile('run')];
    mkdirSync(folder.fsPath);
    writeFileSync(join(folder.fsPath, 'started.json'), '{"timestamp": 1709542800}');
    for (let n = 0; n < LOGS; n++) writeFileSync(join(folder.fsPath, `service${n}.log`), lineOf(n));
    await vscode.commands.executeCommand('prowlog.openFolder', folder);
    await vscode.window.showTextDocument(workspaceFile('run/service0.log'));

    await ui.command('Prowlog: Jump to this time in…');
    await eventually(async () => (await ui.quickPickRows().first().innerText()).trim().endsWith('this is log 1'));
    await ui.type(`service${LOGS - 1}`);
    await ui.pick(`service${LOGS - 1}`);
    await eventually(() => vscode.window.activeTextEditor.document.getText() === lineOf(LOGS - 1));
    assert.equal(vscode.window.activeTextEditor.viewColumn, vscode.ViewColumn.Two);
  });
});
