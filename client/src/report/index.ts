import * as vscode from 'vscode';
import { runOf, type Context, type Target } from '../context';
import { Pins } from './pins';

export function registerReport(context: Context): void {
  const pins = new Pins(context);
  context.commands({
    copyReport: (target: Target) => copyReport(context, pins, target),
    async pinLine() {
      const editor = vscode.window.activeTextEditor;
      if (!editor) throw new Error('Put the cursor on a line of a log first.');
      await pins.toggle(editor);
    },
    // Those of the active run, which follows the editor.
    async clearPins() {
      const active = context.server.runs.find(({ isActive }) => isActive)?.uri;
      await pins.save(pins.all.filter(({ run }) => run !== active));
    },
  });
}

async function copyReport({ server }: Context, pins: Pins, target: Target): Promise<void> {
  const key = target instanceof vscode.Uri ? undefined : target?.path.at(-1);
  const index = /^failure (\d+)$/.exec(key ?? '')?.[1];
  const maskSecrets = vscode.workspace.getConfiguration('prowlog').get<boolean>('report.maskSecrets', true);
  const params = {
    ...runOf(target),
    failure: index === undefined ? undefined : Number(index),
    pins: pins.all,
    maskSecrets,
  };
  const writing = { location: vscode.ProgressLocation.Window, title: 'Writing the issue report' };
  const content = await vscode.window.withProgress(writing, () => server.request('prowlog/report', params));
  await vscode.env.clipboard.writeText(content);
  const care = maskSecrets
    ? 'Known kinds of secret are masked; read it before you post it.'
    : 'Secrets are not masked.';
  void vscode.window.showInformationMessage(`Copied the issue report. ${care}`, 'Show it').then(async (answer) => {
    if (answer)
      await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'markdown', content }));
  });
}
