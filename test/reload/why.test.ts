// The suites in test/editor run inside the window and would end with it, so this test drives one from outside.
import { withEditor } from '../editor/harness/launch';
import { untilStored } from './stored';

describe('the page "Why did this fail?" in a window that is reloaded', () => {
  it('comes back as it was, with its run, though that is not in the workspace', async function () {
    this.timeout(15 * 60_000);
    await withEditor({ workspace: 'empty' }, async (ui) => {
      const page = ui.webview();
      await ui.command('Prowlog: Open sample run');
      await page.locator('.cause', { hasText: 'capd-manager' }).waitFor();
      await page.getByText('Weaker suspects').click();
      await untilStored(ui, 'Weaker suspects');
      await Promise.all([ui.page.waitForEvent('load'), ui.command('Developer: Reload Window')]);
      await page.locator('details[open] .leads').waitFor({ timeout: 120_000 });
      await page.locator('.partial').waitFor({ state: 'detached' });
      await page.locator('.cause .link').click();
      await ui.page.locator('.tab', { hasText: 'kubelet.log' }).waitFor();
    });
  });
});
