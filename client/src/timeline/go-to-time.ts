import * as vscode from 'vscode';
import type { AtCursor } from '../../../server/src/protocol';
import { inert, type Context, type Target } from '../context';
import { pickTarget } from '../jump';
import { whereInvoked } from './editors';

/** Asks for a time, and shows how it is understood as it is typed. */
export function askTime({ server }: Context, at: AtCursor, options: vscode.InputBoxOptions & { mayBeEmpty?: boolean }) {
  return vscode.window.showInputBox({
    placeHolder: '22:12:08, -30s, or a time pasted from a log',
    prompt: 'In UTC. -30s or +2m counts from the failure.',
    ...options,
    async validateInput(time) {
      if (time.trim() === '' && options.mayBeEmpty) return undefined;
      const { isValid, message } = await server.request('prowlog/checkTime', { ...at, time });
      const { Info, Error } = vscode.InputBoxValidationSeverity;
      return { message: inert(message), severity: isValid ? Info : Error };
    },
  });
}

export function registerGoToTime(context: Context): void {
  context.commands({
    async goToTime(target: Target) {
      const [at, editor] = [whereInvoked(target), vscode.window.activeTextEditor];
      // Says so at once if there is no run.
      await context.server.request('prowlog/scanned', at);
      const time = await askTime(context, at, { title: 'Go to time' });
      if (time !== undefined)
        await pickTarget(context, await context.server.request('prowlog/goToTime', { ...at, time }), editor);
    },
  });
}
