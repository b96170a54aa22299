import * as vscode from 'vscode';
import { TIMELINE_KIND, type AtCursor } from '../../../server/src/protocol';
import { failureOf, isView, lastLineOf, runOf, type Target } from '../context';

export const isTimeline = (uri: vscode.Uri) => isView(uri, TIMELINE_KIND);

/** The run that a command means, with the selection if it was invoked on the active editor. */
export function whereInvoked(target: Target): AtCursor & { endLine?: number; character?: number } {
  const { uri } = runOf(target);
  const editor = vscode.window.activeTextEditor;
  if (!editor || editor.document.uri.toString() !== uri) return { uri, failure: failureOf(target) };
  const { line, character } = editor.selection.start;
  return { uri, line, character, endLine: lastLineOf(editor.selection) };
}

/** For what may have to wait until the run has been read. */
export function whileReading<T>(work: () => Promise<T>): Thenable<T> {
  return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Reading the run' }, work);
}

/** Runs `work` one call at a time. Calls that come meanwhile become one, so that a held key piles nothing up. */
export function coalesced(work: () => Promise<void>, report: (error: unknown) => void): () => void {
  let due = 0;
  const run = async () => {
    for (let served = 0; served < due;) {
      served = due;
      await work().catch(report);
    }
    due = 0;
  };
  return () => {
    if (due++ === 0) void run();
  };
}
