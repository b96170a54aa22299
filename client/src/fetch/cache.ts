import prettyBytes from 'pretty-bytes';
import * as vscode from 'vscode';
import { ageInWords, type CachedRun } from '../../../server/src/prow/index';
import { inert, uriOfTab, type Context } from '../context';
import { prowOf } from './prow';

function amountOf(runs: readonly CachedRun[]): string {
  const bytes = runs.reduce((sum, run) => sum + run.bytes, 0);
  return `${runs.length} ${runs.length === 1 ? 'run' : 'runs'} (${prettyBytes(bytes)})`;
}

function itemOf(run: CachedRun) {
  const { job, buildId, bytes, manifest } = run;
  const age = manifest ? `fetched ${ageInWords(Date.parse(manifest.fetchedAt) || 0, Date.now())}` : 'damaged';
  return { label: inert(job), description: inert(`${prettyBytes(bytes)} · ${buildId} · ${age}`), run };
}

export async function manageCache(context: Context): Promise<void> {
  const { cache } = prowOf(context);
  const measuring = { location: vscode.ProgressLocation.Window, title: 'Measuring fetched runs' };
  const runs = await vscode.window.withProgress(measuring, () => cache.usage());
  if (runs.length === 0) {
    void vscode.window.showInformationMessage(inert(`There are no fetched runs in ${cache.root}.`));
    return;
  }
  const picked = await vscode.window.showQuickPick(runs.map(itemOf), {
    title: `${amountOf(runs)} in ${cache.root}`,
    placeHolder: 'Tick the runs to remove',
    canPickMany: true,
    matchOnDescription: true,
  });
  const chosen = picked?.map(({ run }) => run) ?? [];
  if (chosen.length === 0) return;
  const answer = await vscode.window.showQuickPick(['Keep', 'Remove'], {
    title: `Remove ${amountOf(chosen)} for good?`,
    placeHolder: 'Kubernetes deletes runs after 90 days, so your copy may be the last',
  });
  if (answer !== 'Remove') return;
  for (const { folder } of chosen) {
    const uri = vscode.Uri.file(folder).toString();
    const tabs = vscode.window.tabGroups.all
      .flatMap((group) => group.tabs)
      .filter((tab) => uriOfTab(tab)?.toString().startsWith(`${uri}/`));
    await vscode.window.tabGroups.close(tabs);
    if (context.server.runs.some((run) => run.uri === uri)) await context.server.request('prowlog/closeRun', { uri });
    await cache.remove(folder);
  }
  void vscode.window.showInformationMessage(`Removed ${amountOf(chosen)}.`);
}
