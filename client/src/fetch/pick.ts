import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import {
  addressOf,
  ageInWords,
  factsOfRun,
  findProwUrls,
  jobOf,
  parseProwUrl,
  type FetchedRun,
  type FetchTarget,
  type JobUrl,
  type ProwUrl,
  type RunSummary,
  type TestgridUrl,
} from '../../../server/src/prow/index';
import { inert, type Context } from '../context';
import { withCancel } from './progress';
import { prowOf } from './prow';
import { nameOfAddress, nameOfCopy } from './run-names';

type RecentRun = FetchTarget & { readonly folder: string };
type Item = vscode.QuickPickItem & { readonly choice?: RecentRun };

const MOST_RECENT = 30;
const RUNS_PER_PAGE = 30;
/** A browser may ask for leave to read the clipboard, and the box does not wait for that. */
const CLIPBOARD_MS = 500;

/** Answers with the text to read as a URL, or with a run that is on disk. */
export async function askForRun(context: Context): Promise<string | RecentRun | undefined> {
  const pick = vscode.window.createQuickPick<Item>();
  pick.title = 'Fetch prow job';
  pick.placeholder = "Paste the URL of a Prow run, an artifact, a job's history or a Testgrid tab";
  // The user may leave to copy the URL.
  pick.ignoreFocusOut = true;
  pick.matchOnDescription = true;
  pick.value = (await Promise.race([copiedUrl(), sleep(CLIPBOARD_MS)])) ?? '';
  let recent: Item[] = [];
  const update = () => {
    const url = parseProwUrl(pick.value);
    const typed = url ? [{ ...describe(url), alwaysShow: true }] : [];
    pick.items = [...typed, ...recent.map((item) => ({ ...item, alwaysShow: url !== undefined }))];
  };
  const fill = async () => {
    const runs = await prowOf(context).cache.recent();
    recent = [
      { label: 'fetched earlier', kind: vscode.QuickPickItemKind.Separator },
      ...(await Promise.all(runs.slice(0, MOST_RECENT).map(recentItem))),
    ];
    update();
  };
  return new Promise((resolve) => {
    pick.onDidChangeValue(update);
    pick.onDidAccept(() => {
      const choice = pick.selectedItems[0]?.choice ?? pick.value.trim();
      if (choice === '') return;
      resolve(choice);
      pick.hide();
    });
    pick.onDidHide(() => {
      resolve(undefined);
      pick.dispose();
    });
    update();
    pick.show();
    fill().catch(context.report);
  });
}

async function copiedUrl(): Promise<string | undefined> {
  const copied = await vscode.env.clipboard.readText().then(
    (text) => text.slice(0, 20_000).trim(),
    () => '',
  );
  const [found] = findProwUrls(copied);
  if (found) return copied.slice(found.start, found.end);
  return !/\s/.test(copied) && parseProwUrl(copied) ? copied : undefined;
}

function describe(url: ProwUrl): vscode.QuickPickItem {
  switch (url.kind) {
    case 'run': {
      const { run, artifact } = url;
      const first = artifact && `Opens ${inert(artifact.name)}${artifact.line ? ` at line ${artifact.line}` : ''}`;
      return {
        label: `$(cloud-download) Fetch ${nameOfAddress(run).full}`,
        description: run.buildId,
        detail: first ?? '',
      };
    }
    case 'job':
      return { label: `$(history) List the runs of ${url.job.job}` };
    case 'testgrid':
      return { label: `$(history) List the runs of ${inert(url.tab)}`, description: inert(url.dashboard) };
    case 'unsupported':
      return { label: '$(warning) This cannot be fetched', detail: url.message };
  }
}

async function recentItem({ folder, manifest }: FetchedRun): Promise<Item> {
  const { full } = await nameOfCopy({ ...manifest, folder, manifest });
  return {
    label: `$(folder) ${inert(full)}`,
    description: `fetched ${ageInWords(Date.parse(manifest.fetchedAt) || 0, Date.now())} · ${manifest.buildId}`,
    choice: { run: addressOf(manifest), folder },
  };
}

const RESULT_ICON = { aborted: 'circle-slash', running: 'watch', unknown: 'question' };

/** A quick pick draws the editor's own icons in one colour, so passed and failed have pictures. */
function iconOf({ extension }: Context, result: RunSummary['result']): vscode.Uri | vscode.ThemeIcon {
  return result === 'passed' || result === 'failed'
    ? vscode.Uri.joinPath(extension.extensionUri, `media/run-${result}.svg`)
    : new vscode.ThemeIcon(RESULT_ICON[result]);
}

function historyItem(context: Context, summary: RunSummary, withJob: boolean) {
  const { run, result, problem } = summary;
  const [, ...facts] = factsOfRun(summary, Date.now());
  return {
    label: summary.isUnread ? 'could not be read' : result,
    iconPath: iconOf(context, result),
    description: [...facts, run.buildId, ...(withJob ? [run.job] : [])].join(' · '),
    detail: inert(problem ?? ''),
    summary,
  };
}

export async function pickFromHistory(context: Context, url: JobUrl | TestgridUrl): Promise<FetchTarget | undefined> {
  const name = url.kind === 'job' ? url.job.job : inert(url.tab);
  const { runs, warning } = await withCancel(`Listing the runs of ${name}`, (signal) =>
    prowOf(context).listRuns(url, { limit: RUNS_PER_PAGE, signal }),
  );
  if (warning !== undefined) void vscode.window.showWarningMessage(inert(warning));
  const hasManyJobs = new Set(runs.map(({ run }) => run.job)).size > 1;
  const oldest = hasManyJobs ? undefined : runs[RUNS_PER_PAGE - 1]?.run;
  const older = oldest ? [{ label: '$(ellipsis) Older runs', summary: undefined }] : [];
  const picked = await vscode.window.showQuickPick(
    [...runs.map((run) => historyItem(context, run, hasManyJobs)), ...older],
    {
      title: `Runs of ${name}`,
      placeHolder: 'Pick a run to fetch. Type "failed" to see only those.',
      ignoreFocusOut: true,
      matchOnDescription: true,
    },
  );
  if (!picked || picked.summary || !oldest) return picked?.summary;
  return pickFromHistory(context, { kind: 'job', job: jobOf(oldest), before: oldest.buildId });
}
