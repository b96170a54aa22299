import picomatch from 'picomatch/posix';
import { DAY, millisecondsOf, SECOND } from '../../formats/stamp';
import { groupBy, remembered } from '../../group';
import type { JobMetadata } from '../job';
import { whereaboutsOf } from '../layout';
import type { RunFile } from '../run-file';
import type { Boot } from '../../scan/clock-hints';
import type { StampRange } from '../../scan/time-index';
import { guessedDate, latestDate } from './dates';
import { FileClock, type Calibration } from './file-clock';
import { zoneFittingJob, zoneFittingNode, type Zone } from './fitted-zone';
import { endsOf, hull, type Interval } from './instant';
import { offsetOf, type ClockSettings } from './settings';
import { spanOf, stampsOf, testSpanOf } from './stamps';
import { inferZone, shifted, testZoneOf } from './zone';

/** What the files of one folder show, for those of them that show nothing themselves. */
interface FolderHints {
  readonly files: readonly RunFile[];
  readonly date: number | undefined;
  readonly zone: number | undefined;
  readonly bootedAt: number | undefined;
}

/** The one clock of a run: it finds the year, zone and skew of each file. docs/clock.md gives the rules. */
export class Clock {
  /** When the job ran, by its metadata or else by its tests and the times that carry a zone. */
  readonly period: Interval | undefined;
  /** The globs of the skew setting that match no file. */
  readonly idleSkews: readonly string[];
  private readonly clocks = new Map<RunFile, FileClock>();
  private readonly byFolder: ReadonlyMap<string, RunFile[]>;
  private readonly folders = new Map<readonly RunFile[], FolderHints>();
  private readonly skews: { glob: string; isMatch: (name: string) => boolean; skew: number }[];
  /** The middle of the job, by its metadata. */
  private readonly jobDate: number | undefined;
  private readonly fallback: Pick<Calibration, 'reference' | 'isYearGuessed'>;
  private readonly testZone: number;
  /** The period, if metadata or tests give it. Times in other logs say too little of when a job ended. */
  private readonly job: Interval | undefined;
  private readonly machineZones = new Map<FolderHints, Zone | undefined>();

  constructor(
    files: readonly RunFile[],
    { started, finished }: JobMetadata,
    private readonly settings: ClockSettings,
  ) {
    this.byFolder = groupBy(files, folderOf);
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
    this.job = job ?? (tested.length > 0 ? this.period : undefined);
  }

  of(file: RunFile): FileClock {
    let clock = this.clocks.get(file);
    if (!clock) this.clocks.set(file, (clock = new FileClock(this.calibrate(file))));
    return clock;
  }

  private uncorrected(file: RunFile): FileClock {
    const timeOfDayAhead = file.scan.hints.prefix.ahead ?? 0;
    const unknown = { zone: { offset: 0 }, host: undefined, skew: 0, boots: [], captured: undefined };
    return new FileClock({ ...this.referenceOf(file), ...unknown, timeOfDayAhead });
  }

  private calibrate(file: RunFile): Calibration {
    const uncorrected = this.uncorrected(file);
    const { captured } = file.scan.structure;
    const { prefix } = file.scan.hints;
    const zone = this.zoneOf(file, uncorrected);
    return {
      ...uncorrected.calibration,
      zone,
      timeOfDayAhead: prefix.ahead ?? (prefix.zone === undefined || this.settings.zone ? 0 : prefix.zone - zone.offset),
      host: this.hostOf(file, uncorrected, zone),
      skew: this.skews.findLast(({ isMatch }) => isMatch(file.name))?.skew ?? 0,
      boots: this.bootsOf(file),
      captured: captured ? hull([captured.earliest, captured.latest].map(millisecondsOf)) : this.likelyCapture(file),
    };
  }

