// Kills a fetching process at random moments: npx tsx test/fuzz/kill-fetch.ts [KILLS] [SEED]
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { readManifest } from '../../server/src/prow';
import { readTree, StandInBucket } from '../support/bucket';
import { buildFetcher } from '../support/bucket-client';

/** Small files, files large enough to be resumed, and both kinds of gzip. */
function putRun(bucket: StandInBucket) {
  const files: Record<string, Buffer> = { 'build-log.txt': randomBytes(300_000), 'finished.json': Buffer.from('{}') };
  for (let n = 0; n < 150; n++) {
    files[`artifacts/${n % 9}/${n}.log`] = Buffer.from(randomBytes(n % 25 === 0 ? 1e6 : n * 40).toString('hex'));
  }
  const run = bucket.putRun(files);
  for (const [index, [name, bytes]] of Object.entries(files).entries()) {
    if (index % 7 === 3) bucket.put(run.bucket, `${run.prefix}/${name}`, gzipSync(bytes));
    if (index % 7 === 5) bucket.put(run.bucket, `${run.prefix}/${name}`, bytes, { gzipEncoded: true });
  }
  return { url: run.url, files };
}

/** Every file is right, and the record hides none that is missing. Gives the number of files. */
function checkFolder(folder: string, files: Record<string, Buffer>): number {
  const onDisk = existsSync(folder) ? readTree(folder) : {};
  for (const [file, bytes] of Object.entries(onDisk)) assert.ok(bytes.equals(files[file]), `${file} is wrong`);
  const manifest = readManifest(folder);
  assert.ok(manifest || Object.keys(onDisk).length === 0, 'there are files but no record');
  const unfetched = new Set(manifest?.unfetched.map(({ file }) => file));
  const hidden = Object.keys(files).filter((file) => !(file in onDisk) && !unfetched.has(file));
  if (manifest?.listed) assert.deepEqual(hidden, []);
  return Object.keys(onDisk).length;
}

/** Gives how many of the kills left the run partly fetched. */
export async function killFetches(kills: number, seed: number): Promise<number> {
  const directory = mkdtempSync(join(tmpdir(), 'prowlog-kill-'));
  const bucket = await StandInBucket.start({ latencyMs: 3, pageSize: 40 });
  const { url, files } = putRun(bucket);
  const total = Object.keys(files).length;
  const [start, folder] = [buildFetcher(directory), join(directory, 'run')];
  const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(total), fc.nat(8))), { seed, numRuns: kills });
  let partly = 0;
  try {
    for (const [requests, delayMs] of moments) {
      rmSync(folder, { recursive: true, force: true });
      const victim = start(bucket, url, folder);
      // Counting requests spreads the kills over the fetch on a machine of any speed.
      bucket.inject(500, () => {
        if (bucket.requests.length > requests) setTimeout(() => victim.kill('SIGKILL'), delayMs);
        return false;
      });
      await once(victim, 'exit');
      bucket.reset();
      const landed = checkFolder(folder, files);
      if (landed > 0 && landed < total) partly++;
      assert.deepEqual(await once(start(bucket, url, folder), 'exit'), [0, null]);
      assert.equal(checkFolder(folder, files), total);
      assert.deepEqual([readManifest(folder).unfetched, readdirSync(join(folder, '.prowlog/partial'))], [[], []]);
      bucket.reset();
    }
  } finally {
    await bucket.close();
    rmSync(directory, { recursive: true });
  }
  return partly;
}

if (require.main === module) {
  const [kills = 100, seed = Date.now() % 1e9] = process.argv.slice(2).map(Number);
  console.log(`Seed ${seed}`);
  void killFetches(kills, seed).then((partly) => {
    console.log(`${kills} kills, ${partly} with the run partly on disk: no wrong file, and each next fetch completed.`);
  });
}
