import { Chunk } from '../formats/chunk';
import type { Format, Severity } from '../formats/headers/header';
import { visitRecords, type RecordCursor } from '../formats/records';
import { readRange } from '../formats/source';
import type { TimedSpan } from '../formats/structure';
import { FileClock, type Calibration } from './clock/file-clock';
import { distanceTo, endsOf, hull, type Instant, type Interval } from './clock/instant';
import { SpecEnds } from './clock/spec-ends';
import { instantBetween } from './clock/untimed';
import type { Place, RunFile } from './run-file';
import type { Hit } from '../scan/tallies';
import type { Block, StampRange } from '../scan/time-index';

export interface LogRecord extends Place {
  readonly lineCount: number;
  readonly format: Format;
  readonly severity: Severity;
  /** Without wrappers and colour codes, from the header on. Its lines are joined by line feeds. */
  readonly text: string;
  /** The same, without the header. */
  readonly message: string;
  /** Who wrote it, in a log that mixes several writers: `web-0 nginx` for stern, `db-1` for Compose. */
  readonly writer?: string;
  readonly instant: Instant | undefined;
}

/** What the rest of the run says of a log's times. */
export interface Placement {
  /** Estimates, by line, for a log that has no times at all. */
  readonly instants?: ReadonlyMap<number, Instant>;
  /** The date and zone, for a log that has only times of day. */
  readonly calibration?: Partial<Calibration>;
}

/** Reads one file's records on demand, block by block, and gives each its instant. */
export class LogReader {
  readonly clock: FileClock;
  private readonly blocks: readonly Block[];
  private readonly placed: Placement['instants'];
  private spansByLine: Map<number, TimedSpan> | undefined;
  private knownEnds: SpecEnds | undefined;
  private wholeSpan: Interval | null | undefined;
  private readonly intervals: (Interval | null | undefined)[] = [];

  constructor(
    readonly file: RunFile,
    clock: FileClock,
    placement: Placement | undefined,
    private readonly period: Interval | undefined,
  ) {
    this.clock = placement?.calibration ? new FileClock({ ...clock.calibration, ...placement.calibration }) : clock;
    this.blocks = file.scan.blocks;
    this.placed = placement?.instants;
  }

  private get specEnds(): SpecEnds {
    return (this.knownEnds ??= new SpecEnds(this.file.scan.structure, this.clock));
  }

  get blockCount(): number {
    return this.blocks.length;
  }

  /** The block that holds a line. Lines, unlike times, are in order. */
  blockAt(line: number): number {
    let [low, high] = [-1, this.blocks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.blocks[middle]?.firstLine ?? 0) <= line) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  chunkOf(index: number): Chunk {
    const block = this.blocks[index];
    return block
      ? new Chunk(readRange(this.file.source, block.offset, block.length), block.firstLine, this.file.source.columns)
      : new Chunk(Buffer.alloc(0), 1);
  }

  /** A block's records, or only those that `isWanted`, which can look at a record before it is decoded. */
  recordsOf(index: number, isWanted: (record: RecordCursor) => boolean = () => true): LogRecord[] {
    const records: LogRecord[] = [];
    // Untimed records wait here for the next time, which bounds theirs.
    let waiting: Omit<LogRecord, 'instant'>[] = [];
    let previous = this.blocks[index]?.before;
    let previousLine = (this.blocks[index]?.firstLine ?? 0) - 1;
    const release = (after: Instant | undefined) => {
      const timed = this.clock.instantOf(previous, previousLine);
      // The index does not say which line of an earlier block held the last time.
      const timedLine = previousLine < (this.blocks[index]?.firstLine ?? 0) ? 0 : previousLine;
      for (const record of waiting) {
        const before = this.specEnds.before(record.line, timedLine, timed, after);
        records.push({ ...record, instant: this.instantBetween(record.line, before, after) });
      }
      waiting = [];
    };
    visitRecords(this.chunkOf(index), (record) => {
      const { line, lineCount, format, severity, stamp } = record;
      if (stamp !== undefined) {
        if (waiting.length > 0) release(this.clock.instantOf(stamp, line));
        previous = stamp;
        previousLine = line;
      }
      if (!isWanted(record)) return;
      const parts = {
        file: this.file.name,
        line,
        lineCount,
        format,
        severity,
        text: record.text,
        message: record.message,
        ...(record.writer !== undefined && { writer: record.writer }),
      };
      if (stamp === undefined) waiting.push(parts);
      else records.push({ ...parts, instant: this.clock.instantOf(stamp, line) });
    });
    if (waiting.length > 0) release(this.instantAfter(index));
    return records;
  }

