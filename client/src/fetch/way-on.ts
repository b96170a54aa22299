import * as vscode from 'vscode';
import { jobOf, pageUrl, ProwError, type RunAddress } from '../../../server/src/prow/index';
import { inert, type Context } from '../context';

/** Says why a run was not fetched, with a button for each thing that may help. */
export function offerWayOn(context: Context, error: unknown, run: RunAddress, retry: () => unknown): void {
  if (!(error instanceof ProwError)) {
    context.report(error);
    return;
  }
  const { executeCommand } = vscode.commands;
  const { bucket, prefix, deck } = jobOf(run);
  const historyUrl = deck ? `${deck}/job-history/gs/${bucket}/${prefix}` : `gs://${bucket}/${prefix}`;
  const history = { title: 'Show recent runs', act: () => executeCommand('prowlog.fetchJob', historyUrl) };
  const page = { title: 'Open in browser', act: () => vscode.env.openExternal(vscode.Uri.parse(pageUrl(run))) };
  const cache = { title: 'Manage fetched runs', act: () => executeCommand('prowlog.manageCache') };
  const setting = {
    title: 'Choose a folder',
    act: () => executeCommand('workbench.action.openSettings', 'prowlog.fetch.folder'),
  };
  const again = { title: 'Try again', act: retry };
  const ways: Partial<Record<ProwError['code'], (typeof again)[]>> = {
    expired: [history],
    'not-found': [history],
    running: [page, history],
    disk: [cache, setting, again],
    folder: [setting],
  };
  context.output.warn(error.message);
  void vscode.window.showErrorMessage(inert(error.message), ...(ways[error.code] ?? [again])).then((way) => way?.act());
}
