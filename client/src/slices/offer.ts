import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { constants, gunzip } from 'node:zlib';
import * as vscode from 'vscode';
import { isOurLog } from '../../../server/src/formats/recognise';
import { EDITOR_LIMITS } from '../../../server/src/protocol';
import { inert, uriOfTab, type Context } from '../context';
import { openingOf } from '../recognise';
import { grouped } from './slice';

const LOG_NAME = /\.(?:log|txt)(?:\.[\d-]+)?(?:\.gz)?$/;
const ARCHIVE_NAME = /\.(?:tar|tar\.gz|tgz|zip)$/;
// Enough for the opening of any text, and little enough that it cannot expand to much.
const GZIP_OPENING_BYTES = 8192;

/** Offers the slice when a log that the editor shows badly gets a tab. */
export function registerOffer(context: Context): void {
  const offer = async (tab: vscode.Tab | undefined) => {
    const uri = uriOfTab(tab);
    if (uri?.scheme !== 'file') return;
    // The editor itself says so when a file cannot be read.
    const trouble = await troubleWith(context, uri).catch(() => undefined);
    if (trouble === undefined) return;
    const message = `${basename(uri.path)} ${trouble}. Prowlog can show it in parts, with colours, hovers and jumps.`;
    if (await vscode.window.showInformationMessage(inert(message), 'Open in parts'))
      await vscode.commands.executeCommand('prowlog.openSlice', uri);
  };
  context.keep(vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened.forEach((tab) => void offer(tab))));
  for (const { activeTab } of vscode.window.tabGroups.all) void offer(activeTab);
}

/** Why one of our logs is better read in parts. Nothing for any other file. */
async function troubleWith({ server }: Context, uri: vscode.Uri): Promise<string | undefined> {
  if (ARCHIVE_NAME.test(uri.path)) return undefined;
  const { size } = await stat(uri.fsPath);
  const head = await openingOf(uri.fsPath);
  // Prow serves gzip under plain names too.
  const isGzip = head[0] === 0x1f && head[1] === 0x8b;
  if (!isGzip && size <= EDITOR_LIMITS.lines) return undefined;
  const opening = isGzip
    ? await promisify(gunzip)(head.subarray(0, GZIP_OPENING_BYTES), { finishFlush: constants.Z_SYNC_FLUSH })
    : head;
  const isArtifact = LOG_NAME.test(uri.path) && server.runs.some((run) => uri.toString().startsWith(`${run.uri}/`));
  if (!isArtifact && !isOurLog(opening)) return undefined;
  if (isGzip) return 'is compressed';
  if (size > EDITOR_LIMITS.bytes) return 'is large';
  const { lineCount } = await vscode.workspace.openTextDocument(uri);
  return lineCount > EDITOR_LIMITS.lines ? `has ${grouped(lineCount)} lines` : undefined;
}
