import prettyBytes from 'pretty-bytes';
import * as vscode from 'vscode';
import { ageInWords, type CachedRun } from '../../../server/src/prow/index';
import { inert, uriOfTab, type Context } from '../context';
import { prowOf } from './prow';
import { nameOfCopy } from './run-names';

function amountOf(runs: readonly CachedRun[]): string {
  const bytes = runs.reduce((sum, run) => sum + run.bytes, 0);
  return `${runs.length} ${runs.length === 1 ? 'run' : 'runs'} (${prettyBytes(bytes)})`;
}

async function itemOf(run: CachedRun) {
  const { buildId, bytes, manifest } = run;
  const age = manifest ? `fetched ${ageInWords(Date.parse(manifest.fetchedAt) || 0, Date.now())}` : 'damaged';
  const { full } = await nameOfCopy(run);
  return { label: inert(full), description: inert(`${prettyBytes(bytes)} · ${age} · ${buildId}`), run };
}

/** Whatever still shows the run or writes to it would fail on its missing files, so all that goes first. */
async function remove(context: Context, folder: string): Promise<void> {
  const prow = prowOf(context);
  await prow.stopFetching(folder);
  const uri = vscode.Uri.file(folder);
  const tabs = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter((tab) => uriOfTab(tab)?.toString().startsWith(`${uri.toString()}/`));
  await vscode.window.tabGroups.close(tabs);
  const isOpen = context.server.runs.some((run) => run.uri === uri.toString());
  if (isOpen) await vscode.commands.executeCommand('prowlog.closeRun', uri);
  await prow.cache.remove(folder);
}

export async function manageCache(context: Context): Promise<void> {
  const { cache } = prowOf(context);
  const measuring = { location: vscode.ProgressLocation.Window, title: 'Measuring fetched runs' };
  const runs = await vscode.window.withProgress(measuring, () => cache.usage());
  if (runs.length === 0) {
    void vscode.window.showInformationMessage(inert(`There are no fetched runs in ${cache.root}.`));
    return;
  }
  const picked = await vscode.window.showQuickPick(Promise.all(runs.map(itemOf)), {
    title: `${amountOf(runs)} in ${cache.root}`,
    placeHolder: 'Tick the runs to remove',
    canPickMany: true,
    ignoreFocusOut: true,
    matchOnDescription: true,
  });
  const chosen = picked?.map(({ run }) => run) ?? [];
  if (chosen.length === 0) return;
  const only = chosen.length === 1 ? picked?.[0]?.label : undefined;
  const answer = await vscode.window.showQuickPick(['Keep', 'Remove'], {
    title: `Remove ${only ?? amountOf(chosen)} for good?`,
    placeHolder: 'Kubernetes deletes runs after 90 days, so your copy may be the last',
    // When the list of runs closes, a webview may take the focus, which would dismiss this question at once.
    ignoreFocusOut: true,
  });
  if (answer !== 'Remove') return;
  for (const { folder } of chosen) await remove(context, folder);
  void vscode.window.showInformationMessage(`Removed ${amountOf(chosen)}.`);
}
