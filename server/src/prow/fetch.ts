import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isLink, type RunAddress } from './address';
import type { Cache } from './cache';
import { explainDiskError, ProwError, systemCode } from './errors';
import { checkFolder, RunFolder } from './folder';
import { openArtifact } from './links';
import { objectNameOf, readManifest, type Manifest } from './manifest';
import { isOnDisk } from './ledger';
import { FIRST, isBuildLog, PAST_BUDGET, preferring, schedule, wholeRun, type Plan, type RunFile } from './plan';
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
/** How long a build log that is on disk waits for the reports, which tell where in it the failure is. */
const REPORTS_MS = 1000;

const UNSAVED_RECORD =
  'Another program has .prowlog/run.json open, so it may list files as missing that are on disk. Fetch again to mend it.';

/** A file that the URL names comes first; a folder that it names comes right after the first stage. */
function withArtifact(plan: Plan, asked: string | undefined): Plan<RunFile & { name: string }> {
  return ({ name, file, size }) => {
    if (name === asked) return FIRST;
    const stage = plan({ file, size });
    const isInside = asked !== undefined && name.startsWith(`${asked}/`);
    return isInside && typeof stage === 'number' && stage > FIRST ? stage / 1000 : stage;
  };
}

/** One fetch of one run. */
export class Fetch implements RunFetch {
  readonly opened: Promise<OpenedRun>;
  readonly done: Promise<FetchResult>;
  folder: string;
  private readonly stop = new AbortController();
  private open: (run: OpenedRun) => void = () => undefined;
  private hasBegun = false;
  private readonly plan: Plan<RunFile & { name: string }>;

  constructor(
    private readonly context: FetchContext,
    private readonly target: FetchTarget,
    private readonly options: FetchOptions,
  ) {
    this.folder = resolve(options.folder ?? context.cache.folderOf(target.run));
    this.plan = withArtifact(options.plan ?? wholeRun(), target.artifact?.name);
    const opened = new Promise<OpenedRun>((open) => (this.open = open));
    this.done = this.run();
    this.opened = Promise.race([opened, this.done]);
    // A caller may wait for just one of the two.
    this.opened.catch(() => undefined);
  }

  cancel(): void {
    this.stop.abort();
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
      const cause: unknown = this.stop.signal.aborted ? this.stop.signal.reason : error;
      if (systemCode(cause) !== 'ENOENT' || !this.hasBegun) throw explainDiskError(cause, this.folder);
      throw new ProwError('removed', `${this.folder} was removed while it was being fetched.`);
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
    const transfer = this.createTransfer(run, folder);
    this.hasBegun = true;
    const report = () => this.options.onProgress?.(transfer.progress());
    const tick = () => {
      transfer.advance();
      folder.saveIfChanged();
      report();
    };
    const ticker = setInterval(() => this.guard(tick), PROGRESS_MS);
    try {
      transfer.add(objects);
      await Promise.all([
        this.openWhenReadable(folder, transfer),
        this.list(run, folder, transfer),
        this.context.cache.remember(this.folder),
      ]);
      transfer.finishPlan(preferring(this.plan, await this.preferredGlobs(transfer)));
      await transfer.settled();
      this.stop.signal.throwIfAborted();
      const isSaved = await folder.saveAtEnd();
      report();
      const result = await this.conclude(folder.manifest(), transfer, topNames);
      return isSaved ? result : { ...result, warnings: [...result.warnings, UNSAVED_RECORD] };
    } catch (error) {
      this.stop.abort(error);
      await transfer.settled();
      await folder.saveAtEnd().catch(() => undefined);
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
      holdMs: this.context.patienceMs / 2,
      plan: this.plan,
      onFile: (file) => onFile?.({ ...file, folder: folder.path }),
      stop: this.stop,
    });
  }

  private async list(run: RunAddress, folder: RunFolder, transfer: Transfer): Promise<void> {
    for await (const page of this.context.storage.list(run, { prefix: `${run.prefix}/` }, this.stop.signal)) {
      transfer.add(page.items);
    }
    folder.markListed();
  }

  /** Resolves when the first stage has landed, or soon after the build log and the file that the URL names have. */
  private async readable(transfer: Transfer): Promise<void> {
    const asked = this.target.artifact?.name;
    await transfer.settled(({ item, stage }) => stage <= FIRST && (item.name === asked || isBuildLog(item.file)));
    await Promise.race([transfer.settled(({ stage }) => stage <= FIRST), sleep(REPORTS_MS, undefined, { ref: false })]);
    this.stop.signal.throwIfAborted();
  }

  private async openWhenReadable(folder: RunFolder, transfer: Transfer): Promise<void> {
    await this.readable(transfer);
    folder.save();
    this.open(await this.describe(folder.manifest()));
  }

  /** Asks the caller, unless no file is left whose turn could change. */
  private async preferredGlobs(transfer: Transfer): Promise<string[]> {
    const { prefer } = this.options;
    const { wanted } = schedule(transfer.entries, this.plan);
    if (!prefer || wanted.every(({ item, stage }) => stage <= FIRST || isOnDisk(item))) return [];
    // The listing may have found more reports.
    await this.readable(transfer);
    const landed = wanted.filter(({ item, stage }) => stage <= FIRST && isOnDisk(item)).map(({ item }) => item.file);
    return Promise.race([prefer(this.folder, landed), once(this.stop.signal, 'abort').then(() => [])]);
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
    return schedule(files, this.plan).wanted;
  }

  private async describe(manifest: Manifest): Promise<OpenedRun> {
    const { folder } = this;
    const { artifact } = this.target;
    const opened = artifact && (await openArtifact(folder, manifest, artifact, this.stop.signal));
    return { folder, ...(opened && { artifact: opened }) };
  }
}
