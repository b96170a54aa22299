import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '../processes';
import { systemCode } from './errors';
import { isInUse } from './in-use';
import { digest } from './names';

/** A smaller part of a file is not worth keeping. */
export const RESUMABLE_BYTES = 256 << 10;

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Two versions of an object never share a part. */
export const partialKey = (objectName: string, version: string) => `${objectName}\n${version}`;

/** False if there is no such file, or it is in use: another process may take one at any moment. */
function take(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (systemCode(error) === 'ENOENT' || isInUse(error)) return false;
    throw error;
  }
}

/**
 * Files being downloaded. One in use is named `KEY.PID.RANDOM` and has one writer; one set aside is named `KEY`,
 * and whoever renames it first continues it.
 */
export class Partials {
  constructor(private readonly directory: string) {
    mkdirSync(directory, { recursive: true });
    for (const name of readdirSync(directory)) {
      const pid = Number(name.split('.')[1]);
      if (pid > 0 && !isRunning(pid)) this.setAside(join(directory, name));
    }
  }

  /** A path for this process alone. */
  create(key: string): string {
    return `${this.restingPath(key)}.${process.pid}.${randomUUID()}`;
  }

  /** The size of `path`, after moving there what an earlier fetch set aside. */
  resume(key: string, path: string): number {
    take(this.restingPath(key), path);
    return sizeOf(path);
  }

  setAside(path: string): void {
    if (sizeOf(path) >= RESUMABLE_BYTES) take(path, path.replace(/\.\d+\.[\w-]+$/, ''));
    else this.discard(path);
  }

  /** One that is in use is left for the next fetch to remove. */
  discard(path: string): void {
    try {
      rmSync(path, { force: true });
    } catch (error) {
      if (!isInUse(error)) throw error;
    }
  }

  /** Removes what was set aside, except under these keys. */
  keepOnly(keys: string[]): void {
    const resting = readdirSync(this.directory).filter((name) => !name.includes('.'));
    if (resting.length === 0) return;
    const wanted = new Set(keys.map((key) => this.restingPath(key)));
    for (const path of resting.map((name) => join(this.directory, name))) {
      if (!wanted.has(path)) this.discard(path);
    }
  }

  private restingPath(key: string): string {
    return join(this.directory, digest(key, 24));
  }
}
