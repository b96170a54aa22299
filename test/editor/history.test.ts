// editor: { workspace: empty }
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { StandInBucket } from '../support/bucket';
import { putEventfulJob } from '../support/history';
import { eventually, workbench } from './harness';

const run = (name: string, ...input: unknown[]) => vscode.commands.executeCommand(`prowlog.${name}`, ...input);
const openRuns = () => vscode.extensions.all.find(({ id }) => id.endsWith('.prowlog'))!.exports.server.runs;

describe('is it new?', () => {
  let ui: Awaited<ReturnType<typeof workbench>>;
  let bucket: StandInBucket;
  let runs: ReturnType<typeof putEventfulJob>;
  const story = (name: string) => ui.webview().locator('.story', { hasText: name });
  const showHistory = async () => {
    await ui.page.locator('.tab', { hasText: 'History: ' }).click();
    await story('upgrading').waitFor();
  };
  before(async () => {
    bucket = await StandInBucket.start();
    Object.assign(process.env, bucket.env);
    runs = putEventfulJob(bucket);
    ui = await workbench();
  });
  after(() => bucket.close());

  it('asks for no other run until the click, and then tells the flake from the regression', async () => {
    await run('fetchJob', runs.at(-1).url);
    const button = ui.webview().getByRole('button', { name: 'Is it new?' });
    await button.waitFor();
    assert.ok(bucket.requests.every(({ name }) => name.startsWith(runs.at(-1).prefix)));
    await button.click();
    assert.match(await eventually(() => story('upgrading').innerText()), /Broken\. It failed in the last 4 runs/);
    assert.match(
      await story('upgrading').innerText(),
      /1 run between the last pass and the first failure is not known/,
    );
    assert.match(await story('upgrading').innerText(), /Commit of example\/repo \w{12} → \w{12}/);
    assert.match(await story('quick-start').innerText(), /Flaky\. It failed in 5 of 29 runs/);
    assert.equal(await ui.webview().locator('img').count(), 0);
    await ui.screenshot('history.png');
  });

  it('draws passed, failed and unread runs differently, and says why one is unread', async () => {
    const looks = await story('upgrading')
      .locator('.cell .swatch')
      .evaluateAll((all) => all.map((each) => `${each.textContent} ${getComputedStyle(each).background}`));
    assert.deepEqual([looks.length, new Set(looks).size], [30, 3]);
    await story('upgrading').locator('.cell:has(.unknown)').hover();
    assert.match(await story('upgrading').locator('.readout').innerText(), /not known: .*HTTP 503/);
  });

  it('tells on a further click which failures had the same cause', async () => {
    assert.ok(!bucket.downloads.includes(`${runs.at(-2).prefix}/build-log.txt`));
    await ui.webview().getByRole('button', { name: 'Which had the same cause?' }).click();
    await story('quick-start').locator('.causes').waitFor();
    assert.match(await story('upgrading').innerText(), /The 4 failures have the same/);
    assert.match(await story('quick-start').innerText(), /5 failures, of 2 kinds/);
    await ui.screenshot('history-causes.png');
  });

  it('opens a run of the strip by keyboard', async () => {
    await story('upgrading').locator('.cell').last().focus();
    await ui.page.keyboard.press('ArrowLeft');
    await ui.page.keyboard.press('Enter');
    await eventually(() => openRuns().some(({ uri, isActive }) => isActive && uri.endsWith(runs.at(-2).buildId)));
    await ui.page.locator('.tab', { hasText: 'Why: ' }).nth(1).waitFor();
  });

  it('compares the last pass with the first failure', async () => {
    await showHistory();
    await story('upgrading').getByRole('button', { name: 'Compare their logs' }).click();
    const heading = new RegExp(`Red +${runs[26].buildId}.*\\nGreen +${runs[24].buildId}`);
    await eventually(() => heading.test(vscode.window.activeTextEditor?.document.getText() ?? ''));
  });

  it('gives passed and failed runs pictures of their own in the list of a job', async () => {
    const picking = run('fetchJob', runs[0].historyUrl);
    const pictureOf = (result: string) =>
      ui
        .quickPickRows()
        .filter({ hasText: result })
        .first()
        .locator('.quick-input-list-icon')
        .evaluate((icon) => getComputedStyle(icon).backgroundImage);
    assert.match(await pictureOf('passed'), /run-passed\.svg/);
    assert.match(await pictureOf('failed'), /run-failed\.svg/);
    await ui.quickPickRows().filter({ hasText: 'could not be read' }).waitFor();
    await ui.screenshot('history-list.png');
    await ui.page.keyboard.press('Escape');
    await picking;
  });

  it('reads the unread run when asked again', async () => {
    bucket.reset();
    await showHistory();
    assert.deepEqual(bucket.requests, []);
    await ui.webview().getByRole('button', { name: 'Read again' }).click();
    await eventually(async () => (await ui.webview().locator('.swatch.unknown').count()) === 0);
  });
});
