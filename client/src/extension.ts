import type * as vscode from 'vscode';
import { registerAgentTools } from './agent';
import { registerColourCodes } from './colour-codes';
import { registerCompare } from './compare/index';
import { Context } from './context';
import { registerFetch } from './fetch/index';
import { registerHistory } from './history/index';
import { registerJump } from './jump';
import { registerOpenRun } from './open-run';
import { registerRecognition } from './recognise';
import { registerReport } from './report/index';
import { registerRestore } from './restore';
import { registerRunsView } from './runs-view';
import type { Server } from './server';
import { registerSignatures } from './signatures/index';
import { registerSlices } from './slices/index';
import { registerTimeline } from './timeline/index';
import { registerViews } from './views';
import { registerWhy } from './why/index';

// Restoring and recognition come last, since they may start the server.
const FEATURES = [
  registerViews,
  registerColourCodes,
  registerRunsView,
  registerOpenRun,
  registerJump,
  registerWhy,
  registerTimeline,
  registerFetch,
  registerReport,
  registerAgentTools,
  registerCompare,
  registerHistory,
  registerSignatures,
  registerSlices,
  registerRestore,
  registerRecognition,
];

/** The server is exposed for the editor tests. */
export function activate(extension: vscode.ExtensionContext): { server: Server } {
  const context = new Context(extension);
  for (const register of FEATURES) register(context);
  context.keep({ dispose: () => void context.server.stop() });
  return { server: context.server };
}
