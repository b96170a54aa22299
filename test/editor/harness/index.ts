// What suites import. It runs in the extension host.
import { join } from 'node:path';
import * as vscode from 'vscode';
import { connectToWorkbench, Workbench } from './workbench';

export { root } from './session';
export { eventually } from './workbench';

/** The window that the suite runs in. Call it once, in `before`. */
export async function workbench(): Promise<Workbench> {
  const { page } = await connectToWorkbench(process.env['PROWLOG_TEST_PROFILE'] ?? '');
  return new Workbench(page);
}

/** A file of the workspace folder. */
export function workspaceFile(path: string): vscode.Uri {
  const folder = vscode.workspace.workspaceFolders?.[0];
  if (!folder) throw new Error('This suite asked for no workspace folder.');
  return vscode.Uri.file(join(folder.uri.fsPath, path));
}
