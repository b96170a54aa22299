import { resolve } from 'node:path';
import { isIntact } from '../formats/source';
import type { ClockSettings } from '../run/clock/settings';
import { Engine, removeAbandonedScratch } from '../run/engine';
import { UserError } from '../run/errors';
import type { ExecutorOptions } from '../run/executor';
import type { Run } from '../run/run';
import { reasonOf } from '../run/scan/scan-files';
import { holdsResults, Scanner } from '../run/scanner';
import type { Signature } from '../signatures/signature';
import { isUrl, type RunSource, type Wanted } from './run-source';

export interface ProwlogOptions extends ExecutorOptions {
  readonly signatures: readonly Signature[];
  readonly clock?: ClockSettings | undefined;
  readonly source?: RunSource | undefined;
}

/** Opens runs. Every other question of the facade is a function of a `Run`. */
export class Prowlog {
  readonly engine: Engine;
  /** Applies to the runs that are opened from now on. */
  clock: ClockSettings | undefined;

  constructor(readonly options: ProwlogOptions) {
    this.engine = new Engine(options.signatures, options);
    this.clock = options.clock;
  }

  /** For a run that is followed as it changes. Nothing is read until its first `refresh`. */
  scanner(root: string, wanted: Wanted = 'all'): Scanner {
    return new Scanner(resolve(root), this.engine, this.clock, wanted === 'results' ? holdsResults : undefined);
  }

  /** Reads a run: a folder, a file, an archive or a URL. With `results`, logs that are on disk are not read either. */
  async open(location: string, wanted: Wanted = 'all', signal?: AbortSignal): Promise<Run> {
    // As an unset shell variable gives it. It would otherwise mean the current folder.
    if (location === '') throw new UserError('The run is an empty string. Give a folder, a file, an archive or a URL.');
    const { source } = this.options;
    const root = source && isUrl(location) ? await source.fetch(location, wanted, signal) : location;
    const scanner = this.scanner(root, wanted);
    await scanner.refresh().catch((error: unknown) => {
      throw new UserError(`${location}: ${reasonOf(error)}`);
    });
    const cancel = () => scanner.cancel();
    signal?.addEventListener('abort', cancel);
    const run = await scanner.done().finally(() => signal?.removeEventListener('abort', cancel));
    signal?.throwIfAborted();
    // "No findings" must never mean "could not read".
    if (run.files.length > 0) return run;
    const [first] = run.skipped;
    throw new UserError(
      `${location}: ${first ? `nothing could be read (${first.file}: ${first.reason})` : 'it holds no files'}`,
    );
  }

  /** The files that were replaced or removed after the run was read. */
  lostFilesOf(run: Run): string[] {
    return run.files.filter(({ source }) => !isIntact(source)).map(({ name }) => name);
  }

  readonly removeAbandonedScratch = removeAbandonedScratch;

  dispose(): Promise<void> {
    return this.engine.dispose();
  }
}
