import assert from 'node:assert/strict';
import fc from 'fast-check';
import { buildIdAt, timeOfBuildId } from '../../../server/src/build-id';
import { jobOf, pageUrl } from '../../../server/src/prow/address';
import { requireProwUrl } from '../../../server/src/prow/client';
import { findProwUrls, parseProwUrl } from '../../../server/src/prow/url';
import { runUrl } from './harness';

const ID = '1866955108403646464';
const RUN = `ci-logs/logs/e2e/${ID}`;
const DECK = 'https://deck.example';

/** What a URL names, on one line. */
function summary(text: string) {
  const url = parseProwUrl(text);
  switch (url?.kind) {
    case 'run': {
      const { run, artifact } = url;
      assert.ok(run.prefix.endsWith(`${run.job}/${run.buildId}`));
      return [`${run.provider ? 's3:' : ''}${run.bucket}/${run.prefix}`, ...Object.values(artifact ?? {})].join(' ');
    }
    case 'job':
      return ['job', `${url.job.provider ? 's3:' : ''}${url.job.bucket}/${url.job.prefix}`, url.before ?? []]
        .flat()
        .join(' ');
    case 'testgrid':
      return `tab ${url.dashboard} ${url.tab}`;
    default:
      return url?.what;
  }
}

const same = (path: string): [string, string] => [`${DECK}/view/gs/${path}`, path];

const CASES: [string, string | undefined][] = [
  same(RUN),
  same('b/pr-logs/pull/org_repo/4069/e2e/658'),
  same('b/pr-logs/pull/4069/e2e/658'),
  same('b/pr-logs/pull/2048/4069/e2e/658'),
  same('b/pr-logs/pull/batch/e2e/658'),
  same('b/pr-logs/directory/e2e/658'),
  same('b/some/prefix/logs/e2e/658'),
  same('b/own-layout/e2e/658'),
  [`${DECK}/view/gcs/${RUN}/?utm=1`, RUN],
  [`prow.k8s.io/view/gs/${RUN}`, RUN],
  [`${DECK}/view/gs/${RUN}#1:build-log.txt%3A123`, `${RUN} build-log.txt 123`],
  [`${DECK}/view/gs/${RUN}#0:other;2:a/%u20AC-build-log.txt%3A20-10`, `${RUN} a/€-build-log.txt 10 20`],
  [`${DECK}/view/gs/${RUN}#1:build-log.txt:7`, `${RUN} build-log.txt 7`],
  [`${DECK}/view/gs/${RUN}#1:build-log.txt%3A0`, RUN],
  [`${DECK}/view/gs/${RUN}#1:`, RUN],
  [`https://gcsweb.k8s.io/gcs/${RUN}/artifacts/`, `${RUN} artifacts`],
  [`https://storage.googleapis.com/${RUN}/artifacts/logs/x/12/a%20b%2523.log`, `${RUN} artifacts/logs/x/12/a b%23.log`],
  [`https://storage.googleapis.com/${RUN}/100%.log#L3`, `${RUN} 100%.log 3`],
  ['https://storage.googleapis.com/b/pr-logs/pull/12/e2e/34/56/78', 'b/pr-logs/pull/12/e2e/34 56/78'],
  ['https://storage.googleapis.com/b/pr-logs/directory/e2e/658.txt', 'b/pr-logs/directory/e2e/658'],
  [`https://storage.cloud.google.com/${RUN}/build-log.txt?authuser=1`, `${RUN} build-log.txt`],
  [`https://ci-logs.storage.googleapis.com/logs/e2e/${ID}/a`, `${RUN} a`],
  [`https://storage.googleapis.com/download/storage/v1/b/ci-logs/o/logs%2Fe2e%2F${ID}%2Fa?alt=media`, `${RUN} a`],
  [`https://console.cloud.google.com/storage/browser/${RUN};tab=objects?project=p`, RUN],
  [`https://console.cloud.google.com/storage/browser/_details/${RUN}/a.log;tab=live_object`, `${RUN} a.log`],
  [`https://gubernator.k8s.io/build/${RUN}/`, RUN],
  [`gs://${RUN}/a%23b?.log`, `${RUN} a%23b?.log`],
  [`gs://${RUN}/**`, RUN],
  [`gs://${RUN}/[sig-node]_(x)/a`, `${RUN} [sig-node]_(x)/a`],
  [`See https://example.com and https://go.k8s.io/triage, then\n(gs://${RUN}/a.yaml):`, `${RUN} a.yaml`],
  [`${DECK}/job-history/gs/b/logs/e2e?buildId=77`, 'job b/logs/e2e 78'],
  [`${DECK}/job-history/b/pr-logs/directory/e2e/?buildId=`, 'job b/pr-logs/directory/e2e'],
  ['https://k8s-gubernator.appspot.com/builds/b/logs/e2e', 'job b/logs/e2e'],
  ['gs://b/logs/e2e/latest-build.txt', 'job b/logs/e2e'],
  ['gs://b/pr-logs/pull/org_repo/12/e2e/', 'job b/pr-logs/pull/org_repo/12/e2e'],
  ['https://testgrid.k8s.io/sig-node#Main%20tab&width=20)', 'tab sig-node Main tab'],
  ['https://testgrid.k8s.io/sig-node#Summary', 'dashboard'],
  ['https://testgrid.k8s.io/sig-node', 'dashboard'],
  ['https://storage.googleapis.com/k8s-triage/index.html?job=.*-api-.*#1d058cd63b8638de3e75', 'triage'],
  ['go.k8s.io/triage', 'triage'],
  [`${DECK}/view/s3/${RUN}`, `s3:${RUN}`],
  [`${DECK}/job-history/s3/b/logs/e2e`, 'job s3:b/logs/e2e'],
  [`${DECK}/job-history/gs/b/nightly/team/e2e/`, 'job b/nightly/team/e2e'],
  [`${DECK}/job-history/b/e2e`, 'job b/e2e'],
  [`https://gcsweb.istio.io/s3/${RUN}/`, `s3:${RUN}`],
  [`s3://${RUN}`, `s3:${RUN}`],
  [`${DECK}/view/prowjob/e2e/${ID}`, 'live'],
  [`${DECK}/log?container=test&id=1&job=e2e`, 'live'],
  [`${DECK}/prowjob?prowjob=abc`, 'live'],
  [`${DECK}/pr-history/?org=a&repo=b&pr=1`, 'pull-request'],
  ['https://prow.k8s.io/?job=e2e', 'prow-page'],
  ['https://storage.googleapis.com/kubernetes-release/release/stable.txt', 'not-a-run'],
  ['gs://b', 'not-a-run'],
  ['https://github.com/kubernetes/kubernetes/pull/1', undefined],
  ['./logs/e2e/12', undefined],
  ['', undefined],
];

