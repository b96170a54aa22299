import { historyUrlOf, nameOfRun } from '../../facade';
import type { Feature } from '../context';
import { Baselines } from './baselines';
import { serveComparison } from './comparison';
import { serveFilePairs } from './file-pairs';
import { serveHistory } from './history';
import { servePatterns } from './patterns';

export const serveCompare: Feature = (context) => {
  const { channel, workspace } = context;
  const baselines = new Baselines(context);
  serveComparison(context, baselines);
  serveFilePairs(context, baselines);
  servePatterns(context);
  serveHistory(context);

  channel.handle('prowlog/origin', async (params) => {
    const followed = workspace.require(params);
    const run = await followed.withFile('prowjob.json');
    const green = baselines.greenOf(followed);
    const baseline = green && workspace.summaryOf(green).name;
    return {
      uri: followed.uri,
      name: nameOfRun(run).short,
      job: run.job.name,
      historyUrl: historyUrlOf(run),
      baseline,
    };
  });
  channel.handle('prowlog/clearBaseline', (params) => {
    const followed = workspace.require(params);
    const hadOne = baselines.greenOf(followed) !== undefined;
    baselines.set(followed, undefined);
    return hadOne;
  });
  return {};
};
