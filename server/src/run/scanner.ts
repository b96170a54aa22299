import { statSync } from 'node:fs';
import type { Unpacked } from '../formats/archive';
import { blockBytesFor } from '../formats/blocks';
import { LIMITS, type Spending } from '../formats/limits';
import { ARCHIVE_ENDING, COMPRESSED_ENDING } from '../formats/packing';
import { RUN_MARKERS } from '../formats/recognise';
import { isIntact } from '../formats/source';
import type { ClockSettings } from './clock/settings';
import type { Engine } from './engine';
import { Run, type RunContents } from './run';
import type { RunFile } from './run-file';
import { reasonOf, type ScanOutcome } from './scan/scan-files';
import { isArtifact, listFiles, type DiskFile, type Skipped } from './walk';

const BATCH_BYTES = 1024 * 1024;
const BATCH_FILES = 200;
// What a small file costs beyond its bytes, and how far a compressed one is taken to expand.
const FILE_OVERHEAD_BYTES = 20_000;
const USUAL_RATIO = 15;

interface Job extends DiskFile {
  /** The file on disk that this is, or came out of. */
  readonly origin: Origin;
  readonly depth: number;
  readonly unsaved?: Uint8Array | undefined;
  readonly spending?: Spending;
}

/** One version of a file on disk, and all that was read from it. */
interface Origin extends DiskFile {
  readonly files: RunFile[];
  skipped: Skipped[];
  /** What is shown until this version has been read. */
  previous: Origin | undefined;
  /** `due` is read again by the next `refresh`, whatever is on disk, and `unsaved` by none. */
  state: 'disk' | 'due' | 'unsaved';
}

/** Keeps the scans of one run current as its files come, change and go. */
export class Scanner {
  /** Called whenever `run` would answer differently. */
  onChange: () => void = () => undefined;
  private readonly origins = new Map<string, Origin>();
  private unlisted: Skipped[] = [];
  /** The next job is the last. */
  private queue: Job[] = [];
  private readonly running = new Map<readonly Job[], Promise<void>>();
  private readonly readers: RunContents['readers'] = new WeakMap();
  private lanes = 0;
  /** While the user waits for a file, no other is begun. */
  private hurried = 0;
  /** About how many bytes the run holds. */
  private cost = 0;
  private snapshot: Run | undefined;
  private isLone = false;
  private isClosed = false;

  constructor(
    readonly root: string,
    private readonly engine: Engine,
    private settings: ClockSettings = {},
    /** Says which of the files on disk to read. */
    private readonly isWanted: (name: string) => boolean = () => true,
  ) {}

  /** The run as far as it has been read. */
  get run(): Run {
    if (this.snapshot) return this.snapshot;
    const origins = [...this.origins.values()].map((origin) => origin.previous ?? origin);
    const waiting = this.queue.length + [...this.running.keys()].flat().length;
    return (this.snapshot = new Run(this.engine, this.settings, {
      root: this.root,
      isLone: this.isLone,
      readers: this.readers,
      files: origins.flatMap(({ files }) => files),
      skipped: [...this.unlisted, ...origins.flatMap(({ skipped }) => skipped)],
      pending: { files: waiting },
    }));
  }

  /** Rescans nothing: the index holds times as they were written. */
  setClock(settings: ClockSettings): void {
    this.settings = settings;
    this.changed();
  }

  /** Lists the run again and queues what is new or changed. `done` tells when that has been read. */
  async refresh(): Promise<void> {
    const { files, skipped } = await listFiles(this.root);
    this.isLone = files[0]?.path === this.root;
    this.unlisted = skipped;
    const present = new Set(files.map(({ name }) => name));
    for (const origin of this.origins.values())
      if (!present.has(origin.name) && origin.state !== 'unsaved') this.forget(origin);
    const changed = files.filter((file) => this.isWanted(file.name) && this.isNews(file));
    this.enqueue(changed.map((file) => this.jobFor(file)));
  }

  /** Whether a file that was read from disk has changed or gone since. */
  isStale(name: string): boolean {
    const origin = this.origins.get(name);
    if (origin?.state !== 'disk') return false;
    const stats = statSync(origin.path, { throwIfNoEntry: false });
    return !stats || this.isNews({ ...origin, size: stats.size, modified: stats.mtimeMs });
  }

