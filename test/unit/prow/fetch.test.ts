import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  essentialsOnly,
  exactly,
  readManifest,
  requireProwUrl,
  resultsOnly,
  usefulFirst,
} from '../../../server/src/prow';
import { buildIdAt, readTree } from '../../support/bucket';
import { rejectsWith, RUN, runUrl, textsOf, useBucket } from './harness';

const ESSENTIALS = ['artifacts/junit.e2e.xml', 'build-log.txt', 'finished.json', 'started.json'];
const reasonsOf = ({ unfetched }) => Object.fromEntries(unfetched.map(({ file, reason }) => [file, reason]));
const numbered = (count, name, content = 'x') =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), content]));

describe('fetching a run', () => {
  const world = useBucket();

  it('copies every object across pages, and records the run', async () => {
    world.bucket.pageSize = 2;
    const { url, bucket, prefix, buildId } = world.bucket.putRun(RUN, { buildId: '12' });
    world.bucket.putRun({ 'other.txt': 'of run 123' }, { buildId: '123' });
    world.bucket.put(bucket, `${prefix}/artifacts/empty-folder/`, '');
    const progress = [];
    const result = await world.fetch(url, { onProgress: (step) => progress.push(step) }, { now: () => 0 });
    assert.deepEqual(textsOf(result.folder), RUN);
    assert.deepEqual([result.complete, result.warnings, result.downloaded], [true, [], 9]);
    assert.deepEqual(readManifest(result.folder), {
      ...{ format: 1, bucket, prefix, job: 'periodic-e2e', buildId, url, fetchedAt: '1970-01-01T00:00:00.000Z' },
      ...{
        artifactBase: `https://storage.googleapis.com/${bucket}/${prefix}`,
        listed: true,
        unfetched: [],
        renamed: {},
      },
    });
    const bytes = Object.values(RUN).join('').length;
    assert.deepEqual(progress.at(-1), { files: 9, totalFiles: 9, bytes, totalBytes: bytes, listed: true });
    assert.deepEqual(readdirSync(join(result.folder, '.prowlog/partial')), []);
  });

  it('copies a recorded run under its own names', async () => {
    const recorded = join(__dirname, '../../fixtures/recorded/webhook-down');
    const { folder } = await world.fetch(world.bucket.putRun(recorded).url);
    assert.deepEqual(readTree(folder), readTree(recorded));
  });

  it('opens with the essentials while the listing has not answered', async () => {
    const { url } = world.bucket.putRun(RUN);
    world.bucket.inject('hang', ({ kind, url }) => kind === 'list' && !url.searchParams.has('delimiter'));
    const cancel = new AbortController();
    const { opened, done } = world.prow().fetch(runUrl(url), { signal: cancel.signal });
    const { folder } = await opened;
    assert.deepEqual(Object.keys(textsOf(folder)).sort(), ESSENTIALS);
    cancel.abort();
    await assert.rejects(done, { name: 'AbortError' });
    assert.equal(readManifest(folder).listed, false);
  });

  it('goes by stage, and says what it left and why', async () => {
    const { url, prefix } = world.bucket.putRun(RUN);
    const asked = [];
    const spy = (input, init) => (asked.push(decodeURIComponent(input)), fetch(input, init));
    const prefer = async (folder, files) => {
      assert.deepEqual([files.sort(), Object.keys(textsOf(folder)).sort()], [ESSENTIALS, ESSENTIALS]);
      return ['artifacts/clusters/quick-start/**'];
    };
    const { manifest } = await world.fetch(url, { plan: usefulFirst(), prefer, budgetBytes: 1e6 }, { fetch: spy });
    const order = asked.flatMap((input) => input.match(`${prefix}/(.*)\\?alt=media`)?.[1] ?? []);
    assert.deepEqual(order.slice(0, 4).sort(), ESSENTIALS);
    assert.deepEqual(
      order.slice(4).map((file) => file.split('/')[2]),
      ['quick-start', 'bootstrap', 'another'],
    );
    assert.deepEqual(reasonsOf(manifest), {
      'artifacts/clusters/bootstrap/metrics/pod/metrics.txt': 'metrics',
      'artifacts/clusters/quick-start/pod-logs.tar': 'binary file or archive',
    });
  });

  it('spends the budget on earlier stages and smaller files, and no more on a second fetch', async () => {
    world.bucket.pageSize = 2;
    const { url } = world.bucket.putRun({ ...RUN, 'artifacts/a-large.log': 'x'.repeat(12) });
    for (const downloaded of [6, 0]) {
      const result = await world.fetch(url, { plan: usefulFirst(), budgetBytes: 20 });
      assert.equal(result.downloaded, downloaded);
      const past = result.manifest.unfetched.filter(({ reason }) => reason === 'past the size budget');
      assert.deepEqual(past.map(({ file, size }) => `${file} ${size}`).sort(), [
        'artifacts/a-large.log 12',
        'artifacts/clusters/another/machines/kubelet.log 16',
      ]);
    }
  });

  it('can be cancelled while it waits to hear what should come next', async () => {
    const cancel = new AbortController();
    const prefer = () => new Promise<string[]>(() => setImmediate(() => cancel.abort()));
    const fetching = world.fetch(world.bucket.putRun(RUN).url, { budgetBytes: 1e6, prefer, signal: cancel.signal });
    await assert.rejects(fetching, { name: 'AbortError' });
  });

  it('opens the build log, and fetches the rest, while a report is stalled', async () => {
    const { url } = world.bucket.putRun(RUN);
    world.bucket.inject('stall', 'junit.e2e.xml');
    const [cancel, landed] = [new AbortController(), []];
    const onFile = ({ file }) => landed.push(file) === Object.keys(RUN).length - 1 && cancel.abort();
    const { opened, done } = world.prow().fetch(runUrl(url), { budgetBytes: 1e6, onFile, signal: cancel.signal });
    const { folder } = await opened;
    assert.equal(textsOf(folder)['build-log.txt'], RUN['build-log.txt']);
    await assert.rejects(done, { name: 'AbortError' });
    assert.deepEqual(reasonsOf(readManifest(folder)), { 'artifacts/junit.e2e.xml': 'not fetched yet' });
    assert.equal(world.bucket.downloads.filter((name) => name.endsWith('.xml')).length, 1);
  });

  it('fetches a selection, then more, then one file, keeping the reasons', async () => {
    const prow = world.prow();
    const { url } = world.bucket.putRun(RUN);
    const { folder } = await world.fetch(url, { plan: resultsOnly });
    assert.deepEqual(Object.keys(textsOf(folder)).sort(), ESSENTIALS.toSpliced(1, 1));
    assert.equal((await prow.fetchMore(folder, { plan: essentialsOnly }).done).downloaded, 1);
    assert.equal(
      (
        await prow.fetchMore(folder, { plan: exactly(Object.keys(RUN).filter((file) => file.endsWith('kubelet.log'))) })
          .done
      ).downloaded,
      2,
    );
    await prow.fetchMore(folder, { plan: usefulFirst() }).done;
    await prow.fetchFile(folder, 'artifacts/clusters/quick-start/pod-logs.tar');
    assert.deepEqual(Object.values(reasonsOf(readManifest(folder))), ['metrics']);
    await rejectsWith(prow.fetchFile(folder, 'nothing.log'), 'incomplete', /no file named "nothing.log"/);
    await rejectsWith(prow.fetchFile(world.temporary, 'a'), 'folder', /not fetched from Prow/);
  });

  it("opens the file that the URL names, even one that the plan leaves out, at the editor's line", async () => {
    const { url } = world.bucket.putRun({ ...RUN, 'artifacts/x/a:b.tar': '10%\r50%\r100%\r\ndone\nend\n' });
    const { opened, done } = world.prow().fetch(runUrl(`${url}/artifacts/x/a%3Ab.tar#L2-L3`), { plan: usefulFirst() });
    const { artifact } = await opened;
    assert.deepEqual([artifact.line, artifact.endLine], [4, 5]);
    assert.equal((await done).manifest.renamed[artifact.file], 'artifacts/x/a:b.tar');
  });

  it('opens nothing outside the run for a URL that points there', async () => {
    const { url } = world.bucket.putRun(RUN);
    writeFileSync(join(world.temporary, 'outside.txt'), 'mine');
    const result = await world.fetch(`${url}#1:../outside.txt%3A1`, { folder: join(world.temporary, 'run') });
    assert.equal(result.artifact, undefined);
    assert.match(result.warnings[0], /no file named/);
  });

  it('downloads again only what changed, in the bucket or on disk', async () => {
    const { url, bucket, prefix } = world.bucket.putRun(RUN);
    const { folder } = await world.fetch(url);
    world.bucket.put(bucket, `${prefix}/build-log.txt`, 'longer');
    world.bucket.put(bucket, `${prefix}/podinfo.json`, '{}');
    rmSync(join(folder, 'artifacts/junit.e2e.xml'));
    writeFileSync(join(folder, 'started.json'), 'x'.repeat(RUN['started.json'].length));
    world.bucket.reset();
    await world.fetch(url);
    assert.equal(world.bucket.downloads.length, 4);
    assert.deepEqual(textsOf(folder), { ...RUN, 'build-log.txt': 'longer', 'podinfo.json': '{}' });
  });

  it('lists every missing file after a cancel, and resumes', async () => {
    const files = { ...RUN, ...numbered(300, (n) => `artifacts/${n % 7}/${n}.log`) };
    const { url } = world.bucket.putRun(files);
    const [cancel, folder] = [new AbortController(), join(world.temporary, 'run')];
    let landed = 0;
    const onFile = () => ++landed === 50 && cancel.abort();
    await assert.rejects(world.fetch(url, { folder, onFile, signal: cancel.signal }), { name: 'AbortError' });
    const missing = readManifest(folder).unfetched.map(({ file }) => file);
    assert.deepEqual([...Object.keys(textsOf(folder)), ...missing].sort(), Object.keys(files).sort());
    assert.equal((await world.fetch(url, { folder })).downloaded, missing.length);
    assert.deepEqual(textsOf(folder), files);
  });

  it('follows a directory link, also into the bucket under its new name', async () => {
    const { job, buildId, prefix } = world.bucket.putRun(RUN, { pull: 4069 });
    const link = `pr-logs/directory/${job}/${buildId}`;
    world.bucket.put('kubernetes-ci-logs', `${link}.txt`, `gs://kubernetes-jenkins/${prefix}\n`);
    const { manifest, folder } = await world.fetch(`https://prow.example/view/gs/kubernetes-jenkins/${link}`);
    assert.equal(manifest.url, `https://prow.example/view/gs/kubernetes-ci-logs/${prefix}`);
    assert.deepEqual(textsOf(folder), RUN);
  });

  it('lists and fetches runs in any folder, whether they lie there or are linked', async () => {
    const linked = world.bucket.putRun(RUN, { bucket: 'b', buildId: '2' });
    world.bucket.put('b', 'nightly/team/e2e/2.txt', `gs://b/${linked.prefix}`);
    for (const [name, text] of Object.entries(RUN)) world.bucket.put('b', `nightly/team/e2e/1/${name}`, text);
    const deck = 'https://prow.example';
    const { runs } = await world.prow().listRuns(requireProwUrl(`${deck}/job-history/gs/b/nightly/team/e2e`));
    assert.deepEqual(
      runs.map(({ url, result }) => `${result} ${url}`),
      [`failed ${deck}/view/gs/b/${linked.prefix}`, `failed ${deck}/view/gs/b/nightly/team/e2e/1`],
    );
    for (const id of [1, 2])
      assert.deepEqual(textsOf((await world.fetch(`${deck}/view/gs/b/nightly/team/e2e/${id}`)).folder), RUN);
  });

  it('finds a run that is only under the old name', async () => {
    const { url } = world.bucket.putRun(RUN, { bucket: 'kubernetes-jenkins' });
    assert.equal((await world.fetch(url)).manifest.bucket, 'kubernetes-jenkins');
  });

  it('uses the copy when the run has expired or the network is gone', async () => {
    const { url, bucket, job, buildId } = world.bucket.putRun(RUN, { pull: 1, buildId: buildIdAt(1.7e12) });
    const { folder } = await world.fetch(url, { plan: usefulFirst() });
    world.bucket.delete(bucket, '');
    const expired = await world.fetch(url, { plan: usefulFirst() });
    assert.deepEqual([expired.folder, expired.complete], [folder, true]);
    assert.match(expired.warnings[0], /^Using the copy.*has expired/);
    await world.bucket.close();
    const offline = await world.fetch(`gs://${bucket}/pr-logs/directory/${job}/${buildId}/build-log.txt#3`);
    assert.deepEqual([offline.folder, offline.complete], [folder, false]);
    assert.deepEqual(offline.artifact, { file: 'build-log.txt', line: 3 });
    assert.match(offline.warnings[0], /connection .* failed/);
  });

  it('opens a copy without waiting for the network', async () => {
    const { url } = world.bucket.putRun(RUN);
    const { folder } = await world.fetch(url);
    world.bucket.inject('hang');
    const { opened, done } = world.prow({ stallMs: 400 }).fetch(runUrl(url));
    assert.deepEqual(await opened, { folder });
    assert.match((await done).warnings[0], /^Using the copy.*did not answer in time/);
  });

  it("shares a folder with the user's files, and overwrites none", async () => {
    const [first, second] = ['1', '2'].map((buildId) => world.bucket.putRun(RUN, { buildId }).url);
    const folder = join(world.temporary, 'mine');
    mkdirSync(folder);
    writeFileSync(join(folder, 'build-log.txt'), 'mine');
    await rejectsWith(world.fetch(first, { folder }), 'folder', /already has "build-log.txt"/);
    assert.deepEqual(readdirSync(folder), ['build-log.txt']);
    rmSync(join(folder, 'build-log.txt'));
    writeFileSync(join(folder, 'notes.md'), 'mine');
    await world.fetch(first, { folder });
    await rejectsWith(world.fetch(second, { folder }), 'folder', /holds another run \(periodic-e2e 1\)/);
    assert.deepEqual(textsOf(folder), { ...RUN, 'notes.md': 'mine' });
  });

  it('mends a damaged record, and leaves one of a later format alone', async () => {
    const { url } = world.bucket.putRun(RUN);
    const { folder } = await world.fetch(url);
    const record = join(folder, '.prowlog/run.json');
    writeFileSync(record, '{"format":1,"buck');
    writeFileSync(join(folder, '.prowlog/ledger.jsonl'), '{"landed":"bui', { flag: 'a' });
    assert.equal((await world.fetch(url)).downloaded, 0);
    assert.equal(readManifest(folder).listed, true);
    writeFileSync(record, '{"format":2}');
    await rejectsWith(world.fetch(url), 'folder', /newer Prowlog \(format 2\)/);
    assert.equal(readFileSync(record, 'utf8'), '{"format":2}');
  });
});

