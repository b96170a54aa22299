import * as vscode from 'vscode';
import type { TreeNode } from '../../server/src/protocol';
import { inert, type Context } from './context';

const STATE = {
  none: vscode.TreeItemCollapsibleState.None,
  collapsed: vscode.TreeItemCollapsibleState.Collapsed,
  expanded: vscode.TreeItemCollapsibleState.Expanded,
};

/** The Runs view. The server decides what its rows are. */
export function registerRunsView(context: Context): void {
  const { server } = context;
  const changed = new vscode.EventEmitter<undefined>();
  const view = vscode.window.createTreeView<TreeNode>('prowlog.runs', {
    showCollapseAll: true,
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getChildren: (node) => (server.isWanted ? server.request('prowlog/tree', { path: node?.path ?? [] }) : []),
      getTreeItem: itemOf,
    },
  });
  const activate = (uri: string | undefined) => {
    if (uri !== undefined && server.isRunning) server.request('prowlog/activate', { uri }).catch(context.report);
  };
  // Menus offer our commands on dumps and reports too, which keep their own languages.
  const updateMenus = () => {
    const uri = vscode.window.activeTextEditor?.document.uri.toString();
    const isInRun = server.runs.some((run) => uri === run.uri || uri?.startsWith(`${run.uri}/`));
    void vscode.commands.executeCommand('setContext', 'prowlog.hasRuns', server.runs.length > 0);
    void vscode.commands.executeCommand('setContext', 'prowlog.inRun', isInRun);
  };
  context.keep(
    changed,
    view,
    server.onDidChange(() => changed.fire(undefined)),
    server.onDidChange(updateMenus),
    vscode.window.onDidChangeActiveTextEditor(updateMenus),
    view.onDidChangeSelection(({ selection }) => activate(selection[0]?.path[0])),
    vscode.window.onDidChangeActiveTextEditor((editor) => activate(editor?.document.uri.toString())),
  );
}

function itemOf({ path, label, description, tooltip, icon, link, command, kind, children }: TreeNode): vscode.TreeItem {
  const item = new vscode.TreeItem(inert(label), STATE[children]);
  // The editor keeps a row expanded or collapsed while its id stays the same. A run's id includes the state that we
  // want, so that it expands when it becomes the active run.
  item.id = JSON.stringify(path.length === 1 ? [children, ...path] : path);
  item.description = inert(description ?? '');
  item.tooltip = tooltip ?? label;
  if (kind !== undefined) item.contextValue = kind;
  if (icon) item.iconPath = new vscode.ThemeIcon(icon[0], icon[1] ? new vscode.ThemeColor(icon[1]) : undefined);
  if (command) item.command = { title: label, command: command.name, arguments: [...command.arguments] };
  else if (link) item.command = { title: 'Open', command: 'prowlog.reveal', arguments: [link] };
  return item;
}
