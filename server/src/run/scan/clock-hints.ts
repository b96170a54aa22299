import type { Chunk } from '../../formats/chunk';
import { commandShownBy, type ClusterctlCommand } from '../../formats/clusterctl';
import type { RecordCursor } from '../../formats/records';
import {
  basisOf,
  DAY,
  inYearNearest,
  millisecondsOf,
  SECOND,
  wallClockNear,
  zoneExplaining,
  type Stamp,
} from '../../formats/stamp';

/** One start of the kernel. `at` is when, if a line of that boot says so. */
export interface Boot {
  readonly line: number;
  at: number | undefined;
}

/** What a file itself shows of the year, zone and boot time that its stamps lack. */
export interface ClockHints {
  /** A date inside a message, on the same day as the yearless headers around it. */
  readonly dateInText: number | undefined;
  readonly zone: number | undefined;
  readonly boots: readonly Boot[];
  /** When the machine last started, for the kernel logs beside this file. */
  readonly bootedAt: number | undefined;
  /** The file opens as this command's log does, so the test's steps may place it. */
  readonly clusterctl: ClusterctlCommand | undefined;
}

const OPENING_LINES = 6;
const BLOCKS_SEARCHED_FOR_DATES = 16;
const ZONE_TOLERANCE = 5 * SECOND;
const ENOUGH_VOTES = 200;
const KERNEL_EPOCH = /(?:audit\(|setting system clock to [^(\n]*\()(\d{10}(?:\.\d+)?)/;
const UPTIME = /^Cloud-init v\. .* Up (\d+(?:\.\d+)?) seconds/;

export class ClockHintCollector {
  private dateInText: number | undefined;
  private blocksSearched = 0;
  private searched: Chunk | undefined;
  private readonly votes = new Map<number, number>();
  private voteCount = 0;
  private readonly boots: Boot[] = [];
  private lastUptime = Infinity;
  private bootedAt: number | undefined;
  private clusterctl: ClusterctlCommand | undefined;

  /** `previous` is the stamp of the last timed record. */
  record(record: RecordCursor, previous: Stamp | undefined): void {
    const { stamp } = record;
    if (record.line <= OPENING_LINES && record.format === 'plain') this.clusterctl ??= commandShownBy(record.message);
    if (stamp === undefined) return;
    const basis = basisOf(stamp);
    if (basis === 'yearless' && record.chunk !== this.searched) this.searchForDate(record.chunk, stamp);
    if (basis === 'boot') this.kernelLine(record, millisecondsOf(stamp));
    if (record.localStamp !== undefined) this.twoReadings(record, record.localStamp, stamp);
    else if (previous !== undefined && (basis === 'utc') !== (basisOf(previous) === 'utc')) {
      if (basis === 'utc') this.vote(previous, stamp);
      else this.vote(stamp, previous);
    }
    if (record.format === 'text' && basis === 'utc' && record.firstByte === 0x43) this.banner(record.text, stamp);
  }

  private twoReadings(record: RecordCursor, other: Stamp, utc: Stamp): void {
    if (basisOf(other) === 'boot') this.kernelLine(record, millisecondsOf(other), utc);
    else this.vote(other, utc);
  }

  private vote(zoneless: Stamp, utc: Stamp): void {
    if (this.voteCount >= ENOUGH_VOTES || basisOf(zoneless) === 'boot') return;
    this.voteCount++;
    const zone = zoneExplaining((wallClockNear(zoneless, utc) ?? NaN) - utc, ZONE_TOLERANCE);
    if (zone !== undefined) this.votes.set(zone, (this.votes.get(zone) ?? 0) + 1);
  }

  private searchForDate(chunk: Chunk, yearless: Stamp): void {
    this.searched = chunk;
    if (this.dateInText !== undefined || this.blocksSearched++ >= BLOCKS_SEARCHED_FOR_DATES) return;
    const monthAndDay = new Date(inYearNearest(millisecondsOf(yearless), Date.UTC(2000, 6))).toISOString().slice(4, 10);
    for (let at = chunk.text.indexOf(monthAndDay); at >= 4; at = chunk.text.indexOf(monthAndDay, at + 1)) {
      const written = chunk.text.slice(at - 4, at + 7);
      // The earliest, since certificates expire on this very day of a later year.
      const date = /^20\d\d.{6}[T ]/.test(written) ? Date.parse(written.slice(0, 10)) + DAY / 2 : NaN;
      if (date < (this.dateInText ?? Infinity)) this.dateInText = date;
    }
  }

  private kernelLine(record: RecordCursor, uptime: number, utc?: Stamp): void {
    // Processors write slightly out of order; only a fall back to the first seconds is a new boot.
    if (uptime < this.lastUptime - 5 * SECOND && (uptime < 5 * SECOND || this.boots.length === 0)) {
      this.boots.push({ line: record.line, at: undefined });
    }
    this.lastUptime = uptime;
    const boot = this.boots.at(-1);
    if (!boot || boot.at !== undefined) return;
    const now = utc ?? Number(KERNEL_EPOCH.exec(record.text)?.[1]) * SECOND;
    if (now > 0) this.bootedAt = boot.at = now - uptime;
  }

  private banner(text: string, stamp: Stamp): void {
    const uptime = UPTIME.exec(text)?.[1];
    if (uptime === undefined) return;
    this.bootedAt = stamp - Number(uptime) * SECOND;
    const boot = this.boots.at(-1);
    if (boot) boot.at ??= this.bootedAt;
  }

  finish(): ClockHints {
    const [zone, votes] = [...this.votes].sort((a, b) => b[1] - a[1])[0] ?? [undefined, 0];
    const isClear = votes >= 2 && votes > this.voteCount / 3;
    return {
      dateInText: this.dateInText,
      zone: isClear ? zone : undefined,
      boots: this.boots,
      bootedAt: this.bootedAt,
      clusterctl: this.clusterctl,
    };
  }
}
