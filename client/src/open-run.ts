import * as vscode from 'vscode';
import { VIEW_SCHEME, type Link, type RunPlace } from '../../server/src/protocol';
import { columnBeside, runOf, show, uriOfTab, type Context, type Target } from './context';

/** Adds a run without touching the workspace's folders, and shows why it failed, or else where to begin reading it. */
export async function openRun({ server }: Context, root: vscode.Uri, entrance?: Link): Promise<void> {
  const { uri } = await server.request('prowlog/openRun', { uri: root.toString() });
  await vscode.commands.executeCommand('prowlog.runs.focus', { preserveFocus: true });
  if (!entrance && (await server.request('prowlog/hasFailed', { uri }))) {
    await vscode.commands.executeCommand('prowlog.why', vscode.Uri.parse(uri));
    return;
  }
  const link = entrance ?? (await server.request('prowlog/entrance', { uri }));
  if (link) await show(link, { preview: false });
  else void vscode.window.showWarningMessage('Nothing in this run could be read. The Runs view says why.');
}

export function registerOpenRun(context: Context): void {
  const pickAndOpen = async (given: unknown, options: vscode.OpenDialogOptions) => {
    const root =
      given instanceof vscode.Uri
        ? given
        : (await vscode.window.showOpenDialog({ ...options, openLabel: 'Open as a run' }))?.[0];
    if (root) await openRun(context, root);
  };
  context.commands({
    openFolder: (folder?: vscode.Uri) =>
      pickAndOpen(folder, { canSelectFiles: false, canSelectFolders: true, title: 'Open artifact folder' }),
    openFile: (file?: vscode.Uri) => pickAndOpen(file, { title: 'Open log or archive' }),
    openSample: () => openRun(context, vscode.Uri.joinPath(context.extension.extensionUri, 'sample/run')),
    closeRun: async (target: Target) => {
      const uri = runOf(target).uri ?? context.server.runs.find(({ isActive }) => isActive)?.uri;
      if (uri === undefined) return;
      // Its views close first, since any request about one would bring the run back.
      const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
      const views = tabs.flatMap((tab) => {
        const shown = uriOfTab(tab);
        return shown?.scheme === VIEW_SCHEME ? [{ tab, view: shown.toString() }] : [];
      });
      const own = await context.server.request('prowlog/viewsOf', { uri, views: views.map(({ view }) => view) });
      if (!own) return;
      await vscode.window.tabGroups.close(views.filter(({ view }) => own.views.includes(view)).map(({ tab }) => tab));
      await context.server.request('prowlog/closeRun', { uri: own.run });
      context.closedRuns.fire(own.run);
    },
    reveal: (link: Link) => show(link),
    /** Opens a line of a run beside the page that led to it. */
    async revealPlace(place: RunPlace, options?: { preserveFocus?: boolean }) {
      const viewColumn = columnBeside(vscode.window.tabGroups.activeTabGroup);
      await show(
        { ...(await context.server.request('prowlog/linkTo', place)), words: place.words },
        { ...options, viewColumn },
      );
    },
    showOutput: () => context.output.show(),
  });
}
