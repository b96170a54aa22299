import type { Severity } from '../../formats/headers/header';
import type { RecordCursor } from '../../formats/records';
import type { Stamp } from '../../formats/stamp';
import type { Instant } from '../../run/clock/instant';
import type { LogReader } from '../../run/log-reader';
import { byPlace, type Place } from '../../run/run-file';

/** A position in a timeline. */
export interface Moment extends Place {
  readonly time: number;
}

/** A record, or a change in an object's state, on the run's clock. */
export interface Entry extends Moment {
  readonly instant: Instant;
  readonly lineCount: number;
  readonly severity: Severity;
  readonly text: string;
  /** In a log that mixes several writers, such as stern's. */
  readonly writer?: string | undefined;
}

/** A record's text, after its writer if it has one. */
export const withWriter = ({ text, writer }: Pick<Entry, 'text' | 'writer'>) =>
  writer === undefined ? text : `${writer} ${text}`;

/** The order of every timeline. */
export const byMoment = (a: Moment, b: Moment) => a.time - b.time || byPlace(a, b);

/** A one-line record with a time of its own. A page opens a block of every log and shows little of each. */
class LazyEntry implements Entry {
  readonly lineCount = 1;
  readonly file: string;
  readonly line: number;
  readonly severity: Severity;
  readonly writer: string | undefined;
  private readonly bytes: Buffer;
  private readonly start: number;
  private readonly end: number;

  constructor(
    private readonly log: LogReader,
    private readonly stamp: Stamp,
    readonly time: number,
    record: RecordCursor,
  ) {
    this.file = log.file.name;
    this.line = record.line;
    this.severity = record.severity;
    this.writer = record.writer;
    this.bytes = record.chunk.bytes;
    this.start = record.contentStart(0) + record.indent;
    this.end = record.contentEnd(0);
  }

  get text(): string {
    return this.bytes.toString('utf8', this.start, this.end);
  }

  get instant(): Instant {
    return this.log.clock.instantOf(this.stamp, this.line) ?? { time: this.time };
  }
}

/** A copy that does not keep its block in memory. */
export function detached({ file, line, lineCount, time, instant, severity, text, writer }: Entry): Entry {
  return { file, line, lineCount, time, instant, severity, text, writer };
}

export interface RecordFilter {
  readonly isInWindow: (time: number) => boolean;
  readonly isWanted: (record: RecordCursor) => boolean;
}

/** The records of a block that pass the filter and are not blank, in no particular order. */
export function entriesOf(log: LogReader, index: number, { isInWindow, isWanted }: RecordFilter): Entry[] {
  const entries: Entry[] = [];
  const decoded = log.recordsOf(index, (record) => {
    const { stamp, line, lineCount } = record;
    if (lineCount === 1 && record.contentStart(0) + record.indent >= record.end) return false;
    if (stamp === undefined) return isWanted(record);
    const time = log.clock.timeOf(stamp, line);
    if (time === undefined || !isInWindow(time) || !isWanted(record)) return false;
    if (lineCount === 1) entries.push(new LazyEntry(log, stamp, time, record));
    return lineCount > 1;
  });
  for (const { file, line, lineCount, instant, severity, text, writer } of decoded) {
    if (instant && isInWindow(instant.time))
      entries.push({ file, line, lineCount, time: instant.time, instant, severity, text, writer });
  }
  return entries;
}
