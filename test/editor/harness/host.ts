// The module that VS Code runs in the extension host.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export async function run(): Promise<void> {
  const { PROWLOG_TEST_BUNDLE: bundle = '', PROWLOG_TEST_GREP: grep = '' } = process.env;
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 90_000, slow: 10_000, color: false, grep });
  mocha.addFile(join(bundle, 'suite.cjs'));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  writeFileSync(join(bundle, 'failures'), String(failures));
}