  /** Whether no newer version of a file has been read or is waiting. */
  isLatest(file: RunFile): boolean {
    return this.origins.get(file.name)?.files.includes(file) ?? (!file.isText && this.isIntact(file));
  }

  /** Whether a file still holds what was scanned, perhaps with more after it. */
  isIntact(file: RunFile): boolean {
    return isIntact(file.source);
  }

  private isNews({ name, size, modified }: DiskFile): boolean {
    const known = this.origins.get(name);
    if (known?.state === 'unsaved') return false;
    return known?.state !== 'disk' || known.size !== size || known.modified !== modified;
  }

  /** Reads an editor's text in place of the file, until `revert`. */
  async setUnsaved(name: string, path: string, text: string): Promise<void> {
    const unsaved = Buffer.from(text);
    const modified = this.origins.get(name)?.modified ?? Date.now();
    await this.start([this.jobFor({ name, path, size: unsaved.length, modified }, unsaved)]);
  }

  async revert(name: string): Promise<void> {
    const origin = this.origins.get(name);
    if (origin?.state !== 'unsaved') return;
    origin.state = 'due';
    await this.refresh();
  }

  /** Reads one file ahead of the rest, with the run's metadata. Resolves when it has been read. */
  async hurry(name: string): Promise<void> {
    const isWanted = (job: Job) => job.name === name || RUN_MARKERS[0] === job.name;
    const wanted = this.queue.filter(isWanted);
    if (wanted.length > 0) {
      this.queue = this.queue.filter((job) => !isWanted(job));
      this.hurried++;
      void this.start(wanted, () => this.hurried--);
    }
    await Promise.all([...this.running].flatMap(([jobs, running]) => (jobs.some(isWanted) ? [running] : [])));
  }

  async done(): Promise<Run> {
    while (this.running.size > 0) await Promise.all(this.running.values());
    return this.run;
  }

  /** What was not read yet is listed as skipped, and the next `refresh` takes it up. */
  cancel(): void {
    for (const { name, origin } of this.queue) {
      origin.state = 'due';
      this.unlisted.push({ file: name, reason: 'the scan was cancelled' });
    }
    this.queue = [];
    this.changed();
  }

  /** Ends the scan, and frees its temporary files. */
  close(): void {
    this.onChange = () => undefined;
    this.isClosed = true;
    for (const origin of this.origins.values()) this.forget(origin);
    this.enqueue([]);
  }

  private forget({ name, files, previous }: Origin): void {
    this.origins.delete(name);
    this.engine.discard([...files, ...(previous?.files ?? [])]);
  }

  private isCurrent({ origin }: Job): boolean {
    return !this.isClosed && this.origins.get(origin.name) === origin;
  }

  private jobFor(file: DiskFile, unsaved?: Uint8Array): Job {
    const known = this.origins.get(file.name);
    const state = unsaved ? 'unsaved' : 'disk';
    const origin: Origin = { ...file, files: [], skipped: [], previous: known?.previous ?? known, state };
    this.origins.set(file.name, origin);
    return { ...file, origin, depth: 0, unsaved };
  }

  private enqueue(jobs: readonly Job[]): void {
    const cost = jobs.reduce((sum, job) => sum + costOf(job), 0);
    this.cost = Math.max(this.cost, cost);
    this.engine.executor.expect(cost);
    const all = [...this.queue, ...jobs];
    this.engine.discard(all.filter((job) => !this.isCurrent(job)));
    // The verdict comes first. Then the largest, so that no worker is left with a big file at the end.
    this.queue = all
      .filter((job) => this.isCurrent(job))
      .sort((a, b) => Number(holdsVerdict(a)) - Number(holdsVerdict(b)) || a.size - b.size);
    this.fillLanes();
    this.changed();
  }

  private fillLanes(): void {
    while (this.hurried === 0 && this.lanes < this.engine.executor.lanes && this.queue.length > 0) {
      const batch: Job[] = [];
      for (
        let bytes = 0, job;
        bytes < BATCH_BYTES && batch.length < BATCH_FILES && (job = this.queue.pop());
        bytes += job.size
      ) {
        batch.push(job);
      }
      this.lanes++;
      void this.start(batch, () => this.lanes--);
    }
  }

