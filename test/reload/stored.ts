import { eventually, type Workbench } from '../editor/harness/workbench';

// Runs in the page. It is text, since the test runner adds helpers of its own to functions.
const READ_STATE = `(async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const values = [];
  for (const { name } of await indexedDB.databases()) {
    if (!name.startsWith('vscode-web-state-db-')) continue;
    const database = await done(indexedDB.open(name));
    values.push(...(await done(database.transaction('ItemTable').objectStore('ItemTable').getAll())));
    database.close();
  }
  return values.join();
})()`;

/** Waits until the window has stored all these texts. In a browser, what it has not stored by a reload may be lost. */
export async function untilStored({ page }: Workbench, ...texts: string[]): Promise<void> {
  // The desktop editor stores its state as it closes a window.
  if (!page.url().startsWith('http')) return;
  await eventually(async () => {
    const state = await page.evaluate<string>(READ_STATE);
    return texts.every((text) => state.includes(text));
  }, 120_000);
}
