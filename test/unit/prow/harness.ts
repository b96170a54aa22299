import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseProwUrl, Prow, ProwError, type FetchOptions, type ProwOptions } from '../../../server/src/prow';
import { readTree, StandInBucket } from '../../support/bucket';

export const RUN = {
  'started.json': '{"timestamp":1700000000}',
  'finished.json': '{"timestamp":1700000600,"passed":false,"result":"FAILURE"}',
  'build-log.txt': 'one\ntwo\n[FAILED] Timed out\n',
  'artifacts/junit.e2e.xml': '<testsuites/>',
  'artifacts/clusters/bootstrap/logs/manager.log': 'manager\n',
  'artifacts/clusters/bootstrap/metrics/pod/metrics.txt': 'up 1\n',
  'artifacts/clusters/quick-start/machines/kubelet.log': 'kubelet\n',
  'artifacts/clusters/quick-start/pod-logs.tar': 'archive',
  'artifacts/clusters/another/machines/kubelet.log': 'another kubelet\n',
};

export function runUrl(text: string) {
  const url = parseProwUrl(text);
  assert.equal(url?.kind, 'run');
  return url;
}

export const textsOf = (folder: string) =>
  Object.fromEntries(Object.entries(readTree(folder)).map(([file, bytes]) => [file, bytes.toString()]));

export function rejectsWith(promise: Promise<unknown>, code: string, message: RegExp) {
  return assert.rejects(promise, (error) => {
    assert.ok(error instanceof ProwError, String(error));
    assert.match(error.message, message);
    assert.equal(error.code, code);
    return true;
  });
}

/** A fresh stand-in bucket and temporary folder for each test of the suite. */
export function useBucket() {
  const world = {
    bucket: undefined as unknown as StandInBucket,
    temporary: '',
    prow: (options: Partial<ProwOptions> = {}) =>
      new Prow({
        fetch,
        endpoint: world.bucket.origin,
        testgridEndpoint: world.bucket.origin,
        token: async () => undefined,
        now: Date.now,
        cacheRoot: join(world.temporary, 'cache'),
        retryDelayMs: 1,
        ...options,
      }),
    fetch: (url: string, options?: FetchOptions, prowOptions?: Partial<ProwOptions>) =>
      world.prow(prowOptions).fetch(runUrl(url), options).done,
  };
  beforeEach(async () => {
    world.bucket = await StandInBucket.start();
    world.temporary = mkdtempSync(join(tmpdir(), 'prowlog-'));
  });
  afterEach(async () => {
    await world.bucket.close();
    rmSync(world.temporary, { recursive: true });
  });
  return world;
}
