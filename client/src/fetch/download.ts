import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import {
  exactly,
  usefulFirst,
  wholeRun,
  type FetchOptions,
  type FetchResult,
  type OpenedRun,
} from '../../../server/src/prow/index';
import { inert, show, type Context } from '../context';
import { openRun } from '../open-run';
import { withCancel } from './progress';
import { budgetBytes, prowOf } from './prow';
import { withRemedies } from './remedies';
import { resumable, type FetchTask } from './resume';
import { nameOfAddress } from './run-names';

/** Each time, the server lists the run's folder again. */
const LANDED_MS = 1000;
const PICTURE = /\.(?:png|jpe?g|gif|webp|mp4|webm)$/i;

const uriOf = (folder: string) => vscode.Uri.file(folder).toString();

/** Carries out a task, and resolves with the run's folder when it has ended. A failure is shown, with its remedies. */
export function perform(context: Context, task: FetchTask): Promise<string | undefined> {
  if (task.kind === 'run') return withRemedies(context, () => fetchRun(context, task), task.target.run);
  return withRemedies(context, async () => {
    await (task.kind === 'rest' ? fetchRest(context, task) : fetchFiles(context, task));
    return task.folder;
  });
}

type Task<Kind> = Extract<FetchTask, { kind: Kind }>;

/** Shows a fetch's progress and warnings, and has the server read files as they land: a watcher may miss them. */
function follow<T extends Pick<FetchResult, 'warnings'>>(
  context: Context,
  task: FetchTask,
  what: string,
  fetch: (options: FetchOptions) => Promise<T>,
): Promise<T> {
  let { folder } = task;
  let telling: NodeJS.Timeout | undefined;
  const tell = () => {
    clearTimeout(telling);
    telling = undefined;
    if (folder !== undefined) context.server.request('prowlog/landed', { uri: uriOf(folder) }).catch(context.report);
  };
  const onFile = (landed: { folder: string }) => {
    folder = landed.folder;
    telling ??= setTimeout(tell, LANDED_MS);
  };
  return withCancel(`Fetching ${what}`, async (signal, onProgress) => {
    const result = await resumable(context, { task, what }, signal, () =>
      fetch({ signal, onProgress, onFile }).finally(tell),
    );
    if (result.warnings.length > 0) {
      void vscode.window
        .showWarningMessage(inert(result.warnings.join(' ')), 'Try again')
        .then((answer) => answer && perform(context, task));
    }
    return result;
  });
}

/** Opens a run as soon as its first files are there. The failed spec's clusters come next. */
async function fetchRun(context: Context, task: Task<'run'>): Promise<string> {
  const { server } = context;
  const { target, folder } = task;
  const result = await follow(context, task, nameOfAddress(target.run).full, async (options) => {
    // The download goes on whatever becomes of the editor. What went wrong is reported below.
    const prefer = () => known.then((uri) => server.request('prowlog/wanted', { uri })).catch(() => []);
    const chosen = { plan: usefulFirst(), budgetBytes: budgetBytes(), folder, prefer };
    const { opened, done } = prowOf(context).fetch(target, { ...chosen, ...options });
    const known: Promise<string> = opened.then(
      async (run) => (await server.request('prowlog/openRun', { uri: uriOf(run.folder) })).uri,
    );
    const shown = opened.then(
      (run) => known.then(() => reveal(context, run)).catch(context.report),
      () => known.catch(() => undefined),
    );
    const result = await done;
    await shown;
    return result;
  });
  return result.folder;
}

async function reveal(context: Context, { folder, artifact }: OpenedRun): Promise<void> {
  const { server } = context;
  const uri = uriOf(folder);
  const entrance = artifact && (await server.request('prowlog/place', { uri, line: 1, ...artifact }));
  // Prow's own link to a build log names no line, and the failure is the better place.
  const isBareLog = artifact?.file === 'build-log.txt' && artifact.line === undefined;
  await openRun(context, vscode.Uri.file(folder), (!isBareLog && entrance) || undefined);
  const editor = vscode.window.activeTextEditor;
  if (entrance && artifact.line && artifact.endLine && editor?.document.uri.toString() === entrance.uri) {
    const end = editor.document.validatePosition(
      new vscode.Position(entrance.line + artifact.endLine - artifact.line, Infinity),
    );
    editor.selection = new vscode.Selection(end, new vscode.Position(entrance.line, 0));
  }
}

async function fetchRest(context: Context, task: Task<'rest'>): Promise<void> {
  const fetch = (options: FetchOptions) =>
    prowOf(context).fetchMore(task.folder, { ...options, plan: wholeRun() }).done;
  const { complete, downloaded } = await follow(context, task, 'the rest of the run', fetch);
  if (complete && downloaded === 0) void vscode.window.showInformationMessage('The whole run was on disk already.');
}

/** Fetches files that were left out. One alone is then opened. */
async function fetchFiles(context: Context, task: Task<'files'>): Promise<void> {
  const [prow, { folder, files }] = [prowOf(context), task];
  const [file, another] = files;
  if (file === undefined || another !== undefined) {
    const fetch = (options: FetchOptions) => prow.fetchMore(folder, { ...options, plan: exactly(files) }).done;
    await follow(context, task, `${files.length} files`, fetch);
    return;
  }
  await follow(context, task, posix.basename(file), async (options) => {
    await prow.fetchFile(folder, file, options);
    return { warnings: [] };
  });
  const path = join(folder, file);
  const link = await context.server.request('prowlog/place', { uri: uriOf(folder), file, line: 1 });
  if (link) await show(link);
  else if (PICTURE.test(file)) await vscode.commands.executeCommand('vscode.open', vscode.Uri.file(path));
  else void vscode.window.showInformationMessage(inert(`Fetched ${path}. Any logs in it are under Files.`));
}