describe('Prow URLs', () => {
  for (const [text, expected] of CASES) it(`reads ${text}`, () => assert.equal(summary(text), expected));

  it('explains what cannot be fetched', () => {
    assert.throws(() => requireProwUrl('go.k8s.io/triage'), /triage page.*Open one of the runs/);
    assert.throws(() => requireProwUrl('s3://b/x'), /not part of a Prow run/);
    assert.throws(() => requireProwUrl('hello'), /not the URL of a Prow run/);
  });

  it('finds each URL of a line that can be fetched', () => {
    const [a, b] = [`gs://${RUN}`, `${DECK}/view/gs/${RUN}`];
    const line = `\x1b[1m${a}\x1b[0m {"u":"${b}\\n"} [${a}](${b}), ${a},${b} s3://x/y gs://release/v1`;
    assert.deepEqual(
      findProwUrls(line).map(({ start, end }) => line.slice(start, end)),
      [a, b, a, b, a, b],
    );
  });

  it('reads the time in a build ID', () => {
    assert.equal(new Date(timeOfBuildId(ID)).toISOString(), '2024-12-11T21:15:58.849Z');
    assert.equal(timeOfBuildId(buildIdAt(1.7e12)), 1.7e12);
    assert.equal(timeOfBuildId('658'), undefined);
  });

  it("knows a run's job and page", () => {
    const { run } = runUrl('gs://knative-prow/pr-logs/pull/org_repo/12/e2e/34');
    assert.equal(jobOf(run).prefix, 'pr-logs/directory/e2e');
    assert.equal(pageUrl(run), `https://prow.knative.dev/view/gs/knative-prow/${run.prefix}`);
    assert.match(pageUrl({ ...run, bucket: 'other' }), /^https:\/\/console\.cloud\.google\.com\//);
  });

  it('reads any run in any form and any punctuation', () => {
    const word = fc.stringMatching(/^[a-z][a-z0-9_.-]{0,20}$/);
    const digits = fc.bigInt(1n, 2n ** 63n).map(String);
    const layout = fc.oneof(
      fc.constantFrom('logs', 'pr-logs/directory', 'pr-logs/pull/batch'),
      digits.map((pull) => `pr-logs/pull/${pull}`),
      fc.tuple(word, digits).map(([repo, pull]) => `pr-logs/pull/${repo}/${pull}`),
    );
    const form = fc.constantFrom('gs://', `${DECK}/view/gs/`, `${DECK}/gcs/`, 'https://storage.googleapis.com/');
    const around = fc.constantFrom('(|):', '<|>', '"|",', "'|'.", '[run](|)', '**|**', '`|`', 'é😀 |, and', '|');
    const property = fc.property(form, word, layout, word, digits, around, (base, bucket, folder, job, id, text) => {
      const path = `${bucket}/${folder}/${job}/${id}`;
      const line = text.replace('|', base + path);
      assert.equal(summary(line), path);
      const [{ start, end }] = findProwUrls(line);
      assert.equal(line.slice(start, end), base + path);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('keeps every range inside any text', () => {
    const pieces = [
      'gs://',
      'https://',
      `gs://${RUN}`,
      `${DECK}/view/gs/`,
      'logs/',
      '/1',
      '%',
      '#',
      '(',
      ')',
      ':',
      '..',
    ];
    const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 3 })));
    const property = fc.property(text, (parts) => {
      const line = parts.join('');
      let previous = 0;
      for (const { start, end, url } of findProwUrls(line)) {
        assert.ok(previous <= start && start < end && end <= line.length);
        assert.deepEqual(parseProwUrl(line.slice(start, end)), url);
        previous = end;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
