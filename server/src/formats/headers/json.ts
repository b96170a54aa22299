// JSON lines. The scan needs only the time and the level, so it finds those two without parsing the line.
import type { Stamp } from '../stamp';
import { DATE_TIME, epochStamp, readDateTime } from '../times';
import { endOfMatch, severityAt, type HeaderFormat, type Severity } from './header';

const TIME_KEY = /"(?:ts|time|Time|@?timestamp|__REALTIME_TIMESTAMP)" ?: ?"?/g;
const LEVEL_KEY = /"(?:level|severity|lvl)" ?: ?"/g;
const KLOG_KEY = /"(?:v|err)":/g;
const DATED = new RegExp(DATE_TIME, 'y');
const NUMBER = /\d+(?:\.\d+)?(?:e\+?\d+)?/y;
const AUDIT = /\{"kind":"Event","apiVersion":"audit\./y;
const AUDIT_TIME = '"stageTimestamp":"';
const REST_OF_STRING = /[^"\\]*(?:\\.[^"\\]*)*/y;

/** For `topLevelText`. */
export const stringKey = (...keys: string[]) => new RegExp(`"(?:${keys.join('|')})" ?: ?"`, 'g');

/** The keys under which Docker, journald and `go test -json` carry another program's line. */
export const WRAPPED_LINE = stringKey('log', 'MESSAGE', 'Output');

function isTopLevel(line: string, at: number): boolean {
  let depth = 0;
  for (let index = 0; index < at; index++) {
    const code = line.charCodeAt(index);
    if (code === 0x22) index = endOfMatch(REST_OF_STRING, line, index + 1);
    else if (code === 0x7b) depth++;
    else if (code === 0x7d) depth--;
  }
  return depth === 1;
}

/** Where the value of the first top-level key that `key` matches begins, or -1. */
function valueAt(line: string, key: RegExp): number {
  key.lastIndex = 0;
  for (let tries = 0; tries < 8 && key.test(line); tries++) {
    const at = key.lastIndex;
    const nested = line.indexOf('{', 1);
    if (nested < 0 || nested >= at || isTopLevel(line, at)) return at;
  }
  return -1;
}

function readTime(line: string, at: number): Stamp | undefined {
  if (at < 0) return undefined;
  if (endOfMatch(DATED, line, at) >= 0) return readDateTime(line, at);
  const end = endOfMatch(NUMBER, line, at);
  return end < 0 ? undefined : epochStamp(Number(line.slice(at, end)));
}

/** The text of a top-level string, still escaped, without parsing the rest of the line. */
export function topLevelText(line: string, key: RegExp): string | undefined {
  const at = valueAt(line, key);
  const end = at < 0 ? -1 : endOfMatch(REST_OF_STRING, line, at);
  return end < 0 ? undefined : line.slice(at, end);
}

/** klog's JSON has no level: information has `v`, which comes before any `err`. */
function readSeverity(line: string): Severity {
  const klogAt = line.startsWith('{"ts":') ? valueAt(line, KLOG_KEY) : -1;
  if (klogAt >= 0 && line[klogAt - 3] === 'v') return 'info';
  const levelAt = valueAt(line, LEVEL_KEY);
  if (levelAt >= 0) return severityAt(line, levelAt);
  return klogAt >= 0 || /^\{"ts":[\d.]+,"(?:caller|logger)":/.test(line) ? 'error' : 'info';
}

export const json: HeaderFormat = {
  opensWith: '{',
  read(text, at, lineEnd, header) {
    // Quotes are escaped where the line sits inside another JSON line.
    const isWrapped = text[at + 1] === '\\' && text[at - 1] === '"';
    if (text[at + 1] !== '"' && !isWrapped && !text.startsWith(' "', at + 1)) return -1;
    const line = isWrapped ? text.slice(at, lineEnd).replaceAll('\\"', '"') : text.slice(at, lineEnd);
    header.format = 'json';
    if (endOfMatch(AUDIT, line, 0) >= 0) {
      const stageAt = line.lastIndexOf(AUDIT_TIME);
      header.stamp = readTime(line, stageAt < 0 ? valueAt(line, TIME_KEY) : stageAt + AUDIT_TIME.length);
      return at;
    }
    header.stamp = readTime(line, valueAt(line, TIME_KEY));
    // Loggers begin with the level or the time; wrappers never do.
    const wrappedAt = line.startsWith('{"ts"') || line.startsWith('{"level"') ? -1 : valueAt(line, WRAPPED_LINE);
    if (wrappedAt >= 0) return at + wrappedAt;
    header.severity = readSeverity(line);
    return at;
  },
};
