// The events.log of Cluster API's test framework. An entry's times are only in its `full:` line, in Go's syntax.
import { SECOND, stampOf, type Stamp } from '../stamp';
import type { StructureReader, TimedSpan } from '../structure';
import { parseTime } from '../times';

const ENTRY = /^\s*\[(?:New|Updated) Event\] /;
const TIME_FIELDS = [' LastTimestamp:', ' EventTime:', ' FirstTimestamp:', ' CreationTimestamp:'];
// Before Go 1.17 a time is printed as its fields, with seconds since the year 1.
const FIELDS = /^(?:v1\.\w+\{Time:)?time\.Time\{wall:0x(\w{1,8}), ext:(\d+)/;
const CALL = /^(?:v1\.\w+\{Time:)?time\.Date\((\d{4}), time\.(\w+), (\d+), (\d+), (\d+), (\d+), (\d+), time\.(UTC)?/;
const SECONDS_BEFORE_1970 = 62_135_596_800;

export const isEventsLog = (opening: string) => ENTRY.test(opening);

function goTime(printed: string): Stamp | undefined {
  const [, nanoseconds = '0', seconds] = FIELDS.exec(printed) ?? [];
  if (seconds !== undefined) {
    return stampOf(
      'utc',
      (Number(seconds) - SECONDS_BEFORE_1970) * SECOND + Math.floor(parseInt(nanoseconds, 16) / 1e6),
    );
  }
  const call = CALL.exec(printed);
  if (!call) return parseTime(printed);
  const [, year = '', month = '', day = '', hour = '', minute = '', second = '', fraction, zone] = call;
  const time =
    Date.parse(`${day} ${month} ${year} ${hour}:${minute}:${second} UTC`) + Math.floor(Number(fraction) / 1e6);
  return stampOf(zone ? 'utc' : 'local', time);
}

function lastOccurrence(full: string): Stamp | undefined {
  return TIME_FIELDS.map((field) => {
    const at = full.lastIndexOf(field) + field.length;
    return at < field.length ? undefined : goTime(full.slice(at, at + 120));
  }).find((stamp) => stamp !== undefined);
}

export function eventsLogReader(): StructureReader {
  const spans: TimedSpan[] = [];
  let entryLine: number | undefined;
  return {
    record(record) {
      for (let index = 0; index < record.lineCount; index++) {
        const text = record.lineText(index);
        if (ENTRY.test(text)) entryLine = record.line + index;
        const stamp = /^\s*full: /.test(text) ? lastOccurrence(text) : undefined;
        if (stamp === undefined || entryLine === undefined) continue;
        spans.push({ line: entryLine, endLine: record.line + index, stamp, of: "its event's last occurrence" });
        entryLine = undefined;
      }
    },
    finish: () => ({ isDocument: true, spans }),
  };
}
