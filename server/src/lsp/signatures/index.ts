import { CodeActionKind } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Feature } from '../context';
import { completeKeys, mistakePublisher } from './editing';
import { entryFinder } from './entries';
import { SignatureFiles, uriOf } from './files';
import { createdTarget, MAKE_COMMAND, offerQuickFixes } from './quick-fixes';

const TYPING_PAUSE_MS = 200;

/** A team's own signatures, muting, and the way from a diagnostic to its entry. */
export const serveSignatures: Feature = (context) => {
  const { documents, channel } = context;
  const publishMistakes = mistakePublisher(context);
  const publish = () => context.whenInitialized(() => void publishMistakes(files).catch(channel.report));
  const files: SignatureFiles = new SignatureFiles(context, publish);
  const reloadFor = (paths: readonly string[]) => void (paths.some((path) => files.isRead(path)) && files.reload());
  let timer: NodeJS.Timeout | undefined;
  const publishSoon = ({ document }: { document: TextDocument }) => {
    if (!files.isWrittenIn(document.uri)) return;
    clearTimeout(timer);
    timer = setTimeout(publish, TYPING_PAUSE_MS);
  };
  context.onSettings(() => files.reload());
  context.onFilesChanged(reloadFor);
  documents.onDidSave(({ document }) => reloadFor([URI.parse(document.uri).fsPath]));
  documents.onDidChangeContent(publishSoon);
  documents.onDidClose(publishSoon);
  context.entryOf = entryFinder(files);
  channel.handle('prowlog/signatureFile', async () => uriOf(await createdTarget(files)));
  completeKeys(context, files);
  offerQuickFixes(context, files);
  return {
    completionProvider: {},
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
    executeCommandProvider: { commands: [MAKE_COMMAND] },
  };
};
