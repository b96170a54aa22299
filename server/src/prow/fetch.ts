import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isLink, type RunAddress } from './address';
import type { Cache } from './cache';
import { explainDiskError, ProwError } from './errors';
import { checkFolder, RunFolder } from './folder';
import { openArtifact } from './links';
import { objectNameOf, readManifest, type Manifest } from './manifest';
import { FIRST, PAST_BUDGET, schedule, wholeRun, type Plan, type RunFile } from './plan';
import { locateRun, type LocatedRun } from './resolve';
import type { Storage } from './storage';
import { Transfer } from './transfer';
import type { FetchOptions, FetchResult, FetchTarget, OpenedRun, RunFetch } from './types';

export interface FetchContext {
  storage: Storage;
  cache: Cache;
  now: () => number;
  maxDecodedBytes: number;
  /** How long the bucket may take to answer when a good copy is on disk. */
  patienceMs: number;
}

const PROGRESS_MS = 250;

/** One fetch of one run. */
export class Fetch implements RunFetch {
  readonly opened: Promise<OpenedRun>;
  readonly done: Promise<FetchResult>;
  private readonly stop = new AbortController();
  private open: (run: OpenedRun) => void = () => undefined;
  private folder: string;
  private plan: Plan;
  private transfer: Transfer | undefined;

  constructor(
    private readonly context: FetchContext,
    private readonly target: FetchTarget,
    private readonly options: FetchOptions,
  ) {
    this.folder = resolve(options.folder ?? context.cache.folderOf(target.run));
    this.plan = options.plan ?? wholeRun();
    const opened = new Promise<OpenedRun>((open) => (this.open = open));
    this.done = this.run();
    this.opened = Promise.race([opened, this.done]);
    // A caller may wait for just one of the two.
    this.opened.catch(() => undefined);
  }

  replan(plan: Plan): void {
    this.plan = plan;
    this.guard(() => this.transfer?.replan(this.planWithArtifact()));
  }

  private async run(): Promise<FetchResult> {
    // A signal of its own, so that fifty fetches may share the caller's without a warning about listeners.
    const signal = this.options.signal && AbortSignal.any([this.options.signal]);
    const cancel = () => this.stop.abort(signal?.reason);
    signal?.addEventListener('abort', cancel);
    try {
      signal?.throwIfAborted();
      return await this.fetchOrUseCopy();
    } catch (error) {
      throw explainDiskError(this.stop.signal.aborted ? this.stop.signal.reason : error, this.folder);
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.stop.abort();
    }
  }

  private async fetchOrUseCopy(): Promise<FetchResult> {
    const copy = this.earlierCopy();
    const isUsable = copy && this.hasFirstStage(copy);
    if (isUsable) this.open(await this.describe(copy));
    let located: LocatedRun;
    try {
      located = await (isUsable ? this.locateInTime() : this.locate());
    } catch (error) {
      if (!copy || !(error instanceof ProwError)) throw error;
      const warnings = [`Using the copy fetched on ${copy.fetchedAt.slice(0, 10)}. ${error.message}`];
      const complete = copy.listed && this.missingFrom(copy).length === 0;
      return { ...(await this.describe(copy)), manifest: copy, downloaded: 0, complete, warnings };
    }
    this.folder = resolve(this.options.folder ?? this.context.cache.folderOf(located.run));
    checkFolder(this.folder, located.run, located.topNames);
    return this.fetchLocated(located);
  }

  private locate(): Promise<LocatedRun> {
    const { storage, now } = this.context;
    return locateRun(storage, this.target.run, this.target.artifact?.name, now(), this.stop.signal);
  }

  /** A network that swallows requests would otherwise hold up a run that is on disk through every retry. */
  private async locateInTime(): Promise<LocatedRun> {
    const late = async () => {
      await sleep(this.context.patienceMs, undefined, { signal: this.stop.signal });
      throw new ProwError('network', 'The bucket did not answer in time. Check your network and proxy settings.');
    };
    return Promise.race([this.locate(), late()]);
  }

