import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { WorkDoneProgressServerReporter } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { count, findingsOf, findRuns, nameWithin, offsetOf, outcomeOf, type Place, type Run } from '../facade';
import type { Context, Feature } from './context';
import { followDocuments } from './open-documents';
import { viewAddressOf } from './views';

const PROGRESS_MS = 500;

/** Finds runs, keeps them current, and tells the editor of them. */
export const serveRuns: Feature = (context) => {
  const { channel, workspace } = context;
  followSettings(context);
  followDisk(context);
  followDocuments(context);
  showProgress(context);
  const summaries = () => workspace.all.map((run) => workspace.summaryOf(run));
  context.whenInitialized(() =>
    workspace.on('change', () => channel.notify('prowlog/changed', summaries())).emit('change'),
  );

  channel.handle('prowlog/runs', summaries);
  channel.handle('prowlog/openRun', async ({ uri }) => {
    const run = workspace.add(URI.parse(uri).fsPath);
    void run.refresh();
    await workspace.activate(run).catch((error: unknown) => {
      workspace.remove(run);
      throw error;
    });
    return workspace.summaryOf(run);
  });
  channel.handle('prowlog/reopenRuns', (runs) => {
    for (const { uri, isActive } of runs) {
      const { fsPath } = URI.parse(uri);
      const run = existsSync(fsPath) ? workspace.add(fsPath) : undefined;
      if (run && isActive) workspace.activate(run).catch(() => workspace.remove(run));
    }
    return null;
  });
  channel.handle('prowlog/viewsOf', ({ uri, views }) => {
    const run = workspace.ownerOf(uri);
    return run ? { run: run.uri, views: views.filter((view) => viewAddressOf(view)?.root === run.root) } : null;
  });
  channel.handle('prowlog/closeRun', ({ uri }) => {
    const run = workspace.all.find((each) => each.uri === uri);
    if (run) workspace.remove(run);
    return null;
  });
  channel.handle('prowlog/activate', async ({ uri }) => {
    const run = workspace.ownerOf(uri);
    if (run) await workspace.activate(run);
    return run ? workspace.summaryOf(run) : null;
  });
  channel.handle('prowlog/scanned', async (params) => {
    const run = workspace.require(params);
    await run.complete();
    return workspace.summaryOf(run);
  });
  channel.handle('prowlog/entrance', async (params) => {
    const followed = workspace.require(params);
    // The failure is usually in the build log, and need not wait for the rest.
    const early = (await followed.start()).run.isLone ? undefined : await followed.withFile('build-log.txt');
    const run =
      early && outcomeOf(early).failures.some(({ test, file }) => test && file === 'build-log.txt')
        ? early
        : await followed.complete();
    const place = entranceOf(run);
    return place ? workspace.link(run, place) : null;
  });
  channel.handle('prowlog/content', ({ uri }, signal) => workspace.content(uri, signal));
  return {};
};

function entranceOf(run: Run): Place | undefined {
  const { verdict, failures } = outcomeOf(run);
  const main = run.file('build-log.txt') ?? run.logs[0]?.file ?? run.files[0];
  const worst = findingsOf(run).find(({ level }) => level !== 'info');
  return (verdict === 'failed' ? failures[0] : worst) ?? (main && { file: main.name, line: 1 });
}

function followSettings(context: Context): void {
  const { workspace, connection } = context;
  let found: string[] = [];
  let searched: readonly string[] | undefined;
  context.onSettings(async () => {
    const { timeZone, skew } = context.settings;
    let zone = timeZone === '' ? undefined : timeZone;
    try {
      if (zone !== undefined) offsetOf(zone, Date.now());
    } catch (error) {
      zone = undefined;
      context.whenInitialized(() =>
        connection.window.showErrorMessage(`prowlog.timeZone: ${(error as Error).message}`),
      );
    }
    workspace.setClock({ zone, skew });
    if (searched === context.folders) return;
    searched = context.folders;
    const roots = (await Promise.all(context.folders.map(findRuns))).flat();
    for (const run of workspace.all) if (found.includes(run.root) && !roots.includes(run.root)) workspace.remove(run);
    found = roots;
    const [first] = roots.map((root) => workspace.add(root));
    if (first && !workspace.active) workspace.activate(first).catch(context.channel.report);
  });
}

function followDisk(context: Context): void {
  const { workspace } = context;
  workspace.on('added', ({ root, untitled }) => {
    const stats = untitled === undefined ? statSync(root, { throwIfNoEntry: false }) : undefined;
    if (stats?.isDirectory()) context.watch(root, '**');
    else if (stats) context.watch(dirname(root), basename(root).replace(/[[\]{}*?]/g, '?'));
  });
  context.onFilesChanged((paths) => {
    for (const run of workspace.all) {
      if (paths.some((path) => nameWithin(run.root, path) !== undefined)) void run.refresh();
    }
  });
}

function showProgress(context: Context): void {
  const { workspace, connection } = context;
  let progress: Promise<WorkDoneProgressServerReporter> | undefined;
  let timer: NodeJS.Timeout | undefined;
  const begin = async () => {
    const reporter = await connection.window.createWorkDoneProgress();
    reporter.begin('Prowlog', undefined, 'scanning', true);
    reporter.token.onCancellationRequested(() => workspace.all.forEach(({ started }) => started?.cancel()));
    return reporter;
  };
  const update = () => {
    const files = workspace.all.reduce((sum, { started }) => sum + (started?.pending ?? 0), 0);
    // A large run is shown anew only now and then.
    clearTimeout(timer);
    if (files > 0) timer = setTimeout(update, PROGRESS_MS);
    if (files > 0) progress ??= begin();
    progress?.then(
      (reporter) => (files > 0 ? reporter.report(`${count(files, 'file')} to scan`) : reporter.done()),
      context.channel.report,
    );
    if (files === 0) progress = undefined;
  };
  context.whenInitialized(() => workspace.on('change', update));
}
