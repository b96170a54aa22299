import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { root } from './session';

const noEditor = `The editor tests need a real editor. Do one of these:
  - install desktop VS Code, and put \`code\` on PATH or set PROWLOG_VSCODE to its executable;
  - install code-server, and put it on PATH or set PROWLOG_CODE_SERVER to its executable;
  - install micromamba, with which code-server is installed into .cache/.`;
const noBrowser = `code-server needs a browser. Install Chromium (Debian: apt-get install chromium) or Chrome,
and put it on PATH or set PROWLOG_CHROMIUM to its executable.`;

export function onPath(...names: string[]): string | undefined {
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

/** A program on PATH, or else conda-forge's build of this version. Absent if there is no micromamba to install it. */
export function provide(name: string, version: string, program = name): string | undefined {
  const prefix = join(root, '.cache', name);
  const cached = join(prefix, 'bin', program);
  // micromamba writes its history last, so an interrupted install is done again.
  const complete = existsSync(cached) && existsSync(join(prefix, 'conda-meta', 'history'));
  const found = onPath(program) ?? (complete ? cached : undefined);
  const micromamba = onPath('micromamba');
  if (found || !micromamba) return found;
  console.log(`Installing ${name} into .cache/`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run(micromamba, ['create', '--yes', '--quiet', '-p', prefix, ...channel, `${name}=${version}`]);
  return cached;
}

export function provideCodeServer(): string {
  const found = provide('code-server', '4.114');
  if (!found) throw new Error(noEditor);
  return found;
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
