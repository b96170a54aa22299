import type { Executor } from './executor';
import type { ScanOutcome, ScanRequest } from '../scan/scan-files';

const LEAST_BYTES = 24_000_000;

/** Whether one file is most of a large run, and may be a report or a dump. A program's log has no structure to read. */
export const isWorthTwoThreads = (executor: Executor, name: string, bytes: number, runBytes: number) =>
  executor.lanes > 1 && bytes > Math.max(LEAST_BYTES, runBytes / 2) && !/\.log\b/.test(name);

/**
 * Reads a file's tests or objects on one thread while another scans its records. A report cannot be cut into ranges,
 * since what a line means depends on all that came before it.
 */
export async function scanOnTwoThreads(
  executor: Executor,
  request: ScanRequest,
  scratch: string,
): Promise<ScanOutcome> {
  const decoded = await executor.run('decodeFile', request, scratch);
  if (!('source' in decoded)) return decoded;
  const [outcome, read] = await Promise.all([
    executor.run('scanDecoded', decoded, { ...request, skipsStructure: true }),
    executor.run('readStructure', decoded.source, request.blockBytes),
  ]);
  if (!('scan' in outcome)) return outcome;
  // A file that is being written may have grown between the two.
  if (read?.lines !== outcome.scan.lineCount) return executor.run('scanDecoded', decoded, request);
  return { ...outcome, scan: { ...outcome.scan, structure: read.structure } };
}
