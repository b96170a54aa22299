import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliJson } from '../support/cli';
import { startServer, until, withServer } from '../support/lsp';
import { folderOf, SAMPLE } from '../support/open';
import { JOB, klog, lines } from '../unit/timeline/read';

const KUBELET = 'artifacts/clusters/self-hosted-r2dfaa/machines/self-hosted-r2dfaa-control-plane-xmgc2/kubelet.log';
const POD = 'capa-controller-manager-c94fb6c58c-8cld5';

async function pageAt(server, uri) {
  return until(async () => {
    const text = await server.request('prowlog/content', { uri });
    const layout = await server.request('prowlog/timelineLayout', { uri });
    return layout.isComplete && { uri, text, lines: text.split('\n'), ...layout };
  });
}

describe('the timeline through the protocol', () => {
  let server;
  before(async () => (server = await startServer(SAMPLE)));
  after(() => server.stop());

  it("shows the failure's window, where lines lead back, have hovers and can be jumped from", async () => {
    const page = await pageAt(server, await server.request('prowlog/timeline', { uri: server.uriOf('') }));
    assert.match(page.lines[0], /21:52:0\d\.\d+ to 22:12:08\.155 UTC/);
    assert.deepEqual(page.failureLines, [page.focus]);
    const line = page.lines.findIndex((text) =>
      /^21:53:59\.292 self-hosted\/kubelet·xmgc2 +│ E pod_workers\.go/.test(text),
    );
    assert.deepEqual(page.sources[line], { uri: server.uriOf(KUBELET), line: 12 });
    const hover = await server.request('textDocument/hover', {
      textDocument: { uri: page.uri },
      position: { line, character: 0 },
    });
    assert.match(hover.contents.value, /2024-12-11 21:53:59\.292 UTC/);
    assert.match((await server.request('prowlog/jump', { uri: page.uri, line })).time, /21:53:59\.292/);
    const [synced] = await server.request('prowlog/sync', { origin: page.sources[line], others: [page.uri] });
    assert.equal(synced.link.line, line);
    const later = await pageAt(server, page.lenses.find(({ title }) => title.includes('After this window')).uri);
    assert.match(later.text, /self-hosted\/move/);
    assert.ok(
      later.sources.every(
        (source) => !source || !page.sources.some((own) => own?.uri === source.uri && own.line === source.line),
      ),
    );
  });

  it('narrows, and refuses a time that it cannot read', async () => {
    const uri = await server.request('prowlog/timeline', { uri: server.uriOf('') });
    const change = { from: '21:53:00', to: '21:54:01', severity: 'error', files: [KUBELET] };
    const { sources } = await pageAt(server, await server.request('prowlog/narrow', { uri, change }));
    assert.deepEqual(
      sources.filter(Boolean).map(({ line }) => line + 1),
      [12, 13, 14],
    );
    await assert.rejects(server.request('prowlog/narrow', { uri, change: { from: 'soon' } }), /"soon" is not a time/);
  });

  it('loses no record on the way back from an empty page', async () => {
    const uri = await server.request('prowlog/timeline', { uri: server.uriOf('') });
    const first = await pageAt(
      server,
      await server.request('prowlog/narrow', { uri, change: { text: 'ErrImagePull' } }),
    );
    const turn = (page, words) => pageAt(server, page.lenses.find(({ title }) => title.includes(words)).uri);
    const empty = await turn(first, 'Before this window');
    assert.equal(empty.lines.at(-1), 'No record matches.');
    assert.deepEqual((await turn(empty, 'Later')).sources.filter(Boolean), first.sources.filter(Boolean));
  });

  it('follows the name at the cursor, an image or the dump in view, and else offers a choice', async () => {
    const follow = ({ textDocument, position }) => server.request('prowlog/follow', { ...textDocument, ...position });
    const subjectAt = async (at) => (await pageAt(server, await follow(at))).lines[1];
    const kubelet = await server.open(KUBELET);
    assert.equal(await subjectAt(kubelet.at(POD)), `Following Pod ${POD}`);
    assert.match(await subjectAt(kubelet.at('gcr.io/')), /^Following gcr\.io\/\S+:\w+, of which there is no dump$/);
    const dump = await server.open(
      `artifacts/clusters/self-hosted-r2dfaa/resources/capa-system/Pod/${POD}.yaml`,
      undefined,
      'yaml',
    );
    assert.equal(await subjectAt(dump.at('status:')), `Following Pod ${POD}`);
    const choices = await follow(kubelet.at('Topology'));
    assert.ok(choices[0].isUnhealthy && choices.some(({ name }) => name === POD));
  });

  it('lists references', async () => {
    const { uri, lines, at } = await server.open(KUBELET);
    const references = (words) =>
      server.request('textDocument/references', { ...at(words), context: { includeDeclaration: true } });
    const found = await references(POD);
    const words = found
      .filter((each) => each.uri === uri)
      .map(({ range: { start, end } }) => lines[start.line].slice(start.character, end.character));
    assert.equal(words.filter((word) => word === POD).length, lines.filter((line) => line.includes(POD)).length);
    assert.ok(found.some((each) => each.uri.endsWith(`${POD}.yaml`)));
    assert.equal(await references('Topology'), null);
  });
});

