import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { CodeAction, CodeActionKind, Command, Range } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { explain, isError, signatureAuthoring, Surroundings } from '../../facade';
import { MUTE_COMMAND, type Link } from '../../protocol';
import type { Context } from '../context';
import { uriOf, type SignatureFiles } from './files';

export const MAKE_COMMAND = 'prowlog.makeSignature';
const TRIGGERED_BY_CURSOR = 2;

const quickFix = (title: string, command: string, argument: unknown) =>
  CodeAction.create(title, Command.create(title, command, argument), CodeActionKind.QuickFix);

export function offerQuickFixes(context: Context, files: SignatureFiles): void {
  const { connection, workspace } = context;
  connection.onCodeAction(async ({ textDocument: { uri }, range, context: { triggerKind } }) => {
    const link = { uri, line: range.start.line };
    const at = files.isWrittenIn(uri) ? undefined : await workspace.locate(link);
    const explanation = at && explain(at.run, at);
    if (!explanation || explanation.record.message.trim() === '') return [];
    const lead = explanation.matches[0]?.rule;
    // A light bulb on every line would be in the way.
    if (triggerKind === TRIGGERED_BY_CURSOR && !lead && !isError(explanation.record.severity)) return [];
    const canMute = context.settings.isExtension === true && lead !== undefined && lead.role !== 'noise';
    return [
      quickFix('Make a signature from this line', MAKE_COMMAND, link),
      ...(canMute ? [quickFix(`Mute the signature ${lead.id}`, MUTE_COMMAND, lead.id)] : []),
    ];
  });
  connection.onExecuteCommand(async ({ command, arguments: [link] = [] }) => {
    const refusal = command === MAKE_COMMAND ? await makeSignature(context, files, link as Link) : undefined;
    if (refusal !== undefined) connection.window.showErrorMessage(refusal);
  });
}

/** The path of the file to which new signatures go, once it exists. */
export async function createdTarget({ target }: SignatureFiles): Promise<string> {
  if (existsSync(target)) return target;
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, (await signatureAuthoring()).NEW_FILE, { flag: 'wx' });
  return target;
}

/** Adds it as an edit, which keeps unsaved text and can be undone. Answers with the reason if it cannot. */
async function makeSignature(context: Context, files: SignatureFiles, link: Link): Promise<string | undefined> {
  const { connection, workspace, documents, capabilities } = context;
  const at = await workspace.locate(link);
  const record = at?.run.readerOf(at.file)?.recordAt(at.line);
  if (!at || !record) return 'This line is not part of a run.';
  const path = await createdTarget(files);
  const uri = uriOf(path);
  const document = documents.get(uri) ?? TextDocument.create(uri, 'yaml', 0, await readFile(path, 'utf8'));
  const usedIds = [...workspace.prowlog.engine.signatures.keys()];
  const text = new Surroundings(at.run, { ...record, endLine: record.line + record.lineCount - 1 }).textNear();
  const insertion = (await signatureAuthoring()).appendSignature(document.getText(), record, usedIds, text);
  if (typeof insertion === 'string') return insertion;
  const range = Range.create(document.positionAt(insertion.start), document.positionAt(insertion.end));
  const { applied } = await connection.workspace.applyEdit({
    changes: { [uri]: [{ range, newText: insertion.text }] },
  });
  if (!applied) return 'The editor did not change the signature file.';
  if (capabilities.window?.showDocument?.support) {
    await connection.window.showDocument({ uri, takeFocus: true, selection: Range.create(range.start, range.start) });
  }
  return undefined;
}
