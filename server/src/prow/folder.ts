import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bucketKey, pageUrl, type RunAddress } from './address';
import { versionOf, type Downloaded } from './download';
import { ProwError, systemCode } from './errors';
import { isOnDisk, Ledger, type Entry } from './ledger';
import { addressOf, BOOKKEEPING, FORMAT, readManifest, writeManifest, type Manifest } from './manifest';
import { foldName, PROW_FILES } from './names';
import { Partials } from './partials';
import type { StoredObject } from './stores/store';

export const NOT_FETCHED_YET = 'not fetched yet';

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

  /** Gives a whole file its real name, and only then records it. */
  land(entry: Entry, { path, version }: Downloaded): void {
    const target = join(this.path, entry.file);
    const directory = dirname(target);
    if (!this.directories.has(directory)) mkdirSync(directory, { recursive: true });
    this.directories.add(directory);
    const { size, mtimeMs } = statSync(path);
    renameSync(path, target);
    if (version !== entry.version) this.ledger.append({ found: [{ name: entry.name, size, version }] });
    this.ledger.append({ landed: entry.name, copy: { version, size, mtimeMs } });
  }

  /** Writes `run.json`; again if another fetch moved on meanwhile, since this write may have replaced its newer one. */
  save(): Manifest {
    this.ledger.catchUp();
    const manifest = this.write();
    return this.ledger.catchUp() ? this.write() : manifest;
  }

  /** For saving on the way. Windows refuses to replace a file that is being read; the next save makes up for it. */
  saveIfChanged(): void {
    try {
      if (this.savedOffset !== this.ledger.offset) this.save();
    } catch (error) {
      if (systemCode(error) !== 'EPERM' && systemCode(error) !== 'EBUSY') throw error;
    }
  }

  close(): void {
    this.ledger.close();
    this.partials.keepOnly(this.unfetched().map(({ name }) => `${this.run.prefix}/${name}`));
  }

  private write(): Manifest {
    const manifest = this.manifest();
    writeManifest(this.path, manifest, this.partials.create('run.json'));
    this.savedOffset = this.ledger.offset;
    return manifest;
  }

  private isIntact({ file, copy }: Entry): boolean {
    const stats = statSync(join(this.path, file), { throwIfNoEntry: false });
    return stats?.size === copy?.size && stats?.mtimeMs === copy?.mtimeMs;
  }

  private unfetched(): Entry[] {
    return [...this.ledger.entries.values()].filter((entry) => !isOnDisk(entry));
  }

  private manifest(): Manifest {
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
}
