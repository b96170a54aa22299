// A reload starts a new server, and the editor forgets virtual documents. Both are noted here, and brought back.
import * as vscode from 'vscode';
import { VIEW_SCHEME } from '../../server/src/protocol';
import { readingLineOf, uriOfTab, type Context } from './context';

const KEYS = { runs: 'openRuns', views: 'openViews' };
/** The place in a view is noted once scrolling rests. */
const REST_MS = 300;

interface OpenView {
  readonly uri: string;
  readonly viewColumn: vscode.ViewColumn;
  /** Absent for a tab behind another, which is not read until it is chosen. */
  readonly line: number | undefined;
}

const allTabs = () => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);

function openViews(): OpenView[] {
  return allTabs().flatMap((tab) => {
    const [uri, { viewColumn }] = [uriOfTab(tab), tab.group];
    // All our schemes begin with that of the server's views, so this finds every tab of ours.
    if (!uri?.scheme.startsWith(VIEW_SCHEME)) return [];
    const editor = vscode.window.visibleTextEditors.find((each) => each.viewColumn === viewColumn);
    const line = tab.isActive ? (editor ? readingLineOf(editor) : 0) : undefined;
    return [{ uri: uri.toString(), viewColumn, line }];
  });
}

export function registerRestore(context: Context): void {
  const { server, extension, report } = context;
  const state = extension.workspaceState;
  const note = (key: string, value: readonly unknown[]) => {
    if (JSON.stringify(value) !== JSON.stringify(state.get(key, []))) void state.update(key, value);
  };
  let timer: NodeJS.Timeout | undefined;
  const noteViews = () => note(KEYS.views, openViews());
  const noteViewsSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(noteViews, REST_MS);
  };
  const noteRuns = () => note(KEYS.runs, server.lastingRuns);
  const restore = async () => {
    const [runs, views] = [state.get(KEYS.runs, server.lastingRuns), state.get<OpenView[]>(KEYS.views, [])];
    if (runs.length > 0) await server.request('prowlog/reopenRuns', runs);
    const open = new Set(openViews().map(({ uri }) => uri));
    const lost = views.filter(({ uri }) => !open.has(uri));
    // A hidden tab goes next to the one on top, so the last is opened first.
    const hidden = lost.filter(({ line }) => line === undefined);
    for (const view of [...lost.filter((each) => !hidden.includes(each)), ...hidden.toReversed()])
      await reopen(view).then(undefined, report);
  };
  void restore()
    .catch(report)
    .then(() => {
      noteRuns();
      noteViews();
      context.keep(
        { dispose: () => clearTimeout(timer) },
        server.onDidChange(noteRuns),
        vscode.window.tabGroups.onDidChangeTabs(noteViews),
        vscode.window.onDidChangeTextEditorSelection(noteViewsSoon),
        vscode.window.onDidChangeTextEditorVisibleRanges(noteViewsSoon),
      );
    });
}

function reopen({ uri, viewColumn, line }: OpenView): Thenable<unknown> {
  const place = line === undefined ? { background: true } : { selection: new vscode.Range(line, 0, line, 0) };
  const options = { ...place, viewColumn, preview: false, preserveFocus: true };
  return vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(uri), options);
}
