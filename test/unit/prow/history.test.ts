import assert from 'node:assert/strict';
import { parseProwUrl } from '../../../server/src/prow';
import { buildIdAt } from '../../support/bucket';
import { rejectsWith, runUrl, useBucket } from './harness';

const [NOW, HOUR] = [1.8e12, 3_600_000];

describe("a job's history", () => {
  const world = useBucket();
  const list = (url, limit?) => world.prow({ now: () => NOW }).listRuns(parseProwUrl(url), { limit });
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
    assert.deepEqual(await idsOf(`${historyUrl}?buildId=1000`, 2), ['100', '20']);
    assert.deepEqual(await idsOf(`${historyUrl}?buildId=${newest}`, 2), ['1000', '100']);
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

  it('finds the nearest earlier run that passed', async () => {
    const runs = Array.from({ length: 60 }, (_, n) => put(n + 1, { passed: [0, 40, 45].includes(n) }, { pull: n + 1 }));
    const nearest = async (index) => (await world.prow().nearestPassing(runUrl(runs[index].url).run))?.url;
    assert.equal(await nearest(1), runs[40].url);
    assert.equal(await nearest(40), runs[45].url);
    assert.equal(await nearest(45), undefined);
  });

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