  *records(): Generator<LogRecord> {
    for (let index = 0; index < this.blocks.length; index++) yield* this.recordsOf(index);
  }

  /** The record that a line belongs to. */
  recordAt(line: number): LogRecord | undefined {
    return this.recordsOf(
      this.blockAt(line),
      (record) => record.line <= line && line < record.line + record.lineCount,
    )[0];
  }

  /** Lines as the editor shows them. */
  rawLines(line: number, count: number): string[] {
    const lines: string[] = [];
    const end = Math.min(line + count, this.file.scan.lineCount + 1);
    for (let index = this.blockAt(line), block; (block = this.blocks[index]) && block.firstLine < end; index++) {
      const from = Math.max(line, block.firstLine);
      lines.push(...this.chunkOf(index).rawLines(from, Math.min(end, block.firstLine + block.lineCount) - from));
    }
    return lines;
  }

  /** The instant of a hit without reading its record, so an untimed one is bounded by its block's latest time. */
  instantOfHit({ line, stamp, hasOwnTime }: Hit): Instant | undefined {
    const stamped = this.clock.instantOf(stamp, line);
    if (hasOwnTime) return stamped;
    const latest = stamped && this.ownIntervalOf(this.blockAt(line))?.to;
    const isBounded = stamped && latest !== undefined && latest > stamped.time;
    return this.instantBetween(line, stamped, isBounded ? { time: latest } : undefined);
  }

  /** The time that an untimed line is given by the structure around it, or by its placement. */
  private givenInstant(line: number): Instant | undefined {
    const span = this.spanAt(line);
    const instant = span && this.clock.instantOf(span.stamp, line, span.slack);
    return instant ? { ...instant, of: span.of } : this.placed?.get(line);
  }

  private spanAt(line: number): TimedSpan | undefined {
    if (!this.spansByLine) {
      this.spansByLine = new Map();
      // The innermost comes last, and wins.
      for (const span of this.file.scan.structure.spans ?? []) {
        for (let each = span.line; each <= span.endLine; each++) this.spansByLine.set(each, span);
      }
    }
    return this.spansByLine.get(line);
  }

  private instantBetween(line: number, before: Instant | undefined, after: Instant | undefined): Instant | undefined {
    const given = this.givenInstant(line);
    if (given || this.file.scan.structure.isDocument) return given;
    return instantBetween(before, after, () => hull([...endsOf(this.period), ...endsOf(this.span)]));
  }

  /** The instant of the last timed record above a block. */
  private instantBefore(index: number): Instant | undefined {
    const block = this.blocks[index];
    return block && this.clock.instantOf(block.before, block.firstLine - 1);
  }

  /** The instant of the first timed record below a block. */
  private instantAfter(index: number): Instant | undefined {
    if (this.file.scan.timedRecords === 0) return undefined;
    for (let later = index + 1, block; (block = this.blocks[later]); later++) {
      if (block.first !== undefined) return this.clock.instantOf(block.first, block.firstTimedLine);
    }
    return undefined;
  }

  /** An interval that holds every time that the block's records carry or are given. */
  private ownIntervalOf(index: number): Interval | undefined {
    const [known, block] = [this.intervals[index], this.blocks[index]];
    if (known !== undefined || !block) return known ?? undefined;
    if (block.ranges.length === 0 && this.file.scan.timedRecords > 0) return undefined;
    const interval = this.indexedInterval(block.ranges) ?? hull(this.timesOf(index).map(({ time }) => time));
    this.intervals[index] = interval ?? null;
    return interval;
  }

