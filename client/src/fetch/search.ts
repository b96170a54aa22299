import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { ARCHIVE_ENDING, COMPRESSED_ENDING } from '../../../server/src/formats/recognise';
import { readManifest } from '../../../server/src/prow/index';

const PACKED = new RegExp(`(?:${ARCHIVE_ENDING}|${COMPRESSED_ENDING})$`, 'i');

/** Find in Files, over a run that need not be in the workspace. */
export async function searchRun(root: string): Promise<void> {
  const { executeCommand } = vscode.commands;
  const isFolder = statSync(root).isDirectory();
  if (!isFolder && PACKED.test(root)) {
    throw new Error('The editor cannot search inside an archive. Unpack it, and open the folder as a run.');
  }
  if (vscode.env.remoteName !== undefined && !vscode.workspace.workspaceFolders?.length) {
    await offerToOpen(isFolder ? root : dirname(root));
    return;
  }
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.selection.isSingleLine && editor.document.getText(editor.selection);
  await executeCommand('workbench.action.findInFiles', {
    ...(selected && { query: selected, isRegex: false, triggerSearch: true }),
    // The field holds globs, with commas between them.
    filesToInclude: root.replace(/[,*[\]{}]/g, '?'),
    filesToExclude: '**/.prowlog/**',
    useExcludeSettingsAndIgnoreFiles: false,
    onlyOpenEditors: false,
    showIncludesExcludes: true,
  });
  const unfetched = readManifest(root)?.unfetched.length;
  if (!unfetched) return;
  const message = `The search leaves out ${unfetched === 1 ? 'a file that is' : `${unfetched} files that are`} not fetched.`;
  void vscode.window
    .showInformationMessage(message, 'Fetch the rest')
    .then((answer) => answer && executeCommand('prowlog.fetchRest', vscode.Uri.file(root)));
}

async function offerToOpen(folder: string): Promise<void> {
  const question =
    'A remote window needs a folder to search. Open this run as a folder? Doing so here reloads the window, which stops any fetch.';
  const [here, apart] = ['Open here', 'Open in a new window'];
  const answer = await vscode.window.showInformationMessage(question, here, apart);
  if (answer === undefined) return;
  const window = answer === apart ? { forceNewWindow: true } : { forceReuseWindow: true };
  await vscode.commands.executeCommand('vscode.openFolder', vscode.Uri.file(folder), window);
}
