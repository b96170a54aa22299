// Reads the history of 50 runs at 50 ms a request, from a new process: npx tsx test/bench/history.ts [ROUNDS]
// Build first.
import assert from 'node:assert/strict';
import { putJob } from '../support/history';
import { timeAgainstBucket } from './many-runs';

export const HISTORY_TARGET_MS = 2000;

/** A presubmit, whose runs each cost one more request, with 30 tests and 100 other files in a run. */
export function benchmarkHistory(rounds = 3) {
  const steady = Object.fromEntries(Array.from({ length: 28 }, (_, index) => [`test ${index}`, '.'.repeat(50)]));
  const tests = { ...steady, broken: `${'.'.repeat(45)}FFFFF`, flaky: '.........F'.repeat(5) };
  const logs = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`artifacts/logs/${index}.log`, 'log\n']));
  const pulls = Array.from({ length: 50 }, (_, index) => index + 1);
  return timeAgainstBucket(
    rounds,
    (bucket) => ['history', putJob(bucket, tests, { pulls, filesOf: () => logs })[49].url],
    ({ tests, skipped }) =>
      assert.deepEqual(
        [tests.map(({ trend, runs }) => `${trend} ${runs.length}`).sort(), skipped],
        [['broken 50', 'flaky 50'], []],
      ),
  );
}

if (require.main === module) {
  void benchmarkHistory(Number(process.argv[2] ?? 3)).then((figures) => {
    const isMet = figures.fiftyRunsMs <= HISTORY_TARGET_MS;
    console.table({ ...figures, 'within 2 s': isMet });
    if (!isMet) process.exitCode = 1;
  });
}
