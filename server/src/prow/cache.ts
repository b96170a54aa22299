import { existsSync } from 'node:fs';
import { readdir, readFile, mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { bucketKey, isLink, type RunAddress } from './address';
import { explainDiskError, ProwError } from './errors';
import { BOOKKEEPING, readManifest, type Manifest } from './manifest';
import { digest, safeSegment } from './names';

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

/** Bucket, job, build ID. */
const DEPTH = 3;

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
      .then(() => writeFile(this.pointerTo(folder), folder))
      .catch(() => undefined);
  }

  /** Fetched runs, in the cache or elsewhere, the latest fetch first. */
  async recent(signal?: AbortSignal): Promise<FetchedRun[]> {
    const pointers = await children(this.elsewhere);
    const outside = await Promise.all(pointers.map((pointer) => readFile(pointer, 'utf8').catch(() => '')));
    const folders = [...(await this.folders()), ...outside.filter(Boolean)];
    signal?.throwIfAborted();
    return folders
      .flatMap((folder) => {
        const manifest = manifestIfReadable(folder);
        return manifest ? [{ folder, manifest }] : [];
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
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) => {
      throw explainDiskError(error, dirname(folder));
    });
  }

  private holds(folder: string): boolean {
    return resolve(folder).startsWith(this.runs + sep) && relative(this.runs, folder).split(sep).length === DEPTH;
  }

  private pointerTo(folder: string): string {
    return join(this.elsewhere, digest(folder, 24));
  }

  private async folders(): Promise<string[]> {
    let level = [this.runs];
    for (let depth = 0; depth < DEPTH; depth++) level = (await Promise.all(level.map(children))).flat();
    // The root may be a folder of the user's, with a `runs` of its own.
    return level.filter((folder) => existsSync(join(folder, BOOKKEEPING)));
  }
}
