import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { isOurLog, isSignatureFile, OPENING_BYTES, runAround, UserError } from '../facade';
import type { Context } from './context';
import type { FollowedRun } from './followed-run';

const TYPING_PAUSE_MS = 150;

/** An open log joins its run, or becomes one. Text that differs from the disk's is read in its place. */
export function followDocuments({ workspace, documents, channel }: Context): void {
  const timers = new Map<string, NodeJS.Timeout>();
  // The run that reads each edited document, which a run that is opened inside it may take over.
  const edited = new Map<string, FollowedRun>();
  const isFile = (uri: string) => uri.startsWith('file:');
  const report = (error: unknown) => error instanceof UserError || channel.report(error);
  const ownerOrNew = (document: TextDocument) => {
    const { uri, languageId } = document;
    if (isSignatureFile(uri)) return undefined;
    const known = workspace.ownerOf(uri);
    if (known || (languageId !== 'prowlog' && !isOurLog(Buffer.from(document.getText().slice(0, OPENING_BYTES)))))
      return known;
    const { fsPath, path } = URI.parse(uri);
    const run = isFile(uri)
      ? workspace.add(runAround(fsPath))
      : workspace.add(join(tmpdir(), 'unsaved', createHash('sha256').update(uri).digest('hex'), basename(path)), uri);
    if (run.uri === uri || run.root === fsPath) run.isTransient = true;
    return run;
  };
  const revert = (uri: string) => {
    const run = edited.get(uri);
    edited.delete(uri);
    if (run && isFile(uri)) run.started?.revert(workspace.nameOf(run, uri)).catch(report);
  };
  const readEdited = async (document: TextDocument) => {
    const { uri } = document;
    const run = documents.get(uri) === document ? ownerOrNew(document) : undefined;
    if (!run) return;
    if (edited.get(uri) !== run) revert(uri);
    edited.set(uri, run);
    const scanner = await run.start();
    // It may have been saved or closed while the run was listed.
    if (edited.get(uri) !== run) return;
    await scanner.setUnsaved(workspace.nameOf(run, uri), URI.parse(uri).fsPath, document.getText());
    await run.settle();
  };
  const readFromDisk = (uri: string) => {
    clearTimeout(timers.get(uri));
    timers.delete(uri);
    revert(uri);
  };
  const open = async (document: TextDocument) => {
    const run = ownerOrNew(document);
    if (!run) return;
    const exists = isFile(document.uri) && statSync(URI.parse(document.uri).fsPath, { throwIfNoEntry: false });
    if (!exists && run.root === URI.parse(document.uri).fsPath) {
      workspace.remove(run);
      workspace.add(run.root, document.uri).isTransient = true;
    }
    const owner = workspace.ownerOf(document.uri) ?? run;
    // Another feature may open a document that nobody is looking at.
    await (workspace.active && document.languageId !== 'prowlog' ? owner.start() : workspace.activate(owner));
    if (!exists) return readEdited(document);
    const name = workspace.nameOf(owner, document.uri);
    const scan = (await owner.withFile(name)).file(name)?.scan;
    // An editor can restore unsaved text.
    if (scan && Math.abs(scan.lineCount - document.lineCount) > 1) await readEdited(document);
  };
  const isView = ({ uri }: TextDocument) => uri.startsWith('prowlog:');
  const opened = new WeakSet<TextDocument>();
  documents.onDidChangeContent(({ document }) => {
    if (isView(document)) return;
    if (!opened.has(document)) {
      opened.add(document);
      open(document).catch(report);
      return;
    }
    clearTimeout(timers.get(document.uri));
    timers.set(
      document.uri,
      setTimeout(() => void readEdited(document).catch(report), TYPING_PAUSE_MS),
    );
  });
  documents.onDidSave(({ document }) => {
    readFromDisk(document.uri);
    void workspace.knownOwnerOf(document.uri)?.refresh();
  });
  documents.onDidClose(({ document }) => {
    if (isView(document)) return;
    readFromDisk(document.uri);
    const run = workspace.ownerOf(document.uri);
    if (run?.isTransient) workspace.remove(run);
  });
  workspace.on('restart', () => {
    for (const document of documents.all()) if (edited.has(document.uri)) readEdited(document).catch(report);
  });
}
