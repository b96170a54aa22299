// Long work that lets a server answer meanwhile. The command line does the same work at once.
import { setImmediate as nextTurn } from 'node:timers/promises';

/** Work that may be paused at each `yield`. What lies between two should take a few milliseconds at most. */
export type Work<T = void> = Generator<undefined, T, undefined>;

/** How long work may keep a request waiting. An answer takes a few turns of the event loop to go out. */
const TURN_MS = 4;

/** The time that one piece of work has held the thread. */
export class Turn {
  private began = performance.now();

  get isOver(): boolean {
    return performance.now() - this.began > TURN_MS;
  }

  /** Lets whatever is waiting go first, if this turn is over. */
  async giveWay(signal?: AbortSignal): Promise<void> {
    if (this.isOver) this.began = await nextTurn().then(() => performance.now());
    signal?.throwIfAborted();
  }
}

export function atOnce<T>(work: Work<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

export async function inTurns<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
  for (const turn = new Turn(); ;) {
    const next = work.next();
    if (next.done) return next.value;
    if (turn.isOver) await turn.giveWay(signal);
  }
}

/** A function that answers at once. Its `work` gives the same answer, and can be paused. */
export function pausable<Args extends unknown[], T>(work: (...args: Args) => Work<T>) {
  return Object.assign((...args: Args) => atOnce(work(...args)), { work });
}

/** `Array.map`, with a pause after each item. */
export function* mapping<T, U>(items: Iterable<T>, map: (item: T) => U): Work<U[]> {
  const mapped: U[] = [];
  for (const item of items) {
    mapped.push(map(item));
    yield;
  }
  return mapped;
}

/** `Array.flatMap`, with a pause after each item. */
export function* flatMapping<T, U>(items: Iterable<T>, map: (item: T) => readonly U[]): Work<U[]> {
  const mapped: U[] = [];
  for (const item of items) {
    for (const each of map(item)) mapped.push(each);
    yield;
  }
  return mapped;
}

/** Work that is done once. Whoever needs its result takes it up where it was left. */
export class SharedWork<T> {
  private underWay: Work<T> | undefined;
  private done: { readonly value: T } | undefined;

  constructor(private readonly begin: () => Work<T>) {}

  get result(): T {
    return this.done ? this.done.value : atOnce(this.work());
  }

  *work(): Work<T> {
    while (!this.done) {
      const work = this.underWay ?? this.begin();
      // Work that throws is begun anew by the next who asks.
      this.underWay = undefined;
      const next = work.next();
      if (next.done) this.done = next;
      else {
        this.underWay = work;
        yield;
      }
    }
    return this.done.value;
  }
}
