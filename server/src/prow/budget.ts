import { posix } from 'node:path';
import { isOnDisk, type Entry } from './ledger';
import { FIRST, type Staged } from './plan';

/** Logs unpack to 10 or 20 times their size. One file that unpacks to far more says nothing of the others. */
const MOST_EXPECTED_GROWTH = 20;

export interface Wanted extends Staged<Entry> {
  /** The bytes that it takes on disk or, if it is not there yet, is expected to. */
  cost: number;
}

/**
 * Shares out a number of bytes on disk. A listing gives only stored sizes, and gzip hides the rest, so files are
 * chosen by an estimate and then charged for what they really write.
 */
export class Budget {
  private readonly charges = new Map<Entry, number>();
  private charged = 0;

  constructor(
    readonly bytes: number,
    private readonly isEncoded: (entry: Entry) => boolean,
  ) {}

  /** The files that fit, in the order in which they get the budget: by stage, then those on disk, then smaller ones. */
  choose(staged: Staged<Entry>[]): Wanted[] {
    const costOf = this.estimatorFor(staged.map(({ item }) => item));
    const all = staged.map(({ item, stage }) => ({ item, stage, cost: costOf(item) }));
    if (this.bytes === Infinity) return all;
    const rank = ({ item, cost }: Wanted) => (isOnDisk(item) ? -1 : cost);
    const hasOverflowed = ({ item }: Wanted) => item.overflowed !== undefined && item.overflowed >= this.bytes;
    // Unpacked sizes are only estimates. Until some file has really outgrown the budget, a file that is merely expected
    // to do so is still tried, with the room that is left.
    const trustsEstimates = all.some(hasOverflowed);
    let room = this.bytes - this.charged;
    return all
      .sort((a, b) => a.stage - b.stage || rank(a) - rank(b))
      .flatMap((wanted) => {
        const { item, stage } = wanted;
        if (stage <= FIRST || this.charges.has(item)) return wanted;
        const cost = isOnDisk(item) || trustsEstimates ? wanted.cost : Math.max(item.size, Math.min(wanted.cost, room));
        if (!isOnDisk(item) && (cost > room || hasOverflowed(wanted))) return [];
        room -= cost;
        return { item, stage, cost };
      });
  }

  hasRoomFor(bytes: number): boolean {
    return this.charged + bytes <= this.bytes;
  }

  /** Replaces the file's earlier charge. */
  charge(entry: Entry, bytes: number): void {
    this.charged += bytes - this.chargeOf(entry);
    this.charges.set(entry, bytes);
  }

  refund(entry: Entry): void {
    this.charged -= this.chargeOf(entry);
    this.charges.delete(entry);
  }

  chargeOf(entry: Entry): number {
    return this.charges.get(entry) ?? 0;
  }

  /** A file is expected to grow as those on disk with its extension and encoding did. */
  private estimatorFor(entries: Entry[]): (entry: Entry) => number {
    const kindOf = (entry: Entry) => `${this.isEncoded(entry)}${posix.extname(entry.name)}`;
    const totals = new Map<string, { stored: number; unpacked: number }>();
    for (const entry of entries.filter(isOnDisk)) {
      const { stored = 0, unpacked = 0 } = totals.get(kindOf(entry)) ?? {};
      totals.set(kindOf(entry), { stored: stored + entry.size, unpacked: unpacked + (entry.copy?.size ?? 0) });
    }
    return (entry) => {
      if (isOnDisk(entry)) return entry.copy?.size ?? 0;
      const { stored = 0, unpacked = 0 } = totals.get(kindOf(entry)) ?? {};
      return Math.round(entry.size * (unpacked > stored ? Math.min(unpacked / stored, MOST_EXPECTED_GROWTH) : 1));
    };
  }
}
