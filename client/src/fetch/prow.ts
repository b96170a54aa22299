import { homedir } from 'node:os';
import { resolve } from 'node:path';
import * as vscode from 'vscode';
import { optionsFromEnvironment, Prow } from '../../../server/src/prow/index';
import type { Context } from '../context';

const shared = new WeakMap<Context, Prow>();

/** The window's one client, which limits requests and holds the token. Ask each time: its folder is a setting. */
export function prowOf(context: Context): Prow {
  const options = optionsFromEnvironment(process.env);
  const cacheRoot = chosenFolder() ?? options.cacheRoot;
  let prow = shared.get(context);
  if (prow?.cache.root !== cacheRoot) shared.set(context, (prow = new Prow({ ...options, cacheRoot })));
  return prow;
}

function chosenFolder(): string | undefined {
  const written = vscode.workspace.getConfiguration('prowlog').get('fetch.folder', '').trim();
  if (written === '') return undefined;
  const base = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  return resolve(base, written.replace(/^~(?=$|[/\\])/, homedir));
}

export function budgetBytes(): number {
  return vscode.workspace.getConfiguration('prowlog').get('fetch.budgetMB', 500) * 1e6;
}
