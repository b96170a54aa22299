// Help with writing a signature file, which needs no YAML extension.
import { CompletionItemKind, DiagnosticSeverity, Range, type Diagnostic } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { oneLine, signatureAuthoring, type PlacedMistake } from '../../facade';
import type { Context } from '../context';
import { uriOf, type SignatureFiles } from './files';

const WHOLE_LINE = 1000;

/** Answers with a function that shows the mistakes of the open signature files as typed, and of the rest as saved. */
export function mistakePublisher({ connection, documents }: Context): (files: SignatureFiles) => Promise<void> {
  let published: string[] = [];
  return async (files) => {
    const byUri = new Map(published.map((uri): [string, Diagnostic[]] => [uri, []]));
    for (const [path, { mistakes }] of files.loaded) byUri.set(uriOf(path), diagnosticsOf(mistakes));
    for (const document of documents.all().filter(({ uri }) => files.isWrittenIn(uri))) {
      const { mistakes } = (await signatureAuthoring()).checkSignatureFile(document.getText());
      byUri.set(URI.parse(document.uri).toString(), diagnosticsOf(mistakes, document));
    }
    for (const [uri, diagnostics] of byUri) void connection.sendDiagnostics({ uri, diagnostics });
    published = [...byUri].flatMap(([uri, diagnostics]) => (diagnostics.length > 0 ? [uri] : []));
  };
}

function diagnosticsOf(mistakes: readonly PlacedMistake[], document?: TextDocument): Diagnostic[] {
  return mistakes.map(({ message, line }) => {
    const row = Math.min(line, document?.lineCount ?? line) - 1;
    const text = document?.getText(Range.create(row, 0, row + 1, 0)).trimEnd();
    const range = Range.create(row, Math.max(0, text?.search(/\S/) ?? 0), row, text?.length ?? WHOLE_LINE);
    return { range, message: oneLine(message, 400), severity: DiagnosticSeverity.Error, source: 'prowlog' };
  });
}

export function completeKeys({ connection, documents }: Context, files: SignatureFiles): void {
  connection.onCompletion(async ({ textDocument: { uri }, position }) => {
    const document = files.isWrittenIn(uri) ? documents.get(uri) : undefined;
    if (!document) return null;
    const before = document.getText().slice(0, document.offsetAt(position));
    return (await signatureAuthoring()).completionsAt(before).map(({ label, text, description }) => ({
      label,
      insertText: text,
      kind: description === undefined ? CompletionItemKind.Value : CompletionItemKind.Property,
      ...(description !== undefined && { documentation: description }),
    }));
  });
}
