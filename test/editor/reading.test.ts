// editor: { workspace: test/fixtures/recorded/webhook-down }
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

const LOGS = 'artifacts/clusters/bootstrap/logs/kube-system';
const MANAGER = `${LOGS}/kube-controller-manager/kube-controller-manager.log`;
const [LARGE_LINES, ERROR_AT] = [40_000, 31_234];

const active = () => vscode.window.activeTextEditor;
const lineAtCursor = (editor = active()) => editor.document.lineAt(editor.selection.active.line).text;
const run = (command, ...input) => vscode.commands.executeCommand(command, ...input);
const inColumn = (column) => vscode.window.visibleTextEditors.find(({ viewColumn }) => viewColumn === column);
const reveal = (file, line, options?) =>
  run('prowlog.revealPlace', { root: workspaceFile('.').fsPath, file, line }, options);

async function goTo(file, words, viewColumn = vscode.ViewColumn.One) {
  const document = await vscode.workspace.openTextDocument(workspaceFile(file));
  const at = document.positionAt(Math.max(0, document.getText().indexOf(words)));
  return vscode.window.showTextDocument(document, { selection: new vscode.Range(at, at), viewColumn, preview: false });
}

/** Runs in the page: the characters of an editor that are really in view, without white space. */
function charactersInView(editor: Element) {
  const box = editor.querySelector('.editor-scrollable').getBoundingClientRect();
  const rows = [...editor.querySelectorAll('.view-lines > .view-line')];
  let seen = '';
  for (const row of rows.sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)) {
    const nodes = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
    for (let node; (node = nodes.nextNode());) {
      for (let at = 0; at < node.length; at++) {
        const range = document.createRange();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        const { left, right, top, bottom, width } = range.getBoundingClientRect();
        const isInside = left >= box.left - 1 && right <= box.right && top >= box.top - 1 && bottom <= box.bottom + 1;
        if (isInside && width > 3) seen += node.data[at];
      }
    }
  }
  return seen.replace(/[\s\u200a-\u200d]/g, '');
}

