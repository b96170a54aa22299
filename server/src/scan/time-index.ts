import type { BlockExtent } from '../formats/blocks';
import { isError } from '../formats/headers/header';
import type { RecordCursor } from '../formats/records';
import { basisOf, DAY, millisecondsOf, SECOND, type Basis, type Stamp } from '../formats/stamp';
import { groupBy } from '../group';
import { isSectionHeading } from './section-heading';

export interface StampRange {
  earliest: Stamp;
  latest: Stamp;
}

export interface Block extends BlockExtent {
  /** One range for each basis in the block. Logs are not in time order, so ranges of blocks overlap. */
  readonly ranges: readonly StampRange[];
  /** The last stamp before the block, and the block's first: what lies between them is timed by these. */
  readonly before: Stamp | undefined;
  readonly first: Stamp | undefined;
  readonly firstTimedLine: number;
}

/** A gap between two records that follow each other. `line` is the later one's. */
export interface Silence {
  readonly line: number;
  readonly from: Stamp;
  readonly to: Stamp;
}

export interface Activity {
  readonly binWidth: number;
  /** For `binsOf`. As objects, a run's bins would take a seventh of its memory. */
  readonly packedBins: Float64Array;
}

export interface TimeIndex {
  readonly blocks: readonly Block[];
  /** The blocks' ranges, with those of one day joined. */
  readonly ranges: readonly StampRange[];
  readonly records: number;
  readonly timedRecords: number;
  readonly activity: Activity;
  /** The longest, in line order. */
  readonly silences: readonly Silence[];
}

const SHORTEST_SILENCE = 10 * SECOND;
const MOST_SILENCES = 64;
const MOST_BINS = 512;
const FIRST_BIN_WIDTH = 125;

interface Bin {
  stamp: Stamp;
  records: number;
  errors: number;
}

export function binsOf({ packedBins }: Activity): Bin[] {
  const bins: Bin[] = [];
  for (let at = 0; at < packedBins.length; at += 3)
    bins.push({ stamp: packedBins[at] as Stamp, records: packedBins[at + 1] ?? 0, errors: packedBins[at + 2] ?? 0 });
  return bins;
}

function packed(bins: Iterable<Bin>): Float64Array {
  const numbers: number[] = [];
  for (const { stamp, records, errors } of bins) numbers.push(stamp, records, errors);
  return new Float64Array(numbers);
}

/** Stamps of one day are in the order of their times, which those on both sides of New Year are not. */
function joinedByDay(ranges: readonly StampRange[]): StampRange[] {
  const dayOf = (stamp: Stamp) => `${basisOf(stamp)} ${Math.floor(millisecondsOf(stamp) / DAY)}`;
  return [...groupBy(ranges, ({ earliest, latest }) => `${dayOf(earliest)} ${dayOf(latest)}`).values()].map((alike) =>
    alike.reduce((a, b) => ({
      earliest: a.earliest < b.earliest ? a.earliest : b.earliest,
      latest: a.latest > b.latest ? a.latest : b.latest,
    })),
  );
}

export class TimeIndexer {
  /** The latest stamp seen, in file order. */
  previous: Stamp | undefined;
  private previousBasis: Basis | undefined;
  private readonly blocks: Block[] = [];
  private ranges = new Map<Basis, StampRange>();
  private range: StampRange | undefined;
  private before: Stamp | undefined;
  private first: Stamp | undefined;
  private firstTimedLine = 0;
  private silences: Silence[] = [];
  private bins = new Map<number, Bin>();
  private bin: Bin | undefined;
  private binWidth = FIRST_BIN_WIDTH;
  private records = 0;
  private timedRecords = 0;

  record(record: RecordCursor): void {
    this.records++;
    const { stamp } = record;
    if (stamp === undefined) {
      // Under a heading another log begins, so the gap to it is no silence.
      if (isSectionHeading(record)) this.previousBasis = undefined;
      return;
    }
    this.timedRecords++;
    const basis = basisOf(stamp);
    if (basis !== this.previousBasis || !this.range) this.range = this.rangeOf(basis, stamp, record.line);
    if (stamp < this.range.earliest) this.range.earliest = stamp;
    if (stamp > this.range.latest) this.range.latest = stamp;
    if (basis === this.previousBasis && this.previous !== undefined && stamp - this.previous >= SHORTEST_SILENCE) {
      this.silences.push({ line: record.line, from: this.previous, to: stamp });
      if (this.silences.length > 2 * MOST_SILENCES) this.keepLongestSilences();
    }
    if (!this.bin || stamp < this.bin.stamp || stamp >= this.bin.stamp + this.binWidth) this.bin = this.binOf(stamp);
    this.bin.records++;
    if (isError(record.severity)) this.bin.errors++;
    this.previous = stamp;
    this.previousBasis = basis;
  }

  private rangeOf(basis: Basis, stamp: Stamp, line: number): StampRange {
    if (this.first === undefined) [this.first, this.firstTimedLine] = [stamp, line];
    const range = this.ranges.get(basis) ?? { earliest: stamp, latest: stamp };
    this.ranges.set(basis, range);
    return range;
  }

  private binOf(stamp: Stamp): Bin {
    if (this.bins.size >= MOST_BINS) {
      const narrow = this.bins;
      this.bins = new Map();
      this.binWidth *= 2;
      for (const { stamp: start, records, errors } of narrow.values()) {
        const wide = this.existingOrNewBin(start);
        wide.records += records;
        wide.errors += errors;
      }
    }
    return this.existingOrNewBin(stamp);
  }

  private existingOrNewBin(stamp: Stamp): Bin {
    const key = Math.floor(stamp / this.binWidth);
    let bin = this.bins.get(key);
    if (!bin) this.bins.set(key, (bin = { stamp: (key * this.binWidth) as Stamp, records: 0, errors: 0 }));
    return bin;
  }

  private keepLongestSilences(): void {
    this.silences = this.silences.sort((a, b) => b.to - b.from - (a.to - a.from)).slice(0, MOST_SILENCES);
  }

  endBlock({ offset, length, firstLine, lineCount }: BlockExtent): void {
    const { before, first, firstTimedLine } = this;
    this.blocks.push({
      offset,
      length,
      firstLine,
      lineCount,
      ranges: [...this.ranges.values()],
      before,
      first,
      firstTimedLine,
    });
    this.ranges = new Map();
    this.range = this.first = undefined;
    this.before = this.previous;
  }

  finish(): TimeIndex {
    this.keepLongestSilences();
    return {
      blocks: this.blocks,
      ranges: joinedByDay(this.blocks.flatMap(({ ranges }) => ranges)),
      records: this.records,
      timedRecords: this.timedRecords,
      activity: { binWidth: this.binWidth, packedBins: packed(this.bins.values()) },
      silences: this.silences.sort((a, b) => a.line - b.line),
    };
  }
}
