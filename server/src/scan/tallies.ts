import type { Stamp } from '../formats/stamp';
import type { Quote } from './quote';

/** One record that complains. */
export interface Hit {
  readonly line: number;
  /** Its own time, or the last one before it. */
  readonly stamp: Stamp | undefined;
  readonly hasOwnTime: boolean;
}

/** The records of one file that say the same of the same objects. None is left out. */
export interface Tally {
  /** What they say, with names and numbers masked. */
  readonly template: string;
  /** The words in them that may name objects. */
  readonly names: readonly string[];
  /** Its hits are those from `start` up to `end` in the file's columns, in order of line. */
  readonly start: number;
  readonly end: number;
}

/** The records of one file that one signature leads about one subject, or that share a template. It quotes the first. */
export interface Complaint extends Quote {
  /** Absent for a warning or error that no signature knows. */
  readonly signature: string | undefined;
  readonly subject: string | undefined;
  /** The other signatures that matched it. */
  readonly context: readonly string[];
  readonly tallies: readonly Tally[];
}

/** Every hit of a file, in twelve bytes each. */
export interface HitColumns {
  /** Negative where the stamp is that of an earlier record. */
  readonly lines: Int32Array;
  /** NaN where there is none. */
  readonly stamps: Float64Array;
}

export function hitAt({ lines, stamps }: HitColumns, index: number): Hit {
  const [line = 0, stamp = NaN] = [lines[index], stamps[index]];
  return { line: Math.abs(line), stamp: Number.isNaN(stamp) ? undefined : (stamp as Stamp), hasOwnTime: line > 0 };
}

/** A tally while its file is being read. `end` counts its hits, until `HitCollector` gives it its place. */
export type OpenTally = { -readonly [Key in keyof Tally]: Tally[Key] };

/** Gathers a file's hits in order of line, and then sorts them into columns, which cross from a worker in one piece. */
export class HitCollector {
  private readonly tallies: OpenTally[] = [];
  private readonly lines: number[] = [];
  private readonly stamps: number[] = [];

  add(tally: OpenTally, line: number, stamp: Stamp | undefined, hasOwnTime: boolean): void {
    tally.end++;
    this.tallies.push(tally);
    this.lines.push(hasOwnTime ? line : -line);
    this.stamps.push(stamp ?? NaN);
  }

  /** Takes every tally that has a hit, and sets its `start` and `end`. */
  finish(inOrder: readonly OpenTally[]): HitColumns {
    let placed = 0;
    for (const tally of inOrder) {
      tally.start = placed;
      placed += tally.end;
      tally.end = tally.start;
    }
    const [lines, stamps] = [new Int32Array(placed), new Float64Array(placed)];
    this.tallies.forEach((tally, hit) => {
      lines[tally.end] = this.lines[hit] ?? 0;
      stamps[tally.end++] = this.stamps[hit] ?? NaN;
    });
    return { lines, stamps };
  }
}
