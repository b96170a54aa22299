import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolveCliPathFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import { run } from './programs';
import type { Editor, Session } from './session';
import { connectToWorkbench } from './workbench';

const launchArgs = (session: Session) => [
  ...(session.folder ? [session.folder] : []),
  ...session.profileArgs,
  '--remote-debugging-port=0',
];

function launch(executable: string, session: Session, ...args: string[]) {
  if (!session.restricted) args.push('--disable-workspace-trust');
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return spawn(executable, [...launchArgs(session), `--extensionDevelopmentPath=${session.extension}`, ...args], {
    env: { ...process.env, ...session.env },
    stdio: 'inherit',
  });
}

export function desktop(executable: string): Editor {
  return {
    install: (session, vsix) =>
      run(resolveCliPathFromVSCodeExecutablePath(executable), [...session.profileArgs, '--install-extension', vsix]),
    async open(session) {
      const editor = launch(executable, session);
      const { page, close } = await connectToWorkbench(session.userData);
      return { page, close: () => close().finally(() => editor.kill()) };
    },
    async runTests(session, extensionTestsPath) {
      if (session.restricted) {
        // The library always turns workspace trust off.
        const ended: unknown[] = await once(
          launch(executable, session, `--extensionTestsPath=${extensionTestsPath}`),
          'exit',
        );
        if (ended[0] !== 0) throw new Error('The editor reported a failure.');
        return;
      }
      await runTests({
        vscodeExecutablePath: executable,
        extensionDevelopmentPath: session.extension,
        extensionTestsPath,
        extensionTestsEnv: session.env,
        launchArgs: launchArgs(session),
      });
    },
  };
}
