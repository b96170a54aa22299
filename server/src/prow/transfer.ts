import type { BucketAddress } from './address';
import { downloadObject } from './download';
import { ProwError } from './errors';
import { NOT_FETCHED_YET, type RunFolder } from './folder';
import { isOnDisk, type Entry } from './ledger';
import { FIRST, schedule, type Plan, type RunFile, type Schedule } from './plan';
import type { Storage } from './storage';
import type { StoredObject } from './stores/store';
import type { Progress } from './types';

interface TransferOptions {
  storage: Storage;
  bucket: BucketAddress;
  folder: RunFolder;
  plan: Plan<Entry>;
  budgetBytes: number;
  maxDecodedBytes: number;
  onFile: (file: RunFile) => void;
  /** Ends the whole fetch. */
  stop: AbortController;
}

const CONCURRENCY = 64;
/** This many failures in a row mean that the network or the bucket is gone, and the rest would fail too. */
const MAX_FAILURES_IN_A_ROW = 24;

/** Downloads listed objects in the order of a plan, which may change on the way. */
export class Transfer {
  readonly failures = new Map<Entry, ProwError>();
  downloaded = 0;
  private readonly objects = new Map<Entry, StoredObject>();
  private readonly active = new Map<Entry, { stage: number; bytes: number; done: Promise<void> }>();
  private wanted: Schedule<Entry>['wanted'] = [];
  private next = 0;
  private plan: Plan<Entry>;
  private listed = false;
  private failuresInARow = 0;

  constructor(private readonly options: TransferOptions) {
    this.plan = options.plan;
  }

  get entries(): Entry[] {
    return [...this.objects.keys()];
  }

  add(objects: StoredObject[]): void {
    // An empty object whose name ends in a slash only stands for a folder.
    const files = objects.filter(({ name, size }) => size > 0 || !name.endsWith('/'));
    for (const [entry, object] of this.options.folder.add(files)) this.objects.set(entry, object);
    this.replan(this.plan);
  }

  finishListing(): void {
    this.listed = true;
    this.replan(this.plan);
  }

  replan(plan: Plan<Entry>): void {
    const { folder, budgetBytes, stop } = this.options;
    if (stop.signal.aborted) return;
    const { wanted, leftOut } = schedule(this.entries, plan, budgetBytes);
    for (const [{ file }, reason] of leftOut) folder.reasons.set(file, reason);
    for (const { item } of wanted) if (!this.failures.has(item)) folder.reasons.set(item.file, NOT_FETCHED_YET);
    this.plan = plan;
    this.wanted = wanted;
    this.next = 0;
    // Before any file lands, so that a kill leaves no listed object unaccounted for.
    folder.save();
    this.startDownloads();
  }

  /** Resolves when no download of this stage or an earlier one is under way. Never rejects. */
  async settled(stage = Infinity): Promise<void> {
    for (;;) {
      const pending = [...this.active.values()].filter((download) => download.stage <= stage);
      if (pending.length === 0) return;
      await Promise.all(pending.map(({ done }) => done));
    }
  }

  progress(): Progress {
    const progress = { files: 0, totalFiles: this.wanted.length, bytes: 0, totalBytes: 0, listed: this.listed };
    for (const { item } of this.wanted) {
      progress.totalBytes += item.size;
      progress.bytes += isOnDisk(item) ? item.size : Math.min(item.size, this.active.get(item)?.bytes ?? 0);
      if (isOnDisk(item)) progress.files++;
    }
    return progress;
  }

  private mayStart(stage: number): boolean {
    if (stage <= FIRST) return true;
    // A budget can be shared out only when all that competes for it is known.
    if (!this.listed && this.options.budgetBytes < Infinity) return false;
    return !this.isFirstStageActive();
  }

  private isFirstStageActive(): boolean {
    for (const { stage } of this.active.values()) if (stage <= FIRST) return true;
    return false;
  }

  private startDownloads(): void {
    const { folder, stop } = this.options;
    const fail = (error: unknown) => stop.abort(error);
    while (this.active.size < CONCURRENCY && !stop.signal.aborted) {
      const candidate = this.wanted[this.next];
      if (!candidate || !this.mayStart(candidate.stage)) return;
      this.next++;
      const { item: entry, stage } = candidate;
      const object = this.objects.get(entry);
      if (!object || isOnDisk(entry) || this.active.has(entry) || this.failures.has(entry)) continue;
      if (folder.has(entry)) {
        this.options.onFile({ file: entry.file, size: entry.size });
        continue;
      }
      const done = this.download(entry, object)
        .catch(fail)
        .then(() => {
          // In one step, so that `settled` never sees a gap between two downloads.
          this.active.delete(entry);
          this.startDownloads();
        })
        .catch(fail);
      this.active.set(entry, { stage, bytes: 0, done });
    }
  }

  private async download(entry: Entry, object: StoredObject): Promise<void> {
    const { storage, bucket, folder, maxDecodedBytes, stop } = this.options;
    const onBytes = (bytes: number) => {
      const download = this.active.get(entry);
      if (download) download.bytes = bytes;
    };
    try {
      const { partials } = folder;
      const { signal } = stop;
      folder.land(entry, await downloadObject({ storage, bucket, object, partials, maxDecodedBytes, onBytes, signal }));
    } catch (error) {
      if (!(error instanceof ProwError) || stop.signal.aborted) throw error;
      this.failures.set(entry, error);
      folder.reasons.set(entry.file, `download failed: ${error.message}`);
      const isOfThisFile = error.code === 'too-large' || error.code === 'not-found';
      if (!isOfThisFile && ++this.failuresInARow >= MAX_FAILURES_IN_A_ROW) throw error;
      return;
    }
    this.failuresInARow = 0;
    this.downloaded++;
    this.options.onFile({ file: entry.file, size: entry.size });
  }
}
