import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import * as vscode from 'vscode';
import { isOurLog, OPENING_BYTES, RUN_MARKERS } from '../../server/src/formats/recognise';
import type { Context } from './context';

const UNCLAIMED = ['log', 'plaintext', 'jsonl'];
const MOST_SNIFFED = 40;
const EXCLUDED = '**/{node_modules,vendor,.git}/**';

/** Gives our logs their language whatever their names, and starts the server only where there is work for it. */
export function registerRecognition(context: Context): void {
  const { server } = context;
  // A language that the user then chooses by hand must stick.
  const claimed = new Set<string>();
  const consider = async (document: vscode.TextDocument) => {
    const uri = document.uri.toString();
    if (document.languageId === 'prowlog') return server.start();
    if (
      claimed.has(uri) ||
      !UNCLAIMED.includes(document.languageId) ||
      !['file', 'untitled'].includes(document.uri.scheme)
    )
      return;
    const opening = document.getText(new vscode.Range(new vscode.Position(0, 0), document.positionAt(OPENING_BYTES)));
    const isArtifact =
      server.runs.some((run) => uri.startsWith(`${run.uri}/`)) &&
      (document.languageId === 'log' || uri.includes('/artifacts/'));
    if (!isArtifact && !isOurLog(Buffer.from(opening))) return;
    claimed.add(uri);
    await vscode.languages.setTextDocumentLanguage(document, 'prowlog');
  };
  const considerAll = () =>
    vscode.workspace.textDocuments.forEach((document) => void consider(document).catch(context.report));
  const startForWorkspace = async () => {
    if (!server.isWanted && (await workspaceHasRuns())) await server.start();
  };
  let runCount = 0;
  context.keep(
    vscode.workspace.onDidOpenTextDocument((document) => consider(document).catch(context.report)),
    // An excerpt pasted into a new document.
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document.isUntitled && contentChanges.some(({ text }) => text.length > 30))
        consider(document).catch(context.report);
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(() => startForWorkspace().catch(context.report)),
    server.onDidChange((runs) => {
      if (runs.length !== runCount) considerAll();
      runCount = runs.length;
    }),
  );
  considerAll();
  startForWorkspace().catch(context.report);
}

async function workspaceHasRuns(): Promise<boolean> {
  const marked = await vscode.workspace.findFiles(`**/{${RUN_MARKERS.join(',')}}`, EXCLUDED, 1);
  if (marked.length > 0) return true;
  for (const glob of ['**/*.log', '**/*.txt']) {
    for (const { fsPath } of await vscode.workspace.findFiles(glob, EXCLUDED, MOST_SNIFFED)) {
      if (isOurLog(await openingOf(fsPath).catch(() => Buffer.alloc(0)))) return true;
    }
  }
  return false;
}

export const openingOf = (path: string) => buffer(createReadStream(path, { end: OPENING_BYTES - 1 }));
