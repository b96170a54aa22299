import { URI } from 'vscode-uri';
import { nameOfFolder, nameOfRun, UserError, type Prowlog, type Run, type RunName, type Scanner } from '../facade';
import { Snapshots } from './snapshots';

/** A larger file that has only grown is answered from its last scan while it is read again. */
const LARGEST_AWAITED = 10_000_000;

/** A run that the editor knows of. It is read when first needed, and then kept current. */
export class FollowedRun {
  readonly uri: string;
  /** It is a run only for as long as its one document is open. */
  isTransient = false;
  private unreadName: RunName | undefined;
  private scanner: Scanner | undefined;
  private listed: Promise<void> | undefined;
  private snapshots: Snapshots | undefined;
  private refreshing: Promise<void> = Promise.resolve();
  private isRefreshDue = false;
  private isClosed = false;

  /** `untitled` is the URI of a document that exists only in the editor. */
  constructor(
    readonly root: string,
    private prowlog: Prowlog,
    private readonly onChange: (run: FollowedRun) => void,
    readonly untitled?: string,
  ) {
    this.uri = untitled ?? URI.file(root).toString();
  }

  /** What has been read so far. Absent until its files are listed. */
  get current(): Run | undefined {
    return this.snapshots?.current;
  }

  /** While a run is being read, its metadata may not have come yet. */
  get name(): RunName {
    const run = this.current;
    return run?.pending.files === 0 ? nameOfRun(run) : (this.unreadName ??= nameOfFolder(this.root));
  }

  /** Starts reading, and resolves once the files are listed. */
  async start(): Promise<Scanner> {
    if (this.isClosed) throw new UserError('The run has been closed.');
    if (!this.scanner) {
      this.scanner = this.prowlog.scanner(this.root);
      this.listed = this.list(this.scanner);
    }
    const { scanner } = this;
    await this.listed?.catch((error: unknown) => {
      this.stop();
      throw new UserError(`${this.root} cannot be read: ${(error as Error).message}`);
    });
    return scanner === this.scanner ? scanner : this.start();
  }

  private async list(scanner: Scanner): Promise<void> {
    if (this.untitled === undefined) await scanner.refresh();
    if (scanner !== this.scanner) return;
    this.snapshots = new Snapshots(scanner, () => this.onChange(this));
    this.onChange(this);
  }

  /** The run with this file in it, if it has one. Other files may still be pending. */
  async withFile(name: string): Promise<Run> {
    const scanner = await this.start();
    const known = this.current?.file(name);
    const isStale = scanner.isStale(name);
    const isUsable =
      known && (known.size > LARGEST_AWAITED ? scanner.isIntact(known) : !isStale && scanner.isLatest(known));
    // Not every editor reports changes on disk, and none at once.
    if (isStale && isUsable) void this.refresh();
    else if (isStale) await scanner.refresh().catch(() => this.refresh());
    if (isUsable && this.current) return this.current;
    await scanner.hurry(name);
    if (scanner === this.scanner && !scanner.run.file(name) && !scanner.run.skipped.some(({ file }) => file === name)) {
      // It may have been written a moment ago.
      await scanner.refresh();
      await scanner.hurry(name);
    }
    const run = await this.settle();
    return run && scanner === this.scanner ? run : this.withFile(name);
  }

  /** The run as far as it has been read, with its verdict if that is in its build log. */
  async soFar(): Promise<Run> {
    const scanner = await this.start();
    if (this.current?.pending.files === 0) return this.complete();
    if (!this.current?.file('build-log.txt')) {
      await scanner.hurry('build-log.txt');
      if (!this.current?.files.length || scanner.run.file('build-log.txt')) await this.settle();
    }
    return (this.current?.files.length ? this.current : undefined) ?? this.complete();
  }

  async complete(): Promise<Run> {
    await this.start();
    await this.refreshing;
    const scanner = await this.start();
    await scanner.done();
    const run = await this.settle();
    // Other signatures, or more files, may have come meanwhile.
    return run?.pending.files === 0 && scanner === this.scanner ? run : this.complete();
  }

  /** Takes up changes on disk once the present scan ends, so that a growing file is not read over and over at once. */
  refresh(): Promise<void> {
    const { scanner } = this;
    if (!scanner || this.isRefreshDue || this.untitled !== undefined) return this.refreshing;
    this.isRefreshDue = true;
    const next = async () => {
      await scanner.done();
      this.isRefreshDue = false;
      await scanner.refresh().catch(() => {
        // The folder itself is gone.
        if (scanner === this.scanner) this.stop();
        this.onChange(this);
      });
    };
    return (this.refreshing = this.refreshing.then(next));
  }

  /** Publishes what has been read by now. */
  async settle(): Promise<Run | undefined> {
    return this.snapshots?.settle();
  }

  /** Forgets what was read. With `prowlog`, the next reading uses its signatures. */
  stop(prowlog = this.prowlog): void {
    this.scanner?.close();
    this.snapshots?.close();
    this.scanner = this.listed = this.snapshots = undefined;
    this.prowlog = prowlog;
  }

  /** Requests that are still under way do not start it again. */
  close(): void {
    this.isClosed = true;
    this.stop();
  }

  /** The scanner, if reading has begun. */
  get started(): Scanner | undefined {
    return this.scanner;
  }
}
