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

export async function closeTab(uri: vscode.Uri, group: vscode.TabGroup | undefined): Promise<void> {
  const tab = group?.tabs.find(
    ({ input, isDirty }) => !isDirty && input instanceof vscode.TabInputText && input.uri.toString() === uri.toString(),
  );
  if (tab) await vscode.window.tabGroups.close(tab, true);
}
