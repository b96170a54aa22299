import assert from 'node:assert/strict';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { shortName, nameUnder, testLabelOf, titleLabelOf } from '../../server/src/lsp/tree/labels';
import { withServer } from '../support/lsp';
import { folderOf } from '../support/open';
import { JOB, klog, lines } from '../unit/timeline/read';

describe('reading through the protocol', () => {
  it('leads between a large log and its readable pages, by any row, and syncs them', async () => {
    const record = (n) => klog(n * 100, `"Step" err="outer: inner" n=${n} padding="${'x'.repeat(200)}"`, 'E');
    const log = lines(...Array.from({ length: 12_000 }, (_, index) => record(index + 1)));
    const folder = folderOf({ ...JOB, 'a.log': log, 'b.log': lines('{"ts":1709542801.5,"msg":"Hello","v":0}') });
    await withServer(folder, async ({ request, uriOf }) => {
      const rowAt = async (link) => (await request('prowlog/content', link)).split('\n')[link.line];
      const raw = { uri: uriOf('a.log'), line: 9999 };
      const readable = await request('prowlog/readable', raw);
      assert.match(decodeURIComponent(readable.uri), /a\.log \(readable, part 3\)/);
      assert.match(await rowAt(readable), /^10000 09:16:40\.000 E Step │\sn=10000$/);
      for (const below of [0, 2])
        assert.deepEqual(await request('prowlog/raw', { ...readable, line: readable.line + below }), raw);

      const origin = { uri: uriOf('b.log'), line: 0 };
      const [synced] = await request('prowlog/sync', { origin, others: [readable.uri] });
      assert.match(await rowAt(synced.link), /^\s+15 09:00:01\.500 /);
      const { uri, row } = await request('prowlog/slice', { uri: readable.uri, line: 7 });
      assert.match(await rowAt({ uri, line: row }), /n=7$/);
      const range = { line: 0, column: 26, endLine: 0, endColumn: 31 };
      assert.deepEqual(await request('prowlog/landing', origin), { time: '09:00:01.500', words: 'Hello', range });
    });
  });

  it('lands on the failure that was meant in a report of one line', async () => {
    const passed = '<testcase name="fine"/>'.repeat(2000);
    const failed = (name) => `<testcase name="${name}"><failure>the ${name} gizmo is jammed</failure></testcase>`;
    const report = `<testsuite>${passed}${failed('red')}${passed}${failed('blue')}</testsuite>`;
    await withServer(folderOf({ ...JOB, 'junit.xml': report }), async ({ request, uriOf }) => {
      const words = 'the blue gizmo is jammed';
      const { range } = await request('prowlog/landing', { uri: uriOf('junit.xml'), line: 0, words });
      assert.equal(report.slice(range.column, range.endColumn), words);
    });
  });

  it('names runs before they are read, and takes back those that are still on disk', async () => {
    const runOf = (id, pull, result) => ({
      [`${id}/started.json`]: JOB['started.json'],
      [`${id}/finished.json`]: JSON.stringify({ result }),
      [`${id}/prowjob.json`]: JSON.stringify({
        spec: { job: 'pull-e2e', refs: { org: 'o', repo: 'r', pulls: [{ number: pull }] } },
      }),
    });
    const ids = ['1866958497112657920', '1866958497112657921', '1866958497112657922'];
    const folder = folderOf({ ...runOf(ids[0], 7, 'FAILURE'), ...runOf(ids[1], 8, 'SUCCESS') });
    await withServer(undefined, async ({ request }) => {
      const runs = ids.map((id, index) => ({ uri: URI.file(join(folder, id)).toString(), isActive: index === 0 }));
      await request('prowlog/reopenRuns', runs);
      assert.equal((await request('prowlog/scanned', {})).name, 'pull-e2e · PR 7 · 4 Mar 09:00 · failed');
      const rows = await request('prowlog/tree', { path: [] });
      assert.deepEqual(
        rows.map(({ label, description, icon }) => [label, description, icon[0]]),
        [
          ['PR 7 · 4 Mar 09:00', 'failed · pull-e2e', 'error'],
          ['PR 8 · 4 Mar 09:00', 'passed · pull-e2e', 'pass'],
        ],
      );
    });
  });
});

describe('a row of the Runs view', () => {
  it('begins with what tells it from its siblings', () => {
    assert.deepEqual(testLabelOf('[sig-apps] When testing clusters [Slow] Should pivot [ClusterClass]'), {
      label: 'Should pivot',
      description: 'When testing clusters',
    });
    assert.equal(testLabelOf('TestCreate/with_arm').label, 'TestCreate/with_arm');
    assert.deepEqual(titleLabelOf('Pod coredns-674b8bbfcf-258kl: Image x: y is missing'), {
      label: 'Image x: y is missing',
      about: 'Pod coredns…258kl',
    });
    assert.equal(nameUnder('md-scale-o53ifb', 'md-scale-o53ifb-md-0-kd8fx'), '…md-0-kd8fx');
    assert.deepEqual(
      ['web-1', 'md-scale-o53ifb-md-0-jr8hl-kd8fx'].map((name) => shortName(name)),
      ['web-1', 'md-scale…kd8fx'],
    );
  });
});
