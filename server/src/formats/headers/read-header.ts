import { basisOf, millisecondsOf, SECOND, stampOf, wallClockNear, zoneExplaining, type Stamp } from '../stamp';
import { DATE_TIME, readDateTime } from '../times';
import { readColumns, writerPrefix, type ColumnsName } from './columns';
import { ginkgo, LEADING_CLUTTER, loneStepTime } from './ginkgo';
import { endOfMatch, type Header, type HeaderFormat } from './header';
import { journalPrefixes } from './journal';
import { json } from './json';
import { bootstrapPrefix, klog } from './klog';
import { levelledFormats } from './levelled';
import { logfmt } from './logfmt';
import { goroutine, plainSeverity } from './plain';
import * as prefixes from './prefixes';

const clutter: HeaderFormat = {
  opensWith: '\xe2SPE`',
  read: (text, at) => endOfMatch(LEADING_CLUTTER, text, at),
};

// In the order in which they are tried. A prefix leaves the format `plain`, and what follows it is read in turn.
const FORMATS = [klog, json, logfmt, ginkgo, goroutine, ...levelledFormats, bootstrapPrefix, clutter];
const BY_FIRST_CHARACTER = Array.from({ length: 256 }, (_, code) =>
  [...FORMATS, ...journalPrefixes, ...Object.values(prefixes), loneStepTime, writerPrefix].filter((format) =>
    format.opensWith.includes(String.fromCharCode(code)),
  ),
);
const DEEPEST_NESTING = 5;
// The e2e framework lists a namespace's events after a failure, each with the time when it first happened.
const DUMPED_EVENT = new RegExp(`At ${DATE_TIME} - event for `, 'y');
/** How long a collector may take to stamp a line. */
const COLLECTION_DELAY = 5 * SECOND;

/** Reads the line `text[start, end)`, where `text` holds one character per byte. */
export function readHeader(text: string, start: number, end: number, header: Header, columns?: ColumnsName): void {
  header.format = 'plain';
  header.severity = 'info';
  header.localStamp = undefined;
  header.partial = false;
  header.resumes = false;
  header.stream = header.writer = header.stamp = undefined;
  let contentStart = columns ? readColumns(columns, text, start, header) : start;
  let stamp = stampIn(header);
  for (let depth = 0; ; depth++) {
    const at = skipIndent(text, contentStart, end);
    header.contentStart = contentStart;
    header.indent = at - contentStart;
    header.stamp = undefined;
    const headerEnd = depth < DEEPEST_NESTING ? readAnyFormat(text, at, end, header) : -1;
    stamp = combine(stamp, header);
    if (headerEnd < 0) {
      header.messageStart = at;
      header.severity = plainSeverity(text, at);
      break;
    }
    if (isPlain(header)) {
      contentStart = headerEnd;
      continue;
    }
    header.messageStart = headerEnd;
    if (headerEnd > at && isJson(header)) stamp = readWrappedLine(text, end, stamp, header);
    break;
  }
  header.stamp = stamp;
  if (stamp !== undefined && header.messageStart < end && text.charCodeAt(header.messageStart) === 0x41)
    readDumpedEvent(text, header);
}

function readDumpedEvent(text: string, header: Header): void {
  const at = header.messageStart;
  const happened = endOfMatch(DUMPED_EVENT, text, at) < 0 ? undefined : readDateTime(text, at + 'At '.length);
  if (happened === undefined) return;
  header.stamp = happened;
  header.localStamp = undefined;
}

// As functions, since the compiler does not see that a format's `read` changes the header.
const stampIn = (header: Header) => header.stamp;
const isPlain = (header: Header) => header.format === 'plain';
const isJson = (header: Header) => header.format === 'json';

function skipIndent(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && (text.charCodeAt(at) === 0x20 || text.charCodeAt(at) === 0x09)) at++;
  return at;
}

function readAnyFormat(text: string, at: number, end: number, header: Header): number {
  if (at >= end) return -1;
  for (const format of BY_FIRST_CHARACTER[text.charCodeAt(at)] ?? []) {
    const headerEnd = format.read(text, at, end, header);
    if (headerEnd >= 0) return headerEnd;
  }
  return -1;
}

/** The line inside a JSON wrapper gives the finer time and, if it has one, the severity. The record stays JSON. */
function readWrappedLine(text: string, end: number, outer: Stamp | undefined, header: Header): Stamp | undefined {
  const { severity } = header;
  let stamp = outer;
  header.format = 'plain';
  for (let depth = 0, at = header.messageStart; depth < DEEPEST_NESTING && isPlain(header); depth++) {
    header.stamp = undefined;
    header.severity = 'info';
    const headerEnd = readAnyFormat(text, at, end, header);
    stamp = combine(stamp, header);
    if (headerEnd < 0) {
      const worded = plainSeverity(text, at);
      header.severity = worded === 'info' ? severity : worded;
      break;
    }
    at = headerEnd;
  }
  header.format = 'json';
  header.messageStart = header.contentStart + header.indent;
  return stamp;
}

/** The inner time is the event's; the outer one supplies the year and zone that it lacks. */
function combine(outer: Stamp | undefined, header: Header): Stamp | undefined {
  const inner = header.stamp;
  if (inner === undefined || outer === undefined) return inner ?? outer;
  const innerBasis = basisOf(inner);
  const outerBasis = basisOf(outer);
  if (innerBasis === 'utc') {
    if (outerBasis !== 'utc') header.localStamp = outer;
    return inner;
  }
  if (innerBasis === 'boot') return outer;
  if (outerBasis === 'timeOfDay') header.localStamp = outer;
  if (outerBasis !== 'utc' && outerBasis !== 'local') return innerBasis === 'timeOfDay' ? outer : inner;
  const written = millisecondsOf(inner);
  const collected = millisecondsOf(outer);
  if (Math.abs(written + header.yearShift - collected) > COLLECTION_DELAY) {
    const wallClock = wallClockNear(inner, collected) ?? collected;
    header.yearShift = Math.round(wallClock - written) - (zoneExplaining(wallClock - collected, COLLECTION_DELAY) ?? 0);
  }
  return stampOf(outerBasis, written + header.yearShift);
}