describe('time in slices of a large log', () => {
  it('syncs to the right part, and tells instants and silences there', async () => {
    const large = Array.from({ length: 11_000 }, (_, n) => klog(n * 100 + (n >= 10_000 ? 60_000 : 0), 'x'.repeat(950)));
    const folder = folderOf({
      ...JOB,
      'large.log': lines(...large),
      'small.log': lines(klog(1_060_000, 'a'), klog(2_000_000, 'b')),
    });
    await withServer(folder, async (server) => {
      const top = await server.request('prowlog/spot', { uri: server.uriOf(''), spot: { file: 'large.log', time: 0 } });
      const sync = (line) =>
        server.request('prowlog/sync', {
          origin: { uri: server.uriOf('small.log'), line },
          others: [top.uri, 'untitled:x'],
        });
      const [{ link, covers }, stranger] = await sync(0);
      assert.deepEqual([covers, stranger, link.uri === top.uri], [true, null, false]);
      assert.equal((await server.request('prowlog/content', link)).split('\n')[link.line], large[10_000]);
      assert.deepEqual(await server.request('prowlog/silences', link), [
        { line: link.line, text: 'silent for 1 min', isAfter: false },
      ]);
      assert.equal((await server.request('prowlog/moment', { ...link, endLine: link.line })).text, '09:17:40.000 UTC');
      assert.equal(
        (await server.request('prowlog/moment', { ...link, endLine: link.line + 15 })).text,
        '1.5 s selected',
      );
      assert.equal((await sync(1))[0].distance, 'log ends 14 min earlier');
    });
  });

  it('says so when a file has vanished under a page', async () => {
    const folder = folderOf({ ...JOB, 'a.log': lines(klog(1, 'a')) });
    await withServer(folder, async (server) => {
      const uri = await server.request('prowlog/timeline', { uri: server.uriOf('') });
      rmSync(join(folder, 'a.log'));
      assert.match((await pageAt(server, uri)).lines.at(-1), /^This page stops short: ENOENT/);
    });
  });
});

describe('prowlog timeline', () => {
  it('prints records as JSON, the same in any zone', async () => {
    const args = [
      'timeline',
      SAMPLE,
      '--from',
      '-19m',
      '--to',
      '21:54:00',
      '--severity',
      'error',
      '--file',
      'kubelet.log',
      '--grep',
      'errimagepull',
    ];
    const { records, skipped } = await cliJson(args, { TZ: 'Asia/Kathmandu' });
    const [{ text, ...rest }] = records;
    assert.deepEqual([records.length, skipped], [1, []]);
    assert.deepEqual(rest, {
      file: KUBELET,
      line: 13,
      time: '2024-12-11T21:53:59.292Z',
      estimated: false,
      severity: 'error',
    });
    assert.match(text, /Error syncing pod/);
  });

  it('gives bounds to estimates, and valid JSON for many records or none', async () => {
    const { records } = await cliJson(['timeline', SAMPLE]);
    const estimates = records.filter(({ estimated }) => estimated);
    assert.ok(records.length > 300 && estimates.length > 0);
    assert.ok(estimates.every(({ earliest, time, latest }) => earliest <= time && time <= latest));
    assert.deepEqual((await cliJson(['timeline', SAMPLE, '--object', 'no-such-thing'])).records, []);
  });

  it('prints for people, with a key to the tags and no control characters', async () => {
    const { stdout } = await cli(['timeline', folderOf({ ...JOB, 'x/a.log': lines(klog(1, 'bell\x07')) })]);
    assert.match(stdout, /^09:00:00\.001 a:1 +│ I0304 .*bell\ufffd\n\nFiles\n +a +x\/a\.log$/m);
  });

  for (const [args, message] of [
    [['--from', 'noon'], /--from: "noon" is not a time/],
    [['--from', '22:10', '--to', '22:00'], /after its end/],
    [['--severity', 'loud'], /Allowed choices are/],
    [['--file', 'nope.log'], /No file of the run matches/],
  ]) {
    it(`refuses ${args.join(' ')} before it prints anything`, async () => {
      const { code, stdout, stderr } = await cli(['timeline', SAMPLE, '--json', ...args]);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, message);
    });
  }
});
