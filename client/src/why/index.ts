import * as vscode from 'vscode';
import { VIEW_SCHEME } from '../../../server/src/protocol';
import { failureOf, runOf, show, type Context, type Target } from '../context';
import type { Address } from './messages';
import { TITLE, WhyPanel } from './panel';
import { offerOnStart } from './start';

const VIEW_TYPE = 'prowlog.why';

export function registerWhy(context: Context): void {
  const { server } = context;
  const panels = new Map<string, WhyPanel>();
  const adopt = (panel: vscode.WebviewPanel, address: Address) => {
    panels.set(address.uri, new WhyPanel(context, panel, address));
    panel.onDidDispose(() => panels.delete(address.uri));
  };
  const open = async (address: Address, preserveFocus = false) => {
    const known = panels.get(address.uri);
    if (known) return known.reveal(address.chosen);
    const where = { viewColumn: vscode.ViewColumn.One, preserveFocus };
    adopt(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, where, { enableFindWidget: true }), address);
  };

  context.keep(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, state: { address?: Address } | undefined) {
        // The editor restores a hidden tab only when it shows, and by then the run may have a newer page.
        if (state?.address && !panels.has(state.address.uri)) adopt(panel, state.address);
        else panel.dispose();
        return Promise.resolve();
      },
    }),
  );
  offerOnStart(context, (uri) => open({ uri }, true));
  context.pages.add({
    selector: { scheme: VIEW_SCHEME, pattern: '/page/*' },
    marksOf: (uri) => server.request('prowlog/pageMarks', { uri: uri.toString() }),
  });
  context.commands({
    async why(target: Target) {
      const index = failureOf(target);
      await open({ uri: await runMeantBy(context, target), chosen: index === undefined ? undefined : { index } });
    },
    showUnhealthy: async (target: Target) =>
      show({ uri: await server.request('prowlog/unhealthy', runOf(target)), line: 0 }, { preview: false }),
  });
}

async function runMeantBy({ server }: Context, target: Target): Promise<string> {
  const { uri } = runOf(target);
  const own = uri === undefined ? null : await server.request('prowlog/activate', { uri });
  const run = own ?? (await server.request('prowlog/runs', null)).find(({ isActive }) => isActive);
  if (!run) throw new Error('No run is open. Open a folder of artifacts, or fetch a Prow job.');
  return run.uri;
}
