// The module that VS Code runs in the extension host.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { workbench } from './index';
import type { Theme } from './session';

export async function run(): Promise<void> {
  const { PROWLOG_TEST_BUNDLE: bundle = '', PROWLOG_TEST_GREP: grep = '' } = process.env;
  await (await workbench()).setTheme(process.env['PROWLOG_TEST_THEME'] as Theme);
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 90_000, slow: 10_000, color: false, grep });
  mocha.addFile(join(bundle, 'suite.cjs'));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  writeFileSync(join(bundle, 'failures'), String(failures));
}
