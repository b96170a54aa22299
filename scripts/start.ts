// Says why a run failed, then opens it in VS Code with the extension loaded.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { findDesktop, namedBy, run } from '../test/editor/harness/programs';
import { root } from '../test/editor/harness/session';

// npm runs scripts in the checkout, but a relative RUN is meant from where the command was typed.
const given = process.argv[2] ?? join(root, 'sample/run');
const local = resolve(process.env['INIT_CWD'] ?? '.', given);
const isLocal = existsSync(local);

const why = spawnSync(process.execPath, [join(root, 'dist/cli.js'), 'why', isLocal ? local : given], {
  stdio: 'inherit',
});
if (why.status !== 0) process.exit(why.status ?? 1);

const args = [`--extensionDevelopmentPath=${root}`, ...(isLocal ? [local] : [])];
const editor = namedBy('PROWLOG_VSCODE') ?? findDesktop();
if (editor) {
  run(resolveCliPathFromVSCodeExecutablePath(editor), args);
} else {
  console.log(`
No desktop VS Code was found. Where there is one, this opens the run with the extension loaded:
  code ${args.map((arg) => `"${arg}"`).join(' ')}
Or make a VSIX with \`npm run package\`, and choose "Extensions: Install from VSIX…" in VS Code or code-server.`);
}
if (!isLocal) console.log(`In the editor, choose "Prowlog: Fetch prow job" and paste ${given}`);
