import { detached, type Entry, type Moment } from './entry';
import type { Direction } from './merge';
import type { Timeline } from './timeline';

/** Where a page lies. With neither, it is the first; with both, they name the same point, and it lies around that. */
export interface PageAnchor {
  readonly before?: Moment | undefined;
  readonly after?: Moment | undefined;
  /** In place of both: the last page. */
  readonly isLast?: boolean;
}

/** The anchor of a page that holds what came before a time and some of what followed. */
export function around(time: number): PageAnchor {
  const moment = { time, file: '', line: 0 };
  return { before: moment, after: moment };
}

const PAGE_SIZE = 1000;

/** One page of a timeline, which can be shown while it fills. */
export class TimelinePage {
  hasEarlier: boolean;
  hasLater: boolean;
  isComplete = false;
  /** Why the page stops short, as when a file has vanished. */
  problem: string | undefined;
  private readonly earlier: Entry[] = [];
  private readonly later: Entry[] = [];

  constructor(
    readonly timeline: Timeline,
    readonly anchor: PageAnchor,
    private readonly size = PAGE_SIZE,
  ) {
    this.hasEarlier = anchor.after !== undefined && anchor.before === undefined;
    this.hasLater = anchor.before !== undefined && anchor.after === undefined;
  }

  get entries(): Entry[] {
    return [...this.earlier.toReversed(), ...this.later];
  }

  async fill(onMore: () => void = () => undefined, signal?: AbortSignal): Promise<this> {
    const { before, after, isLast } = this.anchor;
    const goesBack = before !== undefined || isLast === true;
    const gather = async (into: Entry[], most: number, direction: Direction, past: Moment | undefined) => {
      for await (const batch of this.timeline.read(direction, past, signal)) {
        const room = most - into.length;
        into.push(...batch.slice(0, room).map(detached));
        if (batch.length > room) return true;
        onMore();
      }
      return false;
    };
    try {
      if (after ?? !goesBack) this.hasLater = await gather(this.later, before ? this.size >>> 2 : this.size, 1, after);
      if (goesBack) this.hasEarlier = await gather(this.earlier, this.size - this.later.length, -1, before);
    } catch (error) {
      this.problem = (error as Error).message;
      throw error;
    } finally {
      this.isComplete = true;
    }
    return this;
  }
}
