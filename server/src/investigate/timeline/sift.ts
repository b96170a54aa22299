import type { Run } from '../../run/run';
import type { RunFile } from '../../run/run-file';
import { groupBy } from '../../group';

export interface BlockRef {
  readonly file: RunFile;
  readonly index: number;
}

// The first results wait for one small batch; later batches are large, to spread the cost of a task.
const FIRST_BATCH = 64;
const LARGEST_BATCH = 1024;
// Reading a file this small costs less than asking a worker about it.
const SMALL_FILE = 16_384;

export interface Sifted<T> {
  readonly kept: readonly T[];
  /** The first block that has not been looked at. */
  readonly next: T | undefined;
}

/** The blocks that may hold one of the words, in the order given. Workers look one batch ahead. */
export async function* sift<T extends BlockRef>(
  run: Run,
  blocks: readonly T[],
  wordsFor: (file: RunFile) => readonly string[],
): AsyncGenerator<Sifted<T>> {
  const begin = (start: number, size: number) => {
    const kept = siftBatch(run, blocks.slice(start, start + size), wordsFor);
    // A reader that stops early never awaits the batch ahead.
    kept.catch(() => undefined);
    return { kept, end: start + size, size };
  };
  for (let batch = begin(0, FIRST_BATCH); ;) {
    const [kept, next] = [await batch.kept, blocks[batch.end]];
    if (next) batch = begin(batch.end, Math.min(LARGEST_BATCH, 2 * batch.size));
    yield { kept, next };
    if (!next) return;
  }
}

async function siftBatch<T extends BlockRef>(
  run: Run,
  batch: readonly T[],
  wordsFor: (file: RunFile) => readonly string[],
): Promise<T[]> {
  const byFile = groupBy(batch, ({ file }) => file);
  const found = await Promise.all(
    [...byFile].map(([file, blocks]) => blocksThatMayHold(run, file, blocks, wordsFor(file))),
  );
  const kept = new Set(found.flat());
  return batch.filter((block) => kept.has(block));
}

/** Of some blocks of one file, those that a worker finds one of the words in. All of a small file are given. */
export async function blocksThatMayHold<T extends Pick<BlockRef, 'index'>>(
  run: Run,
  file: RunFile,
  blocks: readonly T[],
  words: readonly string[],
): Promise<readonly T[]> {
  if (file.scan.bytes <= SMALL_FILE || blocks.length === 0) return blocks;
  const extents = blocks.flatMap(({ index }) => file.scan.blocks[index] ?? []);
  const positions = await run.engine.executor.run('findMentions', file.source, extents, words);
  return positions.flatMap((position) => blocks[position] ?? []);
}
