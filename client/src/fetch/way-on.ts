import * as vscode from 'vscode';
import { jobOf, pageUrl, ProwError, type RunAddress } from '../../../server/src/prow/index';
import { inert, type Context } from '../context';

interface Way {
  readonly title: string;
  readonly act: () => unknown;
}

const command = (title: string, name: string, ...input: unknown[]): Way => ({
  title,
  act: () => vscode.commands.executeCommand(name, ...input),
});

function historyOf(run: RunAddress): Way {
  const { bucket, prefix, deck } = jobOf(run);
  return command(
    'Show recent runs',
    'prowlog.fetchJob',
    `${deck ? `${deck}/job-history/gs` : 'gs:/'}/${bucket}/${prefix}`,
  );
}

/** Says why a fetch failed, with a button for each thing that may help. Without one, the message would be cut short. */
function offerWayOn(context: Context, error: unknown, retry: () => Promise<unknown>, run?: RunAddress): void {
  if (!(error instanceof ProwError)) {
    context.report(error);
    return;
  }
  const another = command('Paste another URL', 'prowlog.fetchJob');
  const history = run ? historyOf(run) : another;
  const setting = command('Choose a folder', 'workbench.action.openSettings', 'prowlog.fetch.folder');
  const again = { title: 'Try again', act: retry };
  const ways: Partial<Record<ProwError['code'], Way[]>> = {
    url: [another],
    expired: [history],
    'not-found': [history],
    running: [...(run ? [command('Open in browser', 'vscode.open', pageUrl(run))] : []), history],
    disk: [command('Manage fetched runs', 'prowlog.manageCache'), setting, again],
    folder: [run ? setting : another],
  };
  context.output.warn(error.message);
  void vscode.window.showErrorMessage(inert(error.message), ...(ways[error.code] ?? [again])).then((way) => way?.act());
}

/** Resolves with nothing if the action fails. */
export async function withWayOn<T>(context: Context, act: () => Promise<T>, run?: RunAddress): Promise<T | undefined> {
  try {
    return await act();
  } catch (error) {
    offerWayOn(context, error, () => withWayOn(context, act, run), run);
    return undefined;
  }
}
