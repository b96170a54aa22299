import * as vscode from 'vscode';
import { uriOfTab, type Context } from '../context';
import { isSlice, readingLineOf } from './slice';

const KEY = 'openSlices';

interface OpenSlice {
  readonly uri: string;
  readonly viewColumn: vscode.ViewColumn;
  /** Absent for a tab behind another, which is not read until it is chosen. */
  readonly line: number | undefined;
}

function openSlices(): OpenSlice[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs, viewColumn }) =>
    tabs.flatMap((tab) => {
      const uri = uriOfTab(tab);
      if (!uri || !isSlice(uri)) return [];
      const editor = vscode.window.visibleTextEditors.find((each) => each.viewColumn === viewColumn);
      const line = tab.isActive ? (editor ? readingLineOf(editor) : 0) : undefined;
      return [{ uri: uri.toString(), viewColumn, line }];
    }),
  );
}

/** The editor forgets virtual documents when its window reloads, so slices are noted and opened again. */
export function registerRestore(context: Context): void {
  const state = context.extension.workspaceState;
  const note = () => {
    const slices = openSlices();
    if (JSON.stringify(slices) !== JSON.stringify(state.get(KEY, []))) void state.update(KEY, slices);
  };
  const open = new Set(openSlices().map(({ uri }) => uri));
  for (const { uri, viewColumn, line } of state.get<OpenSlice[]>(KEY, []).filter(({ uri }) => !open.has(uri))) {
    const place = line === undefined ? { background: true } : { selection: new vscode.Range(line, 0, line, 0) };
    const options = { ...place, viewColumn, preview: false, preserveFocus: true };
    vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(uri), options).then(undefined, context.report);
  }
  context.keep(
    vscode.window.tabGroups.onDidChangeTabs(note),
    vscode.window.onDidChangeTextEditorSelection(note),
    vscode.window.onDidChangeTextEditorVisibleRanges(note),
  );
}
