import * as vscode from 'vscode';
import { VIEW_SCHEME } from '../../../server/src/protocol';
import { runOf, show, type Context, type Target } from '../context';

export function registerWhy(context: Context): void {
  const { server } = context;
  const showPage = async (page: 'why' | 'unhealthy', target: Target) => {
    const row = target instanceof vscode.Uri ? undefined : target?.path.findLast((key) => key.startsWith('failure '));
    const params = { ...runOf(target), page, failure: row === undefined ? undefined : Number(row.split(' ')[1]) };
    const progress = { location: vscode.ProgressLocation.Window, title: 'Prowlog: reading the run' };
    const answer = await vscode.window.withProgress(progress, () => server.request('prowlog/page', params));
    await show(answer.page, { viewColumn: vscode.ViewColumn.One, preview: false });
    if (answer.evidence) await show(answer.evidence, { viewColumn: vscode.ViewColumn.Two, preserveFocus: true });
  };
  context.pages.add({
    selector: { scheme: VIEW_SCHEME, pattern: '/page/*' },
    marksOf: (uri) => server.request('prowlog/pageMarks', { uri: uri.toString() }),
  });
  context.commands({
    why: (target: Target) => showPage('why', target),
    showUnhealthy: (target: Target) => showPage('unhealthy', target),
  });
}
