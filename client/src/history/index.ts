import * as vscode from 'vscode';
import type { HistoryQuestion } from '../../../server/src/protocol';
import { askForUrls } from '../compare/choices';
import { runOf, type Context, type Target } from '../context';
import type { Shown } from './messages';
import { HistoryPanel, readHistory, TITLE } from './panel';

const VIEW_TYPE = 'prowlog.history';

export function registerHistory(context: Context): void {
  const panels = new Map<string | undefined, HistoryPanel>();
  const keyOf = ({ uri, url }: HistoryQuestion) => uri ?? url;
  const adopt = (panel: vscode.WebviewPanel, shown: Shown) => {
    panels.set(keyOf(shown.question), new HistoryPanel(context, panel, shown));
    panel.onDidDispose(() => panels.delete(keyOf(shown.question)));
  };
  context.keep(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, shown: Shown | undefined) {
        if (shown && !panels.has(keyOf(shown.question))) adopt(panel, shown);
        else panel.dispose();
        return Promise.resolve();
      },
    }),
  );
  context.commands({
    async history(target: Target, given?: Pick<HistoryQuestion, 'test' | 'url'>) {
      const subject = typeof given?.url === 'string' ? { url: given.url } : await subjectOf(context, target);
      if (!subject) return;
      const shown = await readHistory(context, { ...subject, test: given?.test });
      const known = panels.get(keyOf(subject));
      if (known) return known.reveal(shown);
      const options = { enableFindWidget: true };
      adopt(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, vscode.ViewColumn.Active, options), shown);
    },
  });
}

/** The run that the command means, if it came from Prow. Otherwise the user gives a URL. */
async function subjectOf({ server }: Context, target: Target): Promise<HistoryQuestion | undefined> {
  const hasRun = target !== undefined || server.runs.some(({ isActive }) => isActive);
  const origin = hasRun ? await server.request('prowlog/origin', runOf(target)) : undefined;
  if (origin?.historyUrl !== undefined) return { uri: origin.uri };
  const why = origin ? 'This run does not say where in Prow it came from. ' : '';
  const [url] = (await askForUrls(TITLE, `${why}Give the URL of a run, a job's history or a Testgrid tab`)) ?? [];
  return url === undefined ? undefined : { url };
}
