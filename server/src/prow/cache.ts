import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { bucketKey, isLink, type RunAddress } from './address';
import { explainDiskError, ProwError, systemCode } from './errors';
import { isInUse, whenFree } from './in-use';
import { BOOKKEEPING, readManifest, type Manifest } from './manifest';
import { digest, safeSegment } from './names';
import { isBuildLog, NOT_FETCHED_YET } from './plan';

export interface FetchedRun {
  folder: string;
  manifest: Manifest;
}

export interface CachedRun {
  folder: string;
  job: string;
  buildId: string;
  bytes: number;
  /** Undefined if it cannot be read; the folder still takes room and can be removed. */
  manifest: Manifest | undefined;
}

/** On Windows, also if they differ in case. */
export const isSameFolder = (a: string, b: string) => relative(a, b) === '';

/** Bucket, job, build ID. */
const DEPTH = 3;
/** Ends the name of a run's folder while its files are deleted. */
const REMOVED = '.prowlog-removed';

async function children(directory: string): Promise<string[]> {
  return (await readdir(directory).catch(() => [])).map((name) => join(directory, name));
}

export function manifestIfReadable(folder: string): Manifest | undefined {
  try {
    return readManifest(folder);
  } catch {
    return undefined;
  }
}

const awaitsBuildLog = ({ unfetched }: Manifest) =>
  unfetched.some(({ file, reason }) => isBuildLog(file) && reason === NOT_FETCHED_YET);

async function sizeOf(folder: string): Promise<number> {
  const files = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  const stats = await Promise.allSettled(
    files.filter((file) => file.isFile()).map(({ parentPath, name }) => stat(join(parentPath, name))),
  );
  return stats.reduce((sum, result) => sum + (result.status === 'fulfilled' ? result.value.size : 0), 0);
}

/** The per-user store of fetched runs. Nothing is removed unasked: a copy may outlive the bucket's. */
export class Cache {
  private readonly runs: string;
  /** One small file for each run that was fetched into a folder of the user's choice. */
  private readonly elsewhere: string;

  constructor(readonly root: string) {
    this.runs = resolve(root, 'runs');
    this.elsewhere = resolve(root, 'elsewhere');
  }

  /** Where the run is, or would be. A link and its target share the folder, so both open offline. */
  folderOf(run: RunAddress): string {
    const folder = join(this.runs, ...[bucketKey(run), run.job, run.buildId].map(safeSegment));
    const held = manifestIfReadable(folder);
    return !held || isLink(run) || held.prefix === run.prefix ? folder : `${folder}~${digest(run.prefix, 8)}`;
  }

  /** Makes a folder outside the cache one of the recent runs. That is a convenience, so a failure is ignored. */
  async remember(folder: string): Promise<void> {
    if (this.holds(folder)) return;
    await mkdir(this.elsewhere, { recursive: true })
      // Every spelling of a folder has one real path, so it is listed once.
      .then(async () => writeFile(join(this.elsewhere, digest(await realpath(folder), 24)), folder))
      .catch(() => undefined);
  }

  /** Fetched runs, in the cache or elsewhere, the latest fetch first. Those without their build log, as a history leaves them, are not listed. */
  async recent(signal?: AbortSignal): Promise<FetchedRun[]> {
    const pointers = await children(this.elsewhere);
    const outside = await Promise.all(pointers.map((pointer) => readFile(pointer, 'utf8').catch(() => '')));
    const folders = [...(await this.folders()), ...outside.filter(Boolean)];
    signal?.throwIfAborted();
    return folders
      .flatMap((folder) => {
        const manifest = manifestIfReadable(folder);
        return manifest && !awaitsBuildLog(manifest) ? [{ folder, manifest }] : [];
      })
      .sort((a, b) => b.manifest.fetchedAt.localeCompare(a.manifest.fetchedAt));
  }

  /** The runs in the cache with their size on disk, largest first. */
  async usage(signal?: AbortSignal): Promise<CachedRun[]> {
    const runs: CachedRun[] = [];
    for (const folder of await this.folders()) {
      signal?.throwIfAborted();
      const [job = '', buildId = ''] = folder.split(sep).slice(-2);
      runs.push({ folder, job, buildId, bytes: await sizeOf(folder), manifest: manifestIfReadable(folder) });
    }
    return runs.sort((a, b) => b.bytes - a.bytes);
  }

  /** Deletes a run from the cache. Any other folder is refused. */
  async remove(folder: string): Promise<void> {
    if (!this.holds(folder)) {
      throw new ProwError('folder', `${folder} is not a run in Prowlog's cache (${this.root}), so it was left alone.`);
    }
    // In one step, so that a run is either whole or gone, and a fetch in another process cannot refill it.
    try {
      await whenFree(() => rename(folder, `${resolve(folder)}.${digest(randomUUID(), 8)}${REMOVED}`));
    } catch (error) {
      const inUse = `Another program has a file of ${folder} open. Close it there, and remove the run again.`;
      if (isInUse(error)) throw new ProwError('disk', inUse);
      if (systemCode(error) !== 'ENOENT') throw explainDiskError(error, dirname(folder));
    }
    // A file that is open stays until a later removal.
    const removed = (await this.innermostFolders()).filter((each) => each.endsWith(REMOVED));
    await Promise.allSettled(removed.map((each) => rm(each, { recursive: true, force: true, maxRetries: 3 })));
  }

  private holds(folder: string): boolean {
    // Unlike a comparison of text, `relative` knows that on Windows `c:\` is `C:\`.
    const below = relative(this.runs, folder);
    const segments = below.split(sep);
    return !isAbsolute(below) && segments.length === DEPTH && segments[0] !== '..';
  }

  private async innermostFolders(): Promise<string[]> {
    let level = [this.runs];
    for (let depth = 0; depth < DEPTH; depth++) level = (await Promise.all(level.map(children))).flat();
    return level;
  }

  private async folders(): Promise<string[]> {
    // The root may be a folder of the user's, with a `runs` of its own.
    const isRun = (folder: string) => !folder.endsWith(REMOVED) && existsSync(join(folder, BOOKKEEPING));
    return (await this.innermostFolders()).filter(isRun);
  }
}
