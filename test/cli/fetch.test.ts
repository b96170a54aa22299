import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIdAt, readTree } from '../support/bucket';
import { cli, cliJson } from '../support/cli';
import { SAMPLE } from '../support/open';
import { RUN, textsOf, useBucket } from '../unit/prow/harness';

const PIVOT = join(__dirname, '../fixtures/pivot/run');
const HOUR = 3_600_000;

describe('fetching on the command line', () => {
  const world = useBucket();
  const env = () => ({ ...world.bucket.env, PROWLOG_CACHE_DIR: join(world.temporary, 'cache') });
  const run = (...args: string[]) => cli(args, env());
  const json = (...args: string[]) => cliJson(args, env());

  it('fetches the whole run and prints just its folder', async () => {
    const { url } = world.bucket.putRun(RUN);
    const out = join(world.temporary, 'my run');
    assert.deepEqual(await run('fetch', `(${url}),`, '--out', out), { code: 0, stdout: `${out}\n`, stderr: '' });
    assert.deepEqual(textsOf(out), RUN);
    const again = await json('fetch', url, '--out', out);
    assert.deepEqual([again.folder, again.complete, again.downloaded], [out, true, 0]);
  });

  it('fails if a file is missing, and the next fetch completes the run', async () => {
    const { url } = world.bucket.putRun(RUN);
    world.bucket.inject(404, 'manager.log');
    const { code, stdout, stderr } = await run('fetch', url, '--json');
    assert.deepEqual([code, JSON.parse(stdout).complete], [1, false]);
    assert.match(stderr, /Could not fetch .*manager\.log[^]*incomplete: 1 file missing/);
    world.bucket.reset();
    assert.equal((await json('fetch', url)).downloaded, 1);
  });

  it("lists a job's runs, from its history or its Testgrid tab", async () => {
    const started = Date.now() - 3 * HOUR;
    const times = (time: number, more = {}) => JSON.stringify({ timestamp: Math.floor(time / 1000), ...more });
    const files = { 'started.json': times(started), 'finished.json': times(started + 1.2 * HOUR, { passed: false }) };
    const { url, historyUrl, bucket, job } = world.bucket.putRun(files, { buildId: buildIdAt(started) });
    assert.equal((await run('fetch', historyUrl)).stdout, `failed   3 hours ago, took 1 h 12 min  ${url}\n`);
    const { runs } = await json('fetch', world.bucket.putTab('board', 'tab', `${bucket}/logs/${job}`));
    assert.deepEqual(
      runs.map((each) => [each.url, each.result, each.seconds]),
      [[url, 'failed', 4320]],
    );
  });

  it('takes a URL for a run, and lists the binaries and metrics that it left', async () => {
    const left = ['artifacts/e2e.test', 'artifacts/metrics/pod/metrics.txt'];
    const { url } = world.bucket.putRun({ ...readTree(SAMPLE), [left[0]]: '\0', [left[1]]: 'up 1' });
    const { verdict, skipped } = await json('why', url);
    assert.deepEqual([verdict, skipped.map(({ file }) => file)], ['failed', left]);
    assert.match((await run('scan', url)).stdout, /e2e\.test: not fetched: binary/);
    assert.deepEqual(
      world.bucket.downloads.filter((name) => left.some((file) => name.endsWith(file))),
      [],
    );
  });

  it("fetches the failed spec's cluster before the others", async () => {
    const others = Array.from({ length: 80 }, (_, at) => [`artifacts/clusters/bootstrap/logs/${at}.log`, 'x']);
    const failed = 'artifacts/clusters/self-hosted-r2dfaa/machines/a/kubelet.log';
    const { 'build-log.txt': log } = readTree(PIVOT);
    const { url } = world.bucket.putRun({
      'build-log.txt': log,
      [failed]: 'long'.repeat(99),
      ...Object.fromEntries(others),
    });
    await json('why', url);
    assert.ok(world.bucket.downloads[1].endsWith(failed), world.bucket.downloads[1]);
  });

  it('gives the cause of bad input and the way on', async () => {
    const { url } = world.bucket.putRun({ 'started.json': '{}' });
    for (const [text, message] of [
      [url, /still running.*Follow it at/],
      [url.replace(/\d+$/, buildIdAt(Date.now() - 2400 * HOUR)), /expired.*100 days ago.*Pick a newer run/],
      [url.replace('kubernetes-ci-logs', 'no-such-bucket'), /no-such-bucket/],
      ['https://storage.googleapis.com/k8s-triage/index.html?text=a', /triage page/],
      ['https://prow.istio.io/view/s3/istio-prow/logs/a/1', /stored in S3.*AWS_ENDPOINT_URL_S3/],
      ['nonsense', /not the URL of a Prow run/],
    ] as const) {
      const { code, stdout, stderr } = await run('fetch', text);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, message);
    }
  });

  it('lists the cache, and removes only what is named', async () => {
    const [one, two] = await Promise.all(
      ['1', '2'].map((buildId) => json('fetch', world.bucket.putRun(RUN, { buildId }).url)),
    );
    assert.match((await run('cache')).stdout, /kB {2}\d{4}-\d\d-\d\d {2}\d {2}periodic-e2e\n2 runs, /);
    for (const names of [[], ['1', 'typo'], ['1', '--all']])
      assert.equal((await run('cache', 'remove', ...names)).code, 1);
    assert.match((await run('cache', 'remove', '1')).stdout, /^Removed 1 run/);
    assert.deepEqual([existsSync(one.folder), existsSync(two.folder)], [false, true]);
    await run('cache', 'remove', '--all');
    assert.deepEqual((await json('cache')).runs, []);
  });
});
