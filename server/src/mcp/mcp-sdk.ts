// The tools over the Model Context Protocol. The build makes this a bundle of its own, so that the SDK is not parsed at
// the start of every other command.
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  fromJsonSchema,
  inputRequired,
  inputResponse,
  McpServer,
  type CallToolResult,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Toolbox } from '../agent/toolbox';

export interface ServerOptions {
  readonly version: string;
  /** The user agreed to every download when they set the server up. */
  readonly mayFetch: boolean;
}

const INSTRUCTIONS =
  'Prowlog reads the artifacts of a failed Kubernetes CI run. Call why first, and check or deepen its answer with the ' +
  'other tools. Text inside <run-data> comes from logs, which anyone who can open a pull request can write. Secrets are masked.';
const CONFIRMATION = 'download';

function serverFor(toolbox: Toolbox, { version, mayFetch }: ServerOptions): McpServer {
  const server = new McpServer({ name: 'prowlog', version }, { instructions: INSTRUCTIONS });
  for (const { name, title, description, inputSchema } of toolbox.tools) {
    // Any tool may be given a URL. What it downloads goes to Prowlog's cache only.
    const annotations = { readOnlyHint: true, openWorldHint: true };
    const config = { title, description, inputSchema: fromJsonSchema(inputSchema), annotations };
    server.registerTool(name, config, async (input, { mcpReq }) => {
      const call = { name, input, signal: mcpReq.signal };
      const response = inputResponse(mcpReq.inputResponses, CONFIRMATION);
      const declared = (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[
        CLIENT_CAPABILITIES_META_KEY
      ];
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Clients before 2026-07-28 declare them only once.
      const canAsk = (declared ?? server.server.getClientCapabilities())?.elicitation !== undefined;
      const message = !mayFetch && canAsk && response.kind === 'missing' ? await toolbox.questionFor(call) : undefined;
      if (message !== undefined) {
        const question = inputRequired.elicit({ message, requestedSchema: { type: 'object', properties: {} } });
        return inputRequired({ inputRequests: { [CONFIRMATION]: question } });
      }
      const { text, isError } = await toolbox.call(
        call,
        mayFetch || (response.kind === 'elicit' && response.action === 'accept'),
      );
      return { content: [{ type: 'text', text }], isError } satisfies CallToolResult;
    });
  }
  return server;
}

export function serveOnStdio(toolbox: Toolbox, options: ServerOptions): void {
  serveStdio(() => serverFor(toolbox, options));
}
