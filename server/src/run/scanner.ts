import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Unpacked } from '../formats/archive';
import { LIMITS } from '../formats/limits';
import { RUN_MARKERS } from '../formats/recognise';
import { isIntact } from '../formats/source';
import { membersInRun } from './archive-members';
import type { ClockSettings } from './clock/settings';
import type { Engine } from './engine';
import { FETCH_RECORD } from './job';
import { ReadQueue, type FileToRead } from './read-queue';
import { Run, type RunContents } from './run';
import type { RunFile } from './run-file';
import type { ScanOutcome } from '../scan/scan-files';
import { listFiles, type DiskFile, type Skipped } from './walk';

/** A file on disk, an editor's text for it, or a member of an archive. */
interface QueuedFile extends FileToRead {
  /** The file on disk that this is, or came out of. */
  readonly version: FileVersion;
  /** How many archives it lies in. */
  readonly depth: number;
}

/** One version of a file on disk, and all that was read from it. */
interface FileVersion extends DiskFile {
  readonly files: RunFile[];
  skipped: Skipped[];
  /** What is shown until this version has been read. */
  previous: FileVersion | undefined;
  /** `refresh` reads a `disk` file again if it has changed, a `due` one in any case, and an `unsaved` one never. */
  state: 'disk' | 'due' | 'unsaved';
}

