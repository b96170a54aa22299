// editor: { outside: true }
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { withEditor } from './harness/launch';
import { root } from './harness/session';
import { eventually } from './harness/workbench';

describe('a reload of the window', () => {
  it('keeps the other runs, the timeline, the readable view and the picture with its zoom', () =>
    withEditor({ settings: { 'prowlog.why.openOnStart': false } }, async (ui, folder) => {
      const tabs = async () => (await ui.page.locator('.tab .label-name').allInnerTexts()).sort();
      const tab = (text) => ui.page.locator('.tab', { hasText: text });
      const range = () => ui.webview().locator('.range').innerText();
      await ui.command('Prowlog: Open artifact folder');
      await ui.page.locator('.quick-input-title', { hasText: 'Open artifact folder' }).waitFor();
      await eventually(async () => {
        await ui.type(`${join(root, 'test/fixtures/recorded/passing')}/`);
        await ui.quickPickRows().filter({ hasText: 'artifacts' }).waitFor({ timeout: 3000 });
        return true;
      });
      await ui.page.getByRole('button', { name: 'Open as a run' }).click();
      await ui.treeItem('passing').waitFor();
      await tab('build-log.txt').waitFor();
      await ui.command('View: Close All Editors');
      await ui.openFile(`${folder}/build-log.txt:117`);
      await ui.command('Prowlog: Show readable view');
      await tab('readable').waitFor();
      await ui.command('Prowlog: Show timeline');
      await tab('Timeline').waitFor();
      await ui.command('Prowlog: Show timeline picture');
      const whole = await eventually(range);
      await ui.webview().getByRole('button', { name: 'Failure' }).click();
      const zoomed = await eventually(async () => ((await range()) === whole ? undefined : range()));
      const before = await tabs();

      const reloaded = ui.page.waitForEvent('load');
      await ui.command('Developer: Reload Window');
      await reloaded;
      await eventually(async () => (await tabs()).join() === before.join(), 90_000);
      await ui.treeItem('passing').waitFor();
      await eventually(async () => (await range()) === zoomed);
      await tab('Timeline').click();
      await ui.page.locator('.view-line', { hasText: '│' }).first().waitFor();
      assert.equal(await ui.page.locator('.notification-toast').count(), 0);
    })).timeout(600_000);
});
