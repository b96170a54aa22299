// Times a command that reads a job's runs from the stand-in bucket, at 50 ms a request.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StandInBucket } from '../support/bucket';
import { cliJson } from '../support/cli';

/** The median, from a new process and an empty cache each round. `prepare` fills the bucket and gives the arguments. */
export async function timeAgainstBucket(
  rounds: number,
  prepare: (bucket: StandInBucket, scratch: string) => string[],
  check: (answer) => void,
): Promise<{ fiftyRunsMs: number; requests: number }> {
  const scratch = mkdtempSync(join(tmpdir(), 'prowlog-bench-'));
  const bucket = await StandInBucket.start({ latencyMs: 50 });
  try {
    const args = prepare(bucket, scratch);
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      bucket.reset();
      const began = performance.now();
      const answer = await cliJson(args, { ...bucket.env, PROWLOG_CACHE_DIR: join(scratch, `cache-${round}`) });
      times.push(performance.now() - began);
      check(answer);
    }
    return { fiftyRunsMs: Math.round(times.sort((a, b) => a - b)[rounds >> 1]), requests: bucket.requests.length };
  } finally {
    await bucket.close();
    rmSync(scratch, { recursive: true });
  }
}
