import type { Work } from '../../turns';
import { perRunInTurns } from '../run';
import { byCodePoint } from '../run-file';
import { graphOf } from './graph';
import { objectsOf, type KubeObject } from './object-index';
import { isUnhealthy, unhealthyConditionsOf, type TimedCondition } from './state';

interface UnhealthyObject {
  readonly object: KubeObject;
  /** How many unhealthy owners are above it. */
  readonly depth: number;
  readonly conditions: readonly TimedCondition[];
}

/** Every unhealthy object, each after its owner. */
export const unhealthyObjectsOf = perRunInTurns(function* (run): Work<UnhealthyObject[]> {
  const { needs, neededBy } = yield* graphOf.work(run);
  const listed: UnhealthyObject[] = [];
  const seen = new Set<KubeObject>();
  const ownersOf = (object: KubeObject) =>
    (neededBy.get(object) ?? []).filter(
      (edge) => edge.relation !== 'selects' && edge.relation !== 'service' && edge.object.kind !== 'Pod',
    );
  // An object that has an owner is listed under that, and not under the Cluster that it merely belongs to.
  const isUnder = (object: KubeObject, relation: string) =>
    relation !== 'cluster' || ownersOf(object).every((edge) => edge.relation === 'cluster');
  const visit = (object: KubeObject, depth: number) => {
    if (seen.has(object)) return;
    seen.add(object);
    const isListed = isUnhealthy(object);
    if (isListed) listed.push({ object, depth, conditions: unhealthyConditionsOf(run, object) });
    const owned = (needs.get(object) ?? []).filter(
      (edge) => ownersOf(edge.object).some((owner) => owner.object === object) && isUnder(edge.object, edge.relation),
    );
    for (const child of inOrder(owned.map((edge) => edge.object))) visit(child, depth + Number(isListed));
  };
  const all = inOrder(objectsOf(run).all);
  // Owners may form a ring, which has no top.
  for (const object of [...all.filter((each) => ownersOf(each).length === 0), ...all]) {
    visit(object, 0);
    yield;
  }
  return listed;
});

function inOrder(objects: readonly KubeObject[]): KubeObject[] {
  const keyOf = ({ kind, cluster, namespace, name }: KubeObject) =>
    [kind === 'Cluster' ? 0 : 1, cluster, namespace, kind, name].join(' ');
  return objects
    .map((object) => ({ object, key: keyOf(object) }))
    .sort((a, b) => byCodePoint(a.key, b.key))
    .map(({ object }) => object);
}
