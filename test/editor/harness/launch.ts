import { join } from 'node:path';
import type { z } from 'zod';
import { codeServer } from './code-server';
import { desktop } from './desktop';
import { findDesktop, namedBy, provideChromium, provideCodeServer, run } from './programs';
import { createSession, editorOptions, root, type Editor, type EditorOptions, type Session } from './session';
import { Workbench } from './workbench';

export function chooseEditor(): Editor {
  const namedServer = namedBy('PROWLOG_CODE_SERVER');
  const installed = namedBy('PROWLOG_VSCODE') ?? (namedServer ? undefined : findDesktop());
  return installed ? desktop(installed) : codeServer(namedServer ?? provideCodeServer(), provideChromium());
}

export function prepareSession(editor: Editor, options: EditorOptions): Session {
  const session = createSession(options);
  if (options.vsix) {
    const vsix = join(session.home, 'prowlog.vsix');
    run(process.execPath, ['--import', 'tsx', join(root, 'scripts/package.ts'), vsix]);
    editor.install(session, vsix);
  }
  return session;
}

/** Opens a window for a script, outside any test, and closes it when `use` ends. Build first. */
export async function withEditor(
  options: z.input<typeof editorOptions>,
  use: (workbench: Workbench, folder: string | undefined) => Promise<void>,
): Promise<void> {
  const editor = chooseEditor();
  const chosen = editorOptions.parse(options);
  const session = prepareSession(editor, chosen);
  const { page, close } = await editor.open(session);
  try {
    const workbench = new Workbench(page);
    await workbench.setTheme(chosen.theme);
    await use(workbench, session.folder);
  } finally {
    await close();
  }
}
