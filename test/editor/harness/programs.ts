import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { root } from './session';

const codeServerPrefix = join(root, '.cache', 'code-server');
const noEditor = `The editor tests need a real editor. Do one of these:
  - install desktop VS Code, and put \`code\` on PATH or set PROWLOG_VSCODE to its executable;
  - install code-server, and put it on PATH or set PROWLOG_CODE_SERVER to its executable;
  - install micromamba, with which code-server is installed into .cache/.`;
const noBrowser = `code-server needs a browser. Install Chromium (Debian: apt-get install chromium) or Chrome,
and put it on PATH or set PROWLOG_CHROMIUM to its executable.`;

function onPath(...names: string[]): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function namedBy(variable: string): string | undefined {
  const path = process.env[variable];
  if (path && !existsSync(path)) throw new Error(`${variable} names ${path}, which does not exist.`);
  return path === '' ? undefined : path;
}

export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    shell: program.endsWith('.cmd'),
  });
  if (status !== 0) throw new Error(`Failed: ${program} ${args.join(' ')}`, { cause: error });
}

/** The Electron executable of an installed VS Code, if there is a display to show it on. */
export function findDesktop(): string | undefined {
  if (process.platform === 'linux' && !process.env['DISPLAY'] && !process.env['WAYLAND_DISPLAY']) return undefined;
  const command = onPath('code');
  const home = command ? dirname(dirname(realpathSync(command))) : '';
  const mac = '/Applications/Visual Studio Code.app/Contents/MacOS';
  const beside = home ? [join(home, 'Code.exe'), join(home, 'code')] : [];
  return [...beside, join(mac, 'Code'), join(mac, 'Electron')].find(existsSync);
}

export function provideCodeServer(): string {
  const cached = join(codeServerPrefix, 'bin', 'code-server');
  // micromamba writes its history last, so an interrupted install is done again.
  const complete = existsSync(cached) && existsSync(join(codeServerPrefix, 'conda-meta', 'history'));
  const found = onPath('code-server') ?? (complete ? cached : undefined);
  if (found) return found;
  const micromamba = onPath('micromamba');
  if (!micromamba) throw new Error(noEditor);
  console.log('Installing code-server into .cache/');
  run(micromamba, ['create', '--yes', '--quiet', '-p', codeServerPrefix, '-c', 'conda-forge', 'code-server=4.114']);
  return cached;
}

export function provideChromium(): string {
  const found = namedBy('PROWLOG_CHROMIUM') ?? onPath('chromium', 'chromium-browser', 'google-chrome');
  if (found) return found;
  const apt = onPath('apt-get');
  if (!apt || process.getuid?.() !== 0) throw new Error(noBrowser);
  console.log('Installing Chromium');
  run(apt, ['update', '-qq']);
  run(apt, ['install', '-qq', '--yes', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
  const installed = onPath('chromium');
  if (!installed) throw new Error(noBrowser);
  return installed;
}
