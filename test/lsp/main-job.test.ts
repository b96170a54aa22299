import assert from 'node:assert/strict';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { startServer, until, withServer } from '../support/lsp';
import { folderOf, recorded, SAMPLE } from '../support/open';

const KUBELET = 'artifacts/clusters/self-hosted-r2dfaa/machines/self-hosted-r2dfaa-control-plane-xmgc2/kubelet.log';
const ERROR = 'E0304 09:00:00.000000       1 a.go:1] write /var/lib/a: no space left on device\n';
const hoverText = async (server, at) => (await server.request('textDocument/hover', at))?.contents.value ?? '';
const labels = (rows) => rows.map(({ label }) => label);

describe('the server, on the sample', () => {
  let server;
  before(async () => {
    server = await startServer(SAMPLE);
    await server.request('prowlog/scanned', {});
  });
  after(() => server.stop());

  it('publishes the cause and its symptoms, with no file open', async () => {
    const diagnostics = await until(() => server.diagnostics.get(server.uriOf(KUBELET)));
    assert.deepEqual([diagnostics[0].severity, diagnostics[0].code], [1, 'image-not-found']);
    assert.match(diagnostics[0].message, /capa-manager:e2e.*\(16 times, 21:53:59 to 22:09:30\)$/);
    await until(() =>
      [...server.diagnostics].some(
        ([uri, all]) => uri.endsWith('manager.log') && all.some(({ code }) => code === 'webhook-refused'),
      ),
    );
  });

  it('adds what recovered only once its file is open', async () => {
    const { uri } = await server.open(KUBELET);
    await until(() => server.diagnostics.get(uri).some(({ severity }) => severity === 3));
  });

  it('explains an error line', async () => {
    const text = await hoverText(server, (await server.open(KUBELET)).at('PullImage'));
    assert.match(
      text,
      /is not in its registry[^]*2024-12-11 21:53:59\.290 UTC · 18 min 9 s before the failure[^]*Likely causes[^]*Next:[^]*\]\(file:[^]*not found` \*\*← innermost/,
    );
  });

  it('says when a line takes its time from another', async () => {
    assert.match(
      await hoverText(server, (await server.open('build-log.txt')).at('old Machines remain')),
      /22:12:08\.155 UTC · at the failure[^]*no time of its own/,
    );
  });

  it('leads from a name to its dump, and shows its health', async () => {
    const at = (await server.open(KUBELET)).at('capa-controller-manager-c94fb6c58c-8cld5');
    assert.match(
      (await server.request('textDocument/definition', at))[0].uri,
      /Pod\/capa-controller-manager-c94fb6c58c-8cld5\.yaml$/,
    );
    assert.match(await hoverText(server, at), /ImagePullBackOff[^]*does not list the image/);
  });

  it('lists the other logs at a time, and passes off none that does not cover it', async () => {
    const { uri, at } = await server.open(KUBELET);
    const { targets } = await server.request('prowlog/jump', { uri, line: at('PullImage').position.line });
    assert.match(targets[0].label, /^capi-controller-manager .* self-hosted-r2dfaa$/);
    const moves = targets.filter(({ label }) => label.startsWith('clusterctl move'));
    assert.deepEqual(
      moves.map(({ covers, estimated }) => [covers, estimated]),
      [
        [false, true],
        [false, true],
      ],
    );
    assert.match(
      moves
        .map(({ distance }) => distance)
        .sort()
        .join(),
      /^log begins about .* later,log ends about .* earlier$/,
    );
  });

  it('outlines and folds specs, steps and dumps', async () => {
    const { uri, at } = await server.open('build-log.txt');
    const [suite] = await server.request('textDocument/documentSymbol', { textDocument: { uri } });
    const spec = suite.children.find(({ name }) => name.includes('Should pivot'));
    assert.ok(spec.children.some(({ name }) => name === 'Upgrading the machine deployment'));
    const folds = await server.request('textDocument/foldingRange', { textDocument: { uri } });
    for (const words of ['Full Stack Trace', '<*errors.fundamental']) {
      assert.ok(
        folds.some(({ startLine }) => Math.abs(startLine - at(words).position.line) <= 2),
        words,
      );
    }
  });

  it('puts a lens and its suspects on the failure', async () => {
    const { uri, at } = await server.open('build-log.txt');
    const { line } = at('Timed out after').position;
    const lenses = await server.request('textDocument/codeLens', { textDocument: { uri } });
    assert.deepEqual(
      lenses.map(({ range }) => range.start.line),
      [line, line],
    );
    assert.equal(lenses[0].command.title, 'Why did this fail?');
    assert.match(lenses[1].command.title, /^Likely cause: .*is not in its registry/);
    const { relatedInformation } = server.diagnostics.get(uri).find(({ range }) => range.start.line === line);
    assert.match(relatedInformation[0].message, /^Suspect 1: .*Image/);
  });

  it('fills the Runs view', async () => {
    const children = (node) => server.request('prowlog/tree', { path: node?.path ?? [] });
    const [run] = await children(undefined);
    assert.match(run.description, /^1 test failed/);
    const sections = await children(run);
    assert.deepEqual(labels(sections).slice(1), ['Findings', 'Unhealthy objects', 'Files']);
    assert.match(labels(await children(sections[0]))[1], /^1\. .*Image/);
    const clusters = await children(sections.at(-1));
    assert.deepEqual(labels(clusters).slice(0, 2), ['bootstrap', 'self-hosted-r2dfaa']);
    const machine = (await children(clusters[1])).find(({ label }) => label.endsWith('xmgc2'));
    assert.deepEqual((await children(machine))[0].link, { uri: server.uriOf(KUBELET), line: 0 });
  });

  it('answers the page that says why', async () => {
    const { uri } = await server.request('prowlog/scanned', {});
    const { answer, account } = await server.request('prowlog/answer', { uri });
    assert.deepEqual([answer.headline, answer.partial], ['failed', undefined]);
    assert.deepEqual(account.source, { file: 'build-log.txt', line: 121, label: 'build log' });
    assert.deepEqual([account.cause.source.file, account.cause.source.label], [KUBELET, 'kubelet · xmgc2']);
  });

  it('lists the unhealthy objects, with links that lie on their words', async () => {
    const uri = await server.request('prowlog/unhealthy', {});
    const lines = (await server.request('prowlog/content', { uri })).split('\n');
    const { line, start, end } = (await server.request('prowlog/pageMarks', { uri })).find(({ place }) => place);
    assert.match(lines[line].slice(start, end), /^\w+=False: \w+$/);
  });
});

describe('the server', () => {
  it('answers from the build log while the rest is still being read', () => {
    const log = 'I0304 09:00:00.000000       1 a.go:1] Nothing to report here\n'.repeat(3000);
    const logs = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`artifacts/${index}.log`, log]));
    const uri = pathToFileURL(folderOf({ ...logs, 'build-log.txt': '--- FAIL: TestA (0.00s)\nFAIL\n' })).href;
    return withServer(folderOf(), async (server) => {
      await server.request('prowlog/openRun', { uri });
      const { answer, account } = await server.request('prowlog/answer', { uri });
      assert.match(answer.partial, /^Partial answer: \d+ files? not read yet/);
      assert.equal(account.name, 'TestA');
    });
  });

  it('knows which runs to open at their answer, and brings a closed one back only when asked to', () =>
    withServer(recorded(''), async (server) => {
      const [red, green] = ['webhook-down', 'passing'].map((name) => ({ uri: server.uriOf(name) }));
      await until(async () => (await server.request('prowlog/runs', null)).length === 4);
      assert.equal(await server.request('prowlog/hasFailed', red), true);
      assert.equal(await server.request('prowlog/hasFailed', green), false);
      await server.request('prowlog/closeRun', red);
      await assert.rejects(server.request('prowlog/answer', red), /has been closed/);
      assert.equal((await server.request('prowlog/answer', { ...red, reopens: true })).answer.verdict, 'failed');
    }));

  it('holds only the active run in Problems', () =>
    withServer(recorded(''), async (server) => {
      const shown = () =>
        [
          ...new Set(
            [...server.diagnostics]
              .filter(([, all]) => all.length > 0)
              .map(([uri]) => uri.slice(server.uriOf('').length).split('/').find(Boolean)),
          ),
        ].join();
      await until(() => shown() === 'etcd-stall');
      await server.request('prowlog/activate', { uri: server.uriOf('webhook-down') });
      await until(() => shown() === 'webhook-down');
    }));

  it('follows files that grow and vanish', () => {
    const folder = folderOf({ 'a b#%é.log': ERROR });
    return withServer(folder, async (server) => {
      const messages = () =>
        server.diagnostics
          .get(server.uriOf('a b#%é.log'))
          ?.map(({ message }) => message)
          .join();
      await until(() => messages()?.includes('once'));
      appendFileSync(join(folder, 'a b#%é.log'), ERROR);
      await server.changedOnDisk('a b#%é.log');
      await until(() => messages().includes('2 times'));
      rmSync(join(folder, 'a b#%é.log'));
      await server.changedOnDisk('a b#%é.log');
      await until(() => messages() === '');
    });
  });

  it('reads unsaved text, in a file and in a new document', () =>
    withServer(folderOf({ 'a.log': ERROR }), async (server) => {
      const { uri } = await server.open('a.log');
      await until(() => server.diagnostics.get(uri));
      await server.connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: 2 },
        contentChanges: [{ text: `\n\n${ERROR}` }],
      });
      await until(() => server.diagnostics.get(uri)[0].range.start.line === 2);
      const pasted = await server.open('untitled:Untitled-1', `    ${ERROR}`);
      await until(() => server.diagnostics.get(pasted.uri));
      assert.match(await hoverText(server, pasted.at('write')), /Likely causes/);
    }));

  it('shows a compressed file through a read-only document', () =>
    withServer(folderOf({ 'build-log.txt': '', 'kubelet.log.gz': gzipSync(`first\n${ERROR}`) }), async (server) => {
      const [uri, [{ range }]] = await until(() =>
        [...server.diagnostics].find(([each]) => each.startsWith('prowlog:')),
      );
      assert.equal((await server.request('prowlog/content', { uri })).split('\n')[range.start.line], ERROR.trim());
    }));

  it('corrects the clock from the settings', () =>
    withServer(recorded('webhook-down'), async (server) => {
      const at = (await server.open('build-log.txt')).at('Waiting for all');
      await server.request('prowlog/scanned', {});
      await server.connection.sendNotification('workspace/didChangeConfiguration', {
        settings: { prowlog: { timeZone: '+01:00' } },
      });
      await until(async () => (await hoverText(server, at)).includes('00:57:45.042 UTC'));
    }));

  it('lets no log line make a link, an image or markup in a hover', () => {
    const hostile = '`![i](https://a.example/i.png)[x](command:evil)<img/src=x>`';
    const log = `E0304 09:00:00.000000 1 a.go:1] ${hostile}: failed calling webhook "${hostile}": connection refused\n`;
    return withServer(folderOf({ 'a.log': log }), async (server) => {
      const text = await hoverText(server, (await server.open('a.log', log)).at('failed calling'));
      assert.match(text, /command:evil/);
      assert.doesNotMatch(text.replace(/`[^`\n]*`/g, ''), /evil|a\.example|<img/);
    });
  });
});
