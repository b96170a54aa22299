const MIB = 2 ** 20;

/** Input past one of these is refused. docs/limits.md lists them for users. */
export const LIMITS = {
  recordBytes: 64 * MIB,
  decodedBytes: 32 * 1024 * MIB,
  /** Applies once `ratioFreeBytes` have been decoded. A log of one repeated line reaches about 350. */
  decodedRatio: 500,
  ratioFreeBytes: 64 * MIB,
  archiveEntries: 200_000,
  /** Of archives in archives, and of a compressed file that is compressed again. */
  nesting: 3,
} as const;

/** A file that cannot be read as text. Its message is the reason shown to the user. */
export class UnreadableError extends Error {}

/** Plain data in shared memory, since the members of one archive are decoded on several threads. */
export interface Spending {
  /** The size of the outermost file. */
  readonly packedBytes: number;
  /** The bytes and the entries that have come out of it. */
  readonly totals: BigInt64Array;
}

export const spendingOf = (packedBytes: number): Spending => ({
  packedBytes,
  totals: new BigInt64Array(new SharedArrayBuffer(16)),
});

export function spendBytes({ packedBytes, totals }: Spending, bytes: number): void {
  const total = Number(Atomics.add(totals, 0, BigInt(bytes))) + bytes;
  if (total > LIMITS.decodedBytes) refuse(`expands to more than ${LIMITS.decodedBytes / 2 ** 30} GiB`);
  checkRatio(total, packedBytes);
}

export function checkRatio(bytes: number, packedBytes: number): void {
  if (bytes > Math.max(LIMITS.ratioFreeBytes, packedBytes * LIMITS.decodedRatio))
    refuse(`expands to more than ${LIMITS.decodedRatio} times its size`);
}

export function spendEntries({ totals }: Spending, entries: number): void {
  if (Number(Atomics.add(totals, 1, BigInt(entries))) + entries > LIMITS.archiveEntries)
    refuse(`holds more than ${LIMITS.archiveEntries} entries`);
}

export function refuse(reason: string): never {
  throw new UnreadableError(reason);
}
