import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import {
  exactly,
  PAST_BUDGET,
  usefulFirst,
  wholeRun,
  type FetchOptions,
  type FetchResult,
  type FetchTarget,
  type OpenedRun,
  type RunFetch,
} from '../../../server/src/prow/index';
import { inert, show, type Context } from '../context';
import { openRun } from '../open-run';
import { withCancel } from './progress';
import { budgetBytes, prowOf } from './prow';
import { withWayOn } from './way-on';

/** Each time, the server lists the run's folder again. */
const LANDED_MS = 1000;
const PICTURE = /\.(?:png|jpe?g|gif|webp|mp4|webm)$/i;

const uriOf = (folder: string) => vscode.Uri.file(folder).toString();

/** Shows a fetch's progress and warnings, and has the server read files as they land: a watcher may miss them. */
function follow(
  context: Context,
  title: string,
  fetch: (options: FetchOptions) => Promise<FetchResult>,
  known?: string,
): Promise<FetchResult> {
  let [folder, last] = [known, Date.now()];
  const tell = () => {
    last = Date.now();
    if (folder !== undefined) context.server.request('prowlog/landed', { uri: uriOf(folder) }).catch(context.report);
  };
  const onFile = (landed: { folder: string }) => {
    folder = landed.folder;
    if (Date.now() - last > LANDED_MS) tell();
  };
  return withCancel(title, async (signal, onProgress) => {
    const result = await fetch({ signal, onProgress, onFile }).finally(tell);
    if (result.warnings.length > 0)
      warn(context, result.warnings.join(' '), () => follow(context, title, fetch, known));
    return result;
  });
}

function warn(context: Context, warning: string, again: () => Promise<unknown>): void {
  void vscode.window
    .showWarningMessage(inert(warning), 'Try again')
    .then((answer) => answer && withWayOn(context, again));
}

/** Opens a run as soon as its first files are there, and resolves with its folder when the fetch has ended. */
export async function fetchRun(context: Context, target: FetchTarget, folder?: string): Promise<string | undefined> {
  const { run } = target;
  const start = (options: FetchOptions) =>
    prowOf(context).fetch(target, { plan: usefulFirst(), budgetBytes: budgetBytes(), folder, ...options });
  const fetch = () => follow(context, `Fetching ${run.job}`, (options) => usefulPart(context, start, options));
  return (await withWayOn(context, fetch, run))?.folder;
}

async function usefulPart(context: Context, start: (options: FetchOptions) => RunFetch, options: FetchOptions) {
  const fetching = start(options);
  let hasEnded = false as boolean;
  const end = () => (hasEnded = true);
  fetching.done.then(end, end);
  const opened = await fetching.opened;
  // The download goes on whatever becomes of the editor.
  const wanted = await reveal(context, opened).catch((error: unknown) => {
    context.report(error);
    return [];
  });
  const [plan, isLate] = [usefulFirst(wanted), hasEnded];
  fetching.replan(plan);
  const result = await fetching.done;
  const isCutShort = result.manifest.unfetched.some((file) => file.reason === PAST_BUDGET && plan(file) === 1);
  return isLate && isCutShort && result.downloaded > 0 ? start({ ...options, plan }).done : result;
}

/** Shows the run, and answers with the globs of what should be fetched next. */
async function reveal(context: Context, { folder, artifact }: OpenedRun): Promise<string[]> {
  const { server } = context;
  const uri = uriOf(folder);
  await server.request('prowlog/openRun', { uri });
  const entrance = artifact && (await server.request('prowlog/place', { uri, line: 1, ...artifact }));
  // Prow's own link to a build log names no line, and the failure is the better place.
  const isBareLog = artifact?.file === 'build-log.txt' && artifact.line === undefined;
  const [wanted] = await Promise.all([
    server.request('prowlog/wanted', { uri }),
    openRun(context, vscode.Uri.file(folder), (!isBareLog && entrance) || undefined),
  ]);
  const editor = vscode.window.activeTextEditor;
  if (entrance && artifact.line && artifact.endLine && editor?.document.uri.toString() === entrance.uri) {
    const end = editor.document.validatePosition(
      new vscode.Position(entrance.line + artifact.endLine - artifact.line, Infinity),
    );
    editor.selection = new vscode.Selection(end, new vscode.Position(entrance.line, 0));
  }
  return wanted;
}

export async function fetchRest(context: Context, folder: string): Promise<void> {
  const fetch = (options: FetchOptions) => prowOf(context).fetchMore(folder, { ...options, plan: wholeRun() }).done;
  const { complete, downloaded } = await follow(context, 'Fetching the rest of the run', fetch, folder);
  if (complete && downloaded === 0) void vscode.window.showInformationMessage('The whole run was on disk already.');
}

/** Fetches files that were left out. One alone is then opened. */
export async function fetchFiles(context: Context, folder: string, files: readonly string[]): Promise<void> {
  const prow = prowOf(context);
  const [file, another] = files;
  if (file === undefined || another !== undefined) {
    const fetch = (options: FetchOptions) => prow.fetchMore(folder, { ...options, plan: exactly(files) }).done;
    await follow(context, `Fetching ${files.length} files`, fetch, folder);
    return;
  }
  await withCancel(`Fetching ${posix.basename(file)}`, (signal, onProgress) =>
    prow.fetchFile(folder, file, { signal, onProgress }),
  );
  const path = join(folder, file);
  const link = await context.server.request('prowlog/place', { uri: uriOf(folder), file, line: 1 });
  if (link) await show(link);
  else if (PICTURE.test(file)) await vscode.commands.executeCommand('vscode.open', vscode.Uri.file(path));
  else void vscode.window.showInformationMessage(inert(`Fetched ${path}. Any logs in it are under Files.`));
}
