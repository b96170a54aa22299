import type { Command } from 'commander';
import { version } from '../../../package.json';
import { withProwlog } from './context';
import { addSignatureOptions, type SignatureOptions } from './signatures';

export function addMcp(program: Command): void {
  const command = program
    .command('mcp')
    .description('serve tools for an agent over the Model Context Protocol, on standard input and output')
    .option('--allow-fetch', 'download the Prow runs that the agent names, without asking each time');
  addSignatureOptions(command).action((options: SignatureOptions & { allowFetch?: boolean }) =>
    withProwlog(options, async (prowlog) => {
      const { serve } = await import('../mcp/serve');
      await serve(prowlog, { version, mayFetch: options.allowFetch === true });
    }),
  );
}
