// editor: { workspace: none }
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { buildIdAt, readTree, StandInBucket } from '../support/bucket';
import { eventually, root, workbench } from './harness';

const HOUR = 3_600_000;
const KUBELET = 'artifacts/clusters/self-hosted-r2dfaa/machines/self-hosted-r2dfaa-control-plane-xmgc2/kubelet.log';

describe('fetching a run, in an empty window', () => {
  let ui, bucket, cache, run, linking;
  const { clipboard } = vscode.env;
  const editor = () => vscode.window.activeTextEditor;
  const currentLine = () => editor()?.document.lineAt(editor().selection.active.line).text ?? '';
  const toast = (text) => ui.page.locator('.notification-toast', { hasText: text }).first();
  const button = (name) => ui.page.getByRole('button', { name, exact: true }).first();
  const asking = (text) => ui.page.locator('.quick-input-title', { hasText: text });
  const whyPage = () => ui.webview().getByText('Should pivot').first();
  const openRuns = async () => {
    const { server } = vscode.extensions.getExtension('prowlog.prowlog').exports;
    return (await server.request('prowlog/runs', null)).map(({ uri }) => vscode.Uri.parse(uri).fsPath);
  };
  // The editor shows no toast for a notification that closely follows several others.
  const notice = (text) =>
    eventually(async () => {
      await vscode.commands.executeCommand('notifications.showList');
      return notices().getByText(text).first().isVisible();
    });
  const notices = () => ui.page.locator('.notifications-center');
  const folderOf = ({ job, buildId }) => join(cache, 'runs/kubernetes-ci-logs', job, buildId);
  const paste = async (text) => {
    await ui.command('Prowlog: Fetch prow job');
    await ui.page.getByPlaceholder('Paste the URL').fill(text);
    await ui.page.keyboard.press('Enter');
  };

  before(async () => {
    ui = await workbench();
    bucket = await StandInBucket.start();
    cache = mkdtempSync(join(tmpdir(), 'prowlog-cache-'));
    // The extension shares this process, and reads the environment again for a new cache folder.
    Object.assign(process.env, bucket.env, { PROWLOG_CACHE_DIR: cache });
    const sample = readTree(join(root, 'test/fixtures/pivot/run'));
    const left = { 'artifacts/metrics/pod/metrics.txt': 'up 1\n', 'artifacts/e2e.test': Buffer.alloc(2e6) };
    run = bucket.putRun({ ...sample, ...left }, { buildId: buildIdAt(Date.now() - 5 * HOUR) });
    const started = Math.floor((Date.now() - 2 * HOUR) / 1000);
    linking = bucket.putRun(
      {
        'started.json': JSON.stringify({ timestamp: started }),
        'finished.json': JSON.stringify({ timestamp: started + 900, passed: true }),
        'build-log.txt': `Compare with ${run.url}#1:build-log.txt%3A10-12.\n`,
      },
      { buildId: buildIdAt(started * 1000) },
    );
  });
  afterEach(async () => {
    await vscode.commands.executeCommand('notifications.clearAll');
    await vscode.commands.executeCommand('notifications.hideList');
  });
  after(async () => {
    await bucket.close();
    rmSync(cache, { recursive: true, force: true });
  });

  it('says why it failed while the rest is on its way, and can be cancelled and resumed', async () => {
    bucket.inject('hang', 'kubelet.log');
    await clipboard.writeText(`It failed again (${run.url}).`);
    await ui.command('Prowlog: Fetch prow job');
    await eventually(async () => (await ui.page.getByPlaceholder('Paste the URL').inputValue()) === run.url);
    await ui.screenshot('fetch-box.png');
    await ui.page.keyboard.press('Enter');
    await whyPage().waitFor();
    await toast(/\d+ of \d+ files, .* of /).waitFor();
    await ui.treeItem('Not fetched').waitFor();
    await eventually(() => {
      const { unfetched } = JSON.parse(readFileSync(join(folderOf(run), '.prowlog/run.json'), 'utf8'));
      return unfetched.every(({ file, reason }) => file.endsWith('kubelet.log') || reason !== 'not fetched yet');
    });
    await ui.screenshot('fetch-progress.png');
    await button('Cancel').click();
    await toast('was cancelled').waitFor();
    await ui.screenshot('fetch-cancelled.png');
    assert.ok(!existsSync(join(folderOf(run), KUBELET)));
    bucket.requests.length = 0;
    await button('Resume').click();
    await eventually(() => bucket.downloads);
    assert.ok(bucket.downloads.every((name) => name.endsWith('kubelet.log')));
    await button('Cancel').click();
    await toast('was cancelled').waitFor();
  });

  it('resumes a recent run, and finds more as files land', async () => {
    bucket.reset();
    await clipboard.writeText('nothing to fetch');
    await ui.command('Prowlog: Fetch prow job');
    await ui.pick(run.buildId);
    await eventually(() => vscode.languages.getDiagnostics(vscode.Uri.file(join(folderOf(run), KUBELET))));
    assert.ok(bucket.downloads.every((name) => name.endsWith('kubelet.log')));
    assert.equal(vscode.workspace.workspaceFolders, undefined);
    await toast('Fetching').waitFor({ state: 'hidden' });
    await whyPage().waitFor();
  });

  it('copies a line link, and a report with a pinned line', async () => {
    await ui.openFile(`${join(folderOf(run), 'build-log.txt')}:117`);
    await ui.command('Prowlog: Copy artifact link');
    const link = `${run.url}#1:build-log.txt%3A${editor().selection.active.line + 1}`;
    await eventually(async () => (await clipboard.readText()) === link);
    await ui.clickText('Moving the cluster back');
    await ui.command('Prowlog: Pin line to issue report');
    await ui.page.getByText("Lines in this run's issue report: 1").waitFor();
    await ui.command('Prowlog: Copy as issue report');
    await toast('Copied the issue report').waitFor();
    await ui.screenshot('fetch-report.png');
    assert.match(await clipboard.readText(), /Anything else[^#]*STEP: Moving the cluster back[^#]*#1:build-log/);
    await ui.command('Prowlog: Remove all pins from the report');
    await ui.treeItem('Should pivot').hover();
    await ui.treeItem('Should pivot').getByLabel('Copy as issue report').click();
    await eventually(async () => !(await clipboard.readText()).includes('STEP: Moving the cluster back'));
  });

  it('links a stack to the tested source', async () => {
    const links = await vscode.commands.executeCommand('vscode.executeLinkProvider', editor().document.uri);
    assert.ok(links.some(({ target }) => target.toString(true).endsWith('test/v1.8.4/test/e2e/self_hosted.go#L193')));
  });

  it('fetches a file that was left on a click, and then the rest', async () => {
    await vscode.commands.executeCommand('workbench.actions.treeView.prowlog.runs.collapseAll');
    for (const label of ['periodic-', 'Not fetched', 'Binary file', 'Metrics']) await ui.treeItem(label).click();
    await ui.treeItem('metrics.txt').waitFor();
    await ui.screenshot('fetch-left.png');
    await ui.treeItem('metrics.txt').click();
    await eventually(() => currentLine() === 'up 1');
    assert.ok(!existsSync(join(folderOf(run), 'artifacts/e2e.test')));
    await ui.command('Prowlog: Fetch the rest of this run');
    await ui.treeItem('Not fetched').waitFor({ state: 'hidden' });
    assert.ok(existsSync(join(folderOf(run), 'artifacts/e2e.test')));
  });

  it("lists a Testgrid tab's runs", async () => {
    await paste(bucket.putTab('board', 'tab', `${run.bucket}/logs/${run.job}`));
    await ui.quickPickRows().filter({ hasText: 'failed' }).waitFor();
    await ui.screenshot('fetch-history.png');
    await ui.pick(/passed.*2 hours ago · took 15 min/);
    await eventually(() => currentLine().startsWith('Compare with'));
  });

  it('asks before it follows a URL in a log, and opens its lines', async () => {
    bucket.reset();
    await eventually(async () => {
      await ui.clickText('prow.k8s.io/view');
      await vscode.commands.executeCommand('editor.action.openLink');
      await asking(`Fetch ${run.job}`).waitFor({ timeout: 2000 });
      return true;
    });
    await ui.screenshot('fetch-ask.png');
    assert.deepEqual(bucket.requests, []);
    await ui.pick('Fetch');
    await eventually(() => editor().selection.start.line === 9 && editor().selection.end.line === 11);
  });

  it('asks before it follows a link from outside', async () => {
    const link = `${vscode.env.uriScheme}://prowlog.prowlog/fetch?url=${encodeURIComponent(`gs://${run.bucket}/${run.prefix}/${KUBELET}#L3`)}`;
    void vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(link));
    const question = asking(`Fetch ${run.job}`);
    await question.or(button('Open')).waitFor();
    if (!(await question.isVisible())) await button('Open').click();
    await ui.pick('Fetch');
    await eventually(() => editor().document.fileName.endsWith('kubelet.log') && editor().selection.active.line === 2);
  });

  it('says why a URL cannot be fetched, and offers the way on', async () => {
    await paste('https://prow.istio.io/view/s3/istio-prow/logs/a/1');
    await notice('stored in S3');
    await ui.screenshot('fetch-s3.png');
    await button('Name the S3 server').waitFor();
    await paste(run.url.replace(/\d+$/, buildIdAt(Date.now() - 2400 * HOUR)));
    await notice('has expired');
    await ui.screenshot('fetch-expired.png');
    await button('Show recent runs').click();
    await ui.quickPickRows().filter({ hasText: linking.buildId }).waitFor();
    await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
    await ui.quickPickRows().first().waitFor({ state: 'hidden' });
    await vscode.commands.executeCommand('notifications.clearAll');
  });

  it('offers a folder for searching, if the window is remote', async function () {
    if (!vscode.env.remoteName) this.skip();
    await ui.command('Prowlog: Search this run');
    await notice('Open this run as a folder?');
  });

  it("spends the budget on the failed spec's cluster, in the folder of the user's choice", async () => {
    const settings = vscode.workspace.getConfiguration('prowlog.fetch');
    const set = async (folder, budget) => {
      await settings.update('folder', folder, true);
      await settings.update('budgetMB', budget, true);
    };
    const others = Array.from({ length: 30 }, (_, at) => [`artifacts/clusters/other/${at}.log`, 'x'.repeat(1000)]);
    const { url } = bucket.putRun({
      'build-log.txt': readTree(join(root, 'test/fixtures/pivot/run'))['build-log.txt'],
      'finished.json': '{"passed":false}',
      [KUBELET]: 'x'.repeat(9000),
      ...Object.fromEntries(others),
    });
    await set(join(cache, 'mine'), 0.01);
    const folder = await vscode.commands.executeCommand('prowlog.fetchJob', url);
    await set(undefined, undefined);
    assert.ok(folder.startsWith(join(cache, 'mine')));
    const fetched = Object.keys(readTree(folder));
    assert.ok(fetched.includes(KUBELET));
    assert.ok(fetched.filter((file) => file.includes('/other/')).length <= 10);
  });

  it('asks the S3 server that the setting names', async () => {
    const settings = vscode.workspace.getConfiguration('prowlog.fetch');
    await settings.update('s3Endpoint', bucket.origin, true);
    bucket.reset();
    await vscode.commands.executeCommand('prowlog.fetchJob', 's3://logs-in-s3/logs/a/1');
    await settings.update('s3Endpoint', undefined, true);
    assert.match(bucket.requests[0].url.href, /\/logs-in-s3\/\?.*list-type=2/);
  });

  it('opens the build log while a report is stalled, and removes the run in use without an error', async () => {
    const stalled = bucket.putRun(join(root, 'test/fixtures/pivot/run'), { job: 'stalled-e2e' });
    bucket.inject('stall', '.xml');
    bucket.requests.length = 0;
    const fetching = vscode.commands.executeCommand('prowlog.fetchJob', `${stalled.url}#1:build-log.txt%3A117`);
    await eventually(() => editor()?.document.fileName === join(folderOf(stalled), 'build-log.txt'));
    await eventually(() => vscode.languages.getDiagnostics(vscode.Uri.file(join(folderOf(stalled), KUBELET))));
    assert.ok(!Object.keys(readTree(folderOf(stalled))).some((file) => file.endsWith('.xml')));
    for (const view of ['showTimeline', 'showPicture', 'why'])
      await vscode.commands.executeCommand(`prowlog.${view}`, vscode.Uri.file(folderOf(stalled)));
    await ui.page.locator('.tab.active', { hasText: 'Why: ' }).waitFor();
    void vscode.commands.executeCommand('prowlog.manageCache');
    await ui.pick(stalled.job);
    await button('OK').click();
    await asking('for good').waitFor();
    await ui.pick('Remove');
    assert.equal(await fetching, undefined);
    await notice('Removed 1 run').finally(() => ui.screenshot('fetch-removed.png'));
    assert.ok(!(await openRuns()).includes(folderOf(stalled)));
    await ui.page.locator('.tab', { hasText: 'Picture: ' }).waitFor({ state: 'hidden' });
    assert.doesNotMatch(await notices().innerText(), /ENOENT|Resume|removed while|no such file/i);
    assert.equal(existsSync(folderOf(stalled)), false);
    bucket.reset();
  });

  it('removes a run from the cache only after confirmation', async () => {
    for (const answer of ['Keep', 'Remove']) {
      assert.ok(existsSync(folderOf(run)));
      void vscode.commands.executeCommand('prowlog.manageCache');
      await ui.pick(run.buildId);
      await ui.screenshot('fetch-cache.png');
      await button('OK').click();
      await asking(/Remove periodic-e2e · .* · failed for good/).waitFor();
      await ui.pick(answer);
      await asking('for good').waitFor({ state: 'hidden' });
    }
    await notice('Removed 1 run');
    assert.deepEqual([existsSync(folderOf(run)), existsSync(folderOf(linking))], [false, true]);
    assert.ok(!(await openRuns()).includes(folderOf(run)));
  });
});
