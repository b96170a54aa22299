import { statSync } from 'node:fs';

const MIB = 2 ** 20;

/** Input past one of these is refused. docs/limits.md lists them for users. */
export const LIMITS = {
  recordBytes: 64 * MIB,
  decodedBytes: 32 * 1024 * MIB,
  /** Applies once `ratioFreeBytes` have been decoded. A log of one repeated line reaches about 350. */
  decodedRatio: 500,
  ratioFreeBytes: 64 * MIB,
  archiveEntries: 200_000,
  /** Of archives in archives, and of gzip in gzip. */
  nesting: 3,
} as const;

/** A file that cannot be read as text. Its message is the reason shown to the user. */
export class UnreadableError extends Error {}

/** Counts what one compressed file expands to, and throws once that is past a limit. */
export class DecodeBudget {
  private bytes = 0;
  private entries = 0;
  private layers = 0;
  private allowed: number | undefined;

  constructor(private readonly path: string) {}

  spend(bytes: number): void {
    this.allowed ??= Math.max(LIMITS.ratioFreeBytes, statSync(this.path).size * LIMITS.decodedRatio);
    this.bytes += bytes;
    if (this.bytes > LIMITS.decodedBytes) refuse(`expands to more than ${LIMITS.decodedBytes / 2 ** 30} GiB`);
    if (this.bytes > this.allowed) refuse(`expands to more than ${LIMITS.decodedRatio} times its size`);
  }

  addEntry(): void {
    if (++this.entries > LIMITS.archiveEntries) refuse(`holds more than ${LIMITS.archiveEntries} entries`);
  }

  unwrap(): void {
    if (++this.layers > LIMITS.nesting) refuse(`is compressed more than ${LIMITS.nesting} times over`);
  }

  /** A stage for `pipeline`. */
  readonly meter = (chunks: AsyncIterable<Buffer>) => metered(chunks, this);
}

async function* metered(chunks: AsyncIterable<Buffer>, budget: DecodeBudget): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    budget.spend(chunk.length);
    yield chunk;
  }
}

function refuse(reason: string): never {
  throw new UnreadableError(reason);
}
