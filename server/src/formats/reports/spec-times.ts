import { basisOf, millisecondsOf, SECOND, stampOf, type Stamp } from '../stamp';

export const shifted = (stamp: Stamp, by: number) => stampOf(basisOf(stamp), millisecondsOf(stamp) + by) ?? stamp;

/** Unless it is given one, Ginkgo's seed is the time at which it started. */
export const timeOfSeed = (seed = '') => (/^\d{10}$/.test(seed) ? Number(seed) * SECOND : undefined);

export const isBefore = (a: Stamp | undefined, b: Stamp | undefined) =>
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
