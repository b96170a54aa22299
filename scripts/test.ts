// Runs the tests that need no editor, then those that do, whatever became of the first.
import { spawnSync } from 'node:child_process';

const stages = [
  ['node_modules/mocha/bin/mocha.js', 'test/**/*.test.ts', '--ignore', 'test/editor/**'],
  ['--import', 'tsx', 'test/editor/harness/main.ts'],
];

for (const args of stages) {
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