function versionOnDisk(path: string): string | undefined {
  try {
    const { ino, size, mtimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs}`;
  } catch {
    return undefined;
  }
}

/** Keeps the scans of one run current as its files come, change and go. */
export class Scanner {
  /** Called whenever `run` would answer differently. */
  onChange: () => void = () => undefined;
  private readonly versions = new Map<string, FileVersion>();
  private unlisted: Skipped[] = [];
  private readonly queue: ReadQueue<QueuedFile>;
  private readonly readers: RunContents['readers'] = new WeakMap();
  private snapshot: Run | undefined;
  /** The version of `.prowlog/run.json`, which a run reads though it is not among its files. */
  private fetchRecord: string | undefined;
  private isLone = false;
  private isClosed = false;

  constructor(
    readonly root: string,
    private readonly engine: Engine,
    private settings: ClockSettings = {},
    /** Says which of the files on disk to read. */
    private readonly isWanted: (name: string) => boolean = () => true,
  ) {
    this.queue = new ReadQueue(engine, {
      isCurrent: (file) => this.isCurrent(file),
      store: (file, outcome) => this.store(file, outcome),
      changed: () => this.changed(),
    });
  }

  /** The run as far as it has been read. */
  get run(): Run {
    if (this.snapshot) return this.snapshot;
    const versions = [...this.versions.values()].map((version) => version.previous ?? version);
    return (this.snapshot = new Run(this.engine, this.settings, {
      root: this.root,
      isLone: this.isLone,
      readers: this.readers,
      files: versions.flatMap(({ files }) => files),
      skipped: [...this.unlisted, ...versions.flatMap(({ skipped }) => skipped)],
      pending: { files: this.queue.size },
    }));
  }

  /** How many files are waiting or being read. */
  get pending(): number {
    return this.queue.size;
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
    const present = new Set(files.map(({ name }) => name));
    const gone = [...this.versions.values()].filter(({ name, state }) => !present.has(name) && state !== 'unsaved');
    const changed = files.filter((file) => this.isWanted(file.name) && this.isNews(file));
    const fetchRecord = this.isLone ? undefined : versionOnDisk(join(this.root, FETCH_RECORD));
    const isAsBefore = fetchRecord === this.fetchRecord && isDeepStrictEqual(skipped, this.unlisted);
    // The snapshot stays, with all that was derived from it.
    if (isAsBefore && gone.length + changed.length === 0) return;
    [this.unlisted, this.fetchRecord] = [skipped, fetchRecord];
    for (const version of gone) this.forget(version);
    this.queue.add(changed.map((file) => this.newVersionOf(file)));
  }

  /** Whether a file that was read from disk has changed or gone since. */
  isStale(name: string): boolean {
    const version = this.versions.get(name);
    if (version?.state !== 'disk') return false;
    const stats = statSync(version.path, { throwIfNoEntry: false });
    return !stats || this.isNews({ ...version, size: stats.size, modified: stats.mtimeMs });
  }

  /** Whether no newer version of a file has been read or is waiting. */
  isLatest(file: RunFile): boolean {
    return this.versions.get(file.name)?.files.includes(file) ?? (!file.isText && this.isIntact(file));
  }

  /** Whether a file still holds what was scanned, perhaps with more after it. */
  isIntact(file: RunFile): boolean {
    return isIntact(file.source);
  }

  private isNews({ name, size, modified }: DiskFile): boolean {
    const known = this.versions.get(name);
    if (known?.state === 'unsaved') return false;
    return known?.state !== 'disk' || known.size !== size || known.modified !== modified;
  }

  /** Reads an editor's text in place of the file, until `revert`. */
  async setUnsaved(name: string, path: string, text: string): Promise<void> {
    const unsaved = Buffer.from(text);
    const modified = this.versions.get(name)?.modified ?? Date.now();
    await this.queue.readNow([this.newVersionOf({ name, path, size: unsaved.length, modified }, unsaved)]);
  }

  async revert(name: string): Promise<void> {
    const version = this.versions.get(name);
    if (version?.state !== 'unsaved') return;
    version.state = 'due';
    await this.refresh();
  }

  /** Reads one file ahead of the rest, with the run's metadata. Resolves when it has been read. */
  hurry(name: string): Promise<void> {
    return this.queue.hurry((file) => file.name === name || file.name === RUN_MARKERS[0]);
  }

  async done(): Promise<Run> {
    await this.queue.done();
    return this.run;
  }

  /** What was not read yet is listed as skipped, and the next `refresh` takes it up. */
  cancel(): void {
    for (const { name, version } of this.queue.clear()) {
      version.state = 'due';
      this.unlisted.push({ file: name, reason: 'the scan was cancelled' });
    }
    this.changed();
  }

  /** Ends the scan, and frees its temporary files. */
  close(): void {
    this.onChange = () => undefined;
    this.isClosed = true;
    for (const version of this.versions.values()) this.forget(version);
    this.queue.add([]);
  }

  private forget({ name, files, previous }: FileVersion): void {
    this.versions.delete(name);
    this.engine.discard([...files, ...(previous?.files ?? [])]);
  }

  private isCurrent({ version }: QueuedFile): boolean {
    return !this.isClosed && this.versions.get(version.name) === version;
  }

  private newVersionOf({ name, path, size, modified }: DiskFile, unsaved?: Uint8Array): QueuedFile {
    const known = this.versions.get(name);
    const state = unsaved ? 'unsaved' : 'disk';
    const version: FileVersion = {
      name,
      path,
      size,
      modified,
      files: [],
      skipped: [],
      previous: known?.previous ?? known,
      state,
    };
    this.versions.set(name, version);
    return { name, path, size, modified, version, depth: 0, unsaved };
  }

  /** Returns the members of an archive, which are still to be read. */
  private store(file: QueuedFile, outcome: ScanOutcome): QueuedFile[] {
    const { name, path, size, modified, version, depth } = file;
    if (!this.isCurrent(file)) {
      this.engine.discard('members' in outcome ? [file, ...outcome.members] : [{ path, ...outcome }]);
      return [];
    }
    this.engine.discard([...(version.previous?.files ?? []), ...('scan' in outcome ? [] : [file])]);
    version.previous = undefined;
    if ('members' in outcome) return this.membersOf(file, outcome);
    if ('unreadable' in outcome) version.skipped.push({ file: name, reason: outcome.unreadable });
    else version.files.push({ name, path, size, modified, ...outcome, isText: outcome.isText && depth === 0 });
    return [];
  }

  private membersOf({ name, modified, version, depth }: QueuedFile, unpacked: Unpacked): QueuedFile[] {
    if (depth >= LIMITS.nesting) {
      version.skipped.push({ file: name, reason: `an archive inside ${LIMITS.nesting} others` });
      this.engine.discard(unpacked.members);
      return [];
    }
    const { members, skipped } = membersInRun(name, unpacked, this.isLone && depth === 0);
    version.skipped = version.skipped.concat(skipped);
    return members.map((member) => ({ modified, ...member, version, depth: depth + 1, spending: unpacked.spending }));
  }

  private changed(): void {
    this.snapshot = undefined;
    this.onChange();
  }
}
