// editor: { workspace: test/fixtures/recorded }
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { StandInBucket } from '../support/bucket';
import { FAILING, putHistory, rerun } from '../support/history';
import { kindImageChange, kindImageDigestGreen, scenarios } from '../support/scenarios';
import { eventually, workbench, workspaceFile } from './harness';

const run = (name: string, ...input: unknown[]) => vscode.commands.executeCommand(`prowlog.${name}`, ...input);
const shown = (pattern: RegExp) =>
  eventually(() => {
    const text = vscode.window.activeTextEditor?.document.getText() ?? '';
    assert.match(text, pattern);
    return text;
  });
const closeAll = () => vscode.commands.executeCommand('workbench.action.closeAllEditors');
const API_SERVER = 'webhook-down/artifacts/clusters/bootstrap/logs/kube-system/kube-apiserver/kube-apiserver.log';

async function hoverOn(words: string): Promise<string> {
  const document = await vscode.workspace.openTextDocument(workspaceFile(API_SERVER));
  const position = document.positionAt(document.getText().indexOf(words));
  const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
    'vscode.executeHoverProvider',
    document.uri,
    position,
  );
  return hovers.flatMap(({ contents }) => contents.map((each) => (each as vscode.MarkdownString).value)).join();
}

describe('comparing runs', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'prowlog-compare-'));
  let ui: Awaited<ReturnType<typeof workbench>>;
  let bucket: StandInBucket;
  before(async () => {
    bucket = await StandInBucket.start();
    Object.assign(process.env, bucket.env);
    ui = await workbench();
  });
  afterEach(closeAll);
  /** Links are worked out a moment after their text shows. */
  async function follow(text: string) {
    await ui.page.locator('.detected-link').first().waitFor();
    await ui.page.keyboard.down('ControlOrMeta');
    await ui.clickText(text);
    await ui.page.keyboard.up('ControlOrMeta');
  }
  after(async () => {
    await bucket.close();
    rmSync(scratch, { recursive: true });
  });

  it('puts the webhook first, without the common noise, and links to its line', async () => {
    await ui.openFile(workspaceFile('webhook-down/build-log.txt').fsPath);
    await ui.command('Prowlog: Compare with a passing run');
    await ui.pick(/^\s*passing/);
    const text = await shown(/Only in the red run.*\n\n +cause +Webhook inject.sidecar.example.com/);
    assert.doesNotMatch(text, /addrConn|poststarthook|forbidden/);
    await ui.page.getByText('Diff a pair of files').waitFor();
    await ui.screenshot('compare.png');
    await follow('kube-apiserver · bootstrap, line 896');
    await eventually(() => vscode.window.activeTextEditor?.document.uri.path.endsWith('kube-apiserver.log'));
    assert.equal(vscode.window.activeTextEditor?.selection.active.line, 895);
  });

  it('opens a pair of files in the diff editor, normalised, with the red run on the side that is painted red', async () => {
    await vscode.window.showTextDocument(workspaceFile('webhook-down/build-log.txt'));
    await run('compareFile');
    const { original, modified } = vscode.window.tabGroups.activeTabGroup.activeTab?.input as vscode.TabInputTextDiff;
    const [red, green] = await Promise.all(
      [original, modified].map(async (uri) => (await vscode.workspace.openTextDocument(uri)).getText().split('\n')),
    );
    assert.deepEqual(red.slice(0, 10), green.slice(0, 10));
    assert.match(red[10], /FAILED/);
    await ui.page.locator('.monaco-diff-editor .line-delete').first().waitFor();
    await ui.screenshot('compare-diff.png');
  });

  it('says in the hover what the passing run has too, until that run is forgotten', async () => {
    assert.match(
      await eventually(() => hoverOn('addrConn.createTransport')),
      /also happens in the passing run `passing`/,
    );
    assert.doesNotMatch(await hoverOn('Failed calling webhook'), /passing run/);
    await run('clearBaseline', workspaceFile('webhook-down'));
    assert.doesNotMatch(await hoverOn('addrConn.createTransport'), /passing run/);
  });

  it('shows nothing against a renamed, time-shifted copy', async () => {
    await run('compare', workspaceFile('etcd-stall'), rerun('etcd-stall', join(scratch, 'copy'), 77));
    await shown(/No differences/);
  });

  it('shows that an image tag has a new digest', async () => {
    const [red, green] = ['red', 'green'].map((name) => join(scratch, name));
    scenarios.kindImageDigest(red);
    kindImageDigestGreen(green);
    await run('openFolder', vscode.Uri.file(red));
    await run('compare', vscode.Uri.file(red), green);
    const { image, green: before, red: now } = kindImageChange;
    await shown(new RegExp(`inputs.*\\n\\n +Digest of ${image}\\n +green +${before}\\n.*\\n +red +${now}`));
    await eventually(async () => (await ui.colourOf('Green')) !== (await ui.colourOf('Digest of')));
    await ui.screenshot('compare-digest.png');
  });

  it('splits one timeout into three patterns, which copies join, and copies them as a report', async () => {
    FAILING.forEach((name, index) => rerun(name, join(scratch, 'copies', `again-${name}`), index + 1));
    await run('findPatterns', undefined, [workspaceFile('.').fsPath, join(scratch, 'copies')]);
    const text = await shown(/Failure patterns \(3\)/);
    for (const name of FAILING) assert.match(text, new RegExp(`First +${name} .*\\n +Last +again-${name} `));
    await ui.page.locator('.codelens-decoration').getByText('Copy as issue report').click();
    assert.match(await eventually(() => vscode.env.clipboard.readText()), /^### Which jobs are failing[^]*#### 3\./);
  });

  it("finds a fetched run's passing run, and its job's patterns, without being told where", async () => {
    const runs = putHistory(bucket, scratch, [
      'webhook-down',
      'passing',
      'webhook-down',
      'passing',
      'etcd-stall',
      'webhook-down',
    ]);
    await run('compare', workspaceFile('quota-exceeded'), runs[5].url);
    await shown(new RegExp(`Green +${runs[5].buildId}`));
    const { server } = vscode.extensions.all.find(({ id }) => id.endsWith('.prowlog'))!.exports;
    const fetched = vscode.Uri.parse(server.runs.find(({ uri }) => uri.endsWith(runs[5].buildId)).uri);
    await run('compare', fetched);
    await shown(new RegExp(`Red +${runs[5].buildId}.*\\nGreen +${runs[3].buildId}`));
    await ui.command('Prowlog: Find failure patterns');
    await ui.pick("This run's job");
    await shown(new RegExp(`2 of 6 runs passed \\(33%\\)\\n +✗✓✗✓✗✗.*\\n +Failing since ${runs[4].buildId}`));
    await ui.page.locator('.codelens-decoration').first().waitFor();
    await ui.screenshot('patterns.png');
    await follow(runs[4].buildId);
    await eventually(() => server.runs.some(({ uri, isActive }) => isActive && uri.endsWith(runs[4].buildId)));
    await ui.page.locator('.tab.active', { hasText: 'Why: ' }).waitFor();
  });

  it('can be cancelled while it waits for the bucket', async () => {
    const [{ historyUrl }] = putHistory(bucket, scratch, ['webhook-down'], 'slow-job');
    bucket.inject('hang', 'build-log.txt');
    const finding = run('findPatterns', undefined, [historyUrl]);
    const toast = ui.page.locator('.notification-toast', { hasText: 'read 0 of 1 runs' });
    await toast.getByRole('button', { name: 'Cancel' }).click();
    await finding;
    assert.equal(vscode.window.activeTextEditor, undefined);
  });
});
