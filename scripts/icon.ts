// Draws media/icon.png, since a VSIX's icon may not be an SVG.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { provideChromium } from '../test/editor/harness/programs';

void chromium.launch({ executablePath: provideChromium() }).then(async (browser) => {
  const page = await browser.newPage();
  await page.setContent(readFileSync('media/icon.svg', 'utf8'));
  await page.locator('svg').screenshot({ path: 'media/icon.png', omitBackground: true });
  await browser.close();
});
