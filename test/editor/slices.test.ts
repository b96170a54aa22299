// editor: { workspace: empty }
import assert from 'node:assert/strict';
import { appendFile, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import * as vscode from 'vscode';
import { REFUSED_LOG } from '../unit/signatures-examples';
import { eventually, workbench, workspaceFile } from './harness';

const [LINES, REFUSED_AT] = [2_000_000, 1_500_000];
const PADDING = 'padding '.repeat(24);

/** 250 bytes that name their own line, 10 ms after the line before. */
function routine(number) {
  const clock = new Date(number * 10).toISOString().slice(11, 23);
  return `I0304 ${clock}000       1 sync.go:12] number=${number} ${PADDING}\n`;
}
const linesFrom = (first, count) =>
  Array.from({ length: count }, (_, index) =>
    first + index === REFUSED_AT ? REFUSED_LOG : routine(first + index),
  ).join('');

describe('a log of 500 MB', () => {
  const log = workspaceFile('kubelet.log');
  const editor = () => vscode.window.activeTextEditor;
  const cursorText = () => editor().document.lineAt(editor().selection.active.line).text;
  const numberIn = (text) => Number(/number=(\d+)/.exec(text)[1]);
  const topNumber = () => numberIn(editor().document.lineAt(editor().visibleRanges[0].start.line).text);
  const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label));
  const offers = () => ui.page.locator('.notification-list-item', { hasText: 'Prowlog can show it in parts' });
  const lens = (text) => ui.page.locator('.codelens-decoration a:visible', { hasText: text }).first();
  const title = () => ui.page.locator('.quick-input-title').innerText();
  let ui;

  async function goTo(line) {
    await ui.command('Go to line in whole file');
    await ui.page.getByPlaceholder('Type a line number').fill(line.toLocaleString('en-US'));
    await ui.page.keyboard.press('Enter');
    await eventually(() => numberIn(cursorText()) === line);
  }

  /** For each line on screen, the number that is drawn before it and the number that it names. */
  const drawnNumbers = () =>
    ui.page.locator('.editor-instance .view-line').evaluateAll((rows) => {
      const inOrder = rows.sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top);
      const text = inOrder.map((row) => row.textContent).join('');
      return [...text.matchAll(/(\d+)\W*I0304.*?number=(\d+)/g)].map(([, drawn, named]) => [drawn, named]);
    });

  before(async () => {
    ui = await workbench();
    for (let first = 1; first <= LINES; first += 10_000) await appendFile(log.fsPath, linesFrom(first, 10_000));
    await writeFile(workspaceFile('other.log.gz').fsPath, gzipSync(routine(1) + routine(REFUSED_AT + 1)));
    await writeFile(workspaceFile('table.csv').fsPath, 'a,b\n'.repeat(3e6));
    await writeFile(workspaceFile('table.csv.gz').fsPath, gzipSync('a,b\n'));
    await vscode.commands.executeCommand('workbench.files.action.refreshFilesExplorer');
  });

  it('is offered in parts when it is opened from the Explorer, and unrelated files are not', async () => {
    for (const name of [/table\.csv$/, /table\.csv\.gz$/, /kubelet\.log$/]) await ui.treeItem(name).click();
    await offers().filter({ hasText: 'kubelet.log is large' }).waitFor();
    assert.equal(await offers().count(), 1);
    await ui.screenshot('slice-offer.png');
    await offers().getByRole('button', { name: 'Open in parts' }).click();
    await eventually(() => tabs().join() === 'kubelet.log (part 1)', 80_000);
  });

  it('goes to a line, with colours and true line numbers in place of the gutter’s', async () => {
    await goTo(1_234_567);
    await eventually(async () => {
      const numbers = await drawnNumbers();
      return numbers.length > 5 && numbers.every(([drawn, named]) => drawn === named);
    });
    assert.equal(editor().options.lineNumbers, vscode.TextEditorLineNumbersStyle.Off);
    await eventually(async () => (await ui.colourOf('sync.go')) !== (await ui.colourOf('padding')));
    await ui.page.getByText('Line 1,234,567 of 2,000,000').waitFor();
    await ui.screenshot('slice-numbers.png');
  });

  it('turns pages by their lenses, and keeps the lines that were on screen', async () => {
    const present = () => vscode.window.tabGroups.activeTabGroup.activeTab.label;
    const first = present();
    await vscode.commands.executeCommand('cursorBottom');
    await lens('Show later lines').waitFor();
    const [top, cursor] = [topNumber(), cursorText()];
    await ui.screenshot('slice-end.png');
    await lens('Show later lines').click();
    await eventually(() => present() !== first && top - 10 < topNumber() && topNumber() <= top);
    assert.equal(cursorText(), cursor);
    await vscode.commands.executeCommand('cursorTop');
    await lens('Show earlier lines').click();
    await eventually(() => present() === first);
  });

  it('searches the whole file, and says where a long list stops', async () => {
    // The pointer rests where the palette opens, and its tooltip would cover the first row.
    await ui.page.mouse.move(200, 600);
    await ui.command('Search whole file');
    await eventually(async () => (await title()).includes('Search all 2,000,000 lines'));
    await ui.type('PADDING');
    await eventually(async () => (await title()).includes('first 500 matching lines. The search stopped at line 501'));
    await ui.type('999999 padding');
    await eventually(async () => (await title()) === 'kubelet.log: 2 matching lines');
    await ui.screenshot('slice-search.png');
    await ui.pick('number=1999999');
    await eventually(
      () => numberIn(cursorText()) === 1_999_999 && editor().document.getText(editor().selection) === '999999 padding',
    );
  });

  it('follows the file as it grows', async () => {
    await appendFile(log.fsPath, routine(LINES + 1));
    await eventually(() => editor().document.getText().includes('number=2000001 '), 80_000);
    await ui.page.getByText('of 2,000,001').first().waitFor();
  });

  it('leads from a problem to its line, which has a hover and jumps', async () => {
    await vscode.commands.executeCommand('workbench.actions.view.problems');
    await ui.treeItem(/webhook-refused/).click();
    await eventually(() => cursorText() === REFUSED_LOG.trimEnd());
    assert.match(await ui.hover('failed calling'), /webhook-refused/);
    await ui.screenshot('slice-hover.png');
    await goTo(REFUSED_AT + 1);
    await ui.command('Jump to this time in');
    await ui.pick(`number=${REFUSED_AT + 1}`);
    await eventually(() => editor().document.uri.path.endsWith('other.log.gz') && editor().selection.active.line === 1);
  });
});
