import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { URI } from 'vscode-uri';
import { CLI, cliJson } from '../support/cli';
import { startServer, until, withServer } from '../support/lsp';
import { folderOf, SAMPLE } from '../support/open';

const ERROR = 'E0304 09:00:00.000000       1 a.go:1] write /var/lib/a: no space left on device\n';
const OTHER = 'I0304 10:11:12.000000       1 a.go:1] all is well\n';
const hoverText = async (server, at) => (await server.request('textDocument/hover', at))?.contents.value ?? '';
const edit = (server, uri, text) =>
  server.connection.sendNotification('textDocument/didChange', {
    textDocument: { uri, version: 2 },
    contentChanges: [{ text }],
  });
const close = (server, uri) => server.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
const linesOf = (server, uri) =>
  server.diagnostics
    .get(uri)
    ?.map(({ range }) => range.start.line)
    .join();

describe('the server, with an editor that reports no change on disk', () => {
  it('answers from a file as it is now', () => {
    const folder = folderOf({ 'a.log': ERROR, 'b.log': ERROR });
    return withServer(folder, async (server) => {
      const at = { textDocument: { uri: server.uriOf('a.log') }, position: { line: 0, character: 0 } };
      assert.match(await hoverText(server, at), /Likely causes/);
      await server.request('prowlog/scanned', {});
      writeFileSync(join(folder, 'a.log'), OTHER);
      assert.match(await hoverText(server, at), /10:11:12/);
      rmSync(join(folder, 'a.log'));
      assert.equal(await hoverText(server, at), '');
      await until(() => !linesOf(server, at.textDocument.uri));
    });
  });

  it('answers a hover and a jump after every other file has gone', async () => {
    const folder = folderOf();
    cpSync(SAMPLE, folder, { recursive: true });
    await withServer(folder, async (server) => {
      const { uri, at } = await server.open('build-log.txt');
      await server.request('prowlog/scanned', {});
      rmSync(join(folder, 'artifacts'), { recursive: true });
      const failure = at('Timed out waiting');
      const jump = await server.request('prowlog/jump', { uri, line: failure.position.line });
      assert.doesNotMatch(JSON.stringify(jump), /kubelet/);
      assert.match(await hoverText(server, failure), /UTC/);
    });
  });

  it('reads a file that is saved straight after an edit', () => {
    const folder = folderOf({ 'a.log': ERROR });
    return withServer(folder, async (server) => {
      const { uri } = await server.open('a.log');
      await until(() => linesOf(server, uri) === '0');
      writeFileSync(join(folder, 'a.log'), OTHER + ERROR);
      await edit(server, uri, OTHER + ERROR);
      await server.connection.sendNotification('textDocument/didSave', { textDocument: { uri } });
      await until(() => linesOf(server, uri) === '1');
    });
  });
});

describe('the server, with documents that come and go', () => {
  it('forgets unsaved text that is closed before the run is read', () =>
    withServer(folderOf({ 'a.log': ERROR }), async (server) => {
      const { uri } = await server.open('a.log', OTHER.repeat(5) + ERROR);
      await close(server, uri);
      await server.request('prowlog/scanned', {});
      const at = { textDocument: { uri }, position: { line: 0, character: 0 } };
      for (let times = 0; times < 5; times++) assert.match(await hoverText(server, at), /Likely causes/);
      await until(() => linesOf(server, uri) === '0');
    }));

  it('keeps apart two documents of one name that are not on disk', () =>
    withServer(undefined, async (server) => {
      const first = await server.open('git:/a/kubelet.log', ERROR);
      const second = await server.open('git:/b/kubelet.log', OTHER + ERROR);
      await until(() => linesOf(server, first.uri) === '0' && linesOf(server, second.uri) === '1');
    }));

  it('marks a line once where runs are nested, and answers a hover whose run is closed meanwhile', () =>
    withServer(folderOf({ 'build-log.txt': ERROR, 'inner/a.log': ERROR }), async (server) => {
      const inner = { uri: server.uriOf('inner') };
      await server.request('prowlog/openRun', inner);
      const { uri, at } = await server.open('inner/a.log');
      await server.request('prowlog/scanned', inner);
      await server.request('prowlog/activate', { uri: server.uriOf('') });
      await server.request('prowlog/scanned', {});
      await until(() => linesOf(server, server.uriOf('build-log.txt')) === '0');
      await until(() => linesOf(server, uri) === '0');
      writeFileSync(URI.parse(uri).fsPath, OTHER);
      await Promise.all([hoverText(server, at('write')), server.request('prowlog/closeRun', inner)]);
    }));

  it('survives URIs that it did not make', () =>
    withServer(folderOf({ '100%.log': ERROR }), async (server) => {
      await server.open('prowlog:/typed', OTHER);
      const { uri } = await server.open(`${server.uriOf('')}/100%.log`, ERROR);
      await until(() => linesOf(server, uri) === '0');
    }));
});

describe('a worker that runs out of memory', () => {
  it('loses only the file that it was reading', async () => {
    const run = folderOf({ 'a.log': ERROR, 'big.log': ERROR.replace('write', 'é\\"'.repeat(12_000_000)) });
    const { findings, skipped } = await cliJson(['scan', run], { NODE_OPTIONS: '--max-old-space-size=64' });
    assert.deepEqual(
      findings.map(({ file }) => file),
      ['a.log'],
    );
    assert.deepEqual(skipped, [{ file: 'big.log', reason: 'there is not enough memory to read it' }]);
  });
});

describe('temporary files', () => {
  it('are removed on a signal, which ends the command at once where there are none', async () => {
    const log = ERROR.repeat(20_000);
    const endingOf = async (content) => {
      const temporary = folderOf();
      const child = spawn(process.execPath, [CLI, 'timeline', folderOf({ 'a.log': content }), '--json'], {
        env: { ...process.env, TMPDIR: temporary },
      });
      // Nothing reads its output, so it cannot finish first.
      await once(child.stdout, 'readable');
      child.kill('SIGHUP');
      const ending = await once(child, 'exit');
      return [...ending, readdirSync(temporary)];
    };
    assert.deepEqual(await endingOf(gzipSync(log)), [129, null, []]);
    assert.deepEqual(await endingOf(log), [null, 'SIGHUP', []]);
  });

  it('are not needed for plain logs', async () => {
    const missing = join(folderOf({ file: '' }), 'file', 'tmp');
    const run = folderOf({ 'a.log': ERROR, 'b.gz': gzipSync(ERROR) });
    const { findings, skipped } = await cliJson(['scan', run], { TMPDIR: missing, TEMP: missing });
    assert.deepEqual(
      findings.map(({ file }) => file),
      ['a.log'],
    );
    assert.match(skipped[0].reason, /temporary folder/);
  });

  it('of a killed server are removed by a later one', async () => {
    const temporary = folderOf();
    const killed = await startServer(undefined);
    killed.child.kill('SIGKILL');
    await once(killed.child, 'exit');
    killed.connection.dispose();
    const [live, dead] = [process.pid, killed.child.pid].map((pid) => {
      const folder = join(temporary, `prowlog-${pid}-${randomUUID()}`);
      mkdirSync(folder);
      utimesSync(folder, 1, 1);
      return folder;
    });
    await withServer(undefined, () => until(() => !existsSync(dead)), {}, { TMPDIR: temporary, TEMP: temporary });
    assert.ok(existsSync(live));
  });
});
