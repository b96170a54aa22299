// What collectors put before a program's own line.
import { SECOND, stampOf, yearlessStamp } from '../stamp';
import { DATE_TIME, MONTH_DAY_TIME, readClock, readDateTime, twoDigits } from '../times';
import { DIGITS, endOfMatch, type HeaderFormat } from './header';

const DATED = new RegExp(`${DATE_TIME}(?=\\s|$)`, 'y');
const BRACKETED = new RegExp(String.raw`\[${DATE_TIME}\] ?`, 'y');
const CRI = / std(?:out|err) [PF](?: |(?=\n)|$)/y;
// After a date, a unit must look like one, or `2024-… Copying bundle: done` would lose two words.
const DATED_UNIT = / [\w.-]+ (?:[\w./@()-]+\[\d+\]|kernel): ?/y;
// GitLab's stream: its number, O or E, and a plus where the line goes on from the one before.
const GITLAB = / [\da-f]{2}[OE](?:[ +]|(?=\n)|$)/y;
const KERNEL = /\[ *\d+\.\d{6}\] ?(?:\[ *[TC]\d+\] )?(?:(?:[\w.-]+ )?[\w.-]+\[\d+\]: )?/y;
const TIME_OF_DAY = /[0-2]\d:\d\d:\d\d(?:\.\d{6} |(?:\.\d{3})?(?: {2}| ?(?=\n|$)))/y;
const STERN_TIME = /[01]\d-[0-3]\d \d\d:\d\d:\d\d(?: |(?=\n)|$)/y;
const BYTE_ORDER_MARK = /\xef\xbb\xbf/y;
const CTIME = new RegExp(String.raw`\[?[A-Z][a-z]{2} (${MONTH_DAY_TIME}) (?:([A-Z]{3,4}) )?(\d{4})\b[\]:]? ?`, 'y');
const QUOTE = /(?:>(?! Enter \[)(?: |(?=\n|$)))+/y;
const POD = /\[pod\/[\w.-]+\/[\w.-]+\] /y;
const MAKE = /\+\+\+ \[\d{4} \d\d:\d\d:\d\d\] /y;

/** CRI, GitLab, GitHub Actions, `kubectl logs --timestamps`, journal `short-iso`, Go's `log`, and any other date. */
export const datePrefix: HeaderFormat = {
  opensWith: '12',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(DATED, text, at);
    if (end < 0) return -1;
    header.stamp = readDateTime(text, at);
    const criEnd = endOfMatch(CRI, text, end);
    if (criEnd >= 0) {
      header.partial = text[end + 8] === 'P';
      header.stream = text[end + 4] === 'o' ? 'stdout' : 'stderr';
      return (header.pieceStart = criEnd);
    }
    const gitLabEnd = text[end - 1] === 'Z' ? endOfMatch(GITLAB, text, end) : -1;
    if (gitLabEnd < 0) return Math.max(endOfMatch(DATED_UNIT, text, end), text[end] === ' ' ? end + 1 : end);
    header.resumes = text[end + 4] === '+';
    header.stream = text.slice(end + 1, end + 4);
    return (header.pieceStart = gitLabEnd);
  },
};

/** `ginkgo-log.txt`, Jenkins' raw Pipeline log, and scripts that print the date in brackets. */
export const bracketedDatePrefix: HeaderFormat = {
  opensWith: '[',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(BRACKETED, text, at);
    if (end >= 0) header.stamp = readDateTime(text, at + 1);
    return end;
  },
};

/** `dmesg`, serial consoles, and journal `short-monotonic`. */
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
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(POD, text, at);
    if (end >= 0) header.writer = text.slice(at + '[pod/'.length, end - '] '.length).replace('/', ' ');
    return end;
  },
};

/** clusterctl's logs from Cluster API 1.14 on, and Jenkins' Pipelines, which put two spaces after the time. */
export const timeOfDayPrefix: HeaderFormat = {
  opensWith: DIGITS,
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(TIME_OF_DAY, text, at);
    if (end >= 0) header.stamp = stampOf('timeOfDay', readClock(text, at));
    return end;
  },
};

/** `stern --timestamps=short`. */
export const sternTimePrefix: HeaderFormat = {
  opensWith: '01',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(STERN_TIME, text, at);
    if (end >= 0) header.stamp = yearlessStamp(twoDigits(text, at), twoDigits(text, at + 3), readClock(text, at + 6));
    return end;
  },
};

/** Each step's log on GitHub Actions begins with one, and they are read one after another. */
export const byteOrderMark: HeaderFormat = {
  opensWith: '\xef',
  read: (text, at) => endOfMatch(BYTE_ORDER_MARK, text, at),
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
