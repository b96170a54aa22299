// editor: { workspace: empty }
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { root, workbench, workspaceFile } from './harness';

describe('searching a run outside the workspace', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'prowlog-search-'));
  after(() => rmSync(scratch, { recursive: true, force: true }));

  it('finds text in it alone, whatever its name and its ignore files', async () => {
    const [ui, folder] = [await workbench(), join(scratch, 'red, [old] run')];
    cpSync(join(root, 'test/fixtures/pivot/run'), folder, { recursive: true });
    mkdirSync(join(folder, '.prowlog'));
    writeFileSync(join(folder, '.ignore'), '*.log\n');
    const files = ['a.log', '.prowlog/ledger.jsonl', '../outside.txt'].map((name) => join(folder, name));
    for (const path of [...files, workspaceFile('notes.txt').fsPath]) writeFileSync(path, 'a needle\n');
    await vscode.commands.executeCommand('prowlog.openFolder', vscode.Uri.file(folder));
    await ui.command('Prowlog: Search this run');
    const box = ui.page.locator('.search-view .search-container textarea').first();
    await box.fill('needle');
    await box.press('Enter');
    await ui.page
      .getByText('1 result in 1 file')
      .first()
      .waitFor()
      .finally(() => ui.screenshot('search.png'));
    await ui.treeItem('a.log').waitFor();
  });
});
