import { findPatterns, patternsPage, patternsReport, withRunAsItIsNow, type Patterns, type Run } from '../../facade';
import type { PatternsPage } from '../../protocol';
import type { Context } from '../context';
import { LAYOUT, markedTextOf } from '../marks';
import { readOptionsOf } from './progress';

interface OpenPage {
  patterns: Patterns;
  readonly maskSecrets: boolean;
  /** The snapshots of open runs that it is known to be up to date with. */
  readonly seen: WeakSet<Run>;
}

const pageOf = ({ patterns, maskSecrets }: OpenPage): PatternsPage => ({
  ...markedTextOf(patternsPage(patterns, LAYOUT)),
  report: patternsReport(patterns, { maskSecrets }),
});

/** Finds patterns, and keeps each page up to date with those of its runs that are open. That needs no request. */
export function servePatterns({ channel, connection, workspace }: Context): void {
  const pages = new Map<string, OpenPage>();
  const readRuns = () => workspace.all.flatMap(({ current }) => (current?.pending.files === 0 ? [current] : []));

  channel.handle('prowlog/patterns', async ({ id, locations, limit, maskSecrets, progressToken }, signal) => {
    const seen = new WeakSet(readRuns());
    const options = { ...readOptionsOf(connection, progressToken, signal), limit };
    const page = { patterns: await findPatterns(workspace.prowlog, locations, options), maskSecrets, seen };
    pages.set(id, page);
    return pageOf(page);
  });
  channel.handle('prowlog/forgetPatterns', ({ id }) => pages.delete(id));

  workspace.on('change', () => {
    for (const [id, page] of pages) {
      const isNews = (run: Run) => !page.seen.has(run) && page.patterns.digests.some(({ root }) => root === run.root);
      const changed = readRuns().filter(isNews);
      if (changed.length === 0) continue;
      for (const run of changed) page.seen.add(run);
      page.patterns = changed.reduce(withRunAsItIsNow, page.patterns);
      channel.notify('prowlog/patternsChanged', { id, page: pageOf(page) });
    }
  });
}