describe('the cache', () => {
  const world = useBucket();

  it('lists recent runs and sizes, and removes only its own', async () => {
    const [a, b, c] = ['1', '2', '3'].map((buildId) => world.bucket.putRun(RUN, { buildId }));
    world.bucket.put(b.bucket, `${b.prefix}/large.log`, 'x'.repeat(100_000));
    const mine = join(world.temporary, 'mine');
    await world.fetch(a.url, {}, { now: () => 3000 });
    await world.fetch(b.url, {}, { now: () => 1000 });
    await world.fetch(c.url, { folder: mine }, { now: () => 2000 });
    await world.fetch(world.bucket.putRun(RUN, { buildId: '4' }).url, { folder: `${mine}2`, plan: resultsOnly });
    const { cache } = world.prow();
    mkdirSync(join(cache.root, 'runs/of/my/own'), { recursive: true });
    const recent = async () => (await cache.recent()).map(({ manifest }) => manifest.buildId);
    assert.deepEqual(await recent(), ['1', '3', '2']);
    const [larger, smaller, ...others] = await cache.usage();
    assert.deepEqual([larger.buildId, smaller.buildId, others], ['2', '1', []]);
    assert.ok(larger.bytes > 100_000 && smaller.bytes < 10_000);
    await cache.remove(larger.folder);
    await rejectsWith(cache.remove(mine), 'folder', /left alone/);
    await rejectsWith(cache.remove(join(smaller.folder, '..')), 'folder', /left alone/);
    assert.deepEqual(await recent(), ['1', '3']);
  });

  it('keeps apart runs that share a job and an ID', async () => {
    const [a, b] = [1, 2].map((pull) => world.bucket.putRun(RUN, { pull, buildId: '7' }).url);
    assert.notEqual((await world.fetch(a)).folder, (await world.fetch(b)).folder);
  });
});
