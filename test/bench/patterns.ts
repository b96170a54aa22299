// Finds the patterns of 50 runs at 50 ms a request, from a new process: npx tsx test/bench/patterns.ts [ROUNDS]
// Build first.
import assert from 'node:assert/strict';
import { FAILING, putHistory } from '../support/history';
import { timeAgainstBucket } from './many-runs';

export const PATTERNS_TARGET_MS = 15_000;
const RUNS = 50;

/** Four runs in five have failed, and so need their logs. */
export function benchmarkPatterns(rounds = 3) {
  const names = Array.from({ length: RUNS }, (_, index) => (index % 5 === 0 ? 'passing' : FAILING[index % 3]));
  return timeAgainstBucket(
    rounds,
    (bucket, scratch) => ['patterns', putHistory(bucket, scratch, names)[0].historyUrl, '--runs', String(RUNS)],
    ({ patterns, skipped }) =>
      assert.deepEqual([patterns.length, patterns.flatMap(({ runs }) => runs).length, skipped], [3, 40, []]),
  );
}

if (require.main === module) {
  void benchmarkPatterns(Number(process.argv[2] ?? 3)).then((figures) => {
    const isMet = figures.fiftyRunsMs <= PATTERNS_TARGET_MS;
    console.table({ ...figures, 'within 15 s': isMet });
    if (!isMet) process.exitCode = 1;
  });
}