describe('reading logs', () => {
  let ui;
  const editorOn = (column) =>
    ui.page
      .locator('.editor-group-container')
      .nth(column - 1)
      .locator('.editor-instance .monaco-editor')
      .first();
  const inView = (column) => editorOn(column).evaluate(charactersInView);
  const shows = (column, ...texts) =>
    eventually(async () => {
      const seen = await inView(column);
      for (const text of texts) assert.ok(seen.includes(text.replace(/\s/g, '')), `"${text}" is not in view: ${seen}`);
      return true;
    });

  before(async () => {
    ui = await workbench();
    const fields = `controller="machine" ${'padding="constant" '.repeat(14)}`;
    const day = /\b[IWE](\d{4}) /.exec((await vscode.workspace.openTextDocument(workspaceFile(MANAGER))).getText())[1];
    const line = (number) => {
      const clock = new Date(number * 100).toISOString().slice(11, 23);
      const [level, error] = number === ERROR_AT ? ['E', ' err="outer: the gizmo is jammed"'] : ['I', ''];
      return `${level}${day} ${clock}000       1 a.go:1] "Step" ${fields}number=${number}${error}\n`;
    };
    await writeFile(
      workspaceFile('large.log').fsPath,
      Array.from({ length: LARGE_LINES }, (_, n) => line(n + 1)).join(''),
    );
    const message = `${'x '.repeat(60)}failed calling webhook "a.example.com": dial tcp 10.0.0.1:443: connect: connection refused`;
    const condition = `  - type: Ready\n    status: "False"\n    lastTransitionTime: "2027-01-02T01:57:45Z"\n    message: '${message}'\n`;
    await writeFile(
      workspaceFile('pod.yaml').fsPath,
      `kind: Pod\napiVersion: v1\nmetadata:\n  name: a\nstatus:\n  conditions:\n${condition}`,
    );
    await writeFile(
      workspaceFile('artifacts/ginkgo-log.txt').fsPath,
      '\x1b[1mSTEP:\x1b[0m Coloured \x1b[38;5;243mwords\x1b[0m\n',
    );
    await run('prowlog.openFolder', workspaceFile('.'));
    await vscode.extensions.getExtension('prowlog.prowlog').exports.server.request('prowlog/scanned', {});
  });
  beforeEach(() => run('workbench.action.closeAllEditors'));

  it("has a line's time, words and true number in view beside another editor, in a dump too", async () => {
    await goTo('build-log.txt', '[FAILED]');
    await reveal('large.log', ERROR_AT);
    await shows(2, `${ERROR_AT} E`, '00:52:03.400', 'the gizmo is jammed');
    await ui.screenshot('reading-large.png');
    await goTo('build-log.txt', '[FAILED]');
    await reveal('pod.yaml', 10, { preserveFocus: true });
    await shows(2, '01:57:45.000', 'message:', 'failed calling webhook', 'connection refused');
    await eventually(() => active().viewColumn === vscode.ViewColumn.One);
    await reveal('pod.yaml', 9);
    await shows(2, 'message:', 'connection refused');
    await ui.screenshot('reading-dump.png');
    await goTo('build-log.txt', '[FAILED]');
    // Its times are seconds since 1970.
    await reveal(`${LOGS}/kube-scheduler/kube-scheduler.log`, 28);
    await shows(2, '01:57:29.694', 'leader-elect-renew-deadline');
  });

  it('has them in view for a user who has turned wrapping off', async () => {
    const settings = vscode.workspace.getConfiguration('editor', { languageId: 'prowlog' });
    await settings.update('wordWrap', 'off', vscode.ConfigurationTarget.Global, true);
    try {
      await goTo('build-log.txt', '[FAILED]');
      await reveal('large.log', ERROR_AT);
      await shows(2, `${ERROR_AT} E`, '00:52:03.400');
      await editorOn(2).locator('.codelens-decoration', { hasText: 'the gizmo is jammed' }).waitFor();
    } finally {
      await settings.update('wordWrap', undefined, vscode.ConfigurationTarget.Global, true);
    }
  });

  it('searches all of a large file on Ctrl+F, and goes back to a page that was turned', async () => {
    await reveal('large.log', 5);
    const first = await eventually(() => /part 1\)/.test(active().document.uri.path) && active().document.uri.path);
    await run('workbench.action.focusActiveEditorGroup');
    await ui.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await ui.page.keyboard.press('ControlOrMeta+F');
    await ui.page.getByPlaceholder('Text to find').fill('gizmo');
    await ui.pick(String(ERROR_AT));
    await eventually(() => lineAtCursor().includes(`number=${ERROR_AT} `));
    const found = active().document.uri.path;
    await run('prowlog.nextPage');
    const place = () => active() && `${active().document.uri.path}:${active().selection.active.line}`;
    await eventually(() => active().document.uri.path !== found);
    const visited = [];
    while (visited.at(-1) !== first && visited.length < 6) {
      const left = place();
      await run('workbench.action.navigateBack');
      await eventually(() => place() && place() !== left);
      visited.push(active().document.uri.path);
    }
    assert.deepEqual([...new Set(visited)].slice(-2), [found, first]);
    await eventually(() => /number=5$/.test(lineAtCursor()));
    for (let turns = 0; turns < 4; turns++) {
      const left = place();
      await run('prowlog.nextPage');
      await eventually(() => place() && place() !== left);
    }
    await eventually(() => vscode.window.tabGroups.activeTabGroup.tabs.length === 4);
  });

  it('goes to the readable view and back at the same line, by key and by its number', async () => {
    const { selection } = await goTo(MANAGER, 'failed calling webhook');
    // The key is bound only once the editor has the focus and the language.
    await editorOn(1).and(ui.page.locator('.focused')).waitFor();
    await eventually(() => active().document.languageId === 'prowlog');
    await ui.page.keyboard.press('ControlOrMeta+K');
    await ui.page.keyboard.press('A');
    await eventually(() => active().document.languageId === 'prowlog-readable');
    await eventually(() => new RegExp(`^\\s*${selection.active.line + 1} [\\d:.]{12} [IE] `).test(lineAtCursor()));
    await shows(1, '↳ connect: connection refused');
    await ui.screenshot('reading-readable.png');
    const readable = active();
    await run('prowlog.showRaw');
    await eventually(
      () => active().document.uri.path.endsWith(MANAGER) && active().selection.active.line === selection.active.line,
    );
    const [{ uri, range }] = await run(
      'vscode.executeDefinitionProvider',
      readable.document.uri,
      readable.selection.active.with({ character: 1 }),
    );
    assert.deepEqual([uri.path, range.start.line], [workspaceFile(MANAGER).path, selection.active.line]);
  });

  it('keeps the order of the jump list while the user types', async () => {
    await goTo('build-log.txt', '[FAILED] Timed');
    await ui.command('Prowlog: Jump to this time in…');
    const labels = () => ui.quickPickRows().locator('.quick-input-list-row:first-child .label-name').allInnerTexts();
    const wanted = await eventually(async () => (await labels()).filter((label) => label.includes('kube-')));
    assert.notDeepEqual(wanted, wanted.toSorted());
    await ui.type('kube-');
    await eventually(async () => (await labels()).every((label) => label.includes('kube-')));
    assert.deepEqual((await labels()).slice(0, wanted.length), wanted);
    await ui.page.keyboard.press('Escape');
  });

  it('syncs with the scrolling of either editor, and the follower does not lead', async () => {
    const right = await goTo(`${LOGS}/kube-apiserver/kube-apiserver.log`, '', vscode.ViewColumn.Two);
    const left = await goTo(MANAGER, 'failed calling webhook');
    const topOf = (editor) => editor.visibleRanges[0].start.line;
    const wheel = async (column, by) => {
      await editorOn(column).hover();
      for (let step = 0; step < 40; step++) await ui.page.mouse.wheel(0, by);
    };
    await run('prowlog.toggleSync');
    const synced = await eventually(() => topOf(right));
    const cursor = left.selection.active.line;
    await eventually(async () => {
      await wheel(1, -2000);
      return topOf(right) < synced;
    });
    assert.deepEqual([left.selection.active.line, right.selection.active.line], [cursor, 0]);
    await ui.screenshot('reading-sync.png');
    const scrolledTo = topOf(left);
    // The other editor has no focus, and leads all the same once it is scrolled.
    await eventually(async () => {
      await wheel(2, 2000);
      return topOf(left) > scrolledTo + 20;
    });
    assert.equal(active(), left);
    await run('prowlog.toggleSync');
  });

  it('draws no colour code', async () => {
    await goTo('artifacts/ginkgo-log.txt', 'STEP');
    await eventually(async () => {
      assert.equal(await inView(1), 'STEP:Colouredwords');
      return true;
    });
  });

  it('draws a rare error tall in the picture, and opens it on a click', async () => {
    await run('prowlog.showPicture', workspaceFile('.'));
    const bars = ui.webview().locator(`.row[data-file="${MANAGER}"] .errors`);
    await ui.webview().getByPlaceholder('Filter logs').fill('controller-manager');
    await ui.webview().locator(`.row[data-file="${MANAGER}"] .label`).hover();
    await ui.webview().locator('main').press('ArrowDown');
    await ui.webview().locator('main').press('z');
    const box = await eventually(async () =>
      (await bars.boundingBox())?.width > 100 ? bars.boundingBox() : undefined,
    );
    const heights = await bars.evaluate((path) =>
      [...path.getAttribute('d').matchAll(/v-(\d+)/g)].map(([, height]) => Number(height)),
    );
    assert.ok(Math.min(...heights) >= 50);
    await ui.page.mouse.click(box.x + 1, box.y + box.height - 2);
    await eventually(() => /^E\d{4} /.test(lineAtCursor(inColumn(2))));
    await ui.screenshot('reading-picture.png');
  });
});
