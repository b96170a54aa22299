// editor: { workspace: none }
// Runs in the extension host, and writes down the longest that each step kept it from its event loop.
import { writeFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

const { PROWLOG_BENCH_LOG: log = '', PROWLOG_BENCH_REPORT: report = '' } = process.env;
const run = (command: string, ...input: unknown[]) => vscode.commands.executeCommand(command, ...input);

async function repeat(times: number, command: string): Promise<void> {
  for (let time = 0; time < times; time++) await run(command).then(() => pause(300));
}

const STEPS = {
  idle: () => pause(2000),
  opening: () => run('prowlog.openSlice', vscode.Uri.file(log)),
  'turning pages': () => repeat(10, 'prowlog.nextPage'),
  scrolling: () => repeat(10, 'cursorPageDown'),
  async searching() {
    const editor = vscode.window.activeTextEditor;
    // A name that only some lines have, which the search takes from the selection.
    const { 0: name, index } = /web-\w+/.exec(editor.document.lineAt(0).text);
    editor.selection = new vscode.Selection(0, index, 0, index + name.length);
    await run('prowlog.searchFile');
    await pause(4000);
  },
};

it('works through a long log', async () => {
  // Loading the extension is the editor's work, and the same for any file.
  await vscode.extensions.getExtension('prowlog.prowlog').activate();
  const longest = {};
  for (const [name, step] of Object.entries(STEPS)) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await step();
    await pause(500);
    delay.disable();
    longest[name] = delay.max / 1e6;
    console.log(`Done: ${name}`);
  }
  writeFileSync(report, JSON.stringify(longest));
}).timeout(600_000);
