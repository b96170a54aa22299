import { createWriteStream, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isIntact } from '../formats/source';
import type { ClockSettings } from '../run/clock/settings';
import { Engine, removeAbandonedScratch } from '../run/engine';
import { UserError } from '../run/errors';
import type { ExecutorOptions } from '../run/executor';
import { holdsResults } from '../run/read-queue';
import type { Run } from '../run/run';
import { reasonOf } from '../scan/scan-files';
import { Scanner } from '../run/scanner';
import type { Signature } from '../signatures/signature';
import { isUrl, type RunSource, type Wanted } from './run-source';

export interface ProwlogOptions extends ExecutorOptions {
  readonly signatures: readonly Signature[];
  readonly clock?: ClockSettings | undefined;
  readonly source?: RunSource | undefined;
  /** What the run `-` stands for. Without it, that is a file's name like any other. */
  readonly standardInput?: (() => AsyncIterable<Uint8Array>) | undefined;
}

/** Opens runs. Every other question of the facade is a function of a `Run`. */
export class Prowlog {
  readonly engine: Engine;
  /** Applies to the runs that are opened from now on. */
  clock: ClockSettings | undefined;
  private isInputTaken = false;

  constructor(readonly options: ProwlogOptions) {
    this.engine = new Engine(options.signatures, options);
    this.clock = options.clock;
  }

  /** For a run that is followed as it changes. Nothing is read until its first `refresh`. */
  scanner(root: string, wanted: Wanted = 'all'): Scanner {
    return new Scanner(resolve(root), this.engine, this.clock, wanted === 'results' ? holdsResults : undefined);
  }

  /** Reads a run: a folder, a file, an archive, a URL or `-`. With `results`, logs that are on disk are not read either. */
  async open(location: string, wanted: Wanted = 'all', signal?: AbortSignal): Promise<Run> {
    // As an unset shell variable gives it. It would otherwise mean the current folder.
    if (location === '') throw new UserError('The run is an empty string. Give a folder, a file, an archive or a URL.');
    return this.read(this.scanner(await this.rootOf(location, wanted, signal), wanted), location, signal);
  }

  /** Brings a scanner up to date, and answers with its whole run. Errors call the run `location`. */
  async read(scanner: Scanner, location: string, signal?: AbortSignal): Promise<Run> {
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

  private async rootOf(location: string, wanted: Wanted, signal: AbortSignal | undefined): Promise<string> {
    const { source, standardInput } = this.options;
    if (location === '-' && standardInput) return this.store(standardInput);
    return source && isUrl(location) ? source.fetch(location, wanted, signal) : location;
  }

  /** Records are read again on demand, which a pipe does not allow. */
  private async store(input: () => AsyncIterable<Uint8Array>): Promise<string> {
    if (this.isInputTaken) throw new UserError('Standard input can stand for one run only.');
    this.isInputTaken = true;
    const path = join(this.engine.scratch, 'stdin');
    try {
      mkdirSync(this.engine.scratch, { recursive: true, mode: 0o700 });
      const file = createWriteStream(path);
      await pipeline(input(), file);
      if (file.bytesWritten > 0) return path;
    } catch (error) {
      throw new UserError(`Standard input: ${reasonOf(error)}`);
    }
    throw new UserError('Standard input is empty.');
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
