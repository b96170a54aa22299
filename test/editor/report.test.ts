// editor: { workspace: test/fixtures/recorded/webhook-down, settings: { files.autoSave: 'off' } }
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

const { clipboard } = vscode.env;
const PINNED_LINE = 2;

describe('the issue report', () => {
  let ui, editor, pinned;
  // The editor shows no toast for a notification that closely follows several others.
  async function answer(text: string, button: string): Promise<void> {
    await vscode.commands.executeCommand('notifications.showList');
    const notice = ui.page.locator('.notifications-center .monaco-list-row', { hasText: text });
    await notice.getByRole('button', { name: button }).click();
  }
  const edit = (change) => editor.edit(change);

  async function report(): Promise<string> {
    await vscode.commands.executeCommand('notifications.clearAll');
    await vscode.commands.executeCommand('prowlog.copyReport');
    return clipboard.readText();
  }
  /** The first quoted line under "Anything else", with the number of its line. */
  const quotedPin = async () =>
    /Anything else[^#]*?```text\n(.*)\n```\n\n`build-log.txt:(\d+)`/.exec(await report())?.slice(1);
  const expectPin = (text: string, line: number) =>
    eventually(async () => assert.deepEqual(await quotedPin(), [text, String(line)]) ?? true);

  before(async () => {
    ui = await workbench();
    await eventually(() => vscode.languages.getDiagnostics().some(([, all]) => all.length > 0));
    await ui.openFile(`${workspaceFile('build-log.txt').fsPath}:${PINNED_LINE}`);
    editor = await eventually(() => vscode.window.activeTextEditor);
    pinned = editor.document.lineAt(PINNED_LINE - 1).text;
  });

  it('pins a line when "Pin line" is typed, and Enter pressed', async () => {
    await vscode.commands.executeCommand('workbench.action.quickOpen', '>Pin line');
    await ui.quickPickRows().first().locator('.highlight').first().waitFor();
    await ui.page.keyboard.press('Enter');
    await ui.page.getByText("Lines in this run's issue report: 1").waitFor();
    await expectPin(pinned, PINNED_LINE);
  });

  it('quotes the same line after an edit above it', async () => {
    await edit((builder) => builder.insert(new vscode.Position(0, 0), 'a note\nand another\n'));
    await expectPin(pinned, PINNED_LINE + 2);
    await edit((builder) => builder.insert(new vscode.Position(PINNED_LINE + 1, 0), 'see: '));
    await expectPin(`see: ${pinned}`, PINNED_LINE + 2);
    await vscode.commands.executeCommand('workbench.action.files.revert');
    await expectPin(pinned, PINNED_LINE);
  });

  it('quotes the same line after the file changed on disk', async () => {
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    const path = workspaceFile('build-log.txt').fsPath;
    writeFileSync(path, `a note\n${readFileSync(path, 'utf8')}`);
    await expectPin(pinned, PINNED_LINE + 1);
  });

  it('undoes the removal of the pins', async () => {
    await ui.command('Prowlog: Remove all pins from the report');
    await eventually(async () => {
      await vscode.commands.executeCommand('prowlog.copyReport');
      return !/Anything else[^#]*```/.test(await clipboard.readText());
    });
    await answer('Removed the pin', 'Undo');
    await expectPin(pinned, PINNED_LINE + 1);
  });

  it('offers the title, and the flake template', async () => {
    assert.match(await report(), /^# \[Failing Test\]/);
    await answer('Copied the issue report', 'Copy as a flake');
    await eventually(async () => (await clipboard.readText()).endsWith('/kind flake\n'));
    await answer('for a flake', 'Copy title');
    await eventually(async () => /^\[Flaking Test\] `.*`$/.test(await clipboard.readText()));
  });
});
