import type * as vscode from 'vscode';

/** A selection that ends at the start of a line leaves that line out. */
export function selectedLines({ document, selection }: vscode.TextEditor, { start, end }: vscode.Range = selection) {
  const endLine = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
  return { uri: document.uri.toString(), line: start.line, endLine };
}
