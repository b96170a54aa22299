import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type FrameLocator, type Locator, type Page } from 'playwright-core';
import { root, themes, type Theme, type Window } from './session';

/** Retries until `attempt` neither throws nor gives a falsy value or an empty list, and returns what it gave. */
export async function eventually<T>(attempt: () => T | PromiseLike<T>, timeout = 30_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const value = await attempt();
      if (value && !(Array.isArray(value) && value.length === 0)) return value;
      throw new Error(`Still nothing after ${timeout} ms from: ${attempt.toString()}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(100);
  }
}

export async function connectToWorkbench(userData: string): Promise<Window> {
  const port = await eventually(() => readFileSync(join(userData, 'DevToolsActivePort'), 'utf8').split('\n')[0]);
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const page = await eventually(() => browser.contexts()[0]?.pages()[0]);
  return { page, close: () => browser.close() };
}

/** Runs in the page: the middle of the first visible `text` in an editor, and its colour. */
function locateText(lines: Element[], text: string) {
  for (const line of lines) {
    const start = line.textContent.replaceAll('\u00a0', ' ').indexOf(text);
    if (start < 0) continue;
    let offset = start + Math.floor(text.length / 2);
    const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (let node = nodes.nextNode(); node?.parentElement; node = nodes.nextNode()) {
      const { length } = node as Text;
      if (offset < length) {
        const range = document.createRange();
        range.setStart(node, offset);
        range.setEnd(node, offset + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2, colour: getComputedStyle(node.parentElement).color };
      }
      offset -= length;
    }
  }
  return undefined;
}

/** What a user does in the window. For anything else there is `page`. */
export class Workbench {
  constructor(readonly page: Page) {}

  /** Runs a command by its title in the palette. */
  async command(title: string): Promise<void> {
    // The list is filtered a moment after the text is set, and until then shows other commands.
    await this.quickOpen(`>${title}`);
    await this.quickPickRows().first().locator('.highlight').first().waitFor();
    await this.pick(title);
  }

  /** Opens a file with Go to File: an absolute path or part of a name, then optionally `:LINE`. */
  async openFile(path: string): Promise<void> {
    const name = path.replace(/^.*[\\/]|:\d+$/g, '');
    await this.quickOpen(path);
    await this.pick(name);
    await this.page.locator('.tab.active', { hasText: name }).first().waitFor();
  }

  /** By the picker, because code-server starts in its own theme whatever the settings say. */
  async setTheme(theme: Theme): Promise<void> {
    const [label, name] = themes[theme];
    await this.page.locator('.monaco-workbench[class*="theme-defaults"]').waitFor({ timeout: 180_000 });
    await eventually(async () => {
      await this.command('Preferences: Color Theme');
      await this.page.getByPlaceholder('Select Color Theme').fill(label, { timeout: 5000 });
      await this.pick(label);
      await this.page.locator(`.monaco-workbench[class*="${name}"]`).waitFor({ timeout: 5000 });
      return true;
    }, 60_000);
  }

  /** Fills the open quick pick or input box. */
  async type(text: string): Promise<void> {
    await this.page.locator('.quick-input-box input').fill(text);
  }

  quickPickRows(): Locator {
    return this.page.locator('.quick-input-list .monaco-list-row:visible');
  }

  /** Chooses the row with just this label, or else the first that holds it. */
  async pick(label: string | RegExp): Promise<void> {
    const rows = this.quickPickRows().filter({ hasText: label });
    await rows.first().waitFor();
    const exact = rows.filter({ has: this.page.getByText(label, { exact: true }) });
    await ((await exact.count()) > 0 ? exact : rows).first().click();
  }

  /** A row of a tree in the side bar or the panel, such as Explorer or Problems. */
  treeItem(label: string | RegExp): Locator {
    return this.page.getByRole('treeitem').filter({ hasText: label }).first();
  }

  /** The content of the visible webview. */
  webview(): FrameLocator {
    return this.page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  /** Rests the mouse on text in an editor and returns the hover's text. */
  async hover(text: string): Promise<string> {
    const hover = this.page.locator('.monaco-editor .monaco-hover:visible').first();
    return eventually(async () => {
      const { x, y } = await this.locate(text);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(x, y, { steps: 2 });
      const content = await hover.innerText({ timeout: 3000 });
      return content.includes('Loading...') ? undefined : content;
    });
  }

  async clickText(text: string, button: 'left' | 'right' = 'left'): Promise<void> {
    const { x, y } = await this.locate(text);
    await this.page.mouse.click(x, y, { button });
  }

  /** The colour in which an editor draws the middle of `text`, as `rgb(…)`. */
  async colourOf(text: string): Promise<string> {
    return (await this.locate(text)).colour;
  }

  /** Saves a PNG, under .cache/screenshots unless the path is absolute, and returns where. */
  async screenshot(file: string): Promise<string> {
    const path = resolve(root, '.cache/screenshots', file);
    mkdirSync(dirname(path), { recursive: true });
    await this.page.screenshot({ path });
    return path;
  }

  private locate(text: string) {
    return eventually(() => this.page.locator('.editor-instance .view-line').evaluateAll(locateText, text));
  }

  private async quickOpen(text: string): Promise<void> {
    const input = this.page.locator('.quick-input-box input');
    await eventually(async () => {
      await this.page.keyboard.press('F1');
      await input.fill(text, { timeout: 2000 });
      return true;
    });
  }
}
