// The long fuzz run: npm run fuzz -- [SECONDS FOR EACH PARSER] [SEED]
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { properties } from './parsers';

const [seconds = 60, seed = Date.now() % 1e9] = process.argv.slice(2).map(Number);

void (async () => {
  console.log(`seed ${seed}`);
  for (const [name, property] of Object.entries(await properties())) {
    const result = await fc.check(property, { seed, numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 });
    const hasFailed = result.counterexample !== null;
    console.log(`${name}: ${result.numRuns} cases, ${hasFailed ? 'failed' : 'passed'}`);
    if (hasFailed)
      console.log(
        result.errorInstance,
        JSON.stringify(result.counterexample, (_, value) => (typeof value === 'string' ? value.slice(0, 120) : value)),
      );
    if (hasFailed) process.exitCode = 1;
  }
  // Object names are fuzzed with the fetch that writes them.
  const kills = spawnSync(
    process.execPath,
    ['--import', 'tsx', join(__dirname, 'kill-fetch.ts'), '100', String(seed)],
    { stdio: 'inherit' },
  );
  if (kills.status !== 0) process.exitCode = 1;
})();
