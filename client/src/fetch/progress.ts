import * as vscode from 'vscode';
import { progressInWords, type Progress } from '../../../server/src/prow/index';
import { inert, signalOf } from '../context';

/** Runs a task under a notification with a Cancel button, which shows the progress that the task reports. */
export function withCancel<T>(
  title: string,
  task: (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const options = { location: vscode.ProgressLocation.Notification, title: inert(title), cancellable: true };
  const running = vscode.window.withProgress(options, (notification, token) => {
    let shown = 0;
    return task(signalOf(token), (progress) => {
      // The bar cannot go back, so it waits until the total is known.
      const percent = progress.listed ? (100 * progress.bytes) / Math.max(1, progress.totalBytes) : 0;
      notification.report({
        message: progressInWords(progress),
        ...(percent > shown && { increment: percent - shown }),
      });
      shown = Math.max(shown, percent);
    });
  });
  return Promise.resolve(running);
}
