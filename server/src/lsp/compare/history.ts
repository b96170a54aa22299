import { historyOf, historyPageOf, withCauses, type History } from '../../facade';
import type { Context } from '../context';
import { readOptionsOf } from './progress';

export function serveHistory({ channel, connection, workspace }: Context): void {
  channel.handle('prowlog/history', async (params, signal) => {
    const { url, test, limit, progressToken } = params;
    const options = readOptionsOf(connection, progressToken, signal);
    const asked = url ?? (await workspace.require(params).complete());
    const found = await historyOf(workspace.prowlog, asked, { ...options, limit });
    const isAsked = (each: History['job']) => Number(each.test === test);
    const history = { ...found, tests: found.tests.toSorted((a, b) => isAsked(b) - isAsked(a)) };
    return historyPageOf(params.withCauses ? await withCauses(workspace.prowlog, history, options) : history);
  });
}
