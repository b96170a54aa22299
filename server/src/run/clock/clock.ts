import { posix } from 'node:path';
import picomatch from 'picomatch/posix';
import { basisOf, DAY, millisecondsOf, SECOND, wallClockNear, yearlessStamp, type Stamp } from '../../formats/stamp';
import type { Job } from '../job';
import type { RunFile } from '../run-file';
import { FileClock, type Calibration } from './file-clock';
import { hull, type Interval } from './instant';
import { offsetOf, type ClockSettings } from './settings';
import { spanOf, stampsOf } from './stamps';
import { inferZone, testZoneOf } from './zone';

/** A log that has no date is taken to be from the year before its modification time. */
const LOOK_BACK = 181 * DAY;
const LEAP_DAY = yearlessStamp(2, 29, 0) ?? NaN;

/** The one clock of a run: it finds the year, zone and skew of each file. docs/time.md gives the rules. */
export class Clock {
  /** When the job ran, by its metadata or else by the times that carry a zone. */
  readonly period: Interval | undefined;
  private readonly clocks = new Map<RunFile, FileClock>();
  private readonly byFolder = new Map<string, RunFile[]>();
  private readonly skews: { isMatch: (name: string) => boolean; skew: number }[];
  private readonly runDate: number | undefined;
  private readonly testZone: number;

  constructor(
    files: readonly RunFile[],
    private readonly job: Job,
    private readonly settings: ClockSettings,
  ) {
    for (const file of files) {
      const neighbours = this.byFolder.get(posix.dirname(file.name));
      if (neighbours) neighbours.push(file);
      else this.byFolder.set(posix.dirname(file.name), [file]);
    }
    this.skews = Object.entries(settings.skew ?? {}).map(([glob, seconds]) => ({
      isMatch: picomatch([glob, `**/${glob}`], { dot: true }),
      skew: seconds * SECOND,
    }));
    const { started, finished } = job;
    const isJobKnown = started !== undefined && finished !== undefined && started <= finished;
    this.period = isJobKnown ? { from: started, to: finished } : hull(files.flatMap((file) => stampsOf(file, 'utc')));
    this.runDate = started ?? finished ?? latestDate(files);
    const reports = files.filter(({ scan }) => scan.structure.report);
    this.testZone = testZoneOf(
      reports.map((file) => ({ file, span: spanOf(file, this.uncorrected(file)) })),
      this.period,
      isJobKnown,
    );
  }

  of(file: RunFile): FileClock {
    let clock = this.clocks.get(file);
    if (!clock) this.clocks.set(file, (clock = new FileClock(this.calibrate(file))));
    return clock;
  }

  private uncorrected(file: RunFile): FileClock {
    return new FileClock({ ...this.referenceOf(file), zone: 0, skew: 0, boots: [], captured: undefined });
  }

  private calibrate(file: RunFile): Calibration {
    const uncorrected = this.uncorrected(file);
    const { reference } = uncorrected.calibration;
    const { hints, structure } = file.scan;
    const { zone } = this.settings;
    const beside = <T>(hint: (other: RunFile) => T | undefined) =>
      file.scan.timedRecords === 0
        ? undefined
        : this.neighboursOf(file)
            .map(hint)
            .find((found) => found !== undefined);
    const shownZone = hints.zone ?? beside(({ scan }) => (scan.structure.report ? undefined : scan.hints.zone));
    // A neighbour knows only the last boot.
    const boots = hints.boots.map((boot) =>
      boot === hints.boots.at(-1) ? { ...boot, at: boot.at ?? beside(({ scan }) => scan.hints.bootedAt) } : boot,
    );
    const captured = structure.captured && [structure.captured.earliest, structure.captured.latest];
    return {
      ...uncorrected.calibration,
      zone: zone ? offsetOf(zone, reference) : (shownZone ?? inferZone(file, uncorrected, this.testZone, this.period)),
      skew: this.skews.findLast(({ isMatch }) => isMatch(file.name))?.skew ?? 0,
      boots,
      captured: captured ? hull(captured.map(millisecondsOf)) : this.likelyCapture(file),
    };
  }

  /** Describe output is collected after the last thing that it dates, and before the job ends. */
  private likelyCapture(file: RunFile): Interval | undefined {
    const latestOwn = hull(stampsOf(file, 'utc'))?.to;
    return (
      this.period && { from: Math.min(this.period.to, Math.max(this.period.from, latestOwn ?? 0)), to: this.period.to }
    );
  }

  private neighboursOf(file: RunFile): RunFile[] {
    return this.byFolder.get(posix.dirname(file.name)) ?? [];
  }

  private referenceOf(file: RunFile): Pick<Calibration, 'reference' | 'isYearGuessed'> {
    const { started, finished = started } = this.job;
    const middle =
      started !== undefined && finished !== undefined && finished >= started ? (started + finished) / 2 : started;
    const needsDate = file.scan.timedRecords > 0 || file.scan.structure.report !== undefined;
    const known =
      middle ?? (needsDate ? (latestDate([file]) ?? latestDate(this.neighboursOf(file))) : undefined) ?? this.runDate;
    if (known !== undefined) return { reference: known, isYearGuessed: false };
    if (stampsOf(file, 'timeOfDay').length > 0) return { reference: file.modified - DAY / 2, isYearGuessed: true };
    const hasLeapDay = file.scan.activity.bins.some(({ stamp }) => stamp >= LEAP_DAY && stamp < LEAP_DAY + DAY);
    return { reference: hasLeapDay ? lastLeapDay(file.modified) : file.modified - LOOK_BACK, isYearGuessed: true };
  }
}

function lastLeapDay(before: number): number {
  const year = new Date(before - 59 * DAY).getUTCFullYear();
  return Date.UTC(year - (year % 4), 1, 29);
}

/** The middle one of the files' last dates, so that one odd file does not move the rest. */
function latestDate(files: readonly RunFile[]): number | undefined {
  const dates = files.map(lastDateOf).filter((date) => date !== undefined);
  return dates.sort((a, b) => a - b)[Math.floor(dates.length / 2)];
}

function lastDateOf(file: RunFile): number | undefined {
  const { hints, structure, blocks } = file.scan;
  const dated = hull([...stampsOf(file, 'utc'), ...stampsOf(file, 'local')].map(millisecondsOf))?.to;
  return (
    dated ?? hints.dateInText ?? plausibleSeed(structure.report?.startedAt, blocks.find(({ first }) => first)?.first)
  );
}

/** Ginkgo's seed is the time of its start, unless the user chose it. */
function plausibleSeed(seed: number | undefined, first: Stamp | undefined): number | undefined {
  if (seed === undefined || first === undefined || basisOf(first) !== 'yearless') return undefined;
  return Math.abs((wallClockNear(first, seed) ?? NaN) - seed) < 2 * DAY ? seed : undefined;
}
