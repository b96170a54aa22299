// The events in describe output. Their ages count back from a moment that the output does not state.
import { parseDuration } from '../reports/failure';
import { shifted } from '../reports/spec-times';
import { basisOf, DAY, HOUR, millisecondsOf, MINUTE, SECOND, stampOf, type Stamp } from '../stamp';
import type { Condition, Structure, TimedSpan } from '../structure';
import type { Field } from './describe-fields';
import { eventCondition } from './health';

const EVENT = /^(Normal|Warning) +(\S+) +(\d[\dsmhdy]*|<\w+>)( \(x\d+ over \S+\))? +(.*)/;
const SOURCE = /^[a-z][\w./-]*(?:, \S+)? +/;
const LEASE_RENEWAL = 10 * SECOND;
// The kubelet starts a Pod's clock a moment after the scheduler's event.
const START_DELAY = 2 * SECOND;

interface DescribedEvent {
  readonly condition: Condition;
  readonly endLine: number;
  readonly isRepeated: boolean;
}

/** kubectl rounds an age down, and more coarsely as it grows. */
function rounding(age: number): number {
  if (age < 10 * MINUTE) return SECOND;
  if (age < 8 * HOUR) return MINUTE;
  return age < 8 * DAY ? HOUR : DAY;
}

export function eventsOf(object: Field): DescribedEvent[] {
  const events: DescribedEvent[] = [];
  for (const { text, line } of object.get('Events').rows) {
    const [, status, reason = '', age = '', repeats, rest = ''] = EVENT.exec(text) ?? [];
    const last = status === undefined ? events.pop() : undefined;
    if (last) events.push({ ...last, endLine: line, condition: { ...last.condition, endLine: line } });
    if (status === undefined) continue;
    const since = age.startsWith('<') ? undefined : stampOf('age', parseDuration(age));
    const condition = eventCondition({ type: reason, status, reason, message: rest.replace(SOURCE, ''), since, line });
    events.push({ condition, endLine: line, isRepeated: repeats !== undefined });
  }
  return events;
}

export function eventSpans(events: readonly DescribedEvent[]): TimedSpan[] {
  return events.flatMap(({ condition: { line, since }, endLine }) => {
    if (since === undefined) return [];
    return [{ line, endLine, stamp: since, slack: rounding(millisecondsOf(since)), of: "its event's last occurrence" }];
  });
}

type Captured = NonNullable<Structure['captured']>;

/** From something that the output gives both as a time and as an age. */
function fromAge(at: Stamp | undefined, event: DescribedEvent | undefined): Captured | undefined {
  if (at === undefined || event?.condition.since === undefined || event.isRepeated) return undefined;
  const age = millisecondsOf(event.condition.since);
  return { earliest: shifted(at, age - START_DELAY), latest: shifted(at, age + rounding(age) + SECOND) };
}

export function capturedOf(object: Field, events: readonly DescribedEvent[], isReady: boolean): Captured | undefined {
  const renewed = object.get('Lease', 'RenewTime').stamp;
  if (renewed !== undefined && isReady) return { earliest: renewed, latest: shifted(renewed, LEASE_RENEWAL + SECOND) };
  const scheduled = events.find(({ condition }) => condition.reason === 'Scheduled');
  const byMessage = new Map(events.map((event) => [event.condition.message?.replace(':', ''), event]));
  const fromStarts = object.get('Containers').entries.map(([name, container]) => {
    const started = byMessage.get(`Started container ${name}`);
    return container.get('Restart Count').text === '0'
      ? fromAge(container.get('State', 'Started').stamp, started)
      : undefined;
  });
  return [fromAge(object.get('Start Time').stamp, scheduled), ...fromStarts].find((each) => each !== undefined);
}

/** Objects are described one after another, so the whole file's capture spans all of theirs. */
export function spanning(captures: readonly Captured[]): Captured | undefined {
  const [first, ...rest] = captures.filter(({ earliest }) => basisOf(earliest) === 'utc');
  const widen = (all: Captured, { earliest, latest }: Captured) => ({
    earliest: earliest < all.earliest ? earliest : all.earliest,
    latest: latest > all.latest ? latest : all.latest,
  });
  return first && rest.reduce(widen, first);
}
