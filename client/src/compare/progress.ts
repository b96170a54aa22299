import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { ProgressType } from 'vscode-languageclient/node';
import type { ReadProgress } from '../../../server/src/protocol';
import type { Context } from '../context';

/** Shows how many runs a request has read, and lets the user cancel it. */
export function readingRuns<T>(
  { server }: Context,
  title: string,
  request: (progressToken: string, token: vscode.CancellationToken) => Promise<T>,
): Thenable<T> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    const progressToken = randomUUID();
    const reporting = server.client.onProgress(new ProgressType<ReadProgress>(), progressToken, ({ done, total }) =>
      progress.report({ message: `read ${done} of ${total} runs`, increment: done === 0 ? 0 : 100 / total }),
    );
    return request(progressToken, token).finally(() => void reporting.dispose());
  });
}
