import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readManifest } from '../../../server/src/prow';
import { killFetches } from '../../fuzz/kill-fetch';
import { buildFetcher } from '../../support/bucket-client';
import { RUN, textsOf, useBucket } from './harness';

describe('fetching processes', () => {
  const world = useBucket();

  it('leave nothing wrong when killed', async () => assert.ok((await killFetches(4, 1)) > 0));

  it('share a run, and agree on its names', async () => {
    Object.assign(world.bucket, { latencyMs: 10, pageSize: 50 });
    const names = Array.from({ length: 300 }, (_, n) => `artifacts/${n % 2 ? 'a' : 'A'}/${n >> 1}`);
    const { url } = world.bucket.putRun({ ...RUN, ...Object.fromEntries(names.map((name) => [name, name])) });
    const [start, folder] = [buildFetcher(world.temporary), join(world.temporary, 'run')];
    const exits = await Promise.all([1, 2, 3].map(() => once(start(world.bucket, url, folder), 'exit')));
    assert.deepEqual(exits.flat(), [0, null, 0, null, 0, null]);
    const { renamed, unfetched, listed } = readManifest(folder);
    const files = Object.entries(textsOf(folder)).filter(([file]) => !(file in RUN));
    assert.deepEqual([unfetched, listed, files.length], [[], true, names.length]);
    for (const [file, text] of files) assert.equal(text, renamed[file] ?? file);
  });

  it('pass the live check, which fails when a file does', async () => {
    const { historyUrl, job, bucket } = world.bucket.putRun(RUN);
    const check = (url: string) =>
      promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/check-live.ts', url], {
        env: { ...process.env, ...world.bucket.env },
      });
    const { stdout } = await check(world.bucket.putTab('dashboard', 'tab', `${bucket}/logs/${job}`));
    assert.match(stdout, /All checks passed/);
    world.bucket.inject(404, 'manager.log');
    await assert.rejects(check(historyUrl), /Could not fetch .*manager\.log/);
  });
});
