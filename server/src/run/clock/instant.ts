import { HOUR, MINUTE, SECOND } from '../../formats/stamp';

export interface Estimate {
  readonly earliest: number;
  readonly latest: number;
  /** What the estimate rests on, as a phrase that can follow "estimated from". */
  readonly from: string;
}

/** A UTC time, in milliseconds since 1970. */
export interface Instant {
  readonly time: number;
  readonly estimate?: Estimate | undefined;
  /** Where a line has no time of its own: completes "the time of …". */
  readonly of?: string | undefined;
}

export interface Interval {
  readonly from: number;
  readonly to: number;
}

export function hull(times: Iterable<number>): Interval | undefined {
  let [from, to] = [Infinity, -Infinity];
  for (const time of times) [from, to] = [Math.min(from, time), Math.max(to, time)];
  return from <= to ? { from, to } : undefined;
}

export const endsOf = (interval: Interval | undefined) => (interval ? [interval.from, interval.to] : []);

/** Negative where the two do not meet. */
export const overlap = (a: Interval, b: Interval) => Math.min(a.to, b.to) - Math.max(a.from, b.from);
export const distanceTo = (time: number, { from, to }: Interval) => Math.max(0, from - time, time - to);

export const isoTime = (time: number) => new Date(Math.floor(time)).toISOString();
/** `2024-12-11`. */
export const dateOf = (time: number) => isoTime(time).slice(0, 10);

/** `2024-12-11 22:12 UTC`. */
export const minuteInWords = (time: number) => `${isoTime(time).slice(0, 16).replace('T', ' ')} UTC`;

/** `22:12:08.155`. */
export const clockTime = (time: number) => isoTime(time).slice(11, 23);
/** `22:12:08`. */
export const shortTime = (time: number) => isoTime(time).slice(11, 19);

/** `340 ms`, `12.4 s`, `3 min 5 s`, `2 h 10 min`, `3 days`. The sign is dropped. */
export function duration(milliseconds: number): string {
  const length = Math.abs(milliseconds);
  const both = (unit: number, name: string, smaller: number, smallerName: string) => {
    const count = Math.round(length / smaller);
    const [whole, rest] = [Math.floor(count / (unit / smaller)), count % (unit / smaller)];
    return rest === 0 ? `${whole} ${name}` : `${whole} ${name} ${rest} ${smallerName}`;
  };
  if (length < 999.5) return `${Math.round(length)} ms`;
  if (length < 59.95 * SECOND) return `${Number((length / SECOND).toFixed(1))} s`;
  if (length < HOUR - SECOND) return both(MINUTE, 'min', SECOND, 's');
  return length < 48 * HOUR ? both(HOUR, 'h', MINUTE, 'min') : `${Math.round(length / (24 * HOUR))} days`;
}

/** `12 s before the failure`. */
export function relativeTo(difference: number, what: string): string {
  if (Math.abs(difference) < 0.5) return `at ${what}`;
  return `${duration(difference)} ${difference < 0 ? 'before' : 'after'} ${what}`;
}

/** The fields by which the command line's JSON gives an instant. */
export function instantFields(instant: Instant | undefined) {
  const { estimate } = instant ?? {};
  return {
    time: instant ? isoTime(instant.time) : null,
    estimated: estimate !== undefined,
    ...(estimate && { earliest: isoTime(estimate.earliest), latest: isoTime(Math.ceil(estimate.latest - 0.001)) }),
  };
}
