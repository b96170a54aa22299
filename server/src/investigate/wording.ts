// How times and counts are put into words, the same in every surface.
import { gistOf, sentenceOf } from '../formats/gist';
import { clockTime, dateOf, duration, relativeTo, shortTime, type Instant } from '../run/clock/instant';
import type { Failure } from '../run/failures';
import type { Sighting } from './findings';
import type { LogRecord } from '../run/log-reader';
import { count, oneLine } from '../words';
import type { Neighbour } from './correlate';

/** `2024-12-11 22:12:08.155 UTC`, or `about 2024-12-11 22:12:08 UTC (22:12:01 to 22:12:30)`. */
export function instantInWords({ time, estimate }: Instant): string {
  if (!estimate) return `${dateOf(time)} ${clockTime(time)} UTC`;
  const { earliest, latest } = estimate;
  const bound = dateOf(earliest) === dateOf(latest) ? shortTime : (end: number) => `${dateOf(end)} ${shortTime(end)}`;
  const bounds = bound(earliest) === bound(latest) ? '' : ` (${bound(earliest)} to ${bound(latest)})`;
  return `about ${dateOf(time)} ${shortTime(time)} UTC${bounds}`;
}

/** `3 min before the failure, during the failed wait`. */
export function distanceToFailure(instant: Instant, { at, window, isWholeRun }: Failure): string | undefined {
  if (!at) return undefined;
  const words = relativeTo(instant.time - at.time, isWholeRun ? 'the end of the job' : 'the failure');
  const isInside = window && instant.time >= window.from && instant.time < window.to;
  return `${(instant.estimate ?? at.estimate) && !words.startsWith('at ') ? 'about ' : ''}${words}${isInside ? ', during the failed step' : ''}`;
}

/** `0.4 s later`, or, of a log that does not cover the time, `log ends 3 min earlier`. */
export function distanceInWords({ distance, covers, record }: Neighbour): string {
  const about = record.instant?.estimate ? 'about ' : '';
  if (Math.abs(distance) < 0.5 && covers) return `${about}the same time`;
  const words = `${about}${duration(distance)} ${distance < 0 ? 'earlier' : 'later'}`;
  return covers ? words : `log ${distance < 0 ? 'ends' : 'begins'} ${words}`;
}

/** A record's message and error, without its header and its bookkeeping fields. */
export const recordInWords = ({ format, message, text }: LogRecord) => sentenceOf(gistOf(format, message)) || text;

/** `14 times, 21:53:10 to 22:12:01`. */
export function tallyOf({ count: records, period, isEstimated }: Sighting): string {
  const times = records === 1 ? 'once' : count(records, 'time');
  if (!period) return times;
  const mark = isEstimated ? '~' : '';
  const [from, to] = [period.from, period.to].map(
    (time) => mark + (dateOf(period.from) === dateOf(period.to) ? '' : `${dateOf(time)} `) + shortTime(time),
  );
  return from === to ? `${times}, at ${from ?? ''}` : `${times}, ${from ?? ''} to ${to ?? ''}`;
}

/** `21:52:08 to 22:12:08 UTC (20 min)`. */
export function windowInWords({ window, at }: Failure): string | undefined {
  if (!window || window.to - window.from < 1000) return at && instantInWords(at);
  return `${shortTime(window.from)} to ${shortTime(window.to)} UTC (${duration(window.to - window.from)})`;
}

/** The one line of a failure's message that says most: not "Timed out after …", nor one of Gomega's lead-ins. */
export function headlineOf({ message }: Pick<Failure, 'message'>): string {
  const lines = message.split('\n').map((line) => line.trim());
  const telling = lines.findIndex(
    (line) => !/^(?:Timed out after \S+|Unexpected error:|Expected success, but got an error:|)$/.test(line),
  );
  const rest = lines.slice(Math.max(0, telling));
  return oneLine((rest[0]?.length ?? 0) > 30 ? (rest[0] ?? '') : rest.join(' '), 200);
}
