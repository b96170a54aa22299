import * as vscode from 'vscode';
import { MUTE_COMMAND, SIGNATURE_FILE_GLOB, UNMUTE_COMMAND } from '../../../server/src/protocol';
import type { Context } from '../context';

export function registerSignatures(context: Context): void {
  const { server, extension } = context;
  context.commands({
    editSignatures: async () =>
      vscode.window.showTextDocument(vscode.Uri.parse(await server.request('prowlog/signatureFile', null))),
    showCatalogue: () =>
      vscode.commands.executeCommand(
        'markdown.showPreview',
        vscode.Uri.joinPath(extension.extensionUri, 'docs/catalogue.md'),
      ),
    [MUTE_COMMAND.replace('prowlog.', '')]: mute,
    [UNMUTE_COMMAND.replace('prowlog.', '')]: unmute,
  });
  // The server checks and completes a signature file even where no run is open.
  const startFor = (document: vscode.TextDocument) => {
    if (vscode.languages.match({ pattern: SIGNATURE_FILE_GLOB }, document)) server.start().catch(context.report);
  };
  context.keep(vscode.workspace.onDidOpenTextDocument(startFor));
  vscode.workspace.textDocuments.forEach(startFor);
}

const settings = () => vscode.workspace.getConfiguration('prowlog');
const isShared = () =>
  vscode.workspace.isTrusted && settings().inspect('mutedSignatures')?.workspaceValue !== undefined;
const mutedBut = (id: string) =>
  settings()
    .get<string[]>('mutedSignatures', [])
    .filter((each) => each !== id);

/** In the user's settings, so that no file is added to a run, unless the workspace has a list, which would hide it. */
const store = (ids: string[]) => settings().update('mutedSignatures', ids, !isShared());

const unmute = (id: string) => store(mutedBut(id));

async function mute(id: string): Promise<void> {
  await store([...mutedBut(id), id]);
  void vscode.window
    .showInformationMessage(`Muted ${id} in your ${isShared() ? 'workspace' : 'user'} settings.`, 'Undo')
    .then((choice) => choice && unmute(id));
}
