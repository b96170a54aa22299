import type { Stamp } from '../../formats/stamp';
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

/** A tally while its file is being read. */
export interface OpenTally extends Pick<Tally, 'template' | 'names'> {
  readonly lines: number[];
  readonly stamps: number[];
}

/** Moves tallies into columns, which cross from a worker as two blocks of memory. */
export class ColumnWriter implements HitColumns {
  readonly lines: Int32Array;
  readonly stamps: Float64Array;
  private written = 0;

  constructor(hits: number) {
    this.lines = new Int32Array(hits);
    this.stamps = new Float64Array(hits);
  }

  write({ template, names, lines, stamps }: OpenTally): Tally {
    const start = this.written;
    this.lines.set(lines, start);
    this.stamps.set(stamps, start);
    this.written += lines.length;
    return { template, names, start, end: this.written };
  }
}
