// An object's conditions, and whatever else in its status says how it is doing.
import type { Stamp } from '../stamp';
import type { Condition, LineRange, TimedSpan } from '../structure';
import { conditionOf, containerCondition, eventCondition, judged } from './health';
import type { Value } from './value';

export interface PlacedCondition {
  readonly condition: Condition;
  readonly range: LineRange;
  /** Completes "the time of …". */
  readonly of: string;
}

export const conditionSpans = (placed: readonly PlacedCondition[]): TimedSpan[] =>
  placed.flatMap(({ condition: { since }, range, of }) =>
    since === undefined ? [] : [{ line: range.line, endLine: range.endLine, stamp: since, of }],
  );

const CONTAINER_LISTS = ['initContainerStatuses', 'containerStatuses', 'ephemeralContainerStatuses'];

const firstStamp = (value: Value, ...keys: string[]): Stamp | undefined =>
  keys.reduce<Stamp | undefined>((stamp, key) => stamp ?? value.get(key).stamp, undefined);

function words(value: Value) {
  const [reason, message] = [value.get('reason'), value.get('message')];
  const textLine = [message, reason].find(({ text }) => text !== undefined)?.line;
  return { reason: reason.text, message: message.text, textLine, endLine: value.range.endLine };
}

/** Cluster API lists conditions of two API versions, some under the same type. The current version's come first. */
function conditions(status: Value, phase: string | undefined): PlacedCondition[] {
  const deprecated = status.get('deprecated', 'v1beta1');
  return [status, status.get('v1beta2'), status.get('providerStatus'), deprecated].flatMap((holder) =>
    holder.get('conditions').items.flatMap((item) => {
      const [type, value] = [item.get('type').text, item.get('status').text];
      if (type === undefined || value === undefined) return [];
      const since = firstStamp(item, 'lastTransitionTime', 'lastUpdateTime');
      const stated = {
        type,
        status: value,
        ...words(item),
        severity: item.get('severity').text,
        since,
        line: item.line,
        isDeprecated: holder === deprecated,
      };
      return [{ condition: conditionOf(stated, phase), range: item.range, of: "its condition's last transition" }];
    }),
  );
}

interface Container {
  readonly name: string;
  readonly ready: Value;
}

/** `details` holds the reason, message, exit code and times. A running container has no condition. */
export function containerState(
  container: Container,
  state: string,
  isLast: boolean,
  details: Value,
): PlacedCondition[] {
  if (!/^(?:waiting|terminated)$/i.test(state)) return [];
  const condition = containerCondition({
    container: container.name,
    isReady: container.ready.text?.toLowerCase() === 'true',
    state: /^w/i.test(state) ? 'Waiting' : 'Terminated',
    isLast,
    exitCode: details.get('exitCode').text,
    ...words(details),
    since: firstStamp(details, 'finishedAt', 'finished', 'startedAt', 'started'),
    line: details.line,
  });
  return [{ condition, range: details.range, of: "its container's end" }];
}

function containerStates(container: Value): PlacedCondition[] {
  const own = { name: container.get('name').text ?? '', ready: container.get('ready') };
  return ['state', 'lastState'].flatMap((key) =>
    container.get(key).entries.flatMap(([state, details]) => containerState(own, state, key === 'lastState', details)),
  );
}

/** A failure that the status states in fields of its own: Cluster API's, OpenShift's, an evicted Pod's, a Prow job's. */
function failure(status: Value, phase: string | undefined): PlacedCondition[] {
  const deprecated = status.get('deprecated', 'v1beta1');
  const pairs = [
    [status.get('failureReason'), status.get('failureMessage')],
    [deprecated.get('failureReason'), deprecated.get('failureMessage')],
    [status.get('errorReason'), status.get('errorMessage')],
    ...(phase === 'Failed' ? [[status.get('reason'), status.get('message')]] : []),
  ];
  return pairs.flatMap(([reason, message]) => {
    const place = message?.text === undefined ? reason : message;
    if (place?.text === undefined) return [];
    const stated = { type: 'Failure', status: 'True', reason: reason?.text, message: message?.text, ...place.range };
    return [{ condition: judged(stated, false), range: place.range, of: 'the failure' }];
  });
}

export function statusConditions(status: Value, phase: string | undefined): PlacedCondition[] {
  const containers = CONTAINER_LISTS.flatMap((key) => status.get(key).items);
  return [...conditions(status, phase), ...containers.flatMap(containerStates), ...failure(status, phase)];
}

export function eventConditions(event: Value): PlacedCondition[] {
  const since =
    event.get('series', 'lastObservedTime').stamp ??
    firstStamp(event, 'lastTimestamp', 'deprecatedLastTimestamp', 'eventTime', 'firstTimestamp') ??
    event.get('metadata', 'creationTimestamp').stamp;
  const reason = event.get('reason').text;
  const message = event.get('message').text === undefined ? event.get('note') : event.get('message');
  const line = message.text === undefined ? event.line : message.line;
  const stated = {
    type: reason ?? 'Event',
    status: event.get('type').text ?? 'Normal',
    reason,
    message: message.text,
    since,
    line,
    endLine: message.text === undefined ? line : message.range.endLine,
  };
  return [{ condition: eventCondition(stated), range: event.range, of: "its event's last occurrence" }];
}
