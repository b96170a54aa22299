// What collectors put before a program's own line.
import { SECOND, stampOf, yearlessStamp } from '../stamp';
import { DATE_TIME, MONTH_DAY_TIME, readClock, readDateTime, readMonthDayTime, twoDigits } from '../times';
import { DIGITS, endOfMatch, MONTH_INITIALS, type HeaderFormat } from './header';

const UNIT = String.raw` [\w.-]+ [\w./@()-]+(?:\[\d+\])?: ?`;
const DATED = new RegExp(`${DATE_TIME}(?=\\s|$)`, 'y');
const BRACKETED = new RegExp(String.raw`\[${DATE_TIME}\] ?`, 'y');
const CRI = / std(?:out|err) [PF](?: |(?=\n)|$)/y;
// After a date, a unit must look like one, or `2024-… Copying bundle: done` would lose two words.
const DATED_UNIT = / [\w.-]+ (?:[\w./@()-]+\[\d+\]|kernel): ?/y;
const JOURNAL = new RegExp(MONTH_DAY_TIME + UNIT, 'y');
const KERNEL = /\[ *\d+\.\d{6}\] ?(?:\[ *[TC]\d+\] )?(?:[\w.-]+\[\d+\]: )?/y;
const TIME_OF_DAY = /\d\d:\d\d:\d\d\.\d{6} /y;
const CTIME = new RegExp(String.raw`\[?[A-Z][a-z]{2} (${MONTH_DAY_TIME}) (?:([A-Z]{3,4}) )?(\d{4})\b[\]:]? ?`, 'y');
const QUOTE = /(?:>(?! Enter \[)(?: |(?=\n|$)))+/y;
const POD = /\[pod\/[\w.-]+\/[\w.-]+\] /y;
const MAKE = /\+\+\+ \[\d{4} \d\d:\d\d:\d\d\] /y;

/** CRI, `kubectl logs --timestamps`, journal `short-iso`, Go's `log`, and any other line that begins with a date. */
export const datePrefix: HeaderFormat = {
  opensWith: '12',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(DATED, text, at);
    if (end < 0) return -1;
    header.stamp = readDateTime(text, at);
    const criEnd = endOfMatch(CRI, text, end);
    if (criEnd < 0) return Math.max(endOfMatch(DATED_UNIT, text, end), text[end] === ' ' ? end + 1 : end);
    header.partial = text[end + 8] === 'P';
    header.stream = text[end + 4] === 'o' ? 'stdout' : 'stderr';
    header.pieceStart = criEnd;
    return criEnd;
  },
};

/** `ginkgo-log.txt`, and scripts that print the date in brackets. */
export const bracketedDatePrefix: HeaderFormat = {
  opensWith: '[',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(BRACKETED, text, at);
    if (end >= 0) header.stamp = readDateTime(text, at + 1);
    return end;
  },
};

/** Journal `short` and `short-precise`, and syslog. */
export const journalPrefix: HeaderFormat = {
  opensWith: MONTH_INITIALS,
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(JOURNAL, text, at);
    if (end >= 0) header.stamp = readMonthDayTime(text, at);
    return end;
  },
};

export const kernelPrefix: HeaderFormat = {
  opensWith: '[',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(KERNEL, text, at);
    if (end >= 0) header.stamp = stampOf('boot', parseFloat(text.slice(at + 1, end)) * SECOND);
    return end;
  },
};

/** `dmesg -T`, and scripts that print `date`. A zone's abbreviation is ambiguous, so only UTC's is read. */
export const ctimePrefix: HeaderFormat = {
  opensWith: '[MTWFS',
  read(text, at, _lineEnd, header) {
    CTIME.lastIndex = at;
    const match = CTIME.exec(text);
    if (!match) return -1;
    const [, time = '', zone, year = ''] = match;
    header.stamp = stampOf(zone === 'UTC' || zone === 'GMT' ? 'utc' : 'local', Date.parse(`${time} ${year} UTC`));
    return CTIME.lastIndex;
  },
};

/** A log quoted in an issue. Only at the margin, since klog closes a value of several lines with ` >`. */
export const quotePrefix: HeaderFormat = {
  opensWith: '>',
  read: (text, at) => (at === 0 || text[at - 1] === '\n' ? endOfMatch(QUOTE, text, at) : -1),
};

/** `kubectl logs --prefix`. */
export const podPrefix: HeaderFormat = {
  opensWith: '[',
  read: (text, at) => endOfMatch(POD, text, at),
};

/** clusterctl's logs from Cluster API 1.14 on. */
export const timeOfDayPrefix: HeaderFormat = {
  opensWith: DIGITS,
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(TIME_OF_DAY, text, at);
    if (end >= 0) header.stamp = stampOf('timeOfDay', readClock(text, at));
    return end;
  },
};

/** Kubernetes' build scripts. */
export const makePrefix: HeaderFormat = {
  opensWith: '+',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(MAKE, text, at);
    if (end >= 0)
      header.stamp = yearlessStamp(twoDigits(text, at + 5), twoDigits(text, at + 7), readClock(text, at + 10));
    return end;
  },
};
