import { Command } from 'commander';
import { version } from '../../../package.json';
import { addAt } from './at';
import { addCompare } from './compare';
import { addFetch } from './fetch';
import { addHistory } from './history';
import { addMcp } from './mcp';
import { addObjects } from './objects';
import { warn } from './output';
import { addScan } from './scan';
import { exitOnSignals } from './signals';
import { addTimeline } from './timeline';
import { addWhy } from './why';

const program = new Command('prowlog')
  .description(
    'Find out why a Kubernetes CI job failed. A RUN is a folder, a file, an archive, a Prow URL, or - for standard input.',
  )
  .version(version)
  .showHelpAfterError('(add --help for usage)');

for (const add of [addWhy, addScan, addAt, addTimeline, addObjects, addCompare, addHistory, addFetch, addMcp])
  add(program);

program
  .command('lsp')
  .description('serve the Language Server Protocol on standard input and output')
  // Editors add flags of their own, such as --stdio and --clientProcessId.
  .allowUnknownOption()
  .allowExcessArguments()
  .action(async () => (await import('../lsp/server')).serve(process.stdin, process.stdout));

// A reader such as `head` has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
exitOnSignals();

program.parseAsync().catch((error: unknown) => {
  warn(error instanceof Error ? error.message : String(error));
  if (process.env['PROWLOG_DEBUG']) console.error(error);
  process.exitCode = 1;
});
