// Runs for the tests of comparing: renamed copies, and a job's history in the stand-in bucket.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { buildIdAt, type StandInBucket } from './bucket';
import { copyRun } from './scenarios/copy-run';

const RECORDED = join(__dirname, '../fixtures/recorded');
const HOUR = 3600;

export const FAILING = ['webhook-down', 'quota-exceeded', 'etcd-stall'];

/** A recorded run as if it had run again, `seed` hours later. */
export function rerun(name: string, to: string, seed: number): string {
  copyRun(join(RECORDED, name), to, { seed, shiftSeconds: seed * HOUR });
  return to;
}

/** Stores reruns of the recorded runs as one job's history, oldest first. */
export function putHistory(bucket: StandInBucket, scratch: string, names: string[], job = 'periodic-scale') {
  const now = Date.now();
  return names.map((name, index) => {
    const buildId = buildIdAt(now - (names.length - index) * HOUR * 1000 + job.length);
    return bucket.putRun(rerun(name, join(scratch, job, buildId), index + 1), { job, buildId });
  });
}

/** A 503 that is given up at once, since the server asks for an hour's wait. */
export const UNAVAILABLE = { status: 503, retryAfter: 3600 };

interface JobOptions {
  job?: string;
  /** Each run's pull request, which makes the job a presubmit. */
  pulls?: number[];
  /** The message of a failure. */
  messageOf?: (test: string, index: number) => string;
  /** Files to add to a run, or to put in place of its own. */
  filesOf?: (index: number) => Record<string, string | Buffer>;
  /** The number of the commit that a run tests. By default each run has a new one. */
  commitOf?: (index: number) => number;
}

export const shaOf = (commit: number) => createHash('sha1').update(String(commit)).digest('hex');
const escaped = (text: string) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Stores a job whose tests did as their strings say, one character a run, oldest first: `.` passed, `F` failed,
 * `~` passed on a retry, and `s` was skipped.
 */
export function putJob(bucket: StandInBucket, tests: Record<string, string>, options: JobOptions = {}) {
  const { job = 'periodic-e2e', pulls, messageOf = () => 'the Machine never became ready' } = options;
  const { filesOf = () => ({}), commitOf = (index) => index } = options;
  const [{ length }] = Object.values(tests);
  const now = Math.floor(Date.now() / 1000);
  return Array.from({ length }, (_, index) => {
    const started = now - (length - index) * HOUR;
    const cases = Object.entries(tests).map(([name, marks]) => {
      const message = `message="${escaped(messageOf(name, index))}"`;
      const body = { F: `<failure ${message}/>`, '~': `<flakyFailure ${message}/>`, s: '<skipped/>' }[marks[index]];
      return `<testcase name="${escaped(name)}">${body ?? ''}</testcase>`;
    });
    const passed = Object.values(tests).every((marks) => marks[index] !== 'F');
    const [pull, sha] = [pulls?.[index], shaOf(commitOf(index))];
    const tested = pull ? { base_sha: shaOf(1000 + index), pulls: [{ number: pull, sha }] } : { base_sha: sha };
    const files = {
      'started.json': JSON.stringify({ timestamp: started }),
      'finished.json': JSON.stringify({ timestamp: started + 600, passed, result: passed ? 'SUCCESS' : 'FAILURE' }),
      'prowjob.json': JSON.stringify({ spec: { job, refs: { org: 'example', repo: 'repo', ...tested } } }),
      'build-log.txt': 'Running the tests\n',
      'artifacts/junit.xml': `<testsuite>\n${cases.join('\n')}\n</testsuite>`,
      ...filesOf(index),
    };
    return bucket.putRun(files, { job, pull, buildId: buildIdAt(started * 1000) });
  });
}

/** Thirty runs with a flake of two kinds, a regression, and a run just before it that cannot be read. */
export function putEventfulJob(bucket: StandInBucket) {
  const tests = {
    '[It] When upgrading a workload cluster Should upgrade the control plane <img src=x>': `${'.'.repeat(26)}FFFF`,
    '[It] When following the quick-start Should create a workload cluster': '...F......F.......F...F......F',
    '[It] When scaling a MachineDeployment Should add Machines': '.'.repeat(30),
  };
  const messageOf = (test: string, index: number) =>
    test.includes('upgrad')
      ? `failed calling webhook "default.cluster.cluster.x-k8s.io": dial tcp 10.96.0.${index}:443: connect: connection refused`
      : index === 10 || index === 22
        ? 'failed to pull image "kindest/node:v1.34.0": 429 Too Many Requests'
        : `Timed out waiting for Cluster quick-start-${shaOf(index).slice(0, 5)}1/workload to provision`;
  const runs = putJob(bucket, tests, { job: 'periodic-cluster-api-e2e-main', messageOf });
  bucket.inject(UNAVAILABLE, ({ name }) => name.startsWith(`${runs[25].prefix}/`));
  return runs;
}
