import type { BucketAddress } from './address';
import { Budget, type Wanted } from './budget';
import { downloadObject } from './download';
import { ProwError } from './errors';
import type { RunFolder } from './folder';
import { isOnDisk, type Entry } from './ledger';
import { FIRST, NOT_FETCHED_YET, PAST_BUDGET, schedule, type Plan, type RunFile } from './plan';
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
  /** How long a silent download holds back the later stages. */
  holdMs: number;
  onFile: (file: RunFile) => void;
  /** Ends the whole fetch. */
  stop: AbortController;
}

interface ActiveDownload extends Wanted {
  bytes: number;
  /** When it started, or last wrote. */
  heardAt: number;
  /** Takes it out of the budget. Absent once its file is whole. */
  cut: AbortController | undefined;
  done: Promise<void>;
}

const CONCURRENCY = 64;
/** This many failures in a row mean that the network or the bucket is gone, and the rest would fail too. */
const MAX_FAILURES_IN_A_ROW = 24;

/** Downloads listed objects in the order of a plan, within a budget. */
export class Transfer {
  readonly failures = new Map<Entry, ProwError>();
  downloaded = 0;
  private readonly objects = new Map<Entry, StoredObject>();
  private readonly active = new Map<Entry, ActiveDownload>();
  private readonly budget: Budget;
  private plan: Plan<Entry>;
  private wanted: Wanted[] = [];
  private next = 0;
  /** A budget can be shared out only when all that competes for it, and their order, is known. */
  private isPlanFinal = false;
  /** Whether a file has taken more or less of the budget than was planned. */
  private isPlanStale = false;
  private failuresInARow = 0;

  constructor(private readonly options: TransferOptions) {
    this.plan = options.plan;
    this.budget = new Budget(options.budgetBytes, (entry) => this.objects.get(entry)?.contentEncoding === 'gzip');
  }

  get entries(): Entry[] {
    return [...this.objects.keys()];
  }

  add(objects: StoredObject[]): void {
    // An empty object whose name ends in a slash only stands for a folder.
    const files = objects.filter(({ name, size }) => size > 0 || !name.endsWith('/'));
    for (const [entry, object] of this.options.folder.add(files)) this.objects.set(entry, object);
    this.replan();
  }

  /** Says that the listing has ended, and that this is the order. */
  finishPlan(plan: Plan<Entry>): void {
    this.plan = plan;
    this.isPlanFinal = true;
    this.replan();
  }

  /** Resolves when no such download is under way. Never rejects. */
  async settled(matches: (download: Wanted) => boolean = () => true): Promise<void> {
    for (;;) {
      const pending = [...this.active.values()].filter(matches);
      if (pending.length === 0) return;
      await Promise.all(pending.map(({ done }) => done));
    }
  }

  progress(): Progress {
    const progress = { files: 0, totalFiles: this.wanted.length, bytes: 0, totalBytes: 0, listed: this.isPlanFinal };
    for (const { item } of this.wanted) {
      progress.totalBytes += item.size;
      progress.bytes += isOnDisk(item) ? item.size : Math.min(item.size, this.active.get(item)?.bytes ?? 0);
      if (isOnDisk(item)) progress.files++;
    }
    return progress;
  }

  /** Starts what may start. Call it now and then too, since a download that has gone silent tells nobody. */
  advance(): void {
    if (this.options.stop.signal.aborted) return;
    if (!this.isPlanStale || this.leadingStage() < Infinity) this.startDownloads();
    // With nothing under way, a new plan knows what is left of the budget.
    if (this.isPlanStale && this.leadingStage() === Infinity) this.replan();
  }

  /** The earliest stage that has a download under way, and not silent. */
  private leadingStage(): number {
    const since = performance.now() - this.options.holdMs;
    return Math.min(...[...this.active.values()].filter(({ heardAt }) => heardAt > since).map(({ stage }) => stage));
  }

  private startDownloads(): void {
    const { folder, onFile } = this.options;
    let leadingStage = this.leadingStage();
    for (; this.active.size < CONCURRENCY; this.next++) {
      const candidate = this.wanted[this.next];
      if (!candidate) return;
      const { item: entry, stage, cost } = candidate;
      const object = this.objects.get(entry);
      if (!object || this.active.has(entry) || this.failures.has(entry)) continue;
      if (stage > FIRST && !this.mayStart(stage, leadingStage)) return;
      if (!isOnDisk(entry) && folder.has(entry)) onFile({ file: entry.file, size: entry.size });
      if (isOnDisk(entry)) {
        this.settleCost(candidate);
      } else if (stage <= FIRST || this.budget.hasRoomFor(cost)) {
        this.start(candidate, object);
        leadingStage = Math.min(leadingStage, stage);
      } else {
        this.isPlanStale = true;
        return;
      }
    }
  }

