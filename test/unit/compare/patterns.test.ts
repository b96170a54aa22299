import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findPatterns, historyUrlOf, patternsReport } from '../../../server/src/facade';
import { FAILING, rerun } from '../../support/history';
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
          two: 'old nodes remain in self-hosted-k4m2n8',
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

  it('makes one pattern of one decisive line, however many tests and steps repeat it', async () => {
    const line = (index: number) =>
      `error: failed to extract test binaries: no file tools-ext.gz in image registry.example.com/ci-op-x${index}k2p9qz/stable after ${index + 2} attempts`;
    const jobs = Array.from({ length: 8 }, (_, index) => {
      const [test, step] = [`e2e-cloud-${'abcdefgh'[index]}`, `suite-${'stuvwxyz'[index]}-test`];
      const steps = junit({
        [`Run multi-stage test ${test} - ${test}-${step} container test`]: line(index),
        'Run multi-stage test test phase': `${test} test steps failed: ${test} pod ${test}-${step} failed: exit status 1`,
      });
      const tests = junit(
        Object.fromEntries(['one', 'two', 'three'].slice(index % 3).map((name) => [name, line(index)])),
      );
      return [test, index % 2 === 0 ? { 'artifacts/junit_operator.xml': steps } : { 'artifacts/junit.xml': tests }];
    });
    const { patterns } = await findPatterns(prowlog, [runs(Object.fromEntries(jobs))]);
    assert.deepEqual(
      patterns.map(({ runs }) => runs.length),
      [8],
    );
  });

  it('keeps two webhooks apart, and a bare assertion with its test', async () => {
    const webhook = (name: string, host: number) =>
      junit({
        create: `failed calling webhook &quot;${name}&quot;: dial tcp 10.96.0.${host}:443: connect: connection refused`,
      });
    const bare = (test: string) => junit({ [test]: 'Expected&#xA;    &lt;bool&gt;: false&#xA;to be true' });
    const reports = {
      a: webhook('validate-policy.example.io', 1),
      b: webhook('validate-secret.example.io', 2),
      c: webhook('validate-policy.example.io', 3),
      d: bare('scales'),
      e: bare('upgrades'),
      f: bare('scales'),
    };
    const folder = runs(Object.fromEntries(Object.entries(reports).map(([run, xml]) => [run, { 'junit.xml': xml }])));
    const { patterns } = await findPatterns(prowlog, [folder]);
    assert.deepEqual(patterns.map(({ runs }) => runs.map(({ name }) => name).join('')).sort(), ['ac', 'b', 'df', 'e']);
  });

  it('joins one error across nightly builds, and lists under it what always fails with it', async () => {
    const night = (day: number) => ({
      'junit.xml': junit({
        extract: `binary /cache/release_nightly-2026-05-${day}-0724${day}_aa42ca9173${day}/ext.gz does not exist in image quay.io/art@sha256:${String(day).repeat(32)}`,
        overall: 'the suite as a whole did not succeed',
        ...(day > 11 && { now: 'the widget never came up' }),
      }),
    });
    const { patterns } = await findPatterns(prowlog, [runs({ a: night(11), b: night(22), c: night(30) })]);
    assert.deepEqual(
      patterns.map(({ runs, tests, alongside }) => [runs.length, tests, alongside]),
      [
        [3, ['extract', 'overall'], ['the suite as a whole did not succeed']],
        [2, ['now'], []],
      ],
    );
  });

  it('keeps two webhooks apart that fail in the same runs', async () => {
    const refused = (name: string) =>
      `failed calling webhook &quot;${name}&quot;: dial tcp 10.96.0.1:443: connect: connection refused`;
    const both = { 'junit.xml': junit({ one: refused('certs.other.io'), two: refused('policy.example.io') }) };
    assert.equal((await findPatterns(prowlog, [runs({ a: both, b: both })])).patterns.length, 2);
  });

  it('claims a cause only for the runs that show it', async () => {
    const withoutLogs = rerun('webhook-down', folderOf(), 5);
    rmSync(join(withoutLogs, 'artifacts/clusters'), { recursive: true });
    const found = await findPatterns(prowlog, [recorded('webhook-down'), withoutLogs]);
    assert.deepEqual(
      found.patterns.map(({ runs, runsWithCause, summary }) => [runs.length, runsWithCause, /webhook/i.test(summary)]),
      [[2, 1, false]],
    );
    assert.match(patternsReport(found), /the likely cause in 1 of 2 runs[^]*webhook/i);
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