  private zoneOf(file: RunFile, uncorrected: FileClock): Zone {
    const { hints, structure } = file.scan;
    if (this.settings.zone) return { offset: offsetOf(this.settings.zone, uncorrected.calibration.reference) };
    if (structure.report) return { offset: hints.zone ?? this.testZone };
    const shown = hints.zone ?? this.beside(file)?.zone;
    if (shown !== undefined || hints.host) return { offset: shown ?? 0 };
    const offset = inferZone(file, uncorrected, this.testZone, this.period);
    return (offset === 0 ? this.fittedZoneOf(file) : undefined) ?? { offset };
  }

  /** The logs in a machine's folder share its zone, so one that lies within the job shows that the others are just old. */
  private fittedZoneOf(file: RunFile): Zone | undefined {
    const { job } = this;
    if (!job || !isProgramsLog(file)) return undefined;
    const fit = (files: readonly RunFile[], isNodes: boolean) => {
      const span = hull(files.flatMap((each) => endsOf(spanOf(each, this.uncorrected(each)))));
      return span && zoneFittingJob(span, job, isNodes);
    };
    const { machine, pod, component } = whereaboutsOf(file.name);
    const folder = machine !== undefined && pod === undefined ? this.beside(file) : undefined;
    if (!folder) return fit([file], NODE_SERVICE.test(component));
    if (!this.machineZones.has(folder)) this.machineZones.set(folder, fit(folder.files.filter(isProgramsLog), true));
    return this.machineZones.get(folder);
  }

  private hostOf(file: RunFile, uncorrected: FileClock, nodeZone: Zone): Calibration['host'] {
    const sections = file.scan.hints.host;
    if (!sections) return undefined;
    if (sections.zone !== undefined) return { sections, zone: { offset: sections.zone } };
    if (this.settings.zone || file.scan.structure.report || nodeZone.offset !== 0) return undefined;
    const spanBy = (ranges: readonly StampRange[]) =>
      hull(
        ranges.flatMap(({ earliest, latest }) =>
          [earliest, latest].flatMap((stamp) => uncorrected.timeOf(stamp) ?? []),
        ),
      );
    const [host, node] = [spanBy(sections.stamps), spanBy(sections.otherStamps)];
    const zone = host && node && zoneFittingNode(host, node);
    return zone && { sections, zone };
  }

  /** A file's boots. A log beside it, such as cloud-init's, can supply the time of the last boot only. */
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
    const files = this.byFolder.get(folderOf(file));
    return files && remembered(this.folders, files, hintsOf);
  }

  private referenceOf(file: RunFile): Pick<Calibration, 'reference' | 'isYearGuessed'> {
    const known = this.jobDate ?? latestDate([file]) ?? this.beside(file)?.date;
    if (known !== undefined) return { reference: known, isYearGuessed: false };
    const lacksDay = this.fallback.isYearGuessed && stampsOf(file, 'timeOfDay').length > 0;
    return lacksDay ? { reference: file.modified - DAY / 2, isYearGuessed: true } : this.fallback;
  }
}

const NODE_SERVICE = /^(?:kubelet|journal|containerd|crio|syslog|messages|cloud-init(?:-output)?)$/;

/** Not test output, a dump or one of clusterctl's logs, whose zones have other rules. */
const isProgramsLog = ({ name, scan: { structure, hints } }: RunFile) =>
  !structure.report && !structure.isDocument && !hints.clusterctl && !name.endsWith('build-log.txt');

const folderOf = ({ name }: RunFile) => name.slice(0, name.lastIndexOf('/') + 1);

function hintsOf(files: readonly RunFile[]): FolderHints {
  const zoned = files.find(({ scan }) => !scan.structure.report && scan.hints.zone !== undefined);
  // Kernel logs side by side are different machines', unless the folder is one machine's.
  const booted = files.find(
    ({ name, scan: { hints } }) =>
      hints.bootedAt !== undefined && (hints.boots.length === 0 || whereaboutsOf(name).machine !== undefined),
  );
  return { files, date: latestDate(files), zone: zoned?.scan.hints.zone, bootedAt: booted?.scan.hints.bootedAt };
}
