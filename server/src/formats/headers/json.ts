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
const WRAPPED_LINE = stringKey('log', 'MESSAGE', 'Output');
const MESSAGE = stringKey('message');
// stern's `extjson` puts its own keys first.
const STERN_KEYS = String.raw`\{(?:"namespace": "[^"\n]*", )?"pod": "([^"\n]*)", "container": "([^"\n]*)", "message": `;
const STERN_EXTENDED = new RegExp(STERN_KEYS, 'y');
const [POD_NAME, CONTAINER_NAME] = [stringKey('podName'), stringKey('containerName')];
const PRIORITY = stringKey('PRIORITY');
const MESSAGE_BYTES = /(?<="MESSAGE" ?: ?)\[[\d, ]*\]/g;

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

/** `pod container`, for a line of `stern --output json` or `extjson`. */
function sternWriterOf(line: string): string | undefined {
  if (line.startsWith('{"message":"')) {
    const pod = topLevelText(line, POD_NAME);
    return pod && `${pod} ${topLevelText(line, CONTAINER_NAME) ?? ''}`;
  }
  STERN_EXTENDED.lastIndex = 0;
  return STERN_EXTENDED.exec(line)?.slice(1).join(' ');
}

export const isFromStern = (line: string) => sternWriterOf(line) !== undefined;

/** The line of another program that a JSON line carries, still escaped. */
export const wrappedText = (line: string) => topLevelText(line, isFromStern(line) ? MESSAGE : WRAPPED_LINE);

/** journald writes a message as an array of bytes if it holds a colour code, or anything else that is not text. */
export function withMessagesAsText(text: string): string {
  if (!text.startsWith('{') || !text.slice(0, text.indexOf('\n') + 1 || undefined).includes('"__REALTIME_TIMESTAMP"'))
    return text;
  return text.replace(MESSAGE_BYTES, (array) =>
    JSON.stringify(Buffer.from(array.match(/\d+/g)?.map(Number) ?? []).toString('latin1')),
  );
}

/** syslog's levels, from 0 to 7. Even the gravest do not say that the program ended, as `fatal` does. */
function severityOfPriority(line: string): Severity {
  const priority = line[valueAt(line, PRIORITY)] ?? '6';
  return priority <= '3' ? 'error' : priority === '4' ? 'warning' : priority === '7' ? 'debug' : 'info';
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
    // Loggers begin with the level or the time; wrappers never do.
    const mayWrap = !line.startsWith('{"ts"') && !line.startsWith('{"level"');
    const writer = mayWrap ? sternWriterOf(line) : undefined;
    if (writer !== undefined) {
      header.writer = writer;
      // stern's `extjson` leaves a line of JSON as it is, so what precedes that is a prefix.
      const innerAt = endOfMatch(STERN_EXTENDED, text, at);
      if (text[innerAt] === '{') return innerAt;
    }
    header.format = 'json';
    if (endOfMatch(AUDIT, line, 0) >= 0) {
      const stageAt = line.lastIndexOf(AUDIT_TIME);
      header.stamp = readTime(line, stageAt < 0 ? valueAt(line, TIME_KEY) : stageAt + AUDIT_TIME.length);
      return at;
    }
    header.stamp = readTime(line, valueAt(line, TIME_KEY));
    const wrappedAt = mayWrap ? valueAt(line, writer === undefined ? WRAPPED_LINE : MESSAGE) : -1;
    if (wrappedAt >= 0) {
      header.severity = severityOfPriority(line);
      return at + wrappedAt;
    }
    header.severity = readSeverity(line);
    return at;
  },
};
