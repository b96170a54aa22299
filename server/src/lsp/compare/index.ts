import { ProgressType } from 'vscode-languageserver/node';
import { findPatterns, historyUrlOf, patternsPage, patternsReport } from '../../facade';
import type { PatternProgress } from '../../protocol';
import type { Context, Feature } from '../context';
import { Baselines } from './baselines';
import { serveComparison } from './comparison';
import { serveFilePairs } from './file-pairs';
import { markedTextOf, LAYOUT } from '../marks';

export const serveCompare: Feature = (context) => {
  const { channel, workspace } = context;
  const baselines = new Baselines(context);
  serveComparison(context, baselines);
  serveFilePairs(context, baselines);
  servePatterns(context);

  channel.handle('prowlog/origin', async (params) => {
    const followed = workspace.require(params);
    const run = await followed.withFile('prowjob.json');
    const green = baselines.greenOf(followed);
    const baseline = green && workspace.summaryOf(green).name;
    return { uri: followed.uri, name: run.name, job: run.job.name, historyUrl: historyUrlOf(run), baseline };
  });
  channel.handle('prowlog/clearBaseline', (params) => {
    const followed = workspace.require(params);
    const hadOne = baselines.greenOf(followed) !== undefined;
    baselines.set(followed, undefined);
    return hadOne;
  });
  return {};
};

function servePatterns({ channel, connection, workspace }: Context): void {
  channel.handle('prowlog/patterns', async ({ locations, limit, maskSecrets, progressToken }, signal) => {
    const onProgress = (done: number, total: number) => {
      if (progressToken !== undefined)
        void connection.sendProgress(new ProgressType<PatternProgress>(), progressToken, { done, total });
    };
    const found = await findPatterns(workspace.prowlog, locations, { limit, onProgress, signal });
    return { ...markedTextOf(patternsPage(found, LAYOUT)), report: patternsReport(found, { maskSecrets }) };
  });
}
