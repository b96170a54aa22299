import { basename } from 'node:path';
import { remembered } from '../group';
import { flatMapping, SharedWork, type Work } from '../turns';
import { Clock } from './clock/clock';
import type { ClockSettings } from './clock/settings';
import type { Engine } from './engine';
import { isMetadata, readJob, type JobMetadata, type FetchRecord } from './job';
import { LogReader } from './log-reader';
import { placementOf } from './clusterctl-times/placement';
import { byCodePoint, type RunFile } from './run-file';
import type { Skipped } from './walk';

export interface RunContents {
  /** The folder, file or archive. */
  readonly root: string;
  readonly isLone: boolean;
  readonly files: RunFile[];
  readonly skipped: Skipped[];
  /** Readers of earlier snapshots, which keep what they have worked out while their clocks stay the same. */
  readonly readers: WeakMap<RunFile, { readonly clockKey: string; readonly reader: LogReader }>;
  /** What is still being read. */
  readonly pending: { readonly files: number };
}

/** One job's artifacts, as scanned at one moment. It never changes, so what is derived from it is kept with it. */
export class Run {
  readonly root: string;
  readonly isLone: boolean;
  readonly pending: RunContents['pending'];
  /** In order of name. */
  readonly files: readonly RunFile[];
  private readonly byName: ReadonlyMap<string, RunFile>;
  private readonly unread: readonly Skipped[];
  private readonly readers = new Map<RunFile, LogReader>();
  private readonly earlierReaders: RunContents['readers'];
  private knownSkipped: readonly Skipped[] | undefined;
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    readonly engine: Engine,
    readonly settings: ClockSettings,
    contents: RunContents,
  ) {
    this.root = contents.root;
    this.isLone = contents.isLone;
    this.pending = contents.pending;
    this.unread = contents.skipped;
    this.earlierReaders = contents.readers;
    this.files = contents.files.sort((a, b) => byCodePoint(a.name, b.name));
    this.byName = new Map(this.files.map((file) => [file.name, file]));
  }

  /** `compute(this)`, worked out once. */
  derive<T>(compute: (run: Run) => T): T {
    const known = this.derived.get(compute);
    if (known !== undefined || this.derived.has(compute)) return known as T;
    const value = compute(this);
    this.derived.set(compute, value);
    return value;
  }

  /** Its build ID, else its folder's name. */
  get name(): string {
    return this.job.buildId ?? basename(this.root);
  }

  get job(): JobMetadata {
    return this.derive(jobOf);
  }

  get clock(): Clock {
    return this.derive(clockOf);
  }

  /** The files that are logs with times, or that can be placed in time. */
  get logs(): readonly LogReader[] {
    return logsOf(this);
  }

  /** The files that a fetch left out, and that have not landed since. */
  get unfetched(): FetchRecord['unfetched'] {
    return this.derive(unfetchedOf);
  }

  /** Every file that was not read, or not wholly understood, with the reason. */
  get skipped(): readonly Skipped[] {
    return (this.knownSkipped ??= this.findSkipped());
  }

  private findSkipped(): Skipped[] {
    const partly = this.files.flatMap(({ name, scan }) => {
      const reason =
        scan.stopped ??
        scan.untallied ??
        (scan.structure.problem && `scanned as text, but not wholly parsed: ${scan.structure.problem}`);
      return reason ? [{ file: name, reason }] : [];
    });
    const { listed = true } = this.job.origin ?? {};
    const remote = this.unfetched.map(({ file, reason }) => ({ file, reason: `not fetched: ${reason}` }));
    if (!listed) remote.push({ file: '.', reason: 'not fetched: the fetch stopped before it had listed every file' });
    return [...this.unread, ...partly, ...remote].sort((a, b) => byCodePoint(a.file, b.file));
  }

  file(name: string): RunFile | undefined {
    return this.byName.get(name);
  }

  reader(file: RunFile): LogReader {
    let reader = this.readers.get(file);
    if (!reader) this.readers.set(file, (reader = this.newOrEarlierReader(file)));
    return reader;
  }

  private newOrEarlierReader(file: RunFile): LogReader {
    const [clock, placement, { period }] = [this.clock.of(file), placementOf(this, file), this.clock];
    if (placement || file.scan.blocks.length < 2) return new LogReader(file, clock, placement, period);
    const clockKey = JSON.stringify([clock.calibration, period]);
    const earlier = this.earlierReaders.get(file);
    const reader = earlier?.clockKey === clockKey ? earlier.reader : new LogReader(file, clock, undefined, period);
    this.earlierReaders.set(file, { clockKey, reader });
    return reader;
  }

  readerOf(name: string): LogReader | undefined {
    const file = this.file(name);
    return file && this.reader(file);
  }
}

const jobOf = (run: Run) => readJob(run.root, run.isLone, run.files);
const unfetchedOf = (run: Run) => run.job.origin?.unfetched.filter(({ file }) => !run.file(file)) ?? [];
const clockOf = (run: Run) => new Clock(run.files, run.job, run.settings);
export const logsOf = perRunInTurns((run) =>
  flatMapping(run.files, (file) => {
    const reader = file.scan.structure.isDocument || isMetadata(file.name) ? undefined : run.reader(file);
    return reader?.span ? [reader] : [];
  }),
);

/** Makes a function of a run remember its result. */
export function perRun<T>(compute: (run: Run) => T): (run: Run) => T {
  return (run) => run.derive(compute);
}

/** The same for a function of a run and one of its parts, such as an object. */
export function perPart<Part, T>(compute: (run: Run, part: Part) => T): (run: Run, part: Part) => T {
  const knownOf = perRun((run) => {
    const known = new Map<Part, T>();
    const ofPart = (part: Part) => compute(run, part);
    return (part: Part) => remembered(known, part, ofPart);
  });
  return (run, part) => knownOf(run)(part);
}

/** `perRun` for what takes long. A call answers at once, and `work` does the same with pauses. */
export function perRunInTurns<T>(compute: (run: Run) => Work<T>) {
  const sharedOf = perRun((run) => new SharedWork(() => compute(run)));
  return Object.assign((run: Run) => sharedOf(run).result, { work: (run: Run) => sharedOf(run).work() });
}