  private replan(): void {
    const { folder, stop } = this.options;
    if (stop.signal.aborted) return;
    const { wanted, leftOut } = schedule(this.entries, this.plan);
    const untried = wanted.filter(({ item }) => !this.failures.has(item));
    this.wanted = this.budget.choose(untried);
    for (const [{ file }, reason] of leftOut) folder.reasons.set(file, reason);
    for (const { item } of untried) folder.reasons.set(item.file, PAST_BUDGET);
    for (const { item } of this.wanted) folder.reasons.set(item.file, NOT_FETCHED_YET);
    this.next = 0;
    this.isPlanStale = false;
    // Before any file lands, so that a kill leaves no listed object unaccounted for.
    folder.save();
    this.advance();
  }

  /** The first stage has the network to itself. Under a budget each stage has, or a later one could use it up. */
  private mayStart(stage: number, leadingStage: number): boolean {
    return this.budget.bytes === Infinity ? leadingStage > FIRST : this.isPlanFinal && stage <= leadingStage;
  }

  private start(wanted: Wanted, object: StoredObject): void {
    const { item: entry, stage, cost } = wanted;
    const fail = (error: unknown) => this.options.stop.abort(error);
    const cut = new AbortController();
    const download = { ...wanted, bytes: 0, heardAt: performance.now(), cut, done: Promise.resolve() };
    if (stage > FIRST) this.budget.charge(entry, cost);
    this.active.set(entry, download);
    download.done = this.download(download, object, cut.signal)
      .catch(fail)
      .then(() => {
        // In one step, so that `settled` never sees a gap between two downloads.
        this.active.delete(entry);
        this.settleCost(wanted);
        this.advance();
      })
      .catch(fail);
  }

  private settleCost({ item: entry, stage, cost }: Wanted): void {
    const size = isOnDisk(entry) ? entry.copy?.size : undefined;
    if (size === undefined) this.budget.refund(entry);
    else if (stage > FIRST) this.budget.charge(entry, size);
    if (size !== cost && this.budget.bytes < Infinity) this.isPlanStale = true;
  }

  /** When downloads outgrow the budget, the one of the latest stage, and there the largest, gives way. */
  private noteBytes(download: ActiveDownload, bytes: number): void {
    const { budget } = this;
    download.bytes = bytes;
    download.heardAt = performance.now();
    if (download.stage <= FIRST || !download.cut || bytes <= budget.chargeOf(download.item)) return;
    budget.charge(download.item, bytes);
    while (!budget.hasRoomFor(0)) {
      const [last] = [...this.active.values()]
        .filter(({ stage, cut }) => stage > FIRST && cut)
        .sort((a, b) => b.stage - a.stage || budget.chargeOf(b.item) - budget.chargeOf(a.item));
      if (!last) return;
      last.cut?.abort();
      last.cut = undefined;
      budget.refund(last.item);
    }
  }

  private async download(download: ActiveDownload, object: StoredObject, cut: AbortSignal): Promise<void> {
    const { storage, bucket, folder, maxDecodedBytes, stop } = this.options;
    const [{ item: entry }, { partials }] = [download, folder];
    const signal = AbortSignal.any([stop.signal, cut]);
    const onBytes = (bytes: number) => this.noteBytes(download, bytes);
    try {
      const whole = await downloadObject({ storage, bucket, object, partials, maxDecodedBytes, onBytes, signal });
      download.cut = undefined;
      await folder.land(entry, whole);
    } catch (error) {
      if (stop.signal.aborted) throw error;
      if (cut.aborted) folder.markOverflowed(entry, this.budget.bytes);
      else this.noteFailure(entry, error);
      return;
    }
    this.failuresInARow = 0;
    this.downloaded++;
    this.options.onFile({ file: entry.file, size: entry.size });
  }

  /** Throws unless the other files may still come. */
  private noteFailure(entry: Entry, error: unknown): void {
    if (!(error instanceof ProwError)) throw error;
    this.failures.set(entry, error);
    this.options.folder.reasons.set(entry.file, `download failed: ${error.message}`);
    const isOfThisFile = error.code === 'too-large' || error.code === 'not-found';
    if (!isOfThisFile && ++this.failuresInARow >= MAX_FAILURES_IN_A_ROW) throw error;
  }
}
