import * as vscode from 'vscode';

/** Go Back forgets a virtual document as soon as its tab closes, so this many of the latest pages stay open. */
const KEPT_PAGES = 4;

/** The pages of timelines and large files that the user has turned between. Reading on does not pile them up. */
export class Trail {
  private pages: string[] = [];

  async turned(from: vscode.Uri, to: vscode.TextEditor): Promise<void> {
    const latest = [...new Set([from.toString(), to.document.uri.toString()])];
    this.pages = [...this.pages.filter((uri) => !latest.includes(uri)), ...latest];
    const dropped = this.pages.splice(0, Math.max(0, this.pages.length - KEPT_PAGES));
    await closeHidden(dropped);
  }
}

/** A file that is too large for extensions has a tab, but no editor that they can see. */
export const uriOfTab = (tab: vscode.Tab | undefined) =>
  tab?.input instanceof vscode.TabInputText ? tab.input.uri : undefined;

/** Closes the tabs of these documents, but none that is on screen, pinned or edited. */
export async function closeHidden(uris: readonly string[]): Promise<void> {
  const tabs = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter((tab) => !tab.isActive && !tab.isPinned && !tab.isDirty && uris.includes(uriOfTab(tab)?.toString() ?? ''));
  if (tabs.length > 0) await vscode.window.tabGroups.close(tabs, true);
}
