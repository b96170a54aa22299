import assert from 'node:assert/strict';
import { StandInBucket } from '../support/bucket';
import { cli, cliJson } from '../support/cli';
import { putEventfulJob, putJob } from '../support/history';
import { folderOf, recorded } from '../support/open';

describe('prowlog history', () => {
  let bucket: StandInBucket;
  let env: Record<string, string>;
  beforeEach(async () => {
    bucket = await StandInBucket.start();
    env = { ...bucket.env, PROWLOG_CACHE_DIR: folderOf() };
  });
  afterEach(() => bucket.close());

  it("gives a test's runs, its last pass and its first failure as JSON, for a URL and a fetched folder", async () => {
    const runs = putEventfulJob(bucket);
    const { tests } = await cliJson(['history', runs[29].url, '--test', 'upgrading', '-n', '6'], env);
    assert.deepEqual(
      tests.map((test) => [
        test.runs.map(({ buildId, url, result }) => [buildId, url, result]),
        test.failingSince,
        test.lastPassed,
      ]),
      [
        [
          ['failed', 'failed', 'failed', 'failed', 'unknown', 'passed'].map((result, back) => [
            runs[29 - back].buildId,
            runs[29 - back].url,
            result,
          ]),
          runs[26].buildId,
          runs[24].buildId,
        ],
      ],
    );
    const { folder } = await cliJson(['fetch', runs[29].url], env);
    assert.deepEqual((await cliJson(['history', folder, '--test', 'upgrading', '-n', '6'], env)).tests, tests);
  });

  it('prints a flake, a regression and an unreadable run, and their causes when asked', async () => {
    const runs = putEventfulJob(bucket);
    const { stdout } = await cli(['history', runs[29].url], env);
    assert.match(stdout, /✓{25}\?✗✗✗✗ .*\n +Broken\. [^]*Changed +Commit of example\/repo[^]*Flaky\.[^]*HTTP 503/);
    assert.ok(stdout.split('\n').length < 60, stdout);
    assert.match((await cli(['history', runs[29].url, '--causes'], env)).stdout, /\?AAAA [^]*5 failures, of 2 kinds/);
  });

  it("keeps a run's text from driving the terminal", async () => {
    const [, { url }] = putJob(bucket, { 'test \u009b31m': '.F' }, { messageOf: () => 'it broke \u009b2J badly' });
    const { stdout } = await cli(['history', url, '--causes'], env);
    assert.match(stdout, /it broke/);
    assert.doesNotMatch(stdout, /[\x1b\x9b]/);
  });

  it('explains what it cannot answer', async () => {
    const [{ url, historyUrl }] = putJob(bucket, { a: 'F' });
    const cases = [
      [[recorded('webhook-down')], /does not say where in Prow/],
      [[`${historyUrl}-typo`], /no runs at gs:/],
      [[url, '--test', 'b'], /No test's name holds "b"/],
      [[url, '-n', '501'], /from 1 to 500/],
    ] as const;
    for (const [args, message] of cases) {
      const { code, stdout, stderr } = await cli(['history', ...args], env);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, message);
    }
  });
});
