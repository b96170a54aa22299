import { basename } from 'node:path';
import * as vscode from 'vscode';
import { READABLE_KIND, SLICE_KIND, type Slice } from '../../../server/src/protocol';
import { inert, isView, type Context } from '../context';

export const isRawSlice = (uri: vscode.Uri) => isView(uri, SLICE_KIND);
export const isReadable = (uri: vscode.Uri) => isView(uri, READABLE_KIND);
/** A page of a file, as it is or in the readable view. */
export const isSlice = (uri: vscode.Uri) => isRawSlice(uri) || isReadable(uri);

export const sliceOf = ({ server }: Context, { uri }: vscode.TextDocument): Promise<Slice> =>
  server.request('prowlog/slice', { uri: uri.toString() });

export const grouped = (number: number) => number.toLocaleString('en-US');

export function activeSliceEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (editor && isSlice(editor.document.uri)) return editor;
  throw new Error('This works in a large log that is open in parts.');
}

/** A file that has not been read yet may take seconds, so the wait can be seen and cancelled. */
export function whileOpening<T>(file: vscode.Uri, work: (token: vscode.CancellationToken) => Promise<T>): Thenable<T> {
  const title = inert(`Reading ${basename(file.path)}`);
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_, token) => work(token),
  );
}
