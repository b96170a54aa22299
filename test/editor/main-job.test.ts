// editor: { workspace: test/fixtures/recorded/webhook-down, vsix: true }
// It holds for any run with an error in a log: try others with --workspace.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

const ERROR_COLOURS = ['rgb(244, 71, 71)', 'rgb(205, 49, 49)'];
const name = basename(workspaceFile('.').fsPath);

describe(`the installed extension, on ${name}`, () => {
  let ui, uri, diagnostic, lineText;
  before(async () => (ui = await workbench()));

  it('fills Problems with no file open', async () => {
    await eventually(() => vscode.languages.getDiagnostics().some(([, all]) => all.length > 0));
    await vscode.extensions.getExtension('prowlog.prowlog').exports.server.request('prowlog/scanned', {});
    assert.equal(vscode.window.visibleTextEditors.length, 0);
    [uri, diagnostic, lineText] = await eventually(async () => {
      const worstFirst = vscode.languages.getDiagnostics().flatMap(([file, all]) => all.map((each) => [file, each]));
      for (const [file, each] of worstFirst.sort((a, b) => a[1].severity - b[1].severity)) {
        if (file.scheme !== 'file' || !file.path.endsWith('.log')) continue;
        const text = Buffer.from(await vscode.workspace.fs.readFile(file))
          .toString()
          .split('\n')[each.range.start.line];
        if (/\bE\d{4} /.test(text)) return [file, each, text];
      }
    });
    if (name === 'webhook-down')
      assert.match(diagnostic.message, /^Webhook inject.sidecar.example.com refuses connections \(13 times/);
    await vscode.commands.executeCommand('prowlog.runs.focus');
    await vscode.commands.executeCommand('workbench.actions.view.problems');
    await ui.treeItem(/prowlog/).waitFor();
    await ui.treeItem('Files').waitFor();
  });

  it('colours the error line', async () => {
    const { line } = diagnostic.range.start;
    await vscode.window.showTextDocument(uri, { selection: new vscode.Range(line, 0, line, 0) });
    await eventually(() => vscode.window.activeTextEditor.document.languageId === 'prowlog');
    await eventually(async () => ERROR_COLOURS.includes(await ui.colourOf(/E\d{4}/.exec(lineText)[0])));
    await ui.screenshot(`${name}-problems.png`);
    await vscode.commands.executeCommand('workbench.action.closePanel');
  });

  it('explains it on hover', async () => {
    const text = await ui.hover(/\d\d:\d\d:\d\d\.\d{6}/.exec(lineText.slice(lineText.search(/E\d{4} /)))[0]);
    assert.match(text, /(Cause|Symptom)[^]*20\d\d-\d\d-\d\d [\d:.]+ UTC[^]*Likely causes[^]*Next:/);
    await ui.screenshot(`${name}-hover.png`);
  });

  it('jumps to that time in another log, beside, and back', async () => {
    await ui.command('Prowlog: Jump to this time in');
    await ui
      .quickPickRows()
      .filter({ hasText: /earlier|later|same time/ })
      .first()
      .waitFor();
    await ui.screenshot(`${name}-jump.png`);
    await ui.pick(/earlier|later|same time/);
    const editor = await eventually(
      () => vscode.window.activeTextEditor?.viewColumn === vscode.ViewColumn.Two && vscode.window.activeTextEditor,
    );
    assert.notEqual(editor.document.uri.toString(), uri.toString());
    const secondsOf = (text) => Date.parse(`2000-01-01T${/\d\d:\d\d:\d\d/.exec(text)[0]}Z`) / 1000;
    if (name === 'webhook-down')
      assert.equal(secondsOf(editor.document.lineAt(editor.selection.active.line).text), secondsOf(lineText));
    await ui.screenshot(`${name}-beside.png`);
    await vscode.commands.executeCommand('workbench.action.navigateBack');
    await eventually(() => vscode.window.activeTextEditor?.document.uri.toString() === uri.toString());
    assert.equal(vscode.window.activeTextEditor.selection.active.line, diagnostic.range.start.line);
  });
});
