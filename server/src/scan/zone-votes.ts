import { SECOND, wallClockNear, zoneExplaining, type Stamp } from '../formats/stamp';

const TOLERANCE = 5 * SECOND;
const ENOUGH_VOTES = 200;

/** Finds how far one clock runs ahead of another, from moments that a log gives on both. */
export class ZoneVotes {
  private readonly votes = new Map<number, number>();
  private count = 0;

  /** `other` is in milliseconds since 1970, and supplies the date that `stamp` may lack. */
  add(stamp: Stamp, other: number): void {
    if (this.count >= ENOUGH_VOTES) return;
    this.count++;
    const zone = zoneExplaining((wallClockNear(stamp, other) ?? NaN) - other, TOLERANCE);
    if (zone !== undefined) this.votes.set(zone, (this.votes.get(zone) ?? 0) + 1);
  }

  /** The offset with most votes, if it has at least this number and this share of them. */
  winner(leastVotes: number, leastShare = 0): number | undefined {
    const [zone, votes] = [...this.votes].sort((a, b) => b[1] - a[1])[0] ?? [undefined, 0];
    return votes >= leastVotes && votes > this.count * leastShare ? zone : undefined;
  }
}
