import { byMoment, detached, type Entry } from './entry';

/** 1 runs forwards in time, and -1 backwards. */
export type Direction = 1 | -1;

// Blocks that overlap in time are open together. Past this many, each keeps a few entries and is read again for more.
const MOST_WHOLE = 400;
const FEW = 32;
const BATCH = 256;
// Entries of one instant leave together, so that copies meet, unless there are more than this.
const LARGEST_BATCH = 20_000;

interface OpenBlock {
  head: Entry;
  /** The next is the last. */
  readonly rest: Entry[];
  /** Present where `rest` stops short of the block's end. */
  readonly readAgain: (() => Entry[]) | undefined;
}

/** Merges blocks that are each in any order. The caller opens a block before it takes anything from that block's time. */
export class Merge {
  /** The block with the next entry is the last. */
  private readonly blocks: OpenBlock[] = [];
  private whole = 0;

  constructor(
    private readonly direction: Direction,
    private readonly mostWhole = MOST_WHOLE,
  ) {}

  private readonly compare = (a: Entry, b: Entry) => this.direction * byMoment(a, b);

  open(read: () => Entry[], after?: Entry): void {
    const all = after ? read().filter((entry) => this.compare(entry, after) > 0) : read();
    all.sort((a, b) => this.compare(b, a));
    const isWhole = this.whole < this.mostWhole;
    const rest = isWhole ? all : all.slice(-FEW).map(detached);
    const head = rest.pop();
    if (!head) return;
    if (isWhole) this.whole++;
    this.insert({ head, rest, readAgain: isWhole ? undefined : read });
  }

  /** The next entries that come before `horizon`, in the merge's order. Empty when there are no more. */
  take(horizon: number): Entry[] {
    const batch: Entry[] = [];
    for (let block; (block = this.blocks.at(-1)) && batch.length < LARGEST_BATCH;) {
      const { head, rest, readAgain } = block;
      if (this.direction * head.time >= this.direction * horizon) break;
      if (batch.length >= BATCH && head.time !== batch.at(-1)?.time) break;
      batch.push(head);
      this.blocks.pop();
      const next = rest.pop();
      if (next) {
        block.head = next;
        this.insert(block);
      } else if (readAgain) this.open(readAgain, head);
      else this.whole--;
    }
    return batch;
  }

  private insert(block: OpenBlock): void {
    let [low, high] = [0, this.blocks.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.compare((this.blocks[middle] ?? block).head, block.head) > 0) low = middle + 1;
      else high = middle;
    }
    this.blocks.splice(low, 0, block);
  }
}
