import { inTurns, lineOfSpot, pictureOf, UserError, whyOf } from '../../facade';
import type { Feature } from '../context';
import { serveCursor } from './cursor';
import { serveFollow } from './follow';
import { serveNarrowing } from './narrow';
import { Pages } from './pages';

export const serveTimeline: Feature = (context) => {
  const { channel, workspace } = context;
  serveCursor(context, new Pages(context));
  serveNarrowing(context);
  serveFollow(context);
  channel.handle('prowlog/picture', async ({ uri, failure }) => {
    const run = await workspace.require({ uri }).complete();
    return inTurns(pictureOf.work(run, failure === undefined ? undefined : whyOf(run).diagnoses[failure]?.failure));
  });
  channel.handle('prowlog/spot', async ({ uri, spot }) => {
    const { file } = spot;
    const run = await workspace.require({ uri }).withFile(file);
    const log = run.readerOf(file);
    if (!log) throw new UserError(`${file} is no longer in its run.`);
    return workspace.link(run, { file, line: lineOfSpot(log, spot) });
  });
  return { referencesProvider: true };
};
