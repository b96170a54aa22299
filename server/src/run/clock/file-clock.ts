import { basisOf, DAY, millisecondsOf, MINUTE, wallClockNear, type Stamp } from '../../formats/stamp';
import type { Boot } from '../../scan/clock-hints';
import type { HostSections } from '../../scan/host-sections';
import type { StampRange } from '../../scan/time-index';
import { fitInWords, type Zone } from './fitted-zone';
import type { Instant, Interval } from './instant';

export interface Calibration {
  /** A time near the file's own, which gives the year and the day. */
  readonly reference: number;
  /** The reference is only the file's modification time. */
  readonly isYearGuessed: boolean;
  readonly zone: Zone;
  /** How far bare times of day, which Jenkins puts before each line, run ahead of that zone. */
  readonly timeOfDayAhead: number;
  /** The parts of the file that are in another zone. */
  readonly host: { readonly sections: HostSections; readonly zone: Zone } | undefined;
  readonly skew: number;
  readonly boots: readonly Boot[];
  /** When describe output was captured. */
  readonly captured: Interval | undefined;
}

const EVERY_TIME: Interval = { from: -Infinity, to: Infinity };
/** A bin of activity begins a little before its first record. */
const BIN_SLACK = 5 * MINUTE;

/** Turns one file's stamps into instants. */
export class FileClock {
  // Yearless stamps of one day all move by the same amount.
  private dayStart = Infinity;
  private dayShift = 0;

  constructor(readonly calibration: Calibration) {}

  /** `line` matters for the kernel's clock, which starts again at each boot, and where a file has two zones. */
  timeOf(stamp: Stamp, line = Infinity): number | undefined {
    const { reference, timeOfDayAhead, skew, boots, captured } = this.calibration;
    const zone = this.zoneAt(stamp, line).offset;
    switch (basisOf(stamp)) {
      case 'utc':
        return stamp + skew;
      case 'yearless':
        return this.yearlessTime(stamp) - zone + skew;
      case 'local':
        return millisecondsOf(stamp) - zone + skew;
      case 'timeOfDay':
        return (wallClockNear(stamp, reference + zone + timeOfDayAhead) ?? NaN) - zone - timeOfDayAhead + skew;
      case 'boot': {
        const bootedAt = boots.findLast((boot) => boot.line <= line)?.at;
        return bootedAt === undefined ? undefined : bootedAt + millisecondsOf(stamp) + skew;
      }
      case 'age':
        return captured && (captured.from + captured.to) / 2 - millisecondsOf(stamp) + skew;
    }
  }

  /** Without a line, the stamp itself must tell which part of the file it is from. */
  private zoneAt(stamp: Stamp, line: number): Zone {
    const { zone, host } = this.calibration;
    if (!host) return zone;
    const { stamps, lines } = host.sections;
    const isHosts =
      stamps.some(({ earliest, latest }) => stamp >= earliest - BIN_SLACK && stamp <= latest + BIN_SLACK) &&
      (line === Infinity || lines.some((range) => range.line <= line && line <= range.endLine));
    return isHosts ? host.zone : zone;
  }

  private yearlessTime(stamp: Stamp): number {
    const sinceNewYear = millisecondsOf(stamp);
    if (sinceNewYear < this.dayStart || sinceNewYear >= this.dayStart + DAY) {
      this.dayStart = sinceNewYear - (sinceNewYear % DAY);
      const midnight = (stamp - (sinceNewYear - this.dayStart)) as Stamp;
      this.dayShift = (wallClockNear(midnight, this.calibration.reference) ?? NaN) - this.dayStart;
    }
    return sinceNewYear + this.dayShift;
  }

  /** `slack` is how much a rounded stamp may fall short of the true value. */
  instantOf(stamp: Stamp | undefined, line = Infinity, slack = 0): Instant | undefined {
    const time = stamp === undefined ? undefined : this.timeOf(stamp, line);
    if (stamp === undefined || time === undefined) return undefined;
    const { captured, isYearGuessed } = this.calibration;
    const between = (earliest: number, latest: number, from: string) => ({
      time,
      estimate: { earliest, latest, from },
    });
    const basis = basisOf(stamp);
    if (basis === 'boot') return between(time - 2000, time + 2000, 'the time since the kernel started');
    if (basis === 'age' && captured) {
      const doubt = (captured.to - captured.from) / 2;
      return between(time - doubt - slack, time + doubt, 'its age, and when this output was probably captured');
    }
    if (isYearGuessed && (basis === 'yearless' || basis === 'timeOfDay')) {
      const missing = basis === 'yearless' ? 'year' : 'date';
      return between(
        time - 366 * DAY,
        time,
        `the file's modification time, as nothing in the run gives the ${missing}`,
      );
    }
    const { offset, fit } = this.zoneAt(stamp, line);
    if (fit && basis !== 'utc')
      return between(time + offset - fit.most, time + offset - fit.least + slack, fitInWords(offset, fit.aim));
    return slack > 0 ? between(time, time + slack, 'a rounded time') : { time };
  }

  /** An interval that holds the time of every stamp in the range. */
  intervalOf({ earliest, latest }: StampRange): Interval | undefined {
    // The range does not say which boot, or which zone, its ends are from.
    if (basisOf(earliest) === 'boot' && this.calibration.boots.length > 1) return EVERY_TIME;
    if (this.calibration.host && basisOf(earliest) !== 'utc') return EVERY_TIME;
    const [from, to] = [this.timeOf(earliest), this.timeOf(latest)];
    if (from === undefined || to === undefined) return undefined;
    if (basisOf(earliest) === 'age') return { from: to, to: from };
    // Stamps from both sides of New Year, or of midnight, are not ordered as their times are. Nor is a 29 February
    // in a year that has none.
    const drift = to - from - (latest - earliest);
    return Math.abs(drift) < 1 ? { from, to } : EVERY_TIME;
  }
}
