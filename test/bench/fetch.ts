// Fetches 3,000 objects (300 MB) at 50 ms a request, beside rclone: npx tsx test/bench/fetch.ts [ROUNDS]
// rclone is taken from $RCLONE or the PATH. Its copies also prove that the stand-in behaves like the real bucket.
import assert from 'node:assert/strict';
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { optionsFromEnvironment, parseProwUrl, Prow, type JobUrl } from '../../server/src/prow';
import { buildIdAt, StandInBucket } from '../support/bucket';
import { buildFetcher } from '../support/bucket-client';

/** Medians. Times run from the start of the process; rclone's are undefined where it is not installed. */
export interface FetchFigures {
  buildLogMs: number;
  wholeRunMs: number;
  peakMegabytes: number;
  secondFetchMs: number;
  listFiftyRunsMs: number;
  rcloneDefaultMs: number | undefined;
  rclone32Ms: number | undefined;
}

const RCLONE = process.env.RCLONE ?? 'rclone';

/** Like a real run: mostly small dumps, some logs, and a few very large ones. */
function makeFiles(): Record<string, Buffer> {
  const text = Buffer.from(randomBytes(6e6).toString('hex'));
  const sizes: [string, number][] = [
    ['build-log.txt', 2e6],
    ['started.json', 100],
    ['finished.json', 100],
    ['artifacts/junit.e2e_suite.1.xml', 500_000],
  ];
  for (let n = sizes.length; n < 3000; n++) {
    const cluster = `artifacts/clusters/${n % 12 === 0 ? 'bootstrap' : `workload-${n % 12}`}`;
    if (n % 301 === 0) sizes.push([`${cluster}/logs/controller-${n}/manager.log`, 11e6]);
    else if (n % 7 === 0) sizes.push([`${cluster}/machines/machine-${n}/kubelet.log`, 425_000]);
    else sizes.push([`${cluster}/resources/namespace/Kind${n % 17}/object-${n}.yaml`, 8000]);
  }
  return Object.fromEntries(sizes.map(([name, size], offset) => [name, text.subarray(offset, offset + size)]));
}

async function time(start: () => ChildProcess) {
  const began = performance.now();
  const figures = { openedMs: NaN, peakBytes: NaN, totalMs: NaN };
  const child = start().on('message', ({ event, peakBytes }: { event: string; peakBytes: number }) => {
    if (event === 'opened') figures.openedMs = performance.now() - began;
    if (event === 'done') figures.peakBytes = peakBytes;
  });
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  return { ...figures, totalMs: performance.now() - began };
}

async function timeHistory(bucket: StandInBucket, cacheRoot: string): Promise<number> {
  const files = { 'started.json': '{}', 'finished.json': '{"passed":true}' };
  const [{ historyUrl }] = Array.from({ length: 2000 }, (_, hours) =>
    bucket.putRun(files, { bucket: 'history', buildId: buildIdAt(Date.now() - hours * 3_600_000) }),
  );
  const prow = new Prow({ ...optionsFromEnvironment(bucket.env), cacheRoot });
  const began = performance.now();
  assert.equal((await prow.listRuns(parseProwUrl(historyUrl) as JobUrl, { limit: 50 })).runs.length, 50);
  return Math.round(performance.now() - began);
}

const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

export async function benchmarkFetch(rounds = 3): Promise<FetchFigures> {
  const directory = mkdtempSync(join(tmpdir(), 'prowlog-bench-'));
  const folder = join(directory, 'run');
  const bucket = await StandInBucket.start({ latencyMs: 50 });
  const files = makeFiles();
  const run = bucket.putRun(files);
  const startFetcher = buildFetcher(directory);
  const prowlog = () => startFetcher(bucket, run.url, folder);
  const copy = async (start: () => ChildProcess) => {
    rmSync(folder, { recursive: true, force: true });
    bucket.reset();
    const figures = await time(start);
    for (const [file, bytes] of Object.entries(files)) assert.ok(readFileSync(join(folder, file)).equals(bytes), file);
    return figures;
  };
  const rclone = async (...flags: string[]) => {
    const remote = ['--config', devNull, '--gcs-anonymous', '--gcs-endpoint', `${bucket.origin}/storage/v1/`];
    const args = [...remote, ...flags, 'copy', `:gcs:${run.bucket}/${run.prefix}`, folder];
    return (await copy(() => spawn(RCLONE, args, { stdio: 'inherit' }))).totalMs;
  };
  try {
    const hasRclone = spawnSync(RCLONE, ['version']).status === 0;
    const [ours, again, theirs] = [[], [], []] as [Awaited<ReturnType<typeof time>>[], number[], number[]];
    for (let round = 0; round < rounds; round++) {
      ours.push(await copy(prowlog));
      again.push((await time(prowlog)).totalMs);
      if (hasRclone) theirs.push(await rclone('--transfers', '32'));
    }
    return {
      buildLogMs: median(ours.map(({ openedMs }) => openedMs)),
      wholeRunMs: median(ours.map(({ totalMs }) => totalMs)),
      peakMegabytes: median(ours.map(({ peakBytes }) => peakBytes / 1e6)),
      secondFetchMs: median(again),
      listFiftyRunsMs: await timeHistory(bucket, directory),
      rclone32Ms: hasRclone ? median(theirs) : undefined,
      // Once is enough: it waits on the latency alone.
      rcloneDefaultMs: hasRclone ? Math.round(await rclone()) : undefined,
    };
  } finally {
    await bucket.close();
    rmSync(directory, { recursive: true });
  }
}

/** Each target, and whether it was met; undefined where rclone is missing. */
export function fetchTargets({ buildLogMs, wholeRunMs, peakMegabytes, rcloneDefaultMs, rclone32Ms }: FetchFigures) {
  const atMost = (limit: number | undefined) => (limit === undefined ? undefined : wholeRunMs <= limit);
  return {
    'build log within 1 s': buildLogMs <= 1000,
    '4 times faster than rclone at its defaults': atMost(rcloneDefaultMs && rcloneDefaultMs / 4),
    'no slower than rclone --transfers 32': atMost(rclone32Ms),
    'memory under 200 MB': peakMegabytes < 200,
  };
}

if (require.main === module) {
  void benchmarkFetch(Number(process.argv[2] ?? 3)).then((figures) => {
    const targets = fetchTargets(figures);
    console.table({ ...figures, ...targets });
    if (Object.values(targets).includes(false)) process.exitCode = 1;
  });
}
