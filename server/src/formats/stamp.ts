/**
 * A time as a log wrote it, before the run's clock gives it a year and a zone. It is one number, so that a scan
 * builds no object per line: each basis owns a range of values. Compare or subtract only stamps of one basis.
 */
export type Stamp = number & { readonly brand: 'Stamp' };

/**
 * `utc`: date and zone are known. `local`: no zone. `yearless`: no year and no zone. `timeOfDay`: no date.
 * `boot`: time since the kernel started. `age`: time before the file was written.
 */
export type Basis = 'local' | 'utc' | 'yearless' | 'timeOfDay' | 'boot' | 'age';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// 139 years and 2 years of milliseconds: small enough that a double still holds microseconds.
const DATED_RANGE = 2 ** 42;
const SHORT_RANGE = 2 ** 36;
const SHORT_BASES = ['yearless', 'timeOfDay', 'boot', 'age'] as const;
const ORIGIN: Readonly<Record<Basis, number>> = {
  local: -DATED_RANGE,
  utc: 0,
  yearless: DATED_RANGE,
  timeOfDay: DATED_RANGE + SHORT_RANGE,
  boot: DATED_RANGE + 2 * SHORT_RANGE,
  age: DATED_RANGE + 3 * SHORT_RANGE,
};

/** Yearless stamps count from 1 January of a leap year, so that 29 February has a place. */
const LEAP_YEAR_START = Date.UTC(2000, 0);
const DAYS_BEFORE_MONTH = [0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335];

/** `undefined` where the value is no plausible time, as Go's zero time is not. */
export function stampOf(basis: Basis, milliseconds: number): Stamp | undefined {
  const range = basis === 'utc' || basis === 'local' ? DATED_RANGE : SHORT_RANGE;
  return milliseconds >= 0 && milliseconds < range ? ((ORIGIN[basis] + milliseconds) as Stamp) : undefined;
}

export function yearlessStamp(month: number, day: number, timeOfDay: number): Stamp | undefined {
  const daysBefore = DAYS_BEFORE_MONTH[month - 1];
  if (daysBefore === undefined || day < 1 || day > 31) return undefined;
  return (DATED_RANGE + (daysBefore + day - 1) * DAY + timeOfDay) as Stamp;
}

export function basisOf(stamp: Stamp): Basis {
  if (stamp < DATED_RANGE) return stamp < 0 ? 'local' : 'utc';
  return SHORT_BASES[Math.floor((stamp - DATED_RANGE) / SHORT_RANGE)] ?? 'age';
}

/** Milliseconds from the start of the stamp's basis: for `utc` and `local`, since 1970. */
export function millisecondsOf(stamp: Stamp): number {
  return stamp - ORIGIN[basisOf(stamp)];
}

/** Gives a yearless time the year that puts it nearest to `near`. */
export function inYearNearest(yearless: number, near: number): number {
  const day = new Date(LEAP_YEAR_START + yearless);
  const inYear = (year: number) => Date.UTC(year, day.getUTCMonth(), day.getUTCDate()) + (yearless % DAY);
  const year = new Date(near).getUTCFullYear();
  const sameYear = inYear(year);
  if (Math.abs(sameYear - near) <= 183 * DAY) return sameYear;
  return inYear(sameYear > near ? year - 1 : year + 1);
}

function onDayNearest(timeOfDay: number, near: number): number {
  return timeOfDay + Math.round((near - timeOfDay) / DAY) * DAY;
}

/** The wall-clock reading of a stamp that has at least a time of day, with what it lacks taken from `near`. */
export function wallClockNear(stamp: Stamp, near: number): number | undefined {
  const milliseconds = millisecondsOf(stamp);
  switch (basisOf(stamp)) {
    case 'utc':
    case 'local':
      return milliseconds;
    case 'yearless':
      return inYearNearest(milliseconds, near);
    case 'timeOfDay':
      return onDayNearest(milliseconds, near);
    case 'boot':
    case 'age':
      return undefined;
  }
}

/** The offsets that some place keeps, whole hours first since most do. */
export const ZONES = [
  ...Array.from({ length: 27 }, (_, index) => index - 12),
  ...[-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 6.5, 9.5, 10.5, 5.75, 12.75, 13.75],
].map((hours) => hours * HOUR);

/** The zone offset that explains `difference` between a wall clock and UTC to within `tolerance`, if any does. */
export function zoneExplaining(difference: number, tolerance: number): number | undefined {
  return Math.abs(difference) <= tolerance ? 0 : ZONES.find((zone) => Math.abs(difference - zone) <= tolerance);
}
