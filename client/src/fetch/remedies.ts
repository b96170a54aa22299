import * as vscode from 'vscode';
import { historyUrl, jobOf, pageUrl, ProwError, type RunAddress } from '../../../server/src/prow/index';
import { inert, type Context } from '../context';

/** A button on the message about a failed fetch. */
interface Remedy {
  readonly title: string;
  readonly act: () => unknown;
}

const command = (title: string, name: string, ...input: unknown[]): Remedy => ({
  title,
  act: () => vscode.commands.executeCommand(name, ...input),
});

/** Says why a fetch failed, with a button for each thing that may help. Without one, the message would be cut short. */
function offerRemedies(context: Context, error: unknown, retry: () => Promise<unknown>, run?: RunAddress): void {
  if (!(error instanceof ProwError)) {
    context.report(error);
    return;
  }
  const another = command('Paste another URL', 'prowlog.fetchJob');
  const history = run ? command('Show recent runs', 'prowlog.fetchJob', historyUrl(jobOf(run))) : another;
  const setting = command('Choose a folder', 'workbench.action.openSettings', 'prowlog.fetch.folder');
  const page = run ? pageUrl(run) : '';
  const again = { title: 'Try again', act: retry };
  const remedies: Partial<Record<ProwError['code'], Remedy[]>> = {
    url: [another],
    endpoint: [command('Name the S3 server', 'workbench.action.openSettings', 'prowlog.fetch.s3Endpoint'), again],
    expired: [history],
    'not-found': [history],
    running: [...(page.startsWith('http') ? [command('Open in browser', 'vscode.open', page)] : []), history],
    disk: [command('Manage fetched runs', 'prowlog.manageCache'), setting, again],
    folder: [run ? setting : another],
  };
  context.output.warn(error.message);
  void vscode.window
    .showErrorMessage(inert(error.message), ...(remedies[error.code] ?? [again]))
    .then((remedy) => remedy?.act());
}

/** If the action fails, says why, offers what may help, and resolves with nothing. */
export async function withRemedies<T>(
  context: Context,
  act: () => Promise<T>,
  run?: RunAddress,
): Promise<T | undefined> {
  try {
    return await act();
  } catch (error) {
    offerRemedies(context, error, () => withRemedies(context, act, run), run);
    return undefined;
  }
}
