// What the commands that read many runs share.
import { InvalidArgumentError } from 'commander';
import { count, type ReadOptions } from '../facade';
import { terminalWidth } from './output';

export const MOST_LISTED = 12;
const MOST_RUNS = 500;

export function parseRunCount(written: string): number {
  const runs = Number(written);
  if (Number.isInteger(runs) && runs >= 1 && runs <= MOST_RUNS) return runs;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_RUNS}.`);
}

export const layoutFor = ({ all }: { readonly all?: boolean }) => ({
  width: terminalWidth(),
  most: all ? Infinity : MOST_LISTED,
});

/** Shows progress on one line of standard error, if that is a terminal. */
export function showingProgress<T>(read: (options: ReadOptions) => Promise<T>): Promise<T> {
  const status = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const onProgress = (done: number, total: number) => status(`Read ${done} of ${count(total, 'run')}`);
  return read({ onProgress }).finally(() => status(''));
}
