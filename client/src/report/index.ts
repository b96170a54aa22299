import * as vscode from 'vscode';
import type { IssueKind } from '../../../server/src/protocol';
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
    clearPins: () => pins.clear(context.server.runs.find(({ isActive }) => isActive)?.uri),
  });
}

const OTHER_KIND = {
  'failing-test': ['flake', 'Copy as a flake'],
  flake: ['failing-test', 'Copy as a failing test'],
} as const;

async function copyReport(context: Context, pins: Pins, target: Target): Promise<void> {
  const key = target instanceof vscode.Uri ? undefined : target?.path.at(-1);
  const index = /^failure (\d+)$/.exec(key ?? '')?.[1];
  const maskSecrets = vscode.workspace.getConfiguration('prowlog').get<boolean>('report.maskSecrets', true);
  const params = {
    ...runOf(target),
    failure: index === undefined ? undefined : Number(index),
    pins: pins.all,
    maskSecrets,
  };
  const copy = async (wanted?: IssueKind): Promise<void> => {
    const writing = { location: vscode.ProgressLocation.Window, title: 'Writing the issue report' };
    const report = await vscode.window.withProgress(writing, () =>
      context.server.request('prowlog/report', { ...params, kind: wanted }),
    );
    const { markdown: content, lostPins } = report;
    await vscode.env.clipboard.writeText(content);
    const [otherKind, asOtherKind] = OTHER_KIND[report.kind];
    const actions: Record<string, () => Thenable<unknown>> = {
      'Show it': async () =>
        vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'markdown', content })),
      'Copy title': () => vscode.env.clipboard.writeText(content.slice('# '.length, content.indexOf('\n'))),
      [asOtherKind]: () => copy(otherKind),
    };
    const message = [
      `Copied the issue report for a ${report.kind.replace('-', ' ')}.`,
      maskSecrets ? 'Known kinds of secret are masked; read it before you post it.' : 'Secrets are not masked.',
      lostPins > 0 ? `Pinned lines that are no longer in their files, and were left out: ${lostPins}.` : '',
    ];
    void vscode.window
      .showInformationMessage(message.join(' ').trim(), ...Object.keys(actions))
      .then((answer) => actions[answer ?? '']?.())
      .then(undefined, context.report);
  };
  await copy();
}
