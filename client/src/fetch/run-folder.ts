import * as vscode from 'vscode';
import { runOf, type Context, type Target } from '../context';

/** The path of the run that a command means. */
export async function folderOf({ server }: Context, target: Target): Promise<string> {
  const { uri } = runOf(target);
  const own = uri === undefined ? null : await server.request('prowlog/activate', { uri });
  const run = own ?? (await server.request('prowlog/runs', null)).find(({ isActive }) => isActive);
  if (!run) throw new Error('No run is open. Open a folder of artifacts, or fetch a Prow job.');
  const { scheme, fsPath } = vscode.Uri.parse(run.uri);
  if (scheme !== 'file') throw new Error('This log is not on disk. Save it first.');
  return fsPath;
}
