import { inTurns, preparing, type Run, type Scanner } from '../facade';

/** Changes that come this close together are shown as one. */
const SETTLE_MS = 200;
/** While files are being read, preparing their snapshots takes at most one part in this many of the time. */
const REST_PER_WORK = 12;

/** Chooses the snapshots of a run that an editor is shown. Each is prepared in turns, while the last one answers. */
export class Snapshots {
  current: Run;
  private timer: NodeJS.Timeout | undefined;
  private underWay: { readonly run: Run; readonly abort: AbortController } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** No partial snapshot is begun before this, unless a request needs one. */
  private restsUntil = 0;
  private isClosed = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly onChange: () => void,
  ) {
    this.current = scanner.run;
    scanner.onChange = () => this.changed();
  }

  /** Shows what has been read by now, or something later. */
  settle(): Promise<Run> {
    const asked = this.queue.then(() => this.showLatest());
    this.queue = asked.catch(() => undefined);
    return asked;
  }

  close(): void {
    this.isClosed = true;
    this.underWay?.abort.abort();
    clearTimeout(this.timer);
  }

  private changed(): void {
    // A partial answer is of no use once the whole can be had.
    if (this.scanner.pending === 0 && this.underWay?.run.pending.files) this.underWay.abort.abort();
    this.timer ??= setTimeout(() => this.settleIfDue(), SETTLE_MS);
  }

  private settleIfDue(): void {
    this.timer = undefined;
    if (this.underWay ?? (this.scanner.pending > 0 && performance.now() < this.restsUntil)) this.changed();
    else void this.settle();
  }

  private async showLatest(): Promise<Run> {
    const { run } = this.scanner;
    if (this.isClosed || run === this.current) return this.current;
    const [abort, began] = [new AbortController(), performance.now()];
    this.underWay = { run, abort };
    // What fails here, as when a file was removed, fails again for the request that needs it.
    await inTurns(preparing(run), abort.signal).catch(() => undefined);
    this.underWay = undefined;
    if (abort.signal.aborted) return this.showLatest();
    this.restsUntil = began + REST_PER_WORK * (performance.now() - began);
    this.current = run;
    this.onChange();
    return run;
  }
}
