import assert from 'node:assert/strict';
import { findPatterns, historyUrlOf } from '../../../server/src/facade';
import { FAILING } from '../../support/history';
import { folderOf, open, prowlog, recorded } from '../../support/open';
import { scenarios } from '../../support/scenarios';

const junit = (failures: Record<string, string>) =>
  `<testsuite>${Object.entries(failures)
    .map(([test, message]) => `<testcase name="${test}"><failure message="${message}"/></testcase>`)
    .join('')}</testsuite>`;

const runs = (files: Record<string, Record<string, string>>) =>
  folderOf(
    Object.fromEntries(
      Object.entries(files).flatMap(([run, own], index) =>
        Object.entries({ 'started.json': `{"timestamp":${1_700_000_000 + index}}`, ...own }).map(([name, text]) => [
          `${run}/${name}`,
          text,
        ]),
      ),
    ),
  );

describe('failure patterns', () => {
  it('keeps each generated scenario together, and apart from the others', async () => {
    const folders = Object.values(scenarios).flatMap((write) =>
      [1, 2].map((seed) => {
        const folder = folderOf();
        write(folder, seed);
        return folder;
      }),
    );
    const { patterns } = await findPatterns(prowlog, folders);
    assert.deepEqual(
      patterns.map(({ runs, byJob }) => [runs.length, byJob.length]),
      Object.keys(scenarios).map(() => [2, 1]),
    );
  });

  it('lists a run once for each distinct failure, and an aborted or passing one never', async () => {
    const folder = runs({
      a: {
        'junit.xml': junit({
          one: 'old nodes remain in self-hosted-x1y2z3',
          two: 'old nodes remain in self-hosted-abcdef',
          three: 'no annotation',
        }),
      },
      b: { 'junit.xml': junit({ one: 'old nodes remain in self-hosted-q9w8e7' }), 'finished.json': '{"passed":true}' },
      c: { 'finished.json': '{"result":"ABORTED"}' },
      d: { 'finished.json': '{"passed":true}' },
    });
    const { patterns, jobs } = await findPatterns(prowlog, [folder]);
    assert.deepEqual(
      patterns.map(({ runs, tests, runsSince }) => [runs.map(({ name }) => name), tests, runsSince]),
      [
        [['a', 'b'], ['one', 'two'], 1],
        [['a'], ['three'], 2],
      ],
    );
    assert.deepEqual(
      jobs.map(({ runs, passed, failed, failingSince }) => [
        runs.map(({ result }) => result).join(),
        passed,
        failed,
        failingSince,
      ]),
      [['failed,failed,aborted,passed', 1, 2, undefined]],
    );
  });

  it('reports progress, and stops when cancelled', async () => {
    const seen: number[][] = [];
    await findPatterns(prowlog, FAILING.map(recorded), { onProgress: (...progress) => void seen.push(progress) });
    assert.deepEqual(
      seen,
      [0, 1, 2, 3].map((done) => [done, 3]),
    );
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await assert.rejects(findPatterns(prowlog, FAILING.map(recorded), options), { name: 'AbortError' });
  });

  it("knows a run's job history from its URL", async () => {
    const historyOf = async (url: string) =>
      historyUrlOf(await open({ 'prowjob.json': JSON.stringify({ status: { url } }) }));
    const site = 'https://prow.example.com';
    assert.equal(await historyOf(`${site}/view/gs/b/logs/job/12`), `${site}/job-history/gs/b/logs/job`);
    assert.equal(
      await historyOf(`${site}/view/gs/b/pr-logs/pull/o_r/7/job/12`),
      `${site}/job-history/gs/b/pr-logs/directory/job`,
    );
    assert.equal(await historyOf('https://console.cloud.google.com/storage/browser/b/logs/job/12'), 'gs://b/logs/job');
    assert.equal(await historyOf(`${site}/view/s3/b/team/logs/job/12`), `${site}/job-history/s3/b/team/logs/job`);
    assert.equal(await historyOf('s3://b/pr-logs/pull/batch/job/12'), 's3://b/pr-logs/directory/job');
    assert.equal(await historyOf(`${site}/log?job=job`), undefined);
  });
});
