// Retakes the pictures of the README and the walkthrough, from the installed extension on the sample run.
import { join } from 'node:path';
import { withEditor } from '../test/editor/harness/launch';
import { root } from '../test/editor/harness/session';

/** For colours, lenses and the status bar, which come after the text. */
const SETTLE_MS = 5000;

void withEditor({ workspace: 'empty', vsix: true }, async (ui) => {
  const { page } = ui;
  const take = async (name: string) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLE_MS);
    // Without the title bar, which names the harness's window.
    const top = (await page.locator('.part.titlebar').boundingBox())?.height ?? 0;
    const { width = 0, height = 0 } = page.viewportSize() ?? (await page.locator('body').boundingBox()) ?? {};
    await page.screenshot({ path: join(root, 'media', name), clip: { x: 0, y: top, width, height: height - top } });
  };
  const answer = ui.webview();
  await ui.command('Prowlog: Open sample run');
  await answer.locator('.cause.sure').waitFor();
  await answer.locator('.partial').waitFor({ state: 'detached' });
  await take('failure.png');

  await answer.locator('.cause .link').click();
  await page.locator('.tab', { hasText: 'kubelet.log' }).waitFor();
  await take('why.png');

  await ui.command('View: Close All Editor Groups');
  await ui.command('Prowlog: Show timeline picture');
  await ui.webview().getByRole('button', { name: 'Whole run' }).waitFor();
  await take('picture.png');
});
