import assert from 'node:assert/strict';
import { parseProwUrl } from '../../../server/src/prow';
import { buildIdAt } from '../../support/bucket';
import { rejectsWith, useBucket } from './harness';

const [NOW, HOUR] = [1.8e12, 3_600_000];

describe("a job's history", () => {
  const world = useBucket();
  const listing = (url, limit?) => world.prow({ now: () => NOW, stallMs: 2000 }).listRuns(parseProwUrl(url), { limit });
  const list = async (url, limit?) => (await listing(url, limit)).runs;
  const idsOf = async (url, limit?) => (await list(url, limit)).map(({ run }) => run.buildId);

  function put(hoursAgo: number, finished?: object | string, options = {}) {
    const start = (NOW - hoursAgo * HOUR) / 1000;
    const end = typeof finished === 'string' ? finished : JSON.stringify({ timestamp: start + 60, ...finished });
    const files = { 'started.json': JSON.stringify({ timestamp: start }), ...(finished && { 'finished.json': end }) };
    return world.bucket.putRun(files, { buildId: buildIdAt(start * 1000), ...options });
  }

  it('gives result, start and duration, newest first, and is stopped by no run', async () => {
    const { historyUrl } = put(1);
    const { url } = put(2, { passed: true, result: 'SUCCESS' });
    put(3, { passed: false, result: 'FAILURE' });
    put(4, { passed: false, result: 'ABORTED' });
    put(5, { passed: null, result: 'error' });
    put(6, { result: 'success' });
    put(7, '{"timest');
    world.bucket.inject(500, `${put(8, { passed: true }).buildId}/finished.json`);
    put(1000);
    world.bucket.put('kubernetes-ci-logs', 'logs/periodic-e2e/latest-build.txt', '1');
    const runs = await list(historyUrl);
    assert.equal(
      runs.map(({ result }) => result).join(' '),
      'running passed failed aborted failed passed unknown unknown unknown',
    );
    assert.deepEqual([runs[1].url, runs[1].startedAt, runs[1].durationMs], [url, NOW - 2 * HOUR, 60_000]);
    assert.match(runs.map(({ problem }) => problem).join(), /cannot be read.*HTTP 500.*never finished/);
  });

  it('sorts IDs as numbers, and pages with buildId', async () => {
    const [{ historyUrl }] = ['9', '100', '20', '1000'].map((buildId) => put(1, {}, { buildId }));
    const newest = put(1, {}).buildId;
    assert.deepEqual(await idsOf(historyUrl), [newest, '1000', '100', '20', '9']);
    assert.deepEqual(await idsOf(`${historyUrl}?buildId=100`, 2), ['100', '20']);
    assert.deepEqual(await idsOf(`${historyUrl}?buildId=${newest}`, 2), [newest, '1000']);
  });

  it('reads one page of a long history', async () => {
    world.bucket.pageSize = 100;
    const runs = Array.from({ length: 1000 }, (_, hours) => put(hours + 1, { passed: true }));
    assert.deepEqual(
      await idsOf(runs[0].historyUrl),
      runs.slice(0, 20).map(({ buildId }) => buildId),
    );
    assert.equal(world.bucket.requests.filter(({ kind }) => kind === 'list').length, 1);
  });

  it("follows a presubmit's links, under the bucket's new name", async () => {
    const runs = [put(1, { passed: false }, { pull: 7 }), put(2, { passed: true }, { pull: 5 })];
    const listed = await list(runs[0].historyUrl.replace('kubernetes-ci-logs', 'kubernetes-jenkins'));
    assert.deepEqual(
      listed.map(({ url }) => url),
      runs.map(({ url }) => url),
    );
  });

  it('lists the runs before a run, on every pull request', async () => {
    const runs = [1, 2, 3].map((pull) => put(pull, { passed: true }, { pull }));
    assert.deepEqual(await idsOf(runs[0].url), [runs[1].buildId, runs[2].buildId]);
    assert.deepEqual(await idsOf(runs[2].url), []);
  });

  it('tells a run that could not be read from one that never finished, and does without started.json', async () => {
    const runs = [put(1, { passed: true }), put(2, { passed: true }), put(3, '{"timest'), put(1000)];
    world.bucket.inject(503, `${runs[0].buildId}/finished.json`);
    world.bucket.inject(503, `${runs[1].buildId}/started.json`);
    assert.deepEqual(
      (await list(runs[0].historyUrl)).map(({ result, isUnread = false }) => `${result} ${isUnread}`),
      ['unknown true', 'passed false', 'unknown true', 'unknown false'],
    );
  });

  it('asks the bucket nothing about a run that has ended and is in the cache', async () => {
    const runs = [put(1, { passed: false }, { pull: 7 }), put(2, { passed: true }, { pull: 5 })];
    const before = await list(runs[0].historyUrl);
    for (const { url } of runs) await world.fetch(url);
    world.bucket.reset();
    assert.deepEqual(await list(runs[0].historyUrl), before);
    assert.deepEqual(world.bucket.downloads, []);
  });

  for (const fault of [503, 'hang'] as const) {
    it(`answers from the cache, and says so, when the bucket is down (${fault})`, async () => {
      const runs = [put(1, { passed: false }), put(2, { passed: true }), put(3, { passed: true })];
      const { folder } = await world.fetch(runs[2].url);
      world.bucket.inject(fault);
      const offline = await listing(runs[0].url);
      assert.deepEqual(
        offline.runs.map(({ url, result, copy }) => [url, result, copy.folder]),
        [[runs[2].url, 'passed', folder]],
      );
      assert.match(offline.warning, /could not be listed, so only those in the cache.*(HTTP 503|in time)/);
    });
  }

  it('asks Testgrid which jobs a tab shows', async () => {
    const [a, b] = [put(2, {}, { job: 'old-name' }), put(1, {}, { job: 'new-name' })];
    const tab = world.bucket.putTab(
      'sig-node',
      'E2E + more',
      `kubernetes-jenkins/logs/old-name, ${b.bucket}/logs/new-name/`,
    );
    assert.deepEqual(await idsOf(`${tab}&width=5`), [b.buildId, a.buildId]);
  });

  it('explains an unknown tab, a tab without a job, and a job without runs', async () => {
    const { historyUrl } = put(1);
    await rejectsWith(list('https://testgrid.k8s.io/sig-node#none'), 'not-found', /no tab "none"/);
    await rejectsWith(list(world.bucket.putTab('d', 't', 'target:"//x"')), 'server', /named no Prow job/);
    await rejectsWith(list(`${historyUrl}-typo`), 'not-found', /no runs at gs:.*-typo/);
  });
});
