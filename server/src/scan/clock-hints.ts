import type { Chunk } from '../formats/chunk';
import { commandShownBy, type ClusterctlCommand } from '../formats/clusterctl';
import type { RecordCursor } from '../formats/records';
import { basisOf, DAY, inYearNearest, millisecondsOf, SECOND, type Stamp } from '../formats/stamp';
import { HostSectionCollector, type HostSections } from './host-sections';
import { isSectionHeading } from './section-heading';
import { ZoneVotes } from './zone-votes';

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
  /** Jenkins prefixes lines with the time in a zone of its own. How far that is ahead of UTC, and of the lines' times. */
  readonly prefix: { readonly zone: number | undefined; readonly ahead: number | undefined };
  readonly host: HostSections | undefined;
  readonly boots: readonly Boot[];
  /** When the machine last started, for the kernel logs beside this file. */
  readonly bootedAt: number | undefined;
  /** The file opens as this command's log does, so the test's steps may place it. */
  readonly clusterctl: ClusterctlCommand | undefined;
}

const OPENING_LINES = 6;
const BLOCKS_SEARCHED_FOR_DATES = 16;
const KERNEL_EPOCH = /(?:audit\(|setting system clock to [^(\n]*\()(\d{10}(?:\.\d+)?)/;
const UPTIME = /^Cloud-init v\. .* Up (\d+(?:\.\d+)?) seconds/;

export class ClockHintCollector {
  private dateInText: number | undefined;
  private blocksSearched = 0;
  private searched: Chunk | undefined;
  private readonly zone = new ZoneVotes();
  private readonly prefixZone = new ZoneVotes();
  private readonly prefixAhead = new ZoneVotes();
  private sections: HostSectionCollector | undefined;
  private readonly boots: Boot[] = [];
  private lastUptime = Infinity;
  private bootedAt: number | undefined;
  private clusterctl: ClusterctlCommand | undefined;

  /** `previous` is the stamp of the last timed record. */
  record(record: RecordCursor, previous: Stamp | undefined): void {
    const { stamp } = record;
    if (record.line <= OPENING_LINES && record.format === 'plain') this.clusterctl ??= commandShownBy(record.message);
    if (stamp === undefined) {
      if (isSectionHeading(record)) (this.sections ??= new HostSectionCollector()).heading(record);
      return;
    }
    this.sections?.record(record, stamp);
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

  private twoReadings(record: RecordCursor, other: Stamp, own: Stamp): void {
    if (basisOf(own) !== 'utc') this.prefixAhead.add(other, millisecondsOf(own));
    else if (basisOf(other) === 'boot') this.kernelLine(record, millisecondsOf(other), own);
    else this.vote(other, own);
  }

  private vote(zoneless: Stamp, utc: Stamp): void {
    const basis = basisOf(zoneless);
    if (basis !== 'boot' && !this.sections?.isInside)
      (basis === 'timeOfDay' ? this.prefixZone : this.zone).add(zoneless, utc);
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
    // Parallel tests print late, so few of their lines agree with the prefix.
    const prefix = { zone: this.prefixZone.winner(2, 1 / 3), ahead: this.prefixAhead.winner(2) };
    const byPrefix = prefix.zone === undefined || prefix.ahead === undefined ? undefined : prefix.zone - prefix.ahead;
    return {
      dateInText: this.dateInText,
      zone: this.zone.winner(2, 1 / 3) ?? byPrefix,
      prefix,
      host: this.sections?.finish(),
      boots: this.boots,
      bootedAt: this.bootedAt,
      clusterctl: this.clusterctl,
    };
  }
}
