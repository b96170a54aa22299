import { blockBytesFor } from '../formats/blocks';
import { ARCHIVE_ENDING, COMPRESSED_ENDING } from '../formats/packing';
import { inTurns } from '../turns';
import type { Engine } from './engine';
import { reasonOf, type ScanOutcome, type ScanRequest } from '../scan/scan-files';
import { shareStrings } from './shared-strings';
import { isWorthTwoThreads, scanOnTwoThreads } from './two-thread-scan';
import type { DiskFile } from './walk';

export type FileToRead = DiskFile & Pick<ScanRequest, 'unsaved' | 'spending'>;

/** What a queue asks of its owner. */
interface QueueOwner<File> {
  /** False once a newer version of the file is known. */
  isCurrent(file: File): boolean;
  /** Returns the members of an archive, which are read in turn. */
  store(file: File, outcome: ScanOutcome): File[];
  changed(): void;
}

const BATCH_BYTES = 1024 * 1024;
const BATCH_FILES = 200;
// What a small file costs beyond its bytes, and how far a compressed one is taken to expand.
const FILE_OVERHEAD_BYTES = 20_000;
const USUAL_RATIO = 15;
const COMPRESSED = new RegExp(`(?:${COMPRESSED_ENDING}|${ARCHIVE_ENDING})(?<!\\.tar)$`);

/** The job's metadata, or JUnit. */
export const holdsResults = (name: string) => /^[\w-]+\.json$|(?:^|\/)junit[^/]*\.xml$/.test(name);
const holdsVerdict = ({ name }: DiskFile) => holdsResults(name) || /^[^/]*build-log\.txt$/.test(name);
const costOf = ({ name, size }: DiskFile) => FILE_OVERHEAD_BYTES + size * (COMPRESSED.test(name) ? USUAL_RATIO : 1);

/** Decides which of a run's files are read when, and keeps the workers busy. */
export class ReadQueue<File extends FileToRead> {
  /** The next file is the last. */
  private waiting: File[] = [];
  private readonly running = new Map<readonly File[], Promise<void>>();
  private busyLanes = 0;
  /** While the user waits for a file, no other is begun. */
  private hurried = 0;
  /** About how many bytes the run holds. */
  private cost = 0;
  private readonly strings = new Map<string, string>();

  constructor(
    private readonly engine: Engine,
    private readonly owner: QueueOwner<File>,
  ) {}

  /** How many files are waiting or being read. */
  get size(): number {
    return this.waiting.length + [...this.running.keys()].flat().length;
  }

  /** Also drops the waiting files that are no longer current. */
  add(files: readonly File[]): void {
    const cost = files.reduce((sum, file) => sum + costOf(file), 0);
    this.cost = Math.max(this.cost, cost);
    this.engine.executor.expect(cost);
    const all = [...this.waiting, ...files];
    this.engine.discard(all.filter((file) => !this.owner.isCurrent(file)));
    // The verdict comes first. Then the largest, so that no worker is left with a big file at the end.
    const current = all.filter((file) => this.owner.isCurrent(file)).sort((a, b) => a.size - b.size);
    const first = new Set(current.filter(holdsVerdict));
    this.waiting = [...current.filter((file) => !first.has(file)), ...first];
    this.fillLanes();
    this.owner.changed();
  }

  /** Reads some files ahead of the rest. Resolves when they have been read. */
  async hurry(isWanted: (file: File) => boolean): Promise<void> {
    const wanted = this.waiting.filter(isWanted);
    if (wanted.length > 0) {
      this.waiting = this.waiting.filter((file) => !isWanted(file));
      this.hurried++;
      void this.readNow(wanted, () => this.hurried--);
    }
    await Promise.all([...this.running].flatMap(([files, running]) => (files.some(isWanted) ? [running] : [])));
  }

  async done(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
  }

  /** Returns the files that were still waiting. */
  clear(): File[] {
    return this.waiting.splice(0);
  }

  readNow(files: readonly File[], release?: () => void): Promise<void> {
    const running = this.scan(files).then(async (outcomes) => {
      await inTurns(shareStrings(outcomes, this.strings));
      const members = files.flatMap((file, index) =>
        this.owner.store(file, outcomes[index] ?? { unreadable: 'not read' }),
      );
      this.running.delete(files);
      release?.();
      if (members.length > 0) this.add(members);
      this.fillLanes();
      if (this.running.size === 0) this.strings.clear();
      this.owner.changed();
    });
    this.running.set(files, running);
    return running;
  }

  private fillLanes(): void {
    while (this.hurried === 0 && this.busyLanes < this.engine.executor.lanes && this.waiting.length > 0) {
      this.busyLanes++;
      void this.readNow(this.nextBatch(), () => this.busyLanes--);
    }
  }

  private nextBatch(): File[] {
    const batch: File[] = [];
    for (let bytes = 0, file; bytes < BATCH_BYTES && batch.length < BATCH_FILES && (file = this.waiting.pop());) {
      batch.push(file);
      bytes += file.size;
    }
    return batch;
  }

  /** If a worker dies, each of its files is tried again alone, so that only one that kills it is lost. */
  private async scan(files: readonly File[], isRetry = false): Promise<ScanOutcome[]> {
    const { executor, scratch } = this.engine;
    const requestFor = ({ name, path, unsaved, spending }: File): ScanRequest => ({
      name,
      path,
      unsaved,
      spending,
      blockBytes: blockBytesFor(this.cost),
      willCompare: executor.options.willCompare,
    });
    try {
      // A large file ends its batch.
      const last = files.at(-1);
      if (!last || !isWorthTwoThreads(executor, last.name, costOf(last), this.cost))
        return await executor.run('scanFiles', files.map(requestFor), scratch);
      const others = await executor.run('scanFiles', files.slice(0, -1).map(requestFor), scratch);
      return [...others, await scanOnTwoThreads(executor, requestFor(last), scratch)];
    } catch (error) {
      if (isRetry) return [{ unreadable: reasonOf(error) }];
      const outcomes: ScanOutcome[] = [];
      for (const file of files) outcomes.push(...(await this.scan([file], true)));
      return outcomes;
    }
  }
}
