import { URI } from 'vscode-uri';
import { nameOfFolder, nameOfRun, UserError, type Prowlog, type Run, type RunName, type Scanner } from '../facade';

/** While files land, answers lag by at most this, so that what is derived from the run is not redone for each one. */
const SETTLE_MS = 200;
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
  private settled: Run | undefined;
  private timer: NodeJS.Timeout | undefined;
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

  /** What has been read so far. Absent if reading has not begun. */
  get current(): Run | undefined {
    return (this.settled ??= this.scanner?.run);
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
      this.scanner.onChange = () => (this.timer ??= setTimeout(() => this.settle(), this.settleDelay()));
      this.listed = this.untitled === undefined ? this.scanner.refresh() : Promise.resolve();
    }
    const { scanner } = this;
    await this.listed?.catch((error: unknown) => {
      this.stop();
      throw new UserError(`${this.root} cannot be read: ${(error as Error).message}`);
    });
    return scanner === this.scanner ? scanner : this.start();
  }

  /** A run of many files takes longer to work through, so it is done less often. */
  private settleDelay(): number {
    return SETTLE_MS + (this.settled?.pending.files ? this.settled.files.length / 10 : 0);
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
    if (scanner !== this.scanner) return this.withFile(name);
    return this.settle() ?? scanner.run;
  }

  /** The run as far as it has been read, with its verdict if that is in its build log. */
  async soFar(): Promise<Run> {
    const scanner = await this.start();
    if (this.current?.pending.files === 0) return this.complete();
    if (!this.current?.file('build-log.txt')) await scanner.hurry('build-log.txt');
    return (this.current?.files.length ? this.current : undefined) ?? this.complete();
  }

  async complete(): Promise<Run> {
    await this.start();
    await this.refreshing;
    const scanner = await this.start();
    const run = await scanner.done();
    // Other signatures may have come meanwhile.
    return scanner === this.scanner ? (this.settle() ?? run) : this.complete();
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
  settle(): Run | undefined {
    clearTimeout(this.timer);
    this.timer = undefined;
    const run = this.scanner?.run;
    if (run !== this.settled) {
      this.settled = run;
      this.onChange(this);
    }
    return run;
  }

  /** Forgets what was read. With `prowlog`, the next reading uses its signatures. */
  stop(prowlog = this.prowlog): void {
    this.scanner?.close();
    clearTimeout(this.timer);
    this.scanner = this.listed = this.settled = this.timer = undefined;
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
