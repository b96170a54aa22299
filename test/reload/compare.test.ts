// The suites in test/editor run inside the window and would end with it, so this test drives one from outside.
import assert from 'node:assert/strict';
import { withEditor } from '../editor/harness/launch';
import { eventually } from '../editor/harness/workbench';
import { putEventfulJob } from '../support/history';
import { useBucket } from '../unit/prow/harness';
import { untilStored } from './stored';

describe('comparing in a window that is reloaded', () => {
  const world = useBucket();
  const environment = process.env;
  after(() => (process.env = environment));

  it('keeps the comparison, its baseline, the patterns and the history, with no request', async function () {
    this.timeout(15 * 60_000);
    const { bucket, temporary } = world;
    const runs = putEventfulJob(bucket);
    process.env = { ...environment, ...bucket.env, PROWLOG_CACHE_DIR: temporary };
    await withEditor({ workspace: 'empty', theme: 'light' }, async (ui) => {
      const tab = (name: string) => ui.page.locator('.tab', { hasText: name });
      const line = (text: string | RegExp) => ui.page.locator('.view-line', { hasText: text }).first();
      const story = () => ui.webview().locator('.story', { hasText: 'Broken' }).first();
      await ui.command('Prowlog: Fetch prow job');
      await ui.page.getByPlaceholder('Paste the URL').fill(runs[29].url);
      await ui.page.keyboard.press('Enter');
      await ui.webview().getByRole('button', { name: 'Is it new?' }).click();
      await eventually(() => story().isVisible());
      await ui.command('Prowlog: Compare with a passing run');
      await line(/could\snot\sbe\sread/).waitFor();
      await ui.command('Prowlog: Find failure patterns');
      await ui.pick("This run's job");
      await line(/Failure\spatterns/).waitFor();
      await untilStored(ui, 'prowlog-patterns:', 'prowlog:/comparison', 'patternPages', 'runsToDiagnose');

      bucket.reset();
      await Promise.all([ui.page.waitForEvent('load'), ui.command('Developer: Reload Window')]);
      await tab('Failure patterns').click({ timeout: 120_000 });
      await ui.page.getByText('Copy as issue report').waitFor();
      await eventually(async () => (await ui.colourOf('✓✓')) !== (await ui.colourOf('✗✗')));
      await ui.screenshot('patterns-reloaded.png');
      await tab(' against ').click();
      await line(/could\snot\sbe\sread/).waitFor();
      await ui.screenshot('compare-reloaded.png');
      await tab('History: ').click();
      await eventually(() => story().isVisible());
      await ui.screenshot('history-reloaded.png');
      await ui.command('Prowlog: Forget the passing run');
      await ui.page.getByText('The passing run is forgotten.').first().waitFor();
      assert.deepEqual(bucket.requests, []);
    });
  });
});
