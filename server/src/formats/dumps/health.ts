// Which conditions and container states are signs of trouble. The same for every way of printing an object.
import type { Stamp } from '../stamp';
import type { Condition } from '../structure';
import { DUMP_LIMITS } from './limits';

// True means trouble, or work that is not finished.
const BAD_WHEN_TRUE =
  /(?:Pressure|Unavailable|Degraded|Fail(?:ed|ure|ing)(?:Target)?|Errors?|Problems?|Deadlock|Stalled|Unhealthy|Remaining|Pending|Missing|Denied|Restart|Unregister\w+)$|^(?:Paused|Deleting|Terminating|RollingOut|Scaling(?:Up|Down)|Remediating|Updating|Reconciling|OutOfDisk|DisruptionTarget|ReadonlyFilesystem|Corrupt\w+|NonStructuralSchema|Dangling|Invalid\w*)$/;
// Neither value is a sign of trouble. OpenShift's operators rest at Progressing=False, where a Deployment has stalled.
const NEUTRAL =
  /(?:Progressing|Upgradeable|Disabled|Detected|Scheduled?Event)$|^(?:Suspended|ScalingLimited|Issuing|DisruptionAllowed|Resizing|Drainable|EtcdIsVoter)$/;
const NEGATED = /^No[A-Z]/;

interface Stated {
  readonly type: string;
  readonly status: string;
  readonly reason?: string | undefined;
  readonly message?: string | undefined;
  readonly severity?: string | undefined;
  readonly since?: Stamp | undefined;
  readonly line: number;
  readonly endLine?: number | undefined;
  readonly textLine?: number | undefined;
  readonly isDeprecated?: boolean | undefined;
  readonly nature?: Condition['nature'];
}

function isHealthy({ type, status, reason }: Stated, phase: string | undefined): boolean {
  if (reason === 'PodCompleted' || (phase === 'Succeeded' && /Ready/.test(type))) return true;
  if (reason === 'ProgressDeadlineExceeded' || reason === 'DeploymentPaused') return false;
  if (NEUTRAL.test(type)) return true;
  const value = status.toLowerCase();
  return BAD_WHEN_TRUE.test(type) && !NEGATED.test(type) ? value !== 'true' : value === 'true';
}

export function judged(stated: Stated, healthy: boolean): Condition {
  const { type, status, reason, severity, since, line, endLine = line, textLine = line, isDeprecated, nature } = stated;
  const message = stated.message?.trim().slice(0, DUMP_LIMITS.messageLength);
  return { type, status, healthy, reason, message, severity, since, line, endLine, textLine, isDeprecated, nature };
}

export function conditionOf(stated: Stated, phase: string | undefined): Condition {
  const isPaused = stated.type === 'Paused' || stated.reason === 'DeploymentPaused';
  return judged(isPaused ? { ...stated, nature: 'hold' } : stated, isHealthy(stated, phase));
}

interface ContainerState extends Omit<Stated, 'type' | 'status'> {
  readonly container: string;
  readonly state: 'Waiting' | 'Terminated';
  /** The state before the last restart. */
  readonly isLast: boolean;
  /** Whether the container is ready now. */
  readonly isReady: boolean;
  readonly exitCode: string | undefined;
}

export function containerCondition(state: ContainerState): Condition {
  const { container, exitCode, isLast } = state;
  const hasSucceeded = state.state === 'Terminated' && (exitCode ?? '0') === '0' && state.reason !== 'OOMKilled';
  const exit = exitCode === undefined ? undefined : `exit code ${exitCode}`;
  const message = exit && state.message ? `${exit}: ${state.message}` : (state.message ?? exit);
  const type = `Container ${container}${isLast ? ' (last state)' : ''}`;
  const stated = { ...state, type, status: state.state, message, nature: 'container' as const };
  return judged(stated, hasSucceeded || (isLast && state.isReady));
}

/** What an event says. `status` is `Normal` or `Warning`. */
export const eventCondition = (stated: Stated) => judged(stated, stated.status !== 'Warning');
