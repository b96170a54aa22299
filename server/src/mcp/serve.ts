import { finished } from 'node:stream/promises';
import { Toolbox } from '../agent/toolbox';
import type { Prowlog } from '../facade';
import type { ServerOptions } from './mcp-sdk';

/** Serves the tools on standard input and output, until the client closes the input. */
export async function serve(prowlog: Prowlog, options: ServerOptions): Promise<void> {
  const { serveOnStdio } = await import('./mcp-sdk');
  serveOnStdio(new Toolbox({ prowlog: () => prowlog, folder: () => process.cwd() }), options);
  await finished(process.stdin, { writable: false });
}
