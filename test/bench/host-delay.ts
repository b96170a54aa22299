// editor: { workspace: none }
// Runs in the extension host, and writes down the longest that each step kept it from its event loop.
import { writeFileSync } from 'node:fs';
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
  'turning pages': () => repeat(6, 'prowlog.nextPage'),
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

/** The longest gap between ticks, and the most CPU time in one, which a busy machine does not stretch. */
async function longestGap(step: () => PromiseLike<unknown>) {
  const longest = { ms: 0, cpuMs: 0 };
  let [time, cpu] = [performance.now(), process.cpuUsage()];
  const ticker = setInterval(() => {
    const { user, system } = process.cpuUsage(cpu);
    longest.ms = Math.max(longest.ms, performance.now() - time);
    longest.cpuMs = Math.max(longest.cpuMs, (user + system) / 1000);
    [time, cpu] = [performance.now(), process.cpuUsage()];
  }, 1);
  await step();
  await pause(500);
  clearInterval(ticker);
  return longest;
}

it('works through a long log', async () => {
  // Loading this and other extensions is the editor's work, and the same for any file.
  await vscode.extensions.getExtension('prowlog.prowlog').activate();
  await pause(3000);
  const longest = {};
  for (const [name, step] of Object.entries(STEPS)) longest[name] = await longestGap(step);
  writeFileSync(report, JSON.stringify(longest));
}).timeout(600_000);
