import { homedir } from 'node:os';
import { resolve } from 'node:path';
import * as vscode from 'vscode';
import { optionsFromEnvironment, Prow } from '../../../server/src/prow/index';
import type { Context } from '../context';

const shared = new WeakMap<Context, { settings: string; prow: Prow }>();

const setting = (name: string) => vscode.workspace.getConfiguration('prowlog.fetch').get(name, '').trim();

/** The window's one client, which limits requests and holds the token. Ask each time: it follows the settings. */
export function prowOf(context: Context): Prow {
  const options = optionsFromEnvironment(process.env);
  const cacheRoot = chosenFolder() ?? options.cacheRoot;
  const s3 = { ...options.s3, endpoint: setting('s3Endpoint') || options.s3?.endpoint };
  const settings = JSON.stringify([cacheRoot, s3.endpoint]);
  const known = shared.get(context);
  const prow = known?.settings === settings ? known.prow : new Prow({ ...options, cacheRoot, s3 });
  shared.set(context, { settings, prow });
  return prow;
}

function chosenFolder(): string | undefined {
  const written = setting('folder');
  if (written === '') return undefined;
  const base = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  return resolve(base, written.replace(/^~(?=$|[/\\])/, homedir));
}

export function budgetBytes(): number {
  return vscode.workspace.getConfiguration('prowlog').get('fetch.budgetMB', 500) * 1e6;
}
