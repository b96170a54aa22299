import type { Spec, Step, TestFailure } from '../structure';
import { basisOf, millisecondsOf, SECOND, stampOf, type Stamp } from '../stamp';

export const shifted = (stamp: Stamp, by: number) => stampOf(basisOf(stamp), millisecondsOf(stamp) + by) ?? stamp;

/** Unless it is given one, Ginkgo's seed is the time at which it started. */
export const timeOfSeed = (seed = '') => (/^\d{10}$/.test(seed) ? Number(seed) * SECOND : undefined);

const isBefore = (a: Stamp | undefined, b: Stamp | undefined) =>
  a !== undefined && b !== undefined && basisOf(a) === basisOf(b) && a < b;

export const byStamp = (a: { stamp: Stamp | undefined }, b: typeof a) =>
  Number(isBefore(b.stamp, a.stamp)) - Number(isBefore(a.stamp, b.stamp));

/** The first and last of the stamps that it is shown. */
export class StampRange {
  first: Stamp | undefined = undefined;
  last: Stamp | undefined = undefined;

  add(stamp: Stamp | undefined): void {
    if (stamp === undefined) return;
    this.first ??= stamp;
    this.last = stamp;
  }

  /** A spec runs on after its last stamp, which its duration shows. */
  lasting(duration: number | undefined): { start: Stamp | undefined; end: Stamp | undefined } {
    const { first, last } = this;
    const end = first === undefined || duration === undefined ? last : shifted(first, duration);
    return { start: first, end: isBefore(end, last) ? last : end };
  }
}

/** When a Ginkgo spec ran and failed. Before version 2.5 a failure has no time of its own. */
export class SpecTimes {
  /** Ginkgo's own stamps, which are surer than those of the logs that a spec prints. */
  readonly events = new StampRange();
  readonly logged = new StampRange();
  /** The e2e framework's `FAIL:` line. */
  loggedFailure: Stamp | undefined;
  private beforeTeardown: Stamp | undefined;

  constructor(private readonly steps: readonly Step[]) {}

  beginTeardown(): void {
    this.beforeTeardown ??= this.logged.last;
  }

  /** The end of the last pause between steps that is long enough to hold the wait. */
  private afterWait(waited: number | undefined): Stamp | undefined {
    if (waited === undefined) return undefined;
    const stamps = this.steps.flatMap((step) => step.stamp ?? []);
    const ends = stamps.map((stamp) => shifted(stamp, waited));
    const next = stamps.findLast((stamp, index) => index > 0 && !isBefore(stamp, ends[index - 1]));
    return next ?? (this.events.last === undefined ? undefined : ends.at(-1));
  }

  ofFailure({ stamp, node, waited }: Pick<TestFailure, 'stamp' | 'node' | 'waited'>): Stamp | undefined {
    const [logged, event] = [this.logged.last, this.events.last];
    const last = isBefore(logged, event) ? event : (logged ?? event);
    const beforeTeardown = node?.includes('After') ? undefined : this.beforeTeardown;
    return stamp ?? this.loggedFailure ?? this.afterWait(waited) ?? beforeTeardown ?? last;
  }

  ofSpec(duration: number | undefined, failures: readonly TestFailure[]): Pick<Spec, 'start' | 'end'> {
    const failedAt = failures.findLast((failure) => failure.stamp !== undefined)?.stamp;
    const range = this.events.first === undefined ? this.logged : this.events;
    if (range.first === undefined && failedAt !== undefined) {
      return { start: shifted(failedAt, -(duration ?? failures[0]?.waited ?? 0)), end: failedAt };
    }
    const { start, end } = range.lasting(duration);
    return { start, end: isBefore(end, failedAt) ? failedAt : end };
  }
}
