// Runs editor suites, each in a window of its own: see docs/development.md.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, transform, type Plugin } from 'esbuild';
import { load } from 'js-yaml';
import { chooseEditor, prepareSession } from './launch';
import { editorOptions, root, type Editor } from './session';

const suitesFolder = join(root, 'test/editor');
const suiteTimeout = 15 * 60_000;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    workspace: { type: 'string' },
    theme: { type: 'string' },
    restricted: { type: 'boolean' },
    vsix: { type: 'boolean' },
    grep: { type: 'string' },
  },
});
const { grep = '', ...overrides } = values;

/** Bundling would otherwise make `__dirname` the bundle's folder. */
const keepDirname: Plugin = {
  name: 'keep-dirname',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const define = { __dirname: JSON.stringify(dirname(path)) };
      return { contents: (await transform(readFileSync(path), { loader: 'ts', define })).code };
    }),
};

/** Bundles inside the checkout, from where the extension host finds mocha and playwright. */
async function bundle(suite: string): Promise<string> {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const outdir = mkdtempSync(join(root, '.cache/suite-'));
  process.once('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    entryPoints: { suite, host: join(__dirname, 'host.ts') },
    outdir,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha', 'playwright-core', 'esbuild'],
    plugins: [keepDirname],
  });
  return outdir;
}

async function passes(editor: Editor, suite: string): Promise<boolean> {
  const asked = /^\/\/ editor: (.*)$/m.exec(readFileSync(suite, 'utf8'))?.[1] ?? '{}';
  const options = editorOptions.parse({ ...(load(asked) as object), ...overrides });
  if (options.outside) {
    const mocha = [join(root, 'node_modules/mocha/bin/mocha.js'), '--reporter=spec', '--exit', `--grep=${grep || '.'}`];
    return spawnSync(process.execPath, [...mocha, suite], { cwd: root, stdio: 'inherit' }).status === 0;
  }
  const session = prepareSession(editor, options);
  const folder = await bundle(suite);
  const env = {
    PROWLOG_TEST_PROFILE: session.userData,
    PROWLOG_TEST_BUNDLE: folder,
    PROWLOG_TEST_GREP: grep,
    PROWLOG_TEST_THEME: options.theme,
  };
  await editor.runTests({ ...session, env: { ...session.env, ...env } }, join(folder, 'host.cjs'));
  return readFileSync(join(folder, 'failures'), 'utf8') === '0';
}

function chosenSuites(): string[] {
  const all = readdirSync(suitesFolder).filter((name) => name.endsWith('.test.ts'));
  return (positionals.length > 0 ? positionals : all).map((name) =>
    existsSync(name) && name.endsWith('.ts')
      ? resolve(name)
      : join(suitesFolder, `${basename(name, '.test.ts')}.test.ts`),
  );
}

/** In mocha's words, so that whatever counts failures counts this one. */
function printFailure(error: unknown): void {
  console.error(`\n  1 failing\n\n${error instanceof Error ? error.message : String(error)}\n`);
}

function fail(error: unknown): void {
  printFailure(error);
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const editor = chooseEditor();
  for (const suite of chosenSuites()) {
    console.log(`\n${relative(root, suite)}`);
    const watchdog = setTimeout(() => {
      fail('The suite did not end in time.');
      process.exit();
    }, suiteTimeout);
    if (!(await passes(editor, suite).catch(printFailure))) process.exitCode = 1;
    clearTimeout(watchdog);
  }
}

process.setMaxListeners(0);
// Leave through `exit`, whose listeners stop the editor and remove its folders.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
void main()
  .catch(fail)
  .finally(() => process.exit());
