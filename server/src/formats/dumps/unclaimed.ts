// A program that is not running writes no error and no condition. Its work just lies there.
import { count } from '../../words';
import type { Condition, UnclaimedWork } from '../structure';
import type { TreeValue } from './tree';

export const SCHEDULER = 'kube-scheduler';
export const CONTROLLER_MANAGER = 'kube-controller-manager';

const WORKLOAD = /^(?:Deployment|ReplicaSet|StatefulSet|DaemonSet)$/;

export function unclaimedWorkOf(
  object: TreeValue,
  kind: string,
  conditions: readonly Condition[],
): UnclaimedWork | undefined {
  if (!object.get('status').isMapping || object.get('metadata', 'deletionTimestamp').text) return undefined;
  return kind === 'Pod' ? unscheduled(object, conditions) : unseenChange(object, kind, conditions);
}

/** A scheduler that tries and fails leaves a condition, so a Pod with none was never tried. */
function unscheduled(pod: TreeValue, conditions: readonly Condition[]): UnclaimedWork | undefined {
  const [phase, name] = [pod.get('status', 'phase'), pod.get('spec', 'schedulerName')];
  if (phase.text !== 'Pending' || conditions.length > 0 || pod.get('spec', 'nodeName').text) return undefined;
  return name.text === undefined || name.text === 'default-scheduler'
    ? { program: SCHEDULER, words: 'is Pending, and the scheduler never tried to place it', line: phase.line }
    : {
        program: name.text,
        words: `has schedulerName: ${name.text}, and no such scheduler took it up`,
        line: name.line,
      };
}

function unseenChange(object: TreeValue, kind: string, conditions: readonly Condition[]): UnclaimedWork | undefined {
  const [generation, replicas] = [object.get('metadata', 'generation'), object.get('spec', 'replicas')];
  const program = WORKLOAD.test(kind) ? CONTROLLER_MANAGER : undefined;
  // Not every custom resource says which generation its controller has seen.
  const observed = Number(object.get('status', 'observedGeneration').text ?? (program ? 0 : Infinity));
  if (Number(generation.text) > observed) {
    const words = `is at generation ${generation.text ?? ''}, which its controller never acted on`;
    return { program, words, line: generation.line };
  }
  const lacking = Number(replicas.text) - Number(object.get('status', 'replicas').text ?? 0);
  // Only a ReplicaSet creates all its Pods at once, and says so when it cannot.
  return kind === 'ReplicaSet' && lacking > 0 && conditions.length === 0
    ? { program, words: `lacks ${count(lacking, 'Pod')}, and reports no failure to create any`, line: replicas.line }
    : undefined;
}
