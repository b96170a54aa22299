import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import type { Source } from '../formats/source';
import { isRunning } from '../processes';
import { Matcher } from '../signatures/matcher';
import type { Signature } from '../signatures/signature';
import { Executor, type ExecutorOptions } from './executor';

/** What all runs share while the set of signatures stays the same. */
export class Engine {
  readonly executor: Executor;
  readonly signatures: ReadonlyMap<string, Signature>;
  /** For decoded and unpacked files. It is made when the first needs it. */
  readonly scratch = join(tmpdir(), `prowlog-${process.pid}-${randomUUID()}`);
  private sharedMatcher: Matcher<Signature> | undefined;

  constructor(signatures: readonly Signature[], options: ExecutorOptions = {}) {
    this.signatures = new Map(signatures.map((signature) => [signature.id, signature]));
    this.executor = new Executor([...this.signatures.values()], options);
  }

  get matcher(): Matcher<Signature> {
    return (this.sharedMatcher ??= new Matcher([...this.signatures.values()]));
  }

  /** Removes what was decoded or unpacked for these files. */
  discard(files: readonly { readonly path: string; readonly source?: Source }[]): void {
    for (const { path, source } of files) {
      for (const copy of [path, source && 'path' in source ? source.path : path])
        if (copy.startsWith(this.scratch + sep)) rmSync(copy, { force: true });
    }
  }

  /** Synchronous, so that it can run as the process exits. */
  removeScratch(): void {
    if (existsSync(this.scratch)) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  async dispose(): Promise<void> {
    await this.executor.dispose();
    this.removeScratch();
  }
}

// A process in another container may share the temporary folder, and cannot be seen from this one.
const ABANDONED_MS = 24 * 3600 * 1000;

/** Removes the temporary files of processes that were killed. */
export async function removeAbandonedScratch(): Promise<void> {
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const owner = /^prowlog-(\d+)-[\da-f-]{36}$/.exec(name)?.[1];
    if (owner === undefined || isRunning(Number(owner))) continue;
    const folder = join(tmpdir(), name);
    await stat(folder)
      .then(({ mtimeMs }) => (Date.now() - mtimeMs > ABANDONED_MS ? rm(folder, { recursive: true }) : undefined))
      // It is another user's, or another server was quicker.
      .catch(() => undefined);
  }
}
