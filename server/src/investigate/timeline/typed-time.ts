import { withRecordOf } from '../../formats/records';
import { basisOf, HOUR, MINUTE, SECOND, stampOf, wallClockNear, yearlessStamp, type Stamp } from '../../formats/stamp';
import {
  DATE_TIME,
  epochStamp,
  parseTime,
  readClock,
  readGinkgoTime,
  readMonthDayTime,
  twoDigits,
} from '../../formats/times';
import { distanceTo } from '../../run/clock/instant';
import { stampsOf } from '../../run/clock/stamps';
import { UserError } from '../../run/errors';
import { outcomeOf, type Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import { oneLine } from '../../words';
import { spanOfRun } from './logs';

const DAY = '(?:0[1-9]|[12]\\d|3[01])';
const MONTH = '(?:0[1-9]|1[0-2])';
const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:[.,]\d+)?`;
const whole = (pattern: string) => new RegExp(`^${pattern}$`);

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:[.,]\d+)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;
const TIME_OF_DAY = /^([01]?\d|2[0-3])(:[0-5]\d)(:[0-5]\d(?:[.,]\d+)?)? ?(?:Z|UTC)?$/i;
const KLOG = whole(`[IWEF]?${MONTH}${DAY} ${CLOCK}`);
const GINKGO = whole(`${MONTH}/${DAY}/\\d\\d ${CLOCK}`);
const JOURNAL = whole(`(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [ \\d]?\\d ${CLOCK}`);
const AMOUNT = /(\d+(?:\.\d+)?) ?(ms|s|min|m|h) ?/g;
const RELATIVE = whole(`[+-] ?(?:${AMOUNT.source})+`);
const QUOTED = /^\\*["'`“‘]([^"'`”’\\]*)\\*["'`”’],?$/;
// A time anywhere in a pasted line, as in `lastTransitionTime: "…"`, `Start Time: Mon, 04 Mar …` or `… @ 03/04/24 …`.
const INNER_DATE = new RegExp(
  String.raw`(?:${DATE_TIME}|[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} ${CLOCK}(?: [+-]\d{4})?)(?![\w:])`,
);
const INNER_GINKGO = new RegExp(`${MONTH}/${DAY}/\\d\\d ${CLOCK}`);
const UNITS: Readonly<Record<string, number>> = { ms: 1, s: SECOND, m: MINUTE, min: MINUTE, h: HOUR };

export const TIME_EXAMPLES =
  '22:12:08, 2024-12-11T22:12:08Z, a time or line pasted from a log, or -30s for before the failure';

/** The first failure that has a time. */
export const firstFailureOf = (run: Run): Failure | undefined => outcomeOf(run).failures.find(({ at }) => at);

/** Reads a time as a person types or pastes it. What it lacks is taken from the run. */
export function readTypedTime(run: Run, written: string, failure = firstFailureOf(run)): number {
  const text = written
    .trim()
    .replace(QUOTED, '$1')
    .replace(/^[~@] ?/, '');
  if (text === 'failure' || RELATIVE.test(text)) {
    if (!failure?.at)
      throw new UserError(`"${text}" counts from the failure, and this run has no failure with a time.`);
    const amounts = [...text.matchAll(AMOUNT)].map(([, number, unit = '']) => Number(number) * (UNITS[unit] ?? 0));
    const time = failure.at.time + (text.startsWith('-') ? -1 : 1) * amounts.reduce((sum, each) => sum + each, 0);
    if (stampOf('utc', time) !== undefined) return time;
  }
  const span = spanOfRun(run);
  const near = failure?.at?.time ?? (span ? (span.from + span.to) / 2 : 0);
  const stamp = ISO.test(text) ? isoStamp(text) : (typedStamp(text) ?? pastedStamp(text));
  const isPasted = !ISO.test(text) && !TIME_OF_DAY.test(text);
  const time =
    stamp === undefined ? undefined : ((isPasted ? asLogged(run, stamp) : undefined) ?? wallClockNear(stamp, near));
  if (time === undefined) throw new UserError(`"${oneLine(written, 80)}" is not a time. Write ${TIME_EXAMPLES}.`);
  return time;
}

function isoStamp(text: string): Stamp | undefined {
  const [, date = '', minutes = '00:00', seconds = ':00', zone = 'Z'] = ISO.exec(text) ?? [];
  // Date.UTC would turn 31 February into a day of March.
  const isReal = whole(CLOCK).test(minutes + seconds) && (new Date(date).toJSON() as string | null)?.startsWith(date);
  return isReal ? parseTime(`${date}T${minutes}${seconds}${/^[+-]/.test(zone) ? zone : 'Z'}`) : undefined;
}

function typedStamp(text: string): Stamp | undefined {
  const [, hour, minute = '', second = ':00'] = TIME_OF_DAY.exec(text) ?? [];
  if (hour !== undefined) return stampOf('timeOfDay', readClock(hour.padStart(2, '0') + minute + second, 0));
  return /^\d{10,19}(?:\.\d+)?$/.test(text) ? epochStamp(Number(text)) : undefined;
}

function pastedStamp(text: string): Stamp | undefined {
  if (GINKGO.test(text)) return readGinkgoTime(text, 0);
  if (JOURNAL.test(text)) return readMonthDayTime(text, 0);
  if (!KLOG.test(text)) return withRecordOf(text, ({ stamp }) => stamp) ?? innerStamp(text);
  const at = text.indexOf(' ') - 4;
  return yearlessStamp(twoDigits(text, at), twoDigits(text, at + 2), readClock(text, at + 5));
}

function innerStamp(text: string): Stamp | undefined {
  const [date] = INNER_DATE.exec(text) ?? [];
  if (date !== undefined) return ISO.test(date) ? isoStamp(date) : parseTime(date);
  const at = text.search(INNER_GINKGO);
  return at < 0 ? undefined : readGinkgoTime(text, at);
}

/** A pasted stamp is in the zone, and has the skew, of a log that could have written it. */
function asLogged(run: Run, stamp: Stamp): number | undefined {
  if (basisOf(stamp) === 'utc') return undefined;
  for (const { file, clock, span } of run.logs) {
    const time = clock.timeOf(stamp);
    if (time !== undefined && span && distanceTo(time, span) < SECOND && stampsOf(file, basisOf(stamp)).length > 0)
      return time;
  }
  return undefined;
}
