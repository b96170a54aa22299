// Fetches that were cancelled, or cut off when the window closed. Nothing is asked of the bucket until the user says so.
import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { FetchTarget } from '../../../server/src/prow/index';
import { inert, type Context } from '../context';

/** What the user asked to fetch, as plain data that outlives the window. */
export type FetchTask =
  | { readonly kind: 'run'; readonly target: FetchTarget; readonly folder?: string | undefined }
  | { readonly kind: 'rest'; readonly folder: string }
  | { readonly kind: 'files'; readonly folder: string; readonly files: readonly string[] };

interface Unfinished {
  readonly task: FetchTask;
  /** Completes "Fetching …". */
  readonly what: string;
}

const KEY = 'unfinishedFetches';

function offerToResume({ task, what }: Unfinished, how: string): void {
  void vscode.window
    .showInformationMessage(inert(`Fetching ${what} ${how}. The files that arrived are kept.`), 'Resume')
    .then((answer) => answer && vscode.commands.executeCommand('prowlog.resumeFetch', task));
}

/** Remembers a fetch for as long as it runs, and offers to resume it if the user cancels. */
export async function resumable<T>(context: Context, fetch: Unfinished, cancel: AbortSignal, run: () => Promise<T>) {
  const state = context.extension.workspaceState;
  const id = randomUUID();
  const others = () => state.get<(Unfinished & { id: string })[]>(KEY, []).filter((each) => each.id !== id);
  void state.update(KEY, [...others(), { ...fetch, id }]);
  try {
    return await run();
  } finally {
    void state.update(KEY, others());
    if (cancel.aborted) offerToResume(fetch, 'was cancelled');
  }
}

/** Offers once what was under way when this window last closed. */
export function offerInterrupted({ extension: { workspaceState } }: Context): void {
  const interrupted = workspaceState.get<Unfinished[]>(KEY, []);
  if (interrupted.length > 0) void workspaceState.update(KEY, undefined);
  for (const fetch of interrupted) offerToResume(fetch, 'stopped when the window closed');
}
