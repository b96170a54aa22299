// Windows' own build of Node, from conda-forge, under Wine.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onPath, run } from '../editor/harness/programs';
import { root } from '../editor/harness/session';

const NODE_FOLDER = join(root, '.cache/nodejs-win-64');
const PREFIX = join(root, '.cache/wine');
// Without the overrides, Wine offers to download .NET and a browser engine.
const WINE_ENV = { WINEPREFIX: PREFIX, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree=;mshtml=', LC_ALL: 'C.UTF-8' };

export function prepareWine(): void {
  assert.ok(onPath('wine'), 'This check needs Wine. On Debian: apt-get install --no-install-recommends wine wine64');
  // micromamba writes its history last, so an interrupted install is done again.
  if (!existsSync(join(NODE_FOLDER, 'conda-meta/history'))) {
    assert.ok(onPath('micromamba'), "This check needs micromamba, which installs Windows' Node into .cache/.");
    const source = ['--platform', 'win-64', '--override-channels', '-c', 'conda-forge'];
    run('micromamba', ['create', '--yes', '--quiet', '-p', NODE_FOLDER, ...source, 'nodejs=20']);
  }
  // Node refuses to start on the Windows 7 that Wine may claim to be.
  run('wine', ['winecfg', '-v', 'win10'], WINE_ENV);
}

/** Wine shows `/` as drive Z. */
export const toWindows = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

export function fromWindows(path: string): string {
  const drive = path.toLowerCase().startsWith('c:') ? join(PREFIX, 'drive_c') : '';
  return drive + path.slice(2).replaceAll('\\', '/');
}

interface StartOptions {
  env?: Record<string, string>;
  /** The path of a file to give as standard input. */
  input?: string;
}

/** Starts `node.exe`. It cannot write to a Unix pipe, so its output goes through files. */
export function startNode(args: string[], { env, input = '/dev/null' }: StartOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'prowlog-wine-'));
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const stdio = [openSync(input, 'r'), openSync(join(folder, 'out'), 'w'), openSync(join(folder, 'err'), 'w')];
  const options = { stdio, env: { ...process.env, ...WINE_ENV, ...env } };
  const child = spawn(
    'wine',
    [join(NODE_FOLDER, 'node.exe'), '--require', toWindows(join(__dirname, 'no-keep-alive.cjs')), ...args],
    options,
  );
  stdio.forEach((file) => closeSync(file));
  const ended = once(child, 'exit').then(([code]) => {
    const result = { code, stdout: read('out'), stderr: read('err') };
    rmSync(folder, { recursive: true });
    return result;
  });
  return { ended, output: () => read('out'), kill: () => (child.kill('SIGKILL'), ended) };
}
