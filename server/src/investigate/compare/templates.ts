import pLimit from 'p-limit';
import { isMetadata } from '../../run/job';
import { perRun, type Run } from '../../run/run';
import { byCodePoint, type RunFile } from '../../run/run-file';
import { isDataFile, type FileTemplates } from '../../scan/templates';

const BATCH_BYTES = 2 ** 20;

export type Templates = ReadonlyMap<RunFile, FileTemplates>;

/** Dumps, reports and metadata are compared by what they say, and not line by line. */
export const isLog = ({ name, scan }: RunFile) => !scan.structure.isDocument && !isMetadata(name) && !isDataFile(name);

const countedOf = perRun(() => new Map<RunFile, FileTemplates>());

/** Reads once more each log that the scan did not count, and keeps the counts with the run. */
export async function templatesOf(run: Run, signal?: AbortSignal): Promise<Templates> {
  const counted = countedOf(run);
  const { executor } = run.engine;
  for (const file of run.files) if (file.scan.templates && isLog(file)) counted.set(file, file.scan.templates);
  const due = run.files.filter((file) => isLog(file) && !counted.has(file));
  await pLimit(executor.lanes).map(inBatches(due), async (batch) => {
    signal?.throwIfAborted();
    const results = await executor.run(
      'countTemplates',
      batch.map(({ source }) => source),
    );
    results.forEach((result, index) => batch[index] && counted.set(batch[index], result));
  });
  // In order of name, whichever worker finished first.
  return new Map([...counted].sort(([a], [b]) => byCodePoint(a.name, b.name)));
}

function inBatches(files: readonly RunFile[]): RunFile[][] {
  const batches: RunFile[][] = [];
  let bytes = Infinity;
  for (const file of files.toSorted((a, b) => b.scan.bytes - a.scan.bytes)) {
    if (bytes >= BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(file);
    bytes += file.scan.bytes;
  }
  return batches;
}