  private start(jobs: readonly Job[], release?: () => void): Promise<void> {
    const running = this.scan(jobs).then((outcomes) => {
      const members = jobs.flatMap((job, index) => this.store(job, outcomes[index] ?? { unreadable: 'not read' }));
      this.running.delete(jobs);
      release?.();
      if (members.length > 0) this.enqueue(members);
      this.fillLanes();
      this.changed();
    });
    this.running.set(jobs, running);
    return running;
  }

  /** If a worker dies, each of its files is tried again alone, so that only one that kills it is lost. */
  private async scan(jobs: readonly Job[], isRetry = false): Promise<ScanOutcome[]> {
    try {
      const requests = jobs.map(({ name, path, unsaved, spending }) => ({
        name,
        path,
        unsaved,
        spending,
        blockBytes: blockBytesFor(this.cost),
        willCompare: this.engine.executor.options.willCompare,
      }));
      return await this.engine.executor.run('scanFiles', requests, this.engine.scratch);
    } catch (error) {
      if (isRetry) return [{ unreadable: reasonOf(error) }];
      const outcomes: ScanOutcome[] = [];
      for (const job of jobs) outcomes.push(...(await this.scan([job], true)));
      return outcomes;
    }
  }

  /** Returns the members of an archive, which are still to be read. */
  private store(job: Job, outcome: ScanOutcome): Job[] {
    const { name, path, size, modified, origin, depth } = job;
    if (!this.isCurrent(job)) {
      this.engine.discard('members' in outcome ? [job, ...outcome.members] : [{ path, ...outcome }]);
      return [];
    }
    this.engine.discard([...(origin.previous?.files ?? []), ...('scan' in outcome ? [] : [job])]);
    origin.previous = undefined;
    if ('members' in outcome) return this.membersOf(job, outcome);
    if ('unreadable' in outcome) origin.skipped.push({ file: name, reason: outcome.unreadable });
    else origin.files.push({ name, path, size, modified, ...outcome, isText: outcome.isText && depth === 0 });
    return [];
  }

  private membersOf({ name, modified, origin, depth }: Job, { members, skipped, spending }: Unpacked): Job[] {
    if (depth >= LIMITS.nesting) {
      origin.skipped.push({ file: name, reason: `an archive inside ${LIMITS.nesting} others` });
      this.engine.discard(members);
      return [];
    }
    const top = this.isLone && depth === 0 ? topFolderOf(members.map((member) => member.name)) : undefined;
    const nameOf = (member: string) =>
      member === '' ? name : top === undefined ? `${name}/${member}` : member.replace(top, '');
    origin.skipped = origin.skipped.concat(
      skipped.map((member) => ({ file: nameOf(member.name), reason: member.reason })),
    );
    // Of members with one name the last counts, as when they are unpacked.
    const byName = new Map(members.map((member) => [nameOf(member.name), member]));
    return [...byName]
      .filter(([inRun]) => !APPLE_METADATA.test(inRun) && isArtifact(inRun))
      .map(([inRun, member]) => ({ modified, ...member, name: inRun, origin, depth: depth + 1, spending }));
  }

  private changed(): void {
    this.snapshot = undefined;
    this.onChange();
  }
}

const COMPRESSED = new RegExp(`(?:${COMPRESSED_ENDING}|${ARCHIVE_ENDING})(?<!\\.tar)$`);
const APPLE_METADATA = /(?:^|\/)(?:__MACOSX\/|\._)/;

/** The job's metadata, or JUnit. */
export const holdsResults = (name: string) => /^[\w-]+\.json$|(?:^|\/)junit[^/]*\.xml$/.test(name);
const holdsVerdict = ({ name }: Job) => holdsResults(name) || /^[^/]*build-log\.txt$/.test(name);
const costOf = ({ name, size }: Job) => FILE_OVERHEAD_BYTES + size * (COMPRESSED.test(name) ? USUAL_RATIO : 1);

/** The folders that wrap a packed run, so that its files have the names that they have unpacked. */
function topFolderOf(names: readonly string[]): string {
  const own = names.filter((name) => !APPLE_METADATA.test(name));
  const marked = own.filter((name) => RUN_MARKERS.some((marker) => `/${name}`.endsWith(`/${marker}`)));
  const shallowest = marked.sort((a, b) => a.length - b.length)[0];
  const top = shallowest?.slice(0, shallowest.lastIndexOf('/') + 1) ?? own[0]?.slice(0, own[0].indexOf('/') + 1) ?? '';
  return top !== 'artifacts/' && own.every((name) => name.startsWith(top)) ? top : '';
}
