import { clock, date, ginkgoDate, monthDay, MONTHS, rfc1123, syslogDate } from './writers/time';

/** Maps a whole second, in epoch milliseconds, to another. Fractions and zones stay as written. */
type TimeMap = (second: number) => number;

interface Format {
  pattern: string;
  read(text: string, near: number): number;
  write(instant: number, text: string): string;
}

const TIME = String.raw`\d\d:\d\d:\d\d`;
const MONTH = `(?:${MONTHS.join('|')})`;
const WEEKDAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)';
const DAY = 86_400_000;

const utc = (text: string) => Date.parse(`${text} UTC`);
const nearest = (near: number, candidates: number[]) =>
  candidates.filter(Number.isFinite).sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0] ?? NaN;
const withYear = (near: number, dated: (year: number) => string) =>
  nearest(
    near,
    [-1, 0, 1].map((step) => utc(dated(new Date(near).getUTCFullYear() + step))),
  );

/** journalctl pads the day with a zero, at the start of a line; Go and C pad it with a space. */
const paddedDate = (instant: number, spaces: boolean) => syslogDate(instant).replace(' 0', spaces ? '  ' : ' 0');

const FORMATS: Format[] = [
  {
    pattern: String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]${TIME}`,
    read: (text) => utc(text.replace('T', ' ')),
    write: (instant, text) => date(instant).replaceAll('-', text.charAt(4)) + text.charAt(10) + clock(instant),
  },
  {
    pattern: String.raw`\d\d/\d\d/\d\d ${TIME}`,
    read: utc,
    write: (instant) => `${ginkgoDate(instant)} ${clock(instant)}`,
  },
  {
    pattern: String.raw`(?<=[IWEF])\d{4} ${TIME}`,
    read: (text, near) => withYear(near, (year) => `${year}/${text.slice(0, 2)}/${text.slice(2)}`),
    write: (instant) => `${monthDay(instant)} ${clock(instant)}`,
  },
  {
    pattern: String.raw`${WEEKDAY}, \d\d ${MONTH} \d{4} ${TIME}`,
    read: utc,
    write: (instant) => rfc1123(instant).slice(0, -6),
  },
  {
    pattern: String.raw`${MONTH} [ \d]\d ${TIME}(?=\.\d{3}:)`,
    read: (text, near) => withYear(near, (year) => `${year} ${text}`),
    write: (instant) => `${paddedDate(instant, true)} ${clock(instant)}`,
  },
  {
    pattern: String.raw`${MONTH} [ \d]\d ${TIME}`,
    read: (text, near) => withYear(near, (year) => `${year} ${text}`),
    write: (instant, text) => `${paddedDate(instant, text[4] === ' ')} ${clock(instant)}`,
  },
  {
    pattern: String.raw`^${TIME}(?=\.\d{6} )`,
    read: (text, near) =>
      nearest(
        near,
        [-DAY, 0, DAY].map((step) => utc(`${date(near + step)} ${text}`)),
      ),
    write: clock,
  },
  {
    // The first ten digits are the seconds, whether the number counts seconds or milliseconds.
    // Self-signed certificates are named host@seconds.
    pattern: String.raw`(?<="(?:ts|timestamp)": ?|@(?=\d{10}\b)|Random Seed: (?:\x1b\[1m)?)\d{10}`,
    read: (text) => Number(text) * 1000,
    write: (instant) => String(instant / 1000),
  },
];

const ANY_TIME = new RegExp(FORMATS.map(({ pattern }) => `(${pattern})`).join('|'), 'gm');

/** Rewrites every time in a text. Times that lack a year or a date take the one closest to `near`. */
export function retime(text: string, near: number, map: TimeMap): string {
  return text.replace(ANY_TIME, (written, ...groups: unknown[]) => {
    const format = FORMATS[groups.findIndex((group) => group !== undefined)] as Format;
    const second = format.read(written, near);
    // Go's zero time means "never".
    return second > 0 && !written.startsWith('0001-') ? format.write(map(second), written) : written;
  });
}
