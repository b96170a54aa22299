// Finds the patterns of 50 runs at 50 ms a request, from a new process: npx tsx test/bench/patterns.ts [ROUNDS]
// Build first.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StandInBucket } from '../support/bucket';
import { cliJson } from '../support/cli';
import { FAILING, putHistory } from '../support/history';

export const PATTERNS_TARGET_MS = 15_000;
const RUNS = 50;

/** The median, with an empty cache each round. Four runs in five have failed, and so need their logs. */
export async function benchmarkPatterns(rounds = 3): Promise<{ fiftyRunsMs: number; requests: number }> {
  const scratch = mkdtempSync(join(tmpdir(), 'prowlog-bench-'));
  const bucket = await StandInBucket.start({ latencyMs: 50 });
  try {
    const names = Array.from({ length: RUNS }, (_, index) => (index % 5 === 0 ? 'passing' : FAILING[index % 3]));
    const [{ historyUrl }] = putHistory(bucket, scratch, names);
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      bucket.reset();
      const began = performance.now();
      const env = { ...bucket.env, PROWLOG_CACHE_DIR: join(scratch, `cache-${round}`) };
      const { patterns, skipped } = await cliJson(['patterns', historyUrl, '--runs', String(RUNS)], env);
      times.push(performance.now() - began);
      assert.deepEqual([patterns.length, patterns.flatMap(({ runs }) => runs).length, skipped], [3, 40, []]);
    }
    return { fiftyRunsMs: Math.round(times.sort((a, b) => a - b)[rounds >> 1]), requests: bucket.requests.length };
  } finally {
    await bucket.close();
    rmSync(scratch, { recursive: true });
  }
}

if (require.main === module) {
  void benchmarkPatterns(Number(process.argv[2] ?? 3)).then((figures) => {
    const isMet = figures.fiftyRunsMs <= PATTERNS_TARGET_MS;
    console.table({ ...figures, 'within 15 s': isMet });
    if (!isMet) process.exitCode = 1;
  });
}
