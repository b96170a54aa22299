import * as vscode from 'vscode';
import type { Context } from '../context';

const OFFERED = 'why.offered';

/** The first time that a window opens on a failed run's folder, it shows why, unless the user is already at work. */
export function offerOnStart({ server, extension, report }: Context, open: (uri: string) => Promise<void>): void {
  const [folder, another] = vscode.workspace.workspaceFolders ?? [];
  const isWanted = vscode.workspace.getConfiguration('prowlog').get<boolean>('why.openOnStart', true);
  if (!isWanted || !folder || another || extension.workspaceState.get(OFFERED)) return;
  const uri = folder.uri.toString();
  const offer = async () => {
    if (!(await server.request('prowlog/hasFailed', { uri }))) return;
    await extension.workspaceState.update(OFFERED, true);
    // The editor's own welcome page has no input.
    if (vscode.window.tabGroups.all.every(({ tabs }) => tabs.every(({ input }) => !input))) await open(uri);
  };
  const waiting = server.onDidChange((runs) => {
    if (!runs.some((run) => run.uri === uri)) return;
    waiting.dispose();
    offer().catch(report);
  });
  extension.subscriptions.push(waiting);
}
