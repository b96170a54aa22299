// What `journalctl` puts before a line. `short-iso` begins with a plain date, so `datePrefix` reads it.
import { epochStamp, MONTH_DAY_TIME, readDateTime, readMonthDayTime } from '../times';
import { endOfMatch, MONTH_INITIALS, type HeaderFormat } from './header';

const UNIT = String.raw` [\w.-]+ [\w./@()-]+(?:\[\d+\])?: ?`;
const SHORT = new RegExp(MONTH_DAY_TIME + UNIT, 'y');
const FULL = new RegExp(
  String.raw`[A-Z][a-z]{2} (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)?) ([A-Z]{3,5}|[+-]\d\d(?:\d\d)?)${UNIT}`,
  'y',
);
const UNIX = new RegExp(String.raw`\d{10}\.\d{6}${UNIT}`, 'y');

/** `short` and `short-precise`, and syslog. */
const short: HeaderFormat = {
  opensWith: MONTH_INITIALS,
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(SHORT, text, at);
    if (end >= 0) header.stamp = readMonthDayTime(text, at);
    return end;
  },
};

/** `short-full` and `with-unit`. A zone's abbreviation is ambiguous, so only UTC's and an offset are read. */
const full: HeaderFormat = {
  opensWith: 'MTWFS',
  read(text, at, _lineEnd, header) {
    FULL.lastIndex = at;
    const [, time, zone = ''] = FULL.exec(text) ?? [];
    if (time === undefined) return -1;
    const offset = zone === 'UTC' || zone === 'GMT' ? 'Z' : /^[+-]/.test(zone) ? zone.padEnd(5, '0') : '';
    header.stamp = readDateTime(time + offset, 0);
    return FULL.lastIndex;
  },
};

/** `short-unix`. */
const unix: HeaderFormat = {
  opensWith: '12',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(UNIX, text, at);
    if (end >= 0) header.stamp = epochStamp(parseFloat(text.slice(at, end)));
    return end;
  },
};

export const journalPrefixes = [short, full, unix];
