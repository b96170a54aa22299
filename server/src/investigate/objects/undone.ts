// A program that is not running writes no error and no condition. Its work just lies there.
import { parseTree, Tree, type TreeValue } from '../../formats/dumps/tree';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { count } from '../../words';
import { conditionsOf, titleOf, type KubeObject } from './index';

export const SCHEDULER = 'kube-scheduler';
export const CONTROLLER_MANAGER = 'kube-controller-manager';

/** What should have been done to an object. The place is the field that shows it. */
export interface UndoneWork extends Place {
  readonly object: KubeObject;
  /** The program whose work it is. */
  readonly owedBy: string;
  readonly words: string;
  /** It was done in the end, after the deadline. */
  readonly isLate?: boolean;
}

const WORKLOAD = /^(?:Deployment|ReplicaSet|StatefulSet|DaemonSet)$/;

export function undoneWorkOf(run: Run, object: KubeObject, deadline: number): UndoneWork | undefined {
  const { kind, dump, source, file, line } = object;
  const created = run.clock.of(source).instantOf(dump.created)?.time ?? -Infinity;
  const late = (owedBy: string, what: string) => {
    return { file, line, object, owedBy, isLate: true, words: `${titleOf(object)} was ${what} only after the failure` };
  };
  if (dump.deleted !== undefined) return undefined;
  if (WORKLOAD.test(kind)) return created > deadline ? undefined : unseenChange(run, object);
  if (kind !== 'Pod') return undefined;
  // Dumps give whole seconds, cut short.
  const isLate = (time = -Infinity) => time > deadline - 1000;
  const isOwned = dump.links.some((link) => link.relation === 'owner' && link.kind === 'ReplicaSet');
  if (isLate(created)) return isOwned ? late(CONTROLLER_MANAGER, 'created') : undefined;
  const scheduled = conditionsOf(run, object).find(({ type }) => type === 'PodScheduled');
  if (scheduled) return isLate(scheduled.at?.time) ? late(SCHEDULER, 'taken up') : undefined;
  const isPlaced = dump.links.some(({ relation }) => relation === 'node');
  return dump.phase === 'Pending' && !isPlaced ? unscheduled(run, object) : undefined;
}

/** A scheduler that tries and fails leaves a condition, so a Pod with none was never tried. */
function unscheduled(run: Run, pod: KubeObject): UndoneWork {
  const name = fieldsOf(run, pod)?.get('spec', 'schedulerName');
  const other = name?.text === 'default-scheduler' ? undefined : name?.text;
  return {
    file: pod.file,
    line: name?.text === undefined ? pod.line : name.line,
    object: pod,
    owedBy: other ?? SCHEDULER,
    words: other
      ? `${titleOf(pod)} has schedulerName: ${other}, and no such scheduler took it up`
      : `${titleOf(pod)} is Pending, and the scheduler never tried to place it`,
  };
}

function unseenChange(run: Run, object: KubeObject): UndoneWork | undefined {
  const fields = fieldsOf(run, object);
  if (!fields?.get('status').isMapping) return undefined;
  const [generation, replicas] = [fields.get('metadata', 'generation'), fields.get('spec', 'replicas')];
  const status = (key: string) => Number(fields.get('status', key).text ?? 0);
  const undone = ({ line }: TreeValue, what: string) => {
    return { file: object.file, line, object, owedBy: CONTROLLER_MANAGER, words: `${titleOf(object)} ${what}` };
  };
  if (Number(generation.text) > status('observedGeneration'))
    return undone(generation, `is at generation ${generation.text ?? ''}, which its controller never acted on`);
  const lacking = Number(replicas.text) - status('replicas');
  // Only a ReplicaSet creates all its Pods at once, and says so when it cannot.
  return object.kind === 'ReplicaSet' && lacking > 0 && object.dump.conditions.length === 0
    ? undone(replicas, `lacks ${count(lacking, 'Pod')}, and reports no failure to create any`)
    : undefined;
}

/** The scan keeps only what is wanted of every object, so these few are read again. Describe output has no such fields. */
function fieldsOf(run: Run, { source, dump }: KubeObject): TreeValue | undefined {
  const lines = run.reader(source).rawLines(dump.line, dump.endLine - dump.line + 1);
  const tree = parseTree(lines.join('\n').replace(/,\s*$/, ''), dump.line);
  const [root] = tree instanceof Tree ? tree.roots : [];
  const fields = root?.isList ? root.items[0] : root;
  return fields?.get('metadata', 'name').text === dump.name ? fields : undefined;
}
