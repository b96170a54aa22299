import { posix } from 'node:path';
import picomatch from 'picomatch/posix';
import { DAY, millisecondsOf, SECOND } from '../../formats/stamp';
import { groupBy } from '../../group';
import type { JobMetadata } from '../job';
import { whereaboutsOf } from '../layout';
import type { RunFile } from '../run-file';
import type { Boot } from '../scan/clock-hints';
import { guessedDate, latestDate } from './dates';
import { FileClock, type Calibration } from './file-clock';
import { endsOf, hull, type Interval } from './instant';
import { offsetOf, type ClockSettings } from './settings';
import { stampsOf, testSpanOf } from './stamps';
import { inferZone, shifted, testZoneOf } from './zone';

/** What the files of one folder show, for those of them that show nothing themselves. */
interface FolderHints {
  readonly date: number | undefined;
  readonly zone: number | undefined;
  readonly bootedAt: number | undefined;
}

/** The one clock of a run: it finds the year, zone and skew of each file. docs/time.md gives the rules. */
export class Clock {
  /** When the job ran, by its metadata or else by its tests and the times that carry a zone. */
  readonly period: Interval | undefined;
  /** The globs of the skew setting that match no file. */
  readonly idleSkews: readonly string[];
  private readonly clocks = new Map<RunFile, FileClock>();
  private readonly folders: ReadonlyMap<string, FolderHints>;
  private readonly skews: { glob: string; isMatch: (name: string) => boolean; skew: number }[];
  /** The middle of the job, by its metadata. */
  private readonly jobDate: number | undefined;
  private readonly fallback: Pick<Calibration, 'reference' | 'isYearGuessed'>;
  private readonly testZone: number;

  constructor(
    files: readonly RunFile[],
    { started, finished }: JobMetadata,
    private readonly settings: ClockSettings,
  ) {
    this.folders = hintsByFolder(files);
    this.skews = Object.entries(settings.skew ?? {}).map(([glob, seconds]) => ({
      glob,
      isMatch: picomatch([glob, `**/${glob}`], { dot: true }),
      skew: seconds * SECOND,
    }));
    this.idleSkews = this.skews.flatMap(({ glob, isMatch }) => (files.some(({ name }) => isMatch(name)) ? [] : [glob]));
    const isJobKnown = started !== undefined && finished !== undefined && started <= finished;
    const job = isJobKnown ? { from: started, to: finished } : undefined;
    this.jobDate = job ? (job.from + job.to) / 2 : started;
    const runDate = this.jobDate ?? finished ?? latestDate(files);
    this.fallback = { reference: runDate ?? guessedDate(files), isYearGuessed: runDate === undefined };

    const isReport = ({ scan }: RunFile) => scan.structure.report !== undefined;
    const reports = files.filter(isReport).flatMap((file) => {
      const span = testSpanOf(file, this.uncorrected(file));
      return span ? [{ file, span }] : [];
    });
    const zoned = (some: readonly RunFile[]) => (job ? [] : some.flatMap((file) => stampsOf(file, 'utc')));
    this.testZone = settings.zone
      ? offsetOf(settings.zone, this.fallback.reference)
      : testZoneOf(reports, { started, job, collected: hull(zoned(files.filter((file) => !isReport(file)))) });
    const tested = reports.flatMap(({ span }) => endsOf(shifted(span, this.testZone)));
    this.period = job ?? hull([...zoned(files), ...tested, ...(started === undefined ? [] : [started])]);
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
    const { captured } = file.scan.structure;
    return {
      ...uncorrected.calibration,
      zone: this.zoneOf(file, uncorrected),
      skew: this.skews.findLast(({ isMatch }) => isMatch(file.name))?.skew ?? 0,
      boots: this.bootsOf(file),
      captured: captured ? hull([captured.earliest, captured.latest].map(millisecondsOf)) : this.likelyCapture(file),
    };
  }

  private zoneOf(file: RunFile, uncorrected: FileClock): number {
    const { hints, structure } = file.scan;
    if (this.settings.zone) return offsetOf(this.settings.zone, uncorrected.calibration.reference);
    if (structure.report) return hints.zone ?? this.testZone;
    return hints.zone ?? this.beside(file)?.zone ?? inferZone(file, uncorrected, this.testZone, this.period);
  }

  /** A neighbour knows only the last boot. */
  private bootsOf(file: RunFile): Boot[] {
    const { boots } = file.scan.hints;
    return boots.map((boot) =>
      boot === boots.at(-1) ? { ...boot, at: boot.at ?? this.beside(file)?.bootedAt } : boot,
    );
  }

  /** Describe output is collected after the last thing that it dates, and before the job ends. */
  private likelyCapture(file: RunFile): Interval | undefined {
    const latestOwn = hull(stampsOf(file, 'utc'))?.to;
    return (
      this.period && { from: Math.min(this.period.to, Math.max(this.period.from, latestOwn ?? 0)), to: this.period.to }
    );
  }

  private beside(file: RunFile): FolderHints | undefined {
    return this.folders.get(posix.dirname(file.name));
  }

  private referenceOf(file: RunFile): Pick<Calibration, 'reference' | 'isYearGuessed'> {
    const known = this.jobDate ?? latestDate([file]) ?? this.beside(file)?.date;
    if (known !== undefined) return { reference: known, isYearGuessed: false };
    const lacksDay = this.fallback.isYearGuessed && stampsOf(file, 'timeOfDay').length > 0;
    return lacksDay ? { reference: file.modified - DAY / 2, isYearGuessed: true } : this.fallback;
  }
}

function hintsByFolder(files: readonly RunFile[]): Map<string, FolderHints> {
  const byFolder = groupBy(files, ({ name }) => posix.dirname(name));
  return new Map([...byFolder].map(([folder, neighbours]) => [folder, hintsOf(neighbours)]));
}

function hintsOf(files: readonly RunFile[]): FolderHints {
  const zoned = files.find(({ scan }) => !scan.structure.report && scan.hints.zone !== undefined);
  // Kernel logs side by side are different machines', unless the folder is one machine's.
  const booted = files.find(
    ({ name, scan: { hints } }) =>
      hints.bootedAt !== undefined && (hints.boots.length === 0 || whereaboutsOf(name).machine !== undefined),
  );
  return { date: latestDate(files), zone: zoned?.scan.hints.zone, bootedAt: booted?.scan.hints.bootedAt };
}
