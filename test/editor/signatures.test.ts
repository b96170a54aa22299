// editor: { vsix: true }
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { JAMMED_LOG, REFUSED_LOG } from '../unit/signatures-examples';
import { eventually, workbench, workspaceFile } from './harness';

describe('signatures in the installed extension', () => {
  const log = workspaceFile('widget.log');
  const file = workspaceFile('prowlog-signatures.yaml');
  const codes = () => vscode.languages.getDiagnostics(log).map(({ code }) => code['value']);
  let ui;

  async function quickFix(line, title) {
    await vscode.window.showTextDocument(log);
    const range = new vscode.Range(line, 60, line, 60);
    const { command } = await eventually(async () => {
      const actions = await vscode.commands.executeCommand<vscode.CodeAction[]>(
        'vscode.executeCodeActionProvider',
        log,
        range,
      );
      return actions.find((action) => action.title.startsWith(title));
    });
    await vscode.commands.executeCommand(command.command, ...command.arguments);
  }

  before(async () => {
    ui = await workbench();
    await vscode.workspace.fs.writeFile(log, Buffer.from(JAMMED_LOG + REFUSED_LOG));
    await vscode.workspace.fs.writeFile(file, Buffer.from('signatures:\n'));
    await vscode.window.showTextDocument(log);
    await eventually(() => codes().includes('webhook-refused'));
  });

  it("leads from a diagnostic's code to its entry", async () => {
    await ui.hover('failed calling');
    await ui.page.locator('.monaco-hover a.code-link').first().click();
    await eventually(() => {
      const { document, selection } = vscode.window.activeTextEditor;
      return document.lineAt(selection.active.line).text === '### webhook-refused';
    });
    await ui.screenshot('signature-entry.png');
  });

  it('makes a signature from a line, which works once it is saved', async () => {
    await quickFix(0, 'Make a signature');
    const { document } = vscode.window.activeTextEditor;
    assert.equal(document.uri.path, file.path);
    await ui.screenshot('signature-made.png');
    await document.save();
    await eventually(() => codes().includes('widget-jammed'));
  });

  it('mutes a signature', async () => {
    await quickFix(1, 'Mute');
    await eventually(() => codes().join() === 'widget-jammed');
  });

  it('calls a muted signature muted, and unmutes it from its hover', async () => {
    const hover = await eventually(async () => {
      const text = await ui.hover('failed calling');
      return text.includes('Muted in your settings') ? text : undefined;
    });
    assert.doesNotMatch(hover, /Harmless/);
    await ui.page.locator('.monaco-hover a', { hasText: 'Unmute' }).click();
    await eventually(() => codes().includes('webhook-refused'));
  });

  it('opens the signature file and the catalogue by command', async () => {
    await vscode.commands.executeCommand('prowlog.editSignatures');
    assert.equal(vscode.window.activeTextEditor.document.uri.path, file.path);
    await vscode.commands.executeCommand('prowlog.showCatalogue');
    await eventually(() => vscode.window.tabGroups.activeTabGroup.activeTab.label.includes('catalogue.md'));
  });
});
