import * as vscode from 'vscode';
import { requireProwUrl } from '../../../server/src/prow/index';
import type { Context, Target } from '../context';
import { manageCache } from './cache';
import { perform } from './download';
import { registerLinks } from './links';
import { askForRun, pickFromHistory } from './pick';
import { withRemedies } from './remedies';
import { offerInterrupted, type FetchTask } from './resume';
import { folderOf } from './run-folder';
import { searchRun } from './search';

export function registerFetch(context: Context): void {
  context.commands({
    fetchJob: (url?: unknown) => fetchJob(context, url),
    fetchRest: async (target: Target) => perform(context, { kind: 'rest', folder: await folderOf(context, target) }),
    fetchFiles: (run: string, files: string[]) =>
      perform(context, { kind: 'files', folder: vscode.Uri.parse(run).fsPath, files }),
    resumeFetch: (task: FetchTask) => perform(context, task),
    manageCache: () => manageCache(context),
    searchRun: async (target: Target) => searchRun(await folderOf(context, target)),
  });
  registerLinks(context);
  offerInterrupted(context);
}

/** Resolves with the run's folder when the fetch has ended. A menu passes its own arguments, which are no URL. */
async function fetchJob(context: Context, given: unknown): Promise<string | undefined> {
  // It starts while the user pastes.
  context.server.start().catch(context.report);
  const chosen = typeof given === 'string' ? given : await askForRun(context);
  if (typeof chosen !== 'string')
    return chosen && perform(context, { kind: 'run', target: chosen, folder: chosen.folder });
  const target = await withRemedies(context, async () => {
    const url = requireProwUrl(chosen);
    return url.kind === 'run' ? url : pickFromHistory(context, url);
  });
  return target && perform(context, { kind: 'run', target });
}
