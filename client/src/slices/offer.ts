import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { constants, gunzip } from 'node:zlib';
import * as vscode from 'vscode';
import { ARCHIVE_ENDING, COMPRESSED_ENDING, isOurLog, packingOf } from '../../../server/src/formats/recognise';
import { EDITOR_LIMITS } from '../../../server/src/protocol';
import { inert, uriOfTab, type Context } from '../context';
import { openingOf } from '../recognise';
import { grouped } from './slice';

const LOG_NAME = new RegExp(String.raw`\.(?:log|txt)(?:\.[\d-]+)?(?:${COMPRESSED_ENDING})?$`);
const ARCHIVE_NAME = new RegExp(`${ARCHIVE_ENDING}$`);
// Enough for the opening of any text, and little enough that it cannot expand to much.
const GZIP_OPENING_BYTES = 8192;
const FRAMED = "holds Docker's frames";

/** Offers the slice when a log that the editor shows badly gets a tab. */
export function registerOffer(context: Context): void {
  const offer = async (tab: vscode.Tab | undefined) => {
    const uri = uriOfTab(tab);
    if (uri?.scheme !== 'file') return;
    // The editor itself says so when a file cannot be read.
    const trouble = await troubleWith(context, uri).catch(() => undefined);
    if (trouble === undefined) return;
    // The editor shows such a file as binary or with debris in its words, and reading it takes no time.
    if (trouble === FRAMED) {
      await vscode.commands.executeCommand('prowlog.openSlice', uri);
      return;
    }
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
  const packing = packingOf(head);
  if (!packing && size <= EDITOR_LIMITS.lines) return undefined;
  // Only gzip gives an opening without being read in large blocks. The others go by their names.
  const opening =
    packing === 'gzip'
      ? await promisify(gunzip)(head.subarray(0, GZIP_OPENING_BYTES), { finishFlush: constants.Z_SYNC_FLUSH })
      : head;
  const isInRun = server.runs.some((run) => uri.toString().startsWith(`${run.uri}/`));
  const isArtifact = LOG_NAME.test(uri.path) && (isInRun || packing === 'docker');
  if (!isArtifact && !isOurLog(opening)) return undefined;
  if (packing) return packing === 'docker' ? FRAMED : 'is compressed';
  if (size > EDITOR_LIMITS.bytes) return 'is large';
  const { lineCount } = await vscode.workspace.openTextDocument(uri);
  return lineCount > EDITOR_LIMITS.lines ? `has ${grouped(lineCount)} lines` : undefined;
}
