import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '../processes';
import { systemCode } from './errors';
import { digest } from './names';

/** A smaller part of a file is not worth keeping. */
export const RESUMABLE_BYTES = 256 << 10;

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** False if there is no such file: another process may take one at any moment. */
function take(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return false;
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
  create(objectName: string): string {
    return `${this.restingPath(objectName)}.${process.pid}.${randomUUID()}`;
  }

  /** The size of `path`, after moving there what an earlier fetch set aside. */
  resume(objectName: string, path: string): number {
    take(this.restingPath(objectName), path);
    return sizeOf(path);
  }

  setAside(path: string): void {
    if (sizeOf(path) >= RESUMABLE_BYTES) take(path, path.replace(/\.\d+\.[\w-]+$/, ''));
    else rmSync(path, { force: true });
  }

  /** Removes what was set aside, except for these objects. */
  keepOnly(objectNames: string[]): void {
    const resting = readdirSync(this.directory).filter((name) => !name.includes('.'));
    if (resting.length === 0) return;
    const wanted = new Set(objectNames.map((name) => this.restingPath(name)));
    for (const path of resting.map((name) => join(this.directory, name))) {
      if (!wanted.has(path)) rmSync(path, { force: true });
    }
  }

  private restingPath(objectName: string): string {
    return join(this.directory, digest(objectName, 24));
  }
}
