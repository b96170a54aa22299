import * as vscode from 'vscode';
import { requireProwUrl } from '../../../server/src/prow/index';
import type { Context, Target } from '../context';
import { manageCache } from './cache';
import { fetchFiles, fetchRest, fetchRun } from './download';
import { registerLinks } from './links';
import { askForRun, pickFromHistory } from './pick';
import { folderOf } from './run-folder';
import { searchRun } from './search';
import { withWayOn } from './way-on';

export function registerFetch(context: Context): void {
  context.commands({
    fetchJob: (url?: unknown) => fetchJob(context, url),
    async fetchRest(target: Target) {
      const folder = await folderOf(context, target);
      await withWayOn(context, () => fetchRest(context, folder));
    },
    fetchFiles: (run: string, files: string[]) =>
      withWayOn(context, () => fetchFiles(context, vscode.Uri.parse(run).fsPath, files)),
    manageCache: () => manageCache(context),
    searchRun: async (target: Target) => searchRun(await folderOf(context, target)),
  });
  registerLinks(context);
}

/** Resolves with the run's folder when the fetch has ended. A menu passes its own arguments, which are no URL. */
async function fetchJob(context: Context, given: unknown): Promise<string | undefined> {
  // It starts while the user pastes.
  context.server.start().catch(context.report);
  const chosen = typeof given === 'string' ? given : await askForRun(context);
  if (typeof chosen !== 'string') return chosen && fetchRun(context, chosen, chosen.folder);
  const target = await withWayOn(context, async () => {
    const url = requireProwUrl(chosen);
    return url.kind === 'run' ? url : pickFromHistory(context, url);
  });
  return target && fetchRun(context, target);
}
