import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create } from 'tar';
import { URI } from 'vscode-uri';
import { pageAt } from '../../server/src/facade';
import { until, withServer } from '../support/lsp';
import { folderOf, open } from '../support/open';
import { REFUSED_LOG } from '../unit/signatures-examples';

const routine = (number) =>
  `I0304 ${new Date(number * 1000).toISOString().slice(11, 19)}.000000       1 sync.go:12] number=${number} ${'x'.repeat(200)}\n`;
const linesFrom = (first, count) => Array.from({ length: count }, (_, index) => routine(first + index)).join('');

async function openSlice(server, params) {
  const slice = await server.request('prowlog/slice', params);
  return { ...slice, ...(await server.open(slice.uri, await server.request('prowlog/content', slice))) };
}

describe('slices through the protocol', () => {
  it('are not sent to another editor, and nor is a command that it lacks', async () => {
    const use = async (server) => {
      const uri = server.uriOf('a.log.gz');
      await until(() => server.diagnostics.has(uri));
      const { range } = server.diagnostics.get(uri)[0];
      assert.equal(range.start.line, 2);
      const actions = await server.request('textDocument/codeAction', {
        textDocument: { uri },
        range,
        context: { diagnostics: [] },
      });
      assert.deepEqual(
        actions.map(({ title }) => title),
        ['Make a signature from this line'],
      );
    };
    const folder = folderOf({ 'build-log.txt': routine(1), 'a.log.gz': gzipSync(linesFrom(1, 2) + REFUSED_LOG) });
    await withServer(folder, use, { isExtension: false });
  });

  it('explain and jump from a line on both pages that show it', async () => {
    const line = pageAt((await open({ 'a.log': linesFrom(1, 20_000) })).file('a.log'), 1).firstLine + 100;
    const refused = routine(line).slice(0, 21) + REFUSED_LOG.slice(21);
    const folder = folderOf({
      'a.log': linesFrom(1, line - 1) + refused + linesFrom(line + 1, 45_000),
      'b.log': linesFrom(1, 10_000),
    });
    await withServer(folder, async (server) => {
      await server.request('prowlog/scanned', {});
      for (const page of [0, 1]) {
        const slice = await openSlice(server, { uri: server.uriOf('a.log'), page });
        const hover = await server.request('textDocument/hover', slice.at('failed calling'));
        assert.match(hover.contents.value, /webhook-refused/);
        const { targets } = await server.request('prowlog/jump', { uri: slice.uri, line: line - slice.firstLine });
        assert.deepEqual(targets[0].link, { uri: server.uriOf('b.log'), line: line - 1 });
        const [diagnostic] = await until(() => server.diagnostics.get(slice.uri));
        assert.deepEqual([diagnostic.code, diagnostic.range.start.line], ['webhook-refused', line - slice.firstLine]);
      }
    });
  });

  it('follow their file as it grows', async () => {
    const folder = folderOf({ 'a.log.gz': gzipSync(linesFrom(1, 10)) });
    await withServer(folder, async (server) => {
      const changed = [];
      server.connection.onNotification('prowlog/contentChanged', ({ uri }) => void changed.push(uri));
      const { uri } = await openSlice(server, { uri: server.uriOf('a.log.gz') });
      appendFileSync(join(folder, 'a.log.gz'), gzipSync(linesFrom(11, 10_000)));
      await server.changedOnDisk('a.log.gz');
      assert.deepEqual(await until(() => changed), [uri]);
      const slice = await server.request('prowlog/slice', { uri });
      assert.deepEqual([slice.uri, slice.pages, slice.totalLines], [uri, 3, 10_010]);
      assert.match(await server.request('prowlog/content', { uri }), /number=11 /);
    });
  });

  it('open in a new server that knows nothing of their run', async () => {
    const uri = URI.file(join(folderOf({ 'a.log.gz': gzipSync(linesFrom(1, 20_000)) }), 'a.log.gz')).toString();
    let slice;
    await withServer(
      undefined,
      async (server) => (slice = await server.request('prowlog/slice', { uri, line: 15_000 })),
    );
    await withServer(undefined, async (server) => {
      const { lines } = await openSlice(server, { uri: slice.uri });
      assert.match(lines[15_000 - slice.firstLine], /number=15000 /);
      await until(async () => (await server.request('prowlog/runs', null)).some(({ isActive }) => isActive));
      const step = await server.request('prowlog/searchFile', { uri: slice.uri, text: 'NUMBER=7 ', from: 1, most: 5 });
      assert.deepEqual([step.hits.map(({ line }) => line), step.next], [[7], null]);
    });
  });

  it('keep their diagnostics when the tab of a lone file gives way to them', async () => {
    const text = REFUSED_LOG + 'a\n'.repeat(300_000);
    const uri = URI.file(join(folderOf({ 'a.log': text }), 'a.log')).toString();
    await withServer(undefined, async (server) => {
      await server.open(uri, text);
      const slice = await openSlice(server, { uri });
      await until(() => server.diagnostics.get(slice.uri));
      await server.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
      await until(() => server.diagnostics.get(uri).length === 0);
      await until(() => server.diagnostics.get(slice.uri));
    });
  });

  it('say why a file cannot be shown', async () => {
    const folder = folderOf({
      'a.log': routine(1),
      'bad.log.gz': Buffer.from('\x1f\x8b\x08 not gzip at all', 'latin1'),
    });
    create({ sync: true, gzip: true, cwd: folder, file: join(folder, 'all.tgz') }, ['a.log']);
    await withServer(folder, async (server) => {
      const slice = (name) => server.request('prowlog/slice', { uri: server.uriOf(name) });
      await assert.rejects(slice('bad.log.gz'), /bad.log.gz was not read: damaged gzip/);
      await assert.rejects(slice('all.tgz'), /all.tgz is an archive/);
      await assert.rejects(slice('gone.log'), /gone.log is not among the files of its run/);
    });
  });
});
