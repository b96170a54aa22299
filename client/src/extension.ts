import type * as vscode from 'vscode';
import { registerCompare } from './compare/index';
import { Context } from './context';
import { registerEmphasis } from './emphasis';
import { registerFetch } from './fetch/index';
import { registerJump } from './jump';
import { registerOpenRun } from './open-run';
import { registerRecognition } from './recognise';
import { registerReport } from './report/index';
import { registerRunsView } from './runs-view';
import type { Server } from './server';
import { registerSignatures } from './signatures/index';
import { registerSlices } from './slices/index';
import { registerTimeline } from './timeline/index';
import { registerViews } from './views';
import { registerWhy } from './why/index';

// Recognition comes last, since it may start the server.
const FEATURES = [
  registerViews,
  registerEmphasis,
  registerRunsView,
  registerOpenRun,
  registerJump,
  registerWhy,
  registerTimeline,
  registerFetch,
  registerReport,
  registerCompare,
  registerSignatures,
  registerSlices,
  registerRecognition,
];

/** The server is exposed for the editor tests. */
export function activate(extension: vscode.ExtensionContext): { server: Server } {
  const context = new Context(extension);
  for (const register of FEATURES) register(context);
  context.keep({ dispose: () => void context.server.stop() });
  return { server: context.server };
}