  /** Absent where the index cannot tell, and the records must be read. */
  private indexedInterval(ranges: readonly StampRange[]): Interval | undefined {
    const times: number[] = [];
    for (const range of this.placed ? [] : ranges) times.push(...endsOf(this.clock.intervalOf(range)));
    const interval = hull(times);
    return interval?.to === Infinity ? undefined : interval;
  }

  /** An interval that holds the instant of every record in the block, untimed ones too. */
  intervalOf(index: number): Interval | undefined {
    const block = this.blocks[index];
    if (!block) return undefined;
    const { firstLine, lineCount } = block;
    // A line under no time, or under kernel seconds that nothing anchors, takes the time below it.
    const above = this.instantBefore(index);
    const looksBelow = (!above && block.first === undefined) || this.file.scan.hints.boots.length > 0;
    const inherited = [above, looksBelow ? this.instantAfter(index) : undefined].flatMap((each) => each?.time ?? []);
    const spans = (this.file.scan.structure.spans ?? []).filter(
      (span) => span.endLine >= firstLine && span.line < firstLine + lineCount,
    );
    const spanned = spans.flatMap(({ stamp }) => this.clock.timeOf(stamp, firstLine) ?? []);
    const ended = this.specEnds.above(firstLine + lineCount);
    return hull([...inherited, ...spanned, ...(ended ? [ended.time] : []), ...endsOf(this.ownIntervalOf(index))]);
  }

  /** From the log's earliest record to its latest. Absent if it has no times. */
  get span(): Interval | undefined {
    this.wholeSpan ??=
      this.indexedInterval(this.file.scan.ranges) ??
      hull(this.blocks.flatMap((_, index) => endsOf(this.ownIntervalOf(index)))) ??
      null;
    return this.wholeSpan ?? undefined;
  }

  /** The records that a jump can land on: those that carry a time or, in a log with none, are given one. */
  private timesOf(index: number): { line: number; time: number }[] {
    const times: { line: number; time: number }[] = [];
    const hasOwnTimes = this.file.scan.timedRecords > 0;
    if (!hasOwnTimes && !this.placed && !this.file.scan.structure.spans?.length) return times;
    visitRecords(this.chunkOf(index), ({ line, stamp }) => {
      const time = hasOwnTimes
        ? stamp === undefined
          ? undefined
          : this.clock.timeOf(stamp, line)
        : this.givenInstant(line)?.time;
      if (time !== undefined) times.push({ line, time });
    });
    return times;
  }

  /** The timed record nearest to `time`; of equals, the first. It reads only the blocks that could hold it. */
  nearest(time: number): LogRecord | undefined {
    const candidates: { index: number; least: number }[] = [];
    // A block's earliest and latest times are those of real records. So a block that lies farther from `time` than the
    // nearest such end cannot hold the nearest record.
    for (let index = 0, bound = Infinity; index < this.blocks.length; index++) {
      const interval = this.ownIntervalOf(index);
      const least = interval ? distanceTo(time, interval) : Infinity;
      if (!interval || least > bound) continue;
      candidates.push({ index, least });
      if (this.file.scan.hints.boots.length === 0)
        bound = Math.min(bound, Math.abs(interval.from - time), Math.abs(interval.to - time));
    }
    let best = { line: Infinity, distance: Infinity };
    for (const { index, least } of candidates.sort((a, b) => a.least - b.least || a.index - b.index)) {
      if (least > best.distance) break;
      if (least === best.distance && (this.blocks[index]?.firstLine ?? 0) > best.line) continue;
      for (const each of this.timesOf(index)) {
        const distance = Math.abs(each.time - time);
        if (distance < best.distance || (distance === best.distance && each.line < best.line))
          best = { line: each.line, distance };
      }
    }
    return best.line === Infinity ? undefined : this.recordAt(best.line);
  }
}
