import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

const KUBELET = 'artifacts/clusters/self-hosted-r2dfaa/machines/self-hosted-r2dfaa-control-plane-xmgc2/kubelet.log';
const POD = 'capa-controller-manager-c94fb6c58c-8cld5';

const active = () => vscode.window.activeTextEditor;
const lineAtCursor = (editor = active()) => editor.document.lineAt(editor.selection.active.line).text;
const arriveIn = (path: RegExp) => eventually(() => path.test(active().document.uri.path) && active());
const closeAll = () => vscode.commands.executeCommand('workbench.action.closeAllEditors');

async function goTo(file: string, words: string, viewColumn = vscode.ViewColumn.One) {
  const document = await vscode.workspace.openTextDocument(workspaceFile(file));
  const at = document.positionAt(document.getText().indexOf(words) + 1);
  return vscode.window.showTextDocument(document, { selection: new vscode.Range(at, at), viewColumn, preview: false });
}

describe('time in the editor', () => {
  let ui;
  const status = (text) => ui.page.locator('.statusbar-item:visible', { hasText: text }).first().waitFor();
  /** The words that inlay hints and lenses put among the lines. */
  const notes = async () =>
    (
      await ui.page
        .locator('.editor-instance :is(.view-line [class*="dyn-rule"], .codelens-decoration)')
        .allTextContents()
    )
      .join('')
      .replaceAll('\u00a0', ' ');
  const jump = async (label) => {
    await ui.command('Prowlog: Jump to this time in…');
    await ui.pick(label);
  };

  before(async () => {
    ui = await workbench();
    await goTo('build-log.txt', 'Timed out after');
    await status('at the failure');
  });
  afterEach(closeAll);

  it('goes from the build log to the kubelet, the controller, the move log and back', async () => {
    await goTo('build-log.txt', 'Timed out after');
    await jump(/kubelet · \S+xmgc2/);
    await arriveIn(/xmgc2\/kubelet\.log$/);
    assert.match(lineAtCursor(), /1211 22:1[12]:/);
    await jump(/capi-controller-manager · pdrtl/);
    await arriveIn(/pdrtl\/manager\.log$/);
    assert.match(lineAtCursor(), /1211 22:(?:0\d|1[0-2]):/);
    await jump(/clusterctl move · self-hosted/);
    await arriveIn(/r2dfaa\/logs\/.*clusterctl-move\.log$/);
    await status(/~22:1\d:.* after the failure|~22:12/);
    for (const path of [/pdrtl\/manager\.log$/, /xmgc2\/kubelet\.log$/, /build-log\.txt$/]) {
      await vscode.commands.executeCommand('workbench.action.navigateBack');
      await arriveIn(path);
    }
    assert.match(lineAtCursor(), /Timed out after/);
  });

  it('goes to a typed time, and measures a selection', async () => {
    const editor = await goTo(KUBELET, 'Topology Admit Handler');
    await status('21:53:55.109 UTC · 18 min 13 s before the failure');
    editor.selection = new vscode.Selection(10, 0, 12, 5);
    await status('4.2 s selected');
    await ui.command('Prowlog: Go to time…');
    await ui.type('half past');
    await ui.page.locator('.quick-input-message', { hasText: 'is not a time' }).waitFor();
    await ui.type('21:54:12');
    await ui.page.locator('.quick-input-message', { hasText: '2024-12-11 21:54:12.000 UTC' }).waitFor();
    await ui.page.keyboard.press('Enter');
    await ui.pick(/kubelet · \S+xmgc2/);
    await eventually(() => lineAtCursor().includes('21:54:12.69'));
  });

  it('syncs editors only when asked, and moves no other cursor', async () => {
    const kubelet = await goTo(KUBELET, 'kubelet', vscode.ViewColumn.Two);
    const { selection } = kubelet;
    await goTo('build-log.txt', 'Setting up the bootstrap cluster');
    await status('21:35:37.480');
    assert.doesNotMatch(await notes(), /log begins/);
    await ui.command('Prowlog: Sync editors by time');
    await eventually(async () => /log begins 14 min \d+ s later/.test(await notes()));
    const build = await goTo('build-log.txt', 'Timed out after');
    await eventually(async () => /[\d.]+ m?s (?:earlier|later) ▸/.test(await notes()));
    await eventually(() => /1211 22:1[12]:/.test(kubelet.document.getText(kubelet.visibleRanges[0])));
    await ui.screenshot('sync.png');
    assert.ok(kubelet.selection.isEqual(selection));
    assert.equal(active(), build);
    assert.match(lineAtCursor(), /Timed out after/);
    await ui.command('Prowlog: Sync editors by time');
    await eventually(async () => !/earlier|later/.test(await notes()));
  });

  it('marks a long silence', async () => {
    await goTo('build-log.txt', '[FAILED] in [It]');
    await eventually(async () => /silent for 20 min/.test(await notes()));
  });

  it('opens the timeline at the failure, narrows it, pages it and leads back to a source', async () => {
    await goTo('build-log.txt', 'Timed out after');
    await ui.command('Prowlog: Show timeline');
    const { document } = await arriveIn(/^\/timeline\//);
    await eventually(() => /^22:12:08\.155 FAILURE +│ \[FAILED\]/.test(lineAtCursor()));
    assert.match(document.getText(), /21:53:59\.\d+ self-hosted\/kubelet·xmgc2 +│ E /);
    await ui.screenshot('timeline.png');

    await ui.command('Prowlog: Narrow timeline…');
    await ui.pick('Text');
    await ui.page.locator('.quick-input-title', { hasText: 'Text' }).waitFor();
    await ui.type('errimagepull');
    await ui.page.keyboard.press('Enter');
    await eventually(() => active().document.lineAt(0).text.includes('holding "errimagepull"'));
    assert.doesNotMatch(active().document.getText(), /Reconciler error/);
    await ui.page.locator('.codelens-decoration a:visible', { hasText: 'Before this window' }).first().click();
    await eventually(() => active().document.lineAt(0).text.includes('until 2024-12-11 22:12:08.155'));
    await ui.page.locator('.codelens-decoration a:visible', { hasText: 'Later' }).first().click();
    await eventually(() => active().document.getText().includes('ErrImagePull'));
    const later = active().document.uri.toString();
    await vscode.commands.executeCommand('workbench.action.navigateBack');
    await eventually(
      () => active().document.uri.toString() !== later && /^Timeline .*until/.test(active().document.lineAt(0).text),
    );
    await vscode.commands.executeCommand('workbench.action.navigateForward');
    await eventually(() => active().document.uri.toString() === later);

    const narrowed = active();
    const at = narrowed.document.positionAt(narrowed.document.getText().indexOf('kubelet·xmgc2'));
    const links = await vscode.commands.executeCommand('vscode.executeLinkProvider', narrowed.document.uri);
    assert.match(links.find(({ range }) => range.contains(at)).target.toString(), /kubelet\.log#L13$/);
    narrowed.selection = new vscode.Selection(at.line, 0, at.line, 0);
    await vscode.commands.executeCommand('editor.action.revealDefinition');
    await arriveIn(/xmgc2\/kubelet\.log$/);
    await eventually(() => lineAtCursor().includes('21:53:59.292975'));
  });

  it('follows the object under the cursor, or a typed name', async () => {
    await goTo(KUBELET, POD);
    await ui.command('Prowlog: Follow this object');
    const { document } = await arriveIn(/8cld5 timeline/);
    await eventually(() => /dump +│ Pod \S+8cld5: Ready=False/.test(document.getText()));
    await ui.screenshot('follow.png');
    await goTo('build-log.txt', 'Docker in Docker');
    await ui.command('Prowlog: Follow this object');
    await ui.page.getByPlaceholder('type any name').fill('test-u4uwzg');
    await ui.pick('test-u4uwzg');
    await arriveIn(/test-u4uwzg timeline/);
    await eventually(() => active().document.getText().includes('Creating a kind cluster'));
  });

  it('draws the picture, where a click or a key opens a log and a drag zooms', async () => {
    await ui.command('Prowlog: Show timeline picture');
    const picture = ui.webview();
    const lane = picture.locator(`.row[data-file="${KUBELET}"]`);
    const beside = (name) => vscode.window.visibleTextEditors.find(({ document }) => document.uri.path.endsWith(name));
    await lane.locator('.mark.error').first().waitFor();
    await picture.locator('.axis .band', { hasText: 'failed wait' }).waitFor();
    await ui.screenshot('picture.png');

    const whole = await picture.locator('.range').innerText();
    const track = await lane.locator('.track').boundingBox();
    await ui.page.mouse.move(track.x + track.width * 0.3, track.y + 15);
    await ui.page.mouse.down();
    await ui.page.mouse.move(track.x + track.width * 0.6, track.y + 15, { steps: 3 });
    await ui.page.mouse.up();
    await eventually(async () => (await picture.locator('.range').innerText()) !== whole);
    await ui.page.keyboard.press('Escape');
    await eventually(async () => (await picture.locator('.range').innerText()) === whole);

    const mark = await lane.locator('.mark.error').first().boundingBox();
    await ui.page.mouse.click(mark.x, mark.y + 1);
    await eventually(() => /1211 21:53:59.*Pull/.test(lineAtCursor(beside('xmgc2/kubelet.log'))));
    await ui.screenshot('picture-opened.png');
    for (const key of ['PageUp', 'PageUp', 'Home', 'n', 'Enter']) await ui.page.keyboard.press(key);
    await eventually(() => /STEP: /.test(lineAtCursor(beside('build-log.txt'))));
  });
});
