import type * as vscode from 'vscode';
import { lastLineOf } from '../context';

export function selectedLines({ document, selection }: vscode.TextEditor, range: vscode.Range = selection) {
  return { uri: document.uri.toString(), line: range.start.line, endLine: lastLineOf(range) };
}