  private async fetchLocated({ run, objects, topNames }: LocatedRun): Promise<FetchResult> {
    const folder = new RunFolder(this.folder, run, this.context.storage.publicUrl(run), this.context.now);
    const transfer = (this.transfer = this.createTransfer(run, folder));
    const report = () => {
      const manifest = folder.save();
      this.options.onProgress?.(transfer.progress());
      return manifest;
    };
    const tick = () => {
      folder.saveIfChanged();
      this.options.onProgress?.(transfer.progress());
    };
    const ticker = setInterval(() => this.guard(tick), PROGRESS_MS);
    try {
      transfer.add(objects);
      await Promise.all([
        this.openAfterFirstStage(folder, transfer),
        this.list(run, folder, transfer),
        this.context.cache.remember(this.folder),
      ]);
      await transfer.settled();
      this.stop.signal.throwIfAborted();
      this.transfer = undefined;
      return await this.conclude(report(), transfer, topNames);
    } catch (error) {
      this.stop.abort(error);
      await transfer.settled();
      this.guard(report);
      throw error;
    } finally {
      clearInterval(ticker);
      folder.close();
    }
  }

  private createTransfer(bucket: RunAddress, folder: RunFolder): Transfer {
    const { storage, maxDecodedBytes } = this.context;
    const { budgetBytes = Infinity, onFile } = this.options;
    return new Transfer({
      storage,
      bucket,
      folder,
      budgetBytes,
      maxDecodedBytes,
      plan: this.planWithArtifact(),
      onFile: (file) => onFile?.({ ...file, folder: folder.path }),
      stop: this.stop,
    });
  }

  private async list(run: RunAddress, folder: RunFolder, transfer: Transfer): Promise<void> {
    for await (const page of this.context.storage.list(run, { prefix: `${run.prefix}/` }, this.stop.signal)) {
      transfer.add(page.items);
    }
    folder.markListed();
    transfer.finishListing();
  }

  private async openAfterFirstStage(folder: RunFolder, transfer: Transfer): Promise<void> {
    await transfer.settled(FIRST);
    this.stop.signal.throwIfAborted();
    this.open(await this.describe(folder.save()));
  }

  private async conclude(manifest: Manifest, transfer: Transfer, topNames: string[]): Promise<FetchResult> {
    const { artifact } = this.target;
    const warnings: string[] = [];
    const [failure] = transfer.failures;
    if (failure) {
      const others = transfer.failures.size > 1 ? ` and ${transfer.failures.size - 1} more` : '';
      warnings.push(`Could not fetch ${failure[0].file}${others}. ${failure[1].message}`);
    }
    if (artifact && !transfer.entries.some(({ name }) => `${name}/`.startsWith(`${artifact.name}/`))) {
      warnings.push(`The run has no file named ${JSON.stringify(artifact.name)}. Check the end of the URL.`);
    }
    if (!topNames.includes('finished.json')) {
      warnings.push(
        'The run has no finished.json: it is still uploading, or was cut off. A later fetch may find more.',
      );
    }
    const { downloaded } = transfer;
    return { ...(await this.describe(manifest)), manifest, downloaded, complete: !failure, warnings };
  }

  /** Stops the fetch if an action that nothing waits for fails. */
  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.stop.abort(error);
    }
  }

  private earlierCopy(): Manifest | undefined {
    const { run } = this.target;
    const held = readManifest(this.folder);
    const isSame = held?.job === run.job && held.buildId === run.buildId && (isLink(run) || held.prefix === run.prefix);
    return isSame ? held : undefined;
  }

  private hasFirstStage(copy: Manifest): boolean {
    const isMissing = this.missingFrom(copy).some(({ stage }) => stage <= FIRST);
    return copy.listed && !isMissing && existsSync(join(this.folder, 'finished.json'));
  }

  private missingFrom(copy: Manifest) {
    const { budgetBytes = Infinity } = this.options;
    const files = copy.unfetched
      .filter(({ reason }) => reason !== PAST_BUDGET || budgetBytes === Infinity)
      .map((unfetched) => ({ ...unfetched, name: objectNameOf(copy, unfetched.file) }));
    return schedule(files, this.planWithArtifact(), Infinity).wanted;
  }

  /** A file that the URL names comes first; a folder that it names comes right after the first stage. */
  private planWithArtifact(): Plan<RunFile & { name: string }> {
    const { plan } = this;
    const asked = this.target.artifact?.name;
    return ({ name, file, size }) => {
      if (name === asked) return FIRST;
      const stage = plan({ file, size });
      const isInside = asked !== undefined && name.startsWith(`${asked}/`);
      return isInside && typeof stage === 'number' && stage > FIRST ? stage / 1000 : stage;
    };
  }

  private async describe(manifest: Manifest): Promise<OpenedRun> {
    const { folder } = this;
    const { artifact } = this.target;
    const opened = artifact && (await openArtifact(folder, manifest, artifact, this.stop.signal));
    return { folder, ...(opened && { artifact: opened }) };
  }
}
