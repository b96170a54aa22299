// Where the year comes from when a run has no metadata.
import { basisOf, DAY, millisecondsOf, wallClockNear, yearlessStamp, type Stamp } from '../../formats/stamp';
import type { RunFile } from '../run-file';
import { binsOf } from '../../scan/time-index';
import { hull } from './instant';
import { stampsOf } from './stamps';

/** A log that has no date is taken to be from the year before its modification time. */
const LOOK_BACK = 181 * DAY;
const LEAP_DAY = yearlessStamp(2, 29, 0) ?? NaN;

/** The middle one of the files' last dates, so that one odd file does not move the rest. */
export function latestDate(files: readonly RunFile[]): number | undefined {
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

/** One guess for all the files, so that they agree with each other even if the year is wrong. */
export function guessedDate(files: readonly RunFile[]): number {
  const modified = hull(files.map((file) => file.modified))?.to ?? 0;
  const isLeapDay = (stamp: Stamp) => stamp >= LEAP_DAY && stamp < LEAP_DAY + DAY;
  const hasLeapDay = (file: RunFile) =>
    stampsOf(file, 'yearless').some(isLeapDay) || binsOf(file.scan.activity).some(({ stamp }) => isLeapDay(stamp));
  if (!files.some(hasLeapDay)) return modified - LOOK_BACK;
  const year = new Date(modified - 59 * DAY).getUTCFullYear();
  return Date.UTC(year - (year % 4), 1, 29);
}
