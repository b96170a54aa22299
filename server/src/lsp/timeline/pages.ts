import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { documentOf, Timeline, TimelinePage, type Moment, type Run, type TimelineLine } from '../../facade';
import { TIMELINE_KIND, type TimelineLayout } from '../../protocol';
import type { Context } from '../context';
import { addressOf, pageUri } from './address';

const MOST_PAGES = 16;
/** A page that takes longer than this is shown as far as it has come. */
const PATIENCE_MS = 100;
const REDRAW_MS = 150;
const REOPENING_MS = 1000;

interface OpenPage {
  readonly page: TimelinePage;
  readonly filling: AbortController;
  /** Resolves when there is something to show. */
  readonly ready: Promise<unknown>;
  /** What the editor was last given, which lines are counted in. */
  shown?: { readonly lines: readonly TimelineLine[]; readonly isComplete: boolean };
}

/** The timeline documents that are open. Each is filled once, and shown as it fills. */
export class Pages {
  private readonly open = new LRUCache<string, OpenPage>({
    max: MOST_PAGES,
    dispose: ({ filling }) => filling.abort(),
  });

  constructor(private readonly context: Context) {
    const { workspace, channel, documents } = context;
    workspace.addView(TIMELINE_KIND, {
      content: async (_address, uri) => {
        const { lines } = draw(await this.pageAt(uri));
        return lines.map(({ text }) => text).join('\n');
      },
      placeOf: async (_address, line, uri) => (await this.linesOf(uri))[line]?.source,
    });
    channel.handle('prowlog/timelineLayout', async ({ uri }) => {
      const open = await this.pageAt(uri);
      // An editor ignores news of a document that it is still opening.
      if (open.page.isComplete) this.announce(uri, open);
      return this.layoutOf(open);
    });
    // Choosing a document's language closes and opens it.
    documents.onDidClose(({ document: { uri } }) => {
      setTimeout(() => documents.get(uri) ?? this.open.delete(uri), REOPENING_MS).unref();
    });
    workspace.on('change', () => this.refreshOutdated());
  }

  async linesOf(uri: string): Promise<readonly TimelineLine[]> {
    const open = await this.pageAt(uri);
    return (open.shown ?? draw(open)).lines;
  }

  /** After a change of the files, or of the clock's settings. */
  private refreshOutdated(): void {
    for (const [uri, { page }] of [...this.open]) {
      const { run } = page.timeline;
      const current = this.context.workspace.all.find(({ root }) => root === run.root)?.current;
      if (!current || current === run || current.pending.files > 0) continue;
      this.open.delete(uri);
      this.context.channel.notify('prowlog/contentChanged', { uri });
    }
  }

  private async pageAt(uri: string): Promise<OpenPage> {
    const open = this.open.get(uri) ?? this.begin(uri, await this.context.workspace.add(addressOf(uri).root).soFar());
    await open.ready;
    return open;
  }

  private begin(uri: string, run: Run): OpenPage {
    // Another request may have waited for the same run.
    const begun = this.open.get(uri);
    if (begun) return begun;
    const { channel } = this.context;
    const { query, anchor } = addressOf(uri).params;
    const page = new TimelinePage(new Timeline(run, query), anchor);
    const filling = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const redraw = () => {
      clearTimeout(timer);
      timer = undefined;
      this.announce(uri, open);
    };
    const redrawSoon = () => (timer ??= setTimeout(redraw, REDRAW_MS));
    const filled = page.fill(redrawSoon, filling.signal).then(redraw, (error: unknown) => {
      if (filling.signal.aborted) return;
      // The page itself tells of a file that cannot be read.
      if ((error as NodeJS.ErrnoException).code === undefined) channel.report(error);
      redraw();
    });
    const open: OpenPage = { page, filling, ready: Promise.race([filled, sleep(PATIENCE_MS)]) };
    this.open.set(uri, open);
    return open;
  }

  private announce(uri: string, { shown }: OpenPage): void {
    if (shown && !shown.isComplete) this.context.channel.notify('prowlog/contentChanged', { uri });
  }

  private layoutOf(open: OpenPage): TimelineLayout {
    const { lines, isComplete } = open.shown ?? draw(open);
    const { page } = open;
    const { before, after, isLast } = page.anchor;
    const failureLines = lines.flatMap(({ isFailure }, line) => (isFailure ? [line] : []));
    const anchored = before && after ? lineNearest(lines, after.time) : undefined;
    const turns = isComplete ? turnsOf(page) : [];
    return {
      lenses: [0, lines.length - 1].flatMap((line) => turns.map((turn) => ({ ...turn, line }))),
      sources: lines.map(({ source }) => (source ? this.context.workspace.link(page.timeline.run, source) : null)),
      failureLines,
      focus: anchored ?? ((before ?? isLast) ? lines.length - 1 : 0),
      isComplete,
    };
  }
}

function draw(open: OpenPage) {
  return (open.shown = { lines: documentOf(open.page), isComplete: open.page.isComplete });
}

/** The first of the lines that are nearest to a time. */
export function lineNearest(lines: readonly TimelineLine[], time: number): number | undefined {
  const distances = lines.map(({ source }) => (source ? Math.abs(source.time - time) : Infinity));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return least === Infinity ? undefined : distances.indexOf(least);
}

/** The pages next to one. At an edge of the window, they go on beyond it. */
function turnsOf({ timeline: { run, query }, entries, anchor, hasEarlier, hasLater }: TimelinePage) {
  const at = (time: number): Moment => ({ time, file: '', line: 0 });
  const keyOf = (moment: Moment | undefined, shift = 0) =>
    moment && { time: moment.time, file: moment.file, line: moment.line + shift };
  // Turning back from an empty page must bring the record that it was anchored to.
  const before = keyOf(entries[0]) ?? keyOf(anchor.after, 1) ?? anchor.before ?? at(query.from ?? 0);
  const after = keyOf(entries.at(-1)) ?? keyOf(anchor.before, -1) ?? anchor.after ?? at(query.to ?? 0);
  const earlier = [
    hasEarlier && { title: '$(arrow-up) Earlier', uri: pageUri(run.root, query, { before }) },
    hasEarlier && { title: 'First page', uri: pageUri(run.root, query) },
    !hasEarlier &&
      query.from !== undefined && {
        title: '$(arrow-up) Before this window',
        uri: pageUri(run.root, { ...query, from: undefined }, { before }),
      },
  ];
  const later = [
    hasLater && { title: '$(arrow-down) Later', uri: pageUri(run.root, query, { after }) },
    hasLater && { title: 'Last page', uri: pageUri(run.root, query, { isLast: true }) },
    !hasLater &&
      query.to !== undefined && {
        title: '$(arrow-down) After this window',
        uri: pageUri(run.root, { ...query, to: undefined }, { after }),
      },
  ];
  return [...earlier, ...later].filter((turn) => turn !== false);
}
