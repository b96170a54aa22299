// editor: { settings: { prowlog.why.openOnStart: true } }
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';

const MARKUP = '<img src=x onerror=alert(1)> [a](command:workbench.action.quit)';
const write = (name, text) => vscode.workspace.fs.writeFile(workspaceFile(name), Buffer.from(text));
const junit = (tests) =>
  `<testsuite>\n${tests.map(([name, said]) => `<testcase name="${name}"><failure>${said}</failure></testcase>\n`).join('')}</testsuite>`;
const pages = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview);
const besidePage = () =>
  vscode.window.visibleTextEditors.find(({ viewColumn }) => viewColumn === vscode.ViewColumn.Two);

/** Runs in the page: each text whose contrast with what lies behind it is below WCAG's 4.5. */
function faintTexts(elements) {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  return elements.flatMap((element) => {
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) return [];
    const behind = [];
    for (let each = element; each; each = each.parentElement) behind.unshift(getComputedStyle(each).backgroundColor);
    const [darker, lighter] = [behind, [...behind, getComputedStyle(element).color]]
      .map((layers) => {
        for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data]
          .map((value) => value / 255)
          .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      })
      .sort((a, b) => a - b);
    return lighter / darker < 4.5 ? [`${element.textContent.slice(0, 30)}: ${(lighter / darker).toFixed(1)}`] : [];
  });
}

describe('the page "Why did this fail?"', () => {
  let ui, page;
  before(async () => {
    ui = await workbench();
    page = ui.webview();
  });

  it('opens with a failed run’s folder, and holds the answer on its first screen', async () => {
    await page.locator('.cause', { hasText: /capa-manager:e2e is not in its registry/ }).waitFor();
    await page.locator('.partial').waitFor({ state: 'detached' });
    assert.match(await page.locator('.failure').innerText(), /Should pivot[^]*Timed out waiting/);
    const below = await page
      .locator('.failure, .cause, .chain, .actions')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().bottom > innerHeight));
    assert.deepEqual(below, [false, false, false, false]);
  });

  it('opens the evidence beside with one click', async () => {
    await page.locator('.cause blockquote').click();
    await eventually(() => {
      const { document, selection } = besidePage();
      return /capa-manager:e2e/.test(document.lineAt(selection.active.line).text);
    });
  });

  it('goes through the chain by keyboard, and keeps the focus', async () => {
    const hasFocus = (part) => part.evaluate((element) => document.hasFocus() && document.activeElement === element);
    await ui.command('View: Focus First Editor Group');
    await eventually(() => page.locator('body').evaluate(() => document.hasFocus()));
    await page.locator('.cause .link').focus();
    const hops = await page.locator('.hop').all();
    assert.ok(hops.length > 2);
    for (const hop of hops) {
      await ui.page.keyboard.press('Tab');
      await eventually(() => hasFocus(hop));
      await ui.page.keyboard.press('Enter');
      const [, name, line] = /([^/\n]+):(\d+)$/.exec(await hop.getAttribute('title'));
      await eventually(() => {
        const { document, selection } = besidePage();
        assert.deepEqual([document.uri.path.split('/').at(-1), selection.active.line + 1], [name, Number(line)]);
        return true;
      });
      assert.ok(await hasFocus(hop), name);
    }
    await vscode.commands.executeCommand('workbench.action.closeEditorsInOtherGroups');
  });

  it('copies the issue report', async () => {
    await page.getByRole('button', { name: 'Copy as issue report' }).click();
    await eventually(async () => /Should pivot/.test(await vscode.env.clipboard.readText()));
    await vscode.commands.executeCommand('notifications.clearAll');
  });

  it('is marked as partial until an awaited file lands, and then takes up its failures', async () => {
    await page.getByText('Why this is suspected').click();
    const unfetched = [{ file: 'artifacts/junit_more.xml', size: 1, reason: 'not fetched yet' }];
    await write('.prowlog/run.json', JSON.stringify({ format: 1, unfetched }));
    await write('artifacts/landed.txt', 'Something else came first.\n');
    await page.locator('.partial', { hasText: '1 file not fetched yet' }).waitFor();
    const crowd = Array.from({ length: 12 }, (_, index) => [`crowd ${index}`, 'the widget is jammed']);
    await write('artifacts/junit_more.xml', junit([...crowd, ['markup', MARKUP.replaceAll('<', '&lt;')]]));
    await page.getByRole('heading', { name: '14 failed, of 3 kinds' }).waitFor();
    await page.locator('.partial').waitFor({ state: 'detached' });
    assert.deepEqual(await page.locator('.kind .size').allInnerTexts(), ['1×', '1×', '12×']);
  });

  it('moves between kinds with the arrow keys, and shows log text as text', async () => {
    await page.getByRole('tab').first().focus();
    await ui.page.keyboard.press('End');
    await page.locator('h2', { hasText: 'crowd 0' }).waitFor();
    await page.getByText('Failed in the same way').click();
    await page.getByRole('button', { name: 'crowd 7' }).click();
    await page.locator('h2', { hasText: 'crowd 7' }).waitFor();
    await page.getByRole('tab').filter({ hasText: 'markup' }).click();
    await page.locator('.message', { hasText: MARKUP }).waitFor();
    assert.equal(await page.locator('img, a').count(), 0);
  });

  it('comes back as it was left', async () => {
    await page.getByRole('tab').filter({ hasText: 'Should pivot' }).click();
    await page.locator('h2', { hasText: 'Should pivot' }).waitFor();
    await vscode.window.showTextDocument(workspaceFile('build-log.txt'), { viewColumn: vscode.ViewColumn.One });
    await ui.command('Prowlog: Why did this fail?');
    await page.locator('h2', { hasText: 'Should pivot' }).waitFor();
    await page.locator('details[open]', { hasText: 'Why this is suspected' }).waitFor();
    assert.equal(pages().length, 1);
  });

  for (const theme of ['light', 'hc-dark', 'hc-light', 'dark']) {
    it(`can be read in the ${theme} theme`, async () => {
      await ui.setTheme(theme);
      await page.locator('.cause').waitFor();
      await eventually(async () => {
        assert.deepEqual(await page.locator('body *').evaluateAll(faintTexts), []);
        return true;
      }, 5000);
      await ui.screenshot(`why-${theme}.png`);
    });
  }

  it('closes with its run, which no view that is still open brings back', async () => {
    const isOpen = (part) => vscode.workspace.textDocuments.some(({ uri }) => uri.path.includes(part));
    await page.getByRole('button', { name: 'Unhealthy objects' }).click();
    await eventually(() => isOpen('Unhealthy objects'));
    await vscode.window.showTextDocument(workspaceFile('build-log.txt'));
    await ui.command('Prowlog: Show readable view');
    await eventually(() => isOpen('(readable)'));
    await ui.command('Prowlog: Close run');
    await eventually(() => pages().length === 0);
    const { server } = vscode.extensions.getExtension('prowlog.prowlog').exports;
    assert.deepEqual(await server.request('prowlog/runs', null), []);
  });
});
