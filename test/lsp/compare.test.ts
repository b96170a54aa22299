import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until, withServer } from '../support/lsp';
import { folderOf } from '../support/open';

const error = (text: string) => `E0102 01:57:45.768071       1 a.go:1] ${text}\n`;
const junit = (message: string) =>
  `<testsuite><testcase name="t"><failure message="${message}"/></testcase></testsuite>`;
const twoRuns = () =>
  folderOf({
    'red/started.json': '{"timestamp":1798855000}',
    'red/finished.json': '{"passed":false}',
    'red/junit.xml': junit('the widget never came up'),
    'red/z.log': error('the zebra got out'),
    'green/started.json': '{"timestamp":1798850000}',
    'green/finished.json': '{"passed":true}',
    'green/z.log': 'all is well\n',
  });

describe('pages that follow their runs', () => {
  it("keeps a comparison's links true to its text while files land, and then writes it anew", async () => {
    const folder = twoRuns();
    await withServer(folder, async (server) => {
      const changed: string[] = [];
      server.connection.onNotification('prowlog/contentChanged', ({ uri }) => void changed.push(uri));
      await server.request('prowlog/openRun', { uri: server.uriOf('red') });
      const uri = await server.request('prowlog/compare', { uri: server.uriOf('red'), green: join(folder, 'green') });
      const content = () => server.request('prowlog/content', { uri });
      const linksIn = async (text: string) =>
        (await server.request('prowlog/comparisonMarks', { uri }))
          .filter(({ place }) => place?.file.endsWith('.log') && place.root.endsWith('red'))
          .map(({ line, place }) => `${place.file}: ${text.split('\n')[line - 1].trim().split(/ {2,}/).at(-1)}`)
          .sort();
      const first = await content();
      await server.open(uri, first);
      changed.length = 0;

      writeFileSync(join(folder, 'red/a.log'), error('the aardvark got out').repeat(3));
      await server.changedOnDisk('red/a.log');
      await until(() => changed.includes(uri));
      assert.deepEqual(await linksIn(first), ['z.log: the zebra got out']);
      assert.deepEqual(await linksIn(await content()), ['a.log: the aardvark got out', 'z.log: the zebra got out']);
    });
  });

  it('writes a side of a diff anew when its file changes', async () => {
    const folder = twoRuns();
    await withServer(folder, async (server) => {
      const changed: string[] = [];
      server.connection.onNotification('prowlog/contentChanged', ({ uri }) => void changed.push(uri));
      await server.request('prowlog/openRun', { uri: server.uriOf('red') });
      await server.request('prowlog/compare', { uri: server.uriOf('red'), green: join(folder, 'green') });
      const [{ red, green }] = await server.request('prowlog/filePairs', { uri: server.uriOf('red/z.log'), line: 0 });
      for (const uri of [red, green]) await server.open(uri, await server.request('prowlog/content', { uri }));
      writeFileSync(join(folder, 'red/z.log'), error('the zebra came back home'));
      await server.changedOnDisk('red/z.log');
      await until(() => changed.includes(red));
      assert.match(await server.request('prowlog/content', { uri: red }), /came back/);
      assert.ok(!changed.includes(green));
    });
  });

  it('sends new patterns when a file of an open run changes, until the page is closed', async () => {
    const folder = twoRuns();
    await withServer(folder, async (server) => {
      const pages: { id: string; page: { text: string } }[] = [];
      server.connection.onNotification('prowlog/patternsChanged', (params) => void pages.push(params));
      await server.request('prowlog/openRun', { uri: server.uriOf('red') });
      await server.request('prowlog/scanned', {});
      const find = (id) =>
        server.request('prowlog/patterns', { id, locations: [folder], limit: 20, maskSecrets: true });
      await find('closed');
      assert.match((await find('open')).text, /the widget never came up/);
      await server.request('prowlog/forgetPatterns', { id: 'closed' });
      pages.length = 0;

      writeFileSync(join(folder, 'red/junit.xml'), junit('the gadget fell over at once'));
      await server.changedOnDisk('red/junit.xml');
      await until(() => pages.some(({ page }) => page.text.includes('the gadget fell over')));
      assert.ok(pages.every(({ id }) => id === 'open'));
    });
  });
});
