// Readers of written times. Each assumes that a pattern has already checked the shape at `at`, and reads the digits
// in place, since a scan does this for every line.
import { HOUR, MINUTE, SECOND, stampOf, yearlessStamp, type Stamp } from './stamp';

const ZERO = 0x30;
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d+)?`;
export const DATE_TIME = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]${CLOCK}(?:Z|[+-]\d\d:?\d\d| [+-]\d{4}(?: [A-Z]{3,5})?| UTC)?`;
export const MONTH_DAY_TIME = String.raw`(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [ \d]?\d ${CLOCK}`;

const isDigit = (code: number) => code >= ZERO && code <= ZERO + 9;

export function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;
}

function hasFraction(text: string, clockAt: number): boolean {
  const separator = text.charCodeAt(clockAt + 8);
  return separator === 0x2e || separator === 0x2c;
}

/** Milliseconds since midnight, to the microsecond. A short fraction is a decimal one: `.5` is 500 ms. */
export function readClock(text: string, at: number): number {
  const whole = twoDigits(text, at) * HOUR + twoDigits(text, at + 3) * MINUTE + twoDigits(text, at + 6) * SECOND;
  if (!hasFraction(text, at)) return whole;
  let microseconds = 0;
  for (let place = 100_000, digitAt = at + 9; place >= 1; place = (place / 10) | 0, digitAt++) {
    const code = text.charCodeAt(digitAt);
    if (!isDigit(code)) break;
    microseconds += (code - ZERO) * place;
  }
  return whole + microseconds / 1000;
}

function readZone(text: string, at: number): number | undefined {
  if (text[at] === 'Z' || text.startsWith(' UTC', at)) return 0;
  const signAt = text[at] === ' ' ? at + 1 : at;
  const sign = text[signAt] === '+' ? 1 : text[signAt] === '-' ? -1 : 0;
  const minutesAt = text[signAt + 3] === ':' ? signAt + 4 : signAt + 3;
  if (sign === 0 || !isDigit(text.charCodeAt(signAt + 1)) || !isDigit(text.charCodeAt(minutesAt + 1))) return undefined;
  return sign * (twoDigits(text, signAt + 1) * HOUR + twoDigits(text, minutesAt) * MINUTE);
}

function datedStamp(midnight: number, text: string, clockAt: number): Stamp | undefined {
  let zoneAt = clockAt + 8;
  if (hasFraction(text, clockAt)) for (zoneAt++; isDigit(text.charCodeAt(zoneAt));) zoneAt++;
  const zone = readZone(text, zoneAt);
  const wallClock = midnight + readClock(text, clockAt);
  return zone === undefined ? stampOf('local', wallClock) : stampOf('utc', wallClock - zone);
}

/** Reads a `DATE_TIME`: RFC 3339 and its looser kin. */
export function readDateTime(text: string, at: number): Stamp | undefined {
  const year = twoDigits(text, at) * 100 + twoDigits(text, at + 2);
  if (year <= 1970) return undefined;
  return datedStamp(Date.UTC(year, twoDigits(text, at + 5) - 1, twoDigits(text, at + 8)), text, at + 11);
}

/** Reads a `MONTH_DAY_TIME`, whose day is padded with a zero, a space or, once pasted, nothing. */
export function readMonthDayTime(text: string, at: number): Stamp | undefined {
  const month = MONTHS.indexOf(text.slice(at, at + 3)) / 3 + 1;
  const clockAt = text[at + 5] === ' ' ? at + 6 : at + 7;
  return yearlessStamp(month, Number(text.slice(at + 4, clockAt)), readClock(text, clockAt));
}

/** Reads Ginkgo's `MM/DD/YY HH:MM:SS.fff`. */
export function readGinkgoTime(text: string, at: number): Stamp | undefined {
  const midnight = Date.UTC(2000 + twoDigits(text, at + 6), twoDigits(text, at) - 1, twoDigits(text, at + 3));
  return stampOf('local', midnight + readClock(text, at + 9));
}

/** An epoch time in whichever of seconds, milliseconds, microseconds or nanoseconds makes it recent. */
export function epochStamp(value: number): Stamp | undefined {
  if (value < 1e8) return undefined;
  // Rounding to the microsecond undoes the error of scaling a decimal fraction.
  const microseconds = value < 1e11 ? value * 1e6 : value < 1e14 ? value * 1e3 : value < 1e17 ? value : value / 1e3;
  return stampOf('utc', Math.round(microseconds) / 1000);
}

const WHOLE_DATE_TIME = new RegExp(`^${DATE_TIME}`);
const RFC_1123 = new RegExp(String.raw`^[A-Z][a-z]{2}, (\d\d) ([A-Z][a-z]{2}) (\d{4}) ${CLOCK}`);

/** A time that stands alone as a value: `2024-03-04T09:15:02Z` or `Mon, 04 Mar 2024 09:15:02 +0000`. */
export function parseTime(value: string): Stamp | undefined {
  if (WHOLE_DATE_TIME.test(value)) return readDateTime(value, 0);
  const [, day, month, year] = RFC_1123.exec(value) ?? [];
  if (month === undefined || !MONTHS.includes(month)) return undefined;
  return datedStamp(Date.UTC(Number(year), MONTHS.indexOf(month) / 3, Number(day)), value, 17);
}
