import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bucketKey, pageUrl, type RunAddress } from './address';
import { versionOf, type Downloaded } from './download';
import { ProwError } from './errors';
import { isInUse, whenFree } from './in-use';
import { isOnDisk, Ledger, type Entry } from './ledger';
import { addressOf, BOOKKEEPING, FORMAT, readManifest, writeManifest, type Manifest } from './manifest';
import { foldName, PROW_FILES } from './names';
import { partialKey, Partials } from './partials';
import { NOT_FETCHED_YET, PAST_BUDGET } from './plan';
import type { StoredObject } from './stores/store';

/** Refuses a folder where fetching `run`, which has these top-level names, would overwrite something else. */
export function checkFolder(folder: string, run: RunAddress, topNames: string[]): void {
  const held = readManifest(folder);
  if (held && (held.prefix !== run.prefix || bucketKey(held) !== bucketKey(run))) {
    throw new ProwError('folder', `${folder} holds another run (${held.job} ${held.buildId}). Choose another folder.`);
  }
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const needed = new Set([...topNames, ...PROW_FILES, 'artifacts'].map(foldName));
  const inTheWay = present.find((name) => needed.has(foldName(name)));
  if (inTheWay === undefined || existsSync(join(folder, BOOKKEEPING))) return;
  throw new ProwError(
    'folder',
    `${folder} already has ${JSON.stringify(inTheWay)}, which the run would overwrite. Choose an empty folder.`,
  );
}

/** A run's folder while a fetch writes to it. Other fetches may be writing to it too. */
export class RunFolder {
  readonly partials: Partials;
  /** Why files are not on disk, by local path. */
  readonly reasons: Map<string, string>;
  private readonly ledger: Ledger;
  private readonly run: RunAddress;
  private readonly directories = new Set<string>();
  private savedOffset = 0;

  constructor(
    readonly path: string,
    run: RunAddress,
    private readonly bucketUrl: string,
    private readonly now: () => number,
  ) {
    const earlier = readManifest(path);
    this.run = { ...run, deck: run.deck ?? (earlier && addressOf(earlier).deck) };
    this.reasons = new Map(earlier?.unfetched.map(({ file, reason }) => [file, reason]));
    this.partials = new Partials(join(path, BOOKKEEPING, 'partial'));
    this.ledger = new Ledger(join(path, BOOKKEEPING, 'ledger.jsonl'));
  }

  /** Records listed objects, and gives each its entry. A copy that was removed or altered is trusted no longer. */
  add(objects: StoredObject[]): Map<Entry, StoredObject> {
    const { ledger } = this;
    const nameOf = (object: StoredObject) => object.name.slice(this.run.prefix.length + 1);
    const found = objects
      .map((object) => ({ name: nameOf(object), size: object.size, version: versionOf(object) }))
      .filter(({ name, version }) => ledger.entries.get(name)?.version !== version);
    if (found.length > 0) ledger.append({ found });
    const entries = new Map<Entry, StoredObject>();
    for (const object of objects) {
      const entry = ledger.entries.get(nameOf(object));
      if (entry) entries.set(entry, object);
      if (entry?.copy && !this.isIntact(entry)) ledger.append({ lost: entry.name });
    }
    return entries;
  }

  markListed(): void {
    if (!this.ledger.listed) this.ledger.append({ listed: true });
  }

  /** Whether the entry is on disk by now, perhaps through another fetch. */
  has(entry: Entry): boolean {
    this.ledger.catchUp();
    return isOnDisk(entry);
  }

  /** So that the next fetch under this budget does not download it to find out again. */
  markOverflowed({ name, file }: Entry, budget: number): void {
    this.ledger.append({ overflowed: name, budget });
    this.reasons.set(file, PAST_BUDGET);
  }

  /** Gives a whole file its real name, and only then records it. */
  async land(entry: Entry, { path, version }: Downloaded): Promise<void> {
    // First, so that a run that was removed meanwhile is not begun again.
    const { size, mtimeMs } = statSync(path);
    const target = join(this.path, entry.file);
    const directory = dirname(target);
    if (!this.directories.has(directory)) mkdirSync(directory, { recursive: true });
    this.directories.add(directory);
    await whenFree(() => {
      renameSync(path, target);
      if (version !== entry.version) this.ledger.append({ found: [{ name: entry.name, size, version }] });
      this.ledger.append({ landed: entry.name, copy: { version, size, mtimeMs } });
    }).catch((error: unknown) => {
      if (!isInUse(error)) throw error;
      this.partials.discard(path);
      throw new ProwError('disk', 'Another program has it open. Close it there, and fetch again.');
    });
  }

  /** Writes `run.json` unless it is in use; a later save makes up for that. */
  save(): void {
    try {
      this.write();
    } catch (error) {
      if (!isInUse(error)) throw error;
    }
  }

  saveIfChanged(): void {
    if (this.savedOffset !== this.ledger.offset) this.save();
  }

  /** The last save of a fetch, which waits a little for a file in use. False if it stayed so. */
  async saveAtEnd(): Promise<boolean> {
    try {
      await whenFree(() => this.write());
      return true;
    } catch (error) {
      if (isInUse(error)) return false;
      throw error;
    }
  }

  manifest(): Manifest {
    const { bucket, provider, prefix, job, buildId } = this.run;
    const renamed = [...this.ledger.entries.values()].filter(({ file, name }) => file !== name);
    return {
      format: FORMAT,
      bucket,
      ...(provider && { provider }),
      prefix,
      job,
      buildId,
      url: pageUrl(this.run),
      artifactBase: `${this.bucketUrl}/${prefix}`,
      fetchedAt: new Date(this.now()).toISOString(),
      listed: this.ledger.listed,
      unfetched: this.unfetched().map(({ file, size }) => ({
        file,
        size,
        reason: this.reasons.get(file) ?? NOT_FETCHED_YET,
      })),
      renamed: Object.fromEntries(renamed.map(({ file, name }) => [file, name])),
    };
  }

  close(): void {
    this.ledger.close();
    this.partials.keepOnly(
      this.unfetched().map(({ name, version }) => partialKey(`${this.run.prefix}/${name}`, version)),
    );
  }

  /** Writes again if another fetch moved on meanwhile, since this write may have replaced its newer one. */
  private write(): void {
    const write = () => writeManifest(this.path, this.manifest(), this.partials.create('run.json'));
    this.ledger.catchUp();
    write();
    if (this.ledger.catchUp()) write();
    this.savedOffset = this.ledger.offset;
  }

  private isIntact({ file, copy }: Entry): boolean {
    const stats = statSync(join(this.path, file), { throwIfNoEntry: false });
    return stats?.size === copy?.size && stats?.mtimeMs === copy?.mtimeMs;
  }

  private unfetched(): Entry[] {
    return [...this.ledger.entries.values()].filter((entry) => !isOnDisk(entry));
  }
}
