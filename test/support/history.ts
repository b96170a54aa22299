// Runs for the tests of comparing: renamed copies, and a job's history in the stand-in bucket.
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
