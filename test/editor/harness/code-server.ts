import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { run } from './programs';
import type { Editor, Session, Window } from './session';

const browserArgs = [
  '--remote-debugging-port=0',
  '--window-size=1440,900',
  '--disable-gpu',
  // Every request to another host fails before it leaves the browser.
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

const startUpChatter =
  /^(Resolv\w+ connection token|Creating a socket|\[reconnection-|Creation of workbench contribution|\[Service Worker\]|\w+ (fetching )?additional builtin)/;

function commandLine(executable: string, session: Session, args: string[]): [string, string[]] {
  const all = [...session.profileArgs, '--config', join(session.home, 'config.yaml'), ...args];
  // conda-forge's wrapper splits paths at spaces and takes the first Node on PATH, which may be too old.
  const entry = join(dirname(executable), '../share/code-server/out/node/entry.js');
  return existsSync(entry) ? [join(dirname(executable), 'node'), [entry, ...all]] : [executable, all];
}

const environment = (session: Session) => ({ ...session.env, EXTENSIONS_GALLERY: '{}', VSCODE_IPC_HOOK_CLI: '' });

async function serve(executable: string, session: Session): Promise<{ host: string; stop: () => void }> {
  const args = ['--auth', 'none', '--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check'];
  if (!session.restricted) args.push('--disable-workspace-trust');
  // Its own process group, so that the extension host and the language server end with it.
  const server = spawn(...commandLine(executable, session, args), {
    env: { ...process.env, ...environment(session) },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const stop = () => {
    process.off('exit', stop);
    if (server.pid && server.exitCode === null && !server.signalCode) process.kill(-server.pid, 'SIGKILL');
  };
  process.prependListener('exit', stop);
  let output = '';
  server.stderr.on('data', (chunk: Buffer) => (output += chunk.toString()));
  for await (const line of createInterface(server.stdout)) {
    output += `${line}\n`;
    const host = /listening on http:\/\/([\d.:]+)/.exec(line)?.[1];
    if (!host) continue;
    server.stdout.resume();
    return { host, stop };
  }
  throw new Error(`code-server did not start:\n${output}`);
}

function address(host: string, session: Session, paths: Record<string, string>): string {
  const payload = Object.entries({ extensionDevelopmentPath: session.extension, ...paths }).map(([key, path]) => [
    key,
    `vscode-remote://${host}${pathToFileURL(path).pathname}`,
  ]);
  const where = session.folder ? { folder: session.folder } : { ew: 'true' };
  return `http://${host}/?${new URLSearchParams({ ...where, payload: JSON.stringify(payload) }).toString()}`;
}

/** Resolves with the exit code that the workbench reports when the tests end. */
async function listenForTests(page: Page): Promise<{ exit: Promise<number> }> {
  let report: (code: number) => void;
  const exit = new Promise<number>((resolve) => (report = resolve));
  page.on('close', () => report(1)).on('crash', () => report(1));
  await page.exposeFunction('codeAutomationExit', (code: number) => report(code));
  await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => {
    if (!startUpChatter.test(String(args[0]))) console.log(...args);
  });
  return { exit };
}

export function codeServer(executable: string, browser: string): Editor {
  async function start(session: Session): Promise<Window & { host: string }> {
    const [{ host, stop }, context] = await Promise.all([
      serve(executable, session),
      chromium.launchPersistentContext(session.userData, {
        executablePath: browser,
        args: browserArgs,
        viewport: null,
        permissions: ['clipboard-read', 'clipboard-write'],
      }),
    ]);
    const page = context.pages()[0] ?? (await context.newPage());
    page.setDefaultNavigationTimeout(180_000);
    return { host, page, close: () => context.close().finally(stop) };
  }

  return {
    install: (session, vsix) =>
      run(...commandLine(executable, session, ['--install-extension', vsix]), environment(session)),
    async open(session) {
      const window = await start(session);
      await window.page.goto(address(window.host, session, {}));
      return window;
    },
    async runTests(session, extensionTestsPath) {
      const window = await start(session);
      try {
        const { exit } = await listenForTests(window.page);
        await window.page.goto(address(window.host, session, { extensionTestsPath }));
        if ((await exit) !== 0) throw new Error('The editor reported a failure.');
      } finally {
        await window.close();
      }
    },
  };
}
