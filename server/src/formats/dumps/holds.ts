// What keeps an object waiting though nothing has gone wrong: a finalizer, or a pause. Neither leaves an error in a log.
import type { Condition } from '../structure';
import { judged } from './health';
import type { Value } from './value';

const PAUSE = 'cluster.x-k8s.io/paused';
const BUILT_IN_FINALIZER = /^(?:foregroundDeletion|orphan|kubernetes)$|\bkubernetes\.io\//;

/** `machine.cluster.x-k8s.io` on a Machine is its own controller's way to clean up. `backup.example.com` is not. */
function isOwnFinalizer(finalizer: string, object: Value, kind: string): boolean {
  const group = /^(.+)\//.exec(object.get('apiVersion').text ?? '')?.[1];
  const words = finalizer.split(/[./]/);
  return (
    BUILT_IN_FINALIZER.test(finalizer) ||
    words.includes(kind.toLowerCase()) ||
    (group !== undefined && finalizer.split('/')[0]?.endsWith(group) === true)
  );
}

function finalizersOf(object: Value, kind: string): Condition[] {
  const since = object.get('metadata', 'deletionTimestamp').stamp;
  if (since === undefined) return [];
  return object.get('metadata', 'finalizers').items.flatMap(({ text, line }) => {
    if (text === undefined) return [];
    const nature = isOwnFinalizer(text, object, kind) ? undefined : 'hold';
    return judged({ type: 'Finalizer', status: '', reason: text, since, line, nature }, false);
  });
}

/** Only newer controllers report a pause as a condition. */
function pauseOf(object: Value, stated: readonly Condition[]): Condition[] {
  if (stated.some(({ nature, healthy }) => nature === 'hold' && !healthy)) return [];
  const annotation = object.get('metadata', 'annotations').entries.find(([key]) => key === PAUSE)?.[1];
  const field = object.get('spec', 'paused');
  const [reason, place] = field.text === 'true' ? ['paused: true', field] : [PAUSE, annotation];
  return place ? [judged({ type: 'Paused', status: '', reason, line: place.line, nature: 'hold' }, false)] : [];
}

/** In the shape of unhealthy conditions. `stated` are those that the object's status has. */
export const holdsOf = (object: Value, kind: string, stated: readonly Condition[]) => [
  ...finalizersOf(object, kind),
  ...pauseOf(object, stated),
];
