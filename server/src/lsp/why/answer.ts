import { URI } from 'vscode-uri';
import {
  accountOf,
  answerOf,
  historyUrlOf,
  inTurns,
  nameOfRun,
  objectsOf,
  outcomeOf,
  UserError,
  whyOf,
} from '../../facade';
import type { Answer, Chosen } from '../../protocol';
import type { Context } from '../context';

/** What the page "Why did this fail?" shows. */
export function serveAnswer(context: Context): void {
  const { workspace, channel } = context;
  channel.handle('prowlog/answer', async ({ uri, chosen, reopens }) => {
    const known = workspace.all.find((run) => run.uri === uri);
    if (!known && !reopens) throw new UserError('The run has been closed.');
    const followed = known ?? workspace.add(URI.parse(uri).fsPath);
    const run = await followed.soFar().catch((error: unknown) => {
      if (!known) workspace.remove(followed);
      throw error;
    });
    const why = await inTurns(whyOf.work(run, context.baselineOf(run)));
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
    if (outcomeOf(await followed.soFar()).verdict === 'failed') return true;
    const run = await followed.complete();
    const { verdict, diagnoses } = whyOf(run, context.baselineOf(run));
    // Whoever opens one log wants to read it.
    const isAmiss = run.files.length > 1 && diagnoses[0]?.suspects[0]?.confidence === 'likely';
    return verdict === 'failed' || (verdict === 'unknown' && isAmiss);
  });
}

function indexOf({ kinds }: Answer, chosen: Chosen | undefined): number | undefined {
  const all = kinds.flatMap(({ failures }) => failures);
  const named = chosen ? all.filter(({ name }) => chosen.name === undefined || name === chosen.name) : [];
  return (named.find(({ index }) => index === chosen?.index) ?? named[0] ?? all[0])?.index;
}
