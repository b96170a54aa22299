import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { CLI } from './cli';

/** An LSP client of the built server. With `isExtension: false` it stands for another editor. */
export async function startServer(folder: string | undefined, settings = {}, env = {}) {
  const child = spawn(process.execPath, [CLI, 'lsp', '--stdio'], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const diagnostics = new Map();
  const errors: string[] = [];
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (params) => void diagnostics.set(params.uri, params.diagnostics),
  );
  connection.onNotification('window/logMessage', ({ type, message }) => void (type === 1 && errors.push(message)));
  connection.onRequest('client/registerCapability', () => null);
  connection.listen();
  const uriOf = (file: string) => URI.file(join(folder ?? '', file)).toString();
  const { capabilities } = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: folder ? uriOf('') : null,
    capabilities: { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } },
    initializationOptions: { isExtension: true, ...settings },
  });
  await connection.sendNotification('initialized', {});
  return {
    child,
    connection,
    capabilities,
    /** The latest of each document, by URI. */
    diagnostics,
    uriOf,
    request: (method: string, params) => connection.sendRequest(method, params),
    /** Opens a file of the folder, and answers with a way to find positions in it. */
    async open(file: string, text = readFileSync(join(folder ?? '', file), 'utf8'), languageId = 'prowlog') {
      const uri = file.includes(':') ? file : uriOf(file);
      await connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, languageId, version: 1, text },
      });
      const lines = text.split(/\r\n?|\n/);
      const at = (words: string) => {
        const line = lines.findIndex((each) => each.includes(words));
        if (line < 0) throw new Error(`${file} has no line with ${words}`);
        return { textDocument: { uri }, position: { line, character: lines[line].indexOf(words) + 1 } };
      };
      return { uri, lines, at };
    },
    changedOnDisk: (file: string) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(file), type: 2 }] }),
    /** Fails if the server logged an error meanwhile. */
    async stop() {
      await connection.sendRequest('shutdown');
      await Promise.all([connection.sendNotification('exit'), once(child, 'exit')]);
      connection.dispose();
      if (errors.length > 0) throw new Error(`The server logged errors:\n${errors.join('\n')}`);
    },
  };
}

/** Runs `use` with a server, and stops the server whatever happens. */
export async function withServer(folder: string | undefined, use, settings = {}, env = {}) {
  const server = await startServer(folder, settings, env);
  try {
    await use(server);
  } finally {
    await server.stop();
  }
}

/** Waits until `check` neither throws nor answers with nothing, and gives its answer. */
export async function until<T>(check: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (let tries = 1200; ; tries--) {
    try {
      const answer = await check();
      if (answer && !(Array.isArray(answer) && answer.length === 0)) return answer;
      throw new Error(`Never came true: ${String(check)}`);
    } catch (error) {
      if (tries === 0) throw error;
    }
    await sleep(25);
  }
}
