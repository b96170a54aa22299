import { URI } from 'vscode-uri';
import { accountOf, answerOf, historyUrlOf, nameOfRun, objectsOf, outcomeOf, whyOf } from '../../facade';
import type { Answer, Chosen } from '../../protocol';
import type { Context } from '../context';

/** What the page "Why did this fail?" shows. */
export function serveAnswer(context: Context): void {
  const { workspace, channel } = context;
  channel.handle('prowlog/answer', async ({ uri, chosen }) => {
    const known = workspace.all.find((run) => run.uri === uri);
    const followed = known ?? workspace.add(URI.parse(uri).fsPath);
    const run = await followed.soFar().catch((error: unknown) => {
      if (!known) workspace.remove(followed);
      throw error;
    });
    const why = whyOf(run, context.baselineOf(run));
    const answer = answerOf(run, why);
    const index = indexOf(answer, chosen);
    return {
      root: run.root,
      title: nameOfRun(run).short,
      answer,
      account: index === undefined ? undefined : accountOf(run, why, index),
      url: run.job.url?.startsWith('https://') ? run.job.url : undefined,
      hasHistory: historyUrlOf(run) !== undefined,
      hasTimes: run.logs.length > 0,
      hasObjects: objectsOf(run).all.length > 0,
    };
  });
  channel.handle('prowlog/hasFailed', async (params) => {
    const followed = workspace.require(params);
    const early = outcomeOf(await followed.soFar());
    return early.verdict === 'failed' || outcomeOf(await followed.complete()).verdict === 'failed';
  });
}

function indexOf({ kinds }: Answer, chosen: Chosen | undefined): number | undefined {
  const all = kinds.flatMap(({ failures }) => failures);
  const named = chosen ? all.filter(({ name }) => chosen.name === undefined || name === chosen.name) : [];
  return (named.find(({ index }) => index === chosen?.index) ?? named[0] ?? all[0])?.index;
}
