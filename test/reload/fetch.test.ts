// The suites in test/editor run inside the window and would end with it, so this test drives one from outside.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withEditor } from '../editor/harness/launch';
import { eventually } from '../editor/harness/workbench';
import { RUN, useBucket } from '../unit/prow/harness';

describe('a fetch in a window that is reloaded', () => {
  const world = useBucket();
  const environment = process.env;
  after(() => (process.env = environment));

  it('is offered for resuming', async function () {
    this.timeout(15 * 60_000);
    const { bucket, temporary } = world;
    const { url, job, buildId } = bucket.putRun(RUN);
    const last = join(temporary, 'runs/kubernetes-ci-logs', job, buildId, 'artifacts/clusters/another/machines');
    process.env = { ...environment, ...bucket.env, PROWLOG_CACHE_DIR: temporary };
    bucket.inject('hang', 'another/machines/kubelet.log');
    await withEditor({ workspace: 'none' }, async (ui) => {
      await ui.command('Prowlog: Fetch prow job');
      await ui.page.getByPlaceholder('Paste the URL').fill(url);
      await ui.page.keyboard.press('Enter');
      await eventually(() => bucket.downloads.some((name) => name.includes('/another/')));
      await Promise.all([ui.page.waitForEvent('load'), ui.command('Developer: Reload Window')]);
      const offer = ui.page.locator('.notification-toast', { hasText: 'stopped when the window closed' });
      await offer.waitFor({ timeout: 120_000 });
      await ui.screenshot('fetch-reloaded.png');
      assert.equal(existsSync(last), false);
      bucket.reset();
      await offer.getByRole('button', { name: 'Resume' }).click();
      await eventually(() => existsSync(join(last, 'kubelet.log')));
    });
  });
});
