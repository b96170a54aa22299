import { SymbolKind, type DocumentSymbol } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { oneLine, outlineOf, type Outline, type OutlineSymbol } from '../facade';
import type { Feature } from './context';

const KIND: Readonly<Record<OutlineSymbol['kind'], SymbolKind>> = {
  stage: SymbolKind.Module,
  suite: SymbolKind.Package,
  spec: SymbolKind.Class,
  step: SymbolKind.Method,
  failure: SymbolKind.Event,
  panic: SymbolKind.Event,
  goroutine: SymbolKind.Function,
  object: SymbolKind.Struct,
  condition: SymbolKind.Property,
};
const END_OF_LINE = 2 ** 31 - 1;
/** A longer text is read on a worker, since it would keep other requests waiting. */
const SHORT_TEXT = 500_000;

export const serveOutline: Feature = ({ connection, documents, workspace }) => {
  const outlines = new WeakMap<TextDocument, { version: number; outline: Promise<Outline> }>();
  const read = async (bytes: Buffer) =>
    bytes.length > SHORT_TEXT ? workspace.prowlog.engine.executor.run('outlineOf', bytes) : outlineOf({ bytes });
  // YAML, JSON and XML have outlines of their own.
  const outlineAt = async (uri: string) => {
    const document = documents.get(uri);
    if (document?.languageId !== 'prowlog') return undefined;
    if (outlines.get(document)?.version !== document.version) {
      const outline = read(Buffer.from(document.getText()));
      outlines.set(document, { version: document.version, outline });
      // Workers are stopped when the signatures change.
      outline.catch(() => outlines.delete(document));
    }
    return outlines.get(document)?.outline;
  };
  connection.onDocumentSymbol(
    async ({ textDocument }) => (await outlineAt(textDocument.uri))?.symbols.map(toSymbol) ?? null,
  );
  connection.onFoldingRanges(
    async ({ textDocument }) =>
      (await outlineAt(textDocument.uri))?.folds.map(({ line, endLine }) => ({
        startLine: line - 1,
        endLine: endLine - 1,
      })) ?? null,
  );
  return { documentSymbolProvider: true, foldingRangeProvider: true };
};

function toSymbol({ kind, name, detail, line, endLine, children }: OutlineSymbol): DocumentSymbol {
  const start = { line: line - 1, character: 0 };
  return {
    name: oneLine(name) || kind,
    detail: oneLine(detail ?? ''),
    kind: KIND[kind],
    range: { start, end: { line: endLine - 1, character: END_OF_LINE } },
    selectionRange: { start, end: start },
    children: children.map(toSymbol),
  };
}
