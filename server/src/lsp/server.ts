import { createConnection, TextDocumentSyncKind, type ServerCapabilities } from 'vscode-languageserver/node';
import { serveAgent } from './agent';
import { serveCompare } from './compare/index';
import { serveDiagnostics } from './diagnostics';
import { serveFetch } from './fetch/index';
import { serveHover } from './hover';
import { serveJumps } from './jumps';
import { serveOutline } from './outline';
import { serveReport } from './report/index';
import { serveRuns } from './runs';
import { Session } from './session';
import { serveSignatures } from './signatures/index';
import { serveSlices } from './slices/index';
import { serveTimeline } from './timeline/index';
import { serveTree } from './tree/index';
import { serveWhy } from './why/index';

// Signatures come before runs, so that the first scan already has a team's own.
const FEATURES = [
  serveSignatures,
  serveRuns,
  serveDiagnostics,
  serveHover,
  serveJumps,
  serveOutline,
  serveTree,
  serveSlices,
  serveWhy,
  serveTimeline,
  serveCompare,
  serveFetch,
  serveReport,
  serveAgent,
];

export function serve(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): void {
  const connection = createConnection(input, output);
  const session = new Session(connection);
  const capabilities: ServerCapabilities = {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
  for (const feature of FEATURES) Object.assign(capabilities, feature(session));
  connection.onInitialize(async (params) => {
    await session.initialize(params);
    return { capabilities, serverInfo: { name: 'Prowlog' } };
  });
  connection.onShutdown(() => session.workspace.prowlog.dispose());
  process.on('unhandledRejection', session.channel.report);
  process.on('exit', () => session.workspace.prowlog.engine.removeScratch());
  connection.listen();
}
