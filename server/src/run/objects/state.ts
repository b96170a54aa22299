// How an object was doing when it was dumped.
import { gradeOf } from '../../formats/reports/error-words';
import type { Condition } from '../../formats/structure';
import type { Instant } from '../clock/instant';
import { perPart, type Run } from '../run';
import type { Place } from '../run-file';
import type { KubeObject } from './object-index';

export interface TimedCondition extends Condition {
  readonly at: Instant | undefined;
}

// These only sum up other conditions, or tell of work that is under way.
const SUMMARY = /Ready$|Available$|UpToDate$|^(?:RollingOut|Scaling(?:Up|Down)|Resized|Initialized|Finalizer)$/;

/** Deprecated conditions lag behind the current ones, and count only where there are no others. */
function currentOf({ dump: { conditions } }: KubeObject): readonly Condition[] {
  const hasCurrent = conditions.some(({ isDeprecated }) => isDeprecated === false);
  return hasCurrent ? conditions.filter(({ isDeprecated }) => !isDeprecated) : conditions;
}

export const conditionsOf = perPart((run, object: KubeObject): readonly TimedCondition[] => {
  const clock = run.clock.of(object.source);
  return currentOf(object).map((condition) => ({ ...condition, at: clock.instantOf(condition.since) }));
});

export const isUnhealthy = (object: KubeObject) => currentOf(object).some(({ healthy }) => !healthy);

const VITAL = /^(?:Ready|Available|Degraded|Failing|Failed|Failure|ReplicaFailure|PodScheduled|Deleting|Finalizer)$/;

/** Unhealthy in a way that matters to anyone. A working cluster has objects with lesser conditions that are false. */
export const isDown = (object: KubeObject) =>
  object.dump.unclaimed !== undefined ||
  currentOf(object).some(({ healthy, nature, type }) => !healthy && (nature !== undefined || VITAL.test(type)));

/** Whether a condition's message tells of a fault, and not of a wait or of other conditions, which it lists after `*`. */
export const saysWhy = ({ type, message = '' }: Condition) =>
  !/^(?:Ready|Available|ContainersReady)$/.test(type) &&
  !/^(?:\*|Waiting)/.test(message) &&
  (gradeOf(message) !== undefined || /\bblocked\b/.test(message));

function tellingness(condition: Condition): number {
  const { nature, type, message, reason } = condition;
  if (nature === 'hold') return 5;
  if (nature === 'container') return reason === 'OOMKilled' || !type.endsWith('(last state)') ? 4 : 3;
  if (type === 'Deleting' || type === 'Failure') return 2.5;
  if (saysWhy(condition)) return 2;
  return (SUMMARY.test(type) ? 0 : 1) + (message ? 0.5 : 0);
}

/** The one that says best what is wrong comes first: a hold, a container's state, and last those that sum up. */
export const unhealthyConditionsOf = (run: Run, object: KubeObject) =>
  conditionsOf(run, object)
    .filter(({ healthy }) => !healthy)
    .sort((a, b) => tellingness(b) - tellingness(a));

/** `Ready=False: WaitingForBootstrapData`. */
export function conditionInWords({ type, status, reason }: Condition): string {
  return `${type}${status === '' ? '' : `=${status}`}${reason && reason !== type ? `: ${reason}` : ''}`;
}

export interface ObjectState extends Place {
  readonly healthy: boolean;
  readonly reason: string | undefined;
}

/** The place is that of the reason, or else of the object. */
export function stateOf(run: Run, object: KubeObject): ObjectState {
  const [worst] = unhealthyConditionsOf(run, object);
  const { file, line } = object;
  return { healthy: !worst, reason: worst && conditionInWords(worst), file, line: worst?.textLine ?? line };
}
