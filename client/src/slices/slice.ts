import * as vscode from 'vscode';
import { VIEW_SCHEME, type Slice } from '../../../server/src/protocol';
import type { Context } from '../context';

export const isSlice = ({ scheme, path }: vscode.Uri) => scheme === VIEW_SCHEME && path.startsWith('/slice/');

export const sliceOf = ({ server }: Context, { uri }: vscode.TextDocument): Promise<Slice> =>
  server.request('prowlog/slice', { uri: uri.toString() });

export const grouped = (number: number) => number.toLocaleString('en-US');

export function activeSliceEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (editor && isSlice(editor.document.uri)) return editor;
  throw new Error('This works in a large log that is open in parts.');
}

export const screenOf = ({ visibleRanges }: vscode.TextEditor) => ({
  top: visibleRanges[0]?.start.line ?? 0,
  bottom: visibleRanges.at(-1)?.end.line ?? 0,
});

/** The cursor's line if it is on screen, else the line in the middle. */
export function readingLineOf(editor: vscode.TextEditor): number {
  const [{ top, bottom }, { line }] = [screenOf(editor), editor.selection.active];
  return top <= line && line <= bottom ? line : Math.floor((top + bottom) / 2);
}
