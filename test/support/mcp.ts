import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI } from './cli';

interface Options {
  args?: string[];
  env?: Record<string, string>;
  /** The user's answer to a question. Without it, the client cannot ask. */
  confirm?: (question: string) => boolean;
  /** More options of the SDK's client. */
  client?: object;
}

/** The SDK's own client, connected to the built `prowlog mcp`. */
export async function connectMcp({ args = [], env = {}, confirm, client: more }: Options = {}) {
  const capabilities = confirm ? { elicitation: { form: {} } } : {};
  const client = new Client({ name: 'test', version: '1' }, { capabilities, ...more });
  if (confirm) {
    client.setRequestHandler('elicitation/create', ({ params }) =>
      confirm(params.message) ? { action: 'accept', content: {} } : { action: 'decline' },
    );
  }
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', ...args],
      env: { ...process.env, ...env },
    }),
  );
  /** A tool's answer. An error is thrown. */
  async function call(name: string, input: object): Promise<string> {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } });
    const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    if (isError) throw new Error(text);
    return text;
  }
  return { client, call };
}
