import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { Matcher } from '../signatures/matcher';
import type { Signature } from '../signatures/signature';
import { Executor, type ExecutorOptions } from './executor';
import type { RunFile } from './run-file';

/** What all runs share while the set of signatures stays the same. */
export class Engine {
  readonly executor: Executor;
  readonly signatures: ReadonlyMap<string, Signature>;
  private sharedMatcher: Matcher<Signature> | undefined;
  private scratchFolder: string | undefined;

  constructor(signatures: readonly Signature[], options: ExecutorOptions = {}) {
    this.signatures = new Map(signatures.map((signature) => [signature.id, signature]));
    this.executor = new Executor([...this.signatures.values()], options);
  }

  get matcher(): Matcher<Signature> {
    return (this.sharedMatcher ??= new Matcher([...this.signatures.values()]));
  }

  /** For decoded and unpacked files. Only this user can read it. */
  get scratch(): string {
    return (this.scratchFolder ??= mkdtempSync(join(tmpdir(), 'prowlog-')));
  }

  /** Removes what was decoded or unpacked for these files, which must not be read again. */
  discard(files: readonly RunFile[]): void {
    for (const { path, source } of this.scratchFolder === undefined ? [] : files) {
      const copies = [path, 'path' in source ? source.path : path].filter((each) =>
        each.startsWith(this.scratch + sep),
      );
      for (const copy of copies) rmSync(copy, { force: true });
    }
  }

  /** Synchronous, so that it can run as the process exits. */
  removeScratch(): void {
    if (this.scratchFolder !== undefined) rmSync(this.scratchFolder, { recursive: true, force: true, maxRetries: 3 });
  }

  async dispose(): Promise<void> {
    await this.executor.dispose();
    this.removeScratch();
  }
}
