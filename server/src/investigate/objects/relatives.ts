import type { Relation } from '../../formats/structure';
import { append } from '../../group';
import { perRun, type Run } from '../../run/run';
import { objectsOf, type KubeObject } from './index';

interface Edge {
  readonly object: KubeObject;
  readonly relation: Relation | 'selects';
}

/** Who relies on whom: an owner on what it owns, a Machine on its Node, a webhook on its Service, that on its Pods. */
interface Graph {
  readonly needs: ReadonlyMap<KubeObject, readonly Edge[]>;
  readonly neededBy: ReadonlyMap<KubeObject, readonly Edge[]>;
}

export const graphOf = perRun((run): Graph => {
  const index = objectsOf(run);
  const needs = new Map<KubeObject, Edge[]>();
  const neededBy = new Map<KubeObject, Edge[]>();
  const join = (from: KubeObject, to: KubeObject, relation: Edge['relation']) => {
    if (
      from === to ||
      neededBy
        .get(to)
        ?.slice(-8)
        .some(({ object }) => object === from)
    )
      return;
    append(needs, from, { object: to, relation });
    append(neededBy, to, { object: from, relation });
  };
  const podsByPlace = new Map<string, KubeObject[]>();
  const placeOf = ({ cluster, namespace }: KubeObject) => `${cluster ?? ''}/${namespace ?? ''}`;
  for (const object of index.all) if (object.kind === 'Pod') append(podsByPlace, placeOf(object), object);
  for (const object of index.all) {
    for (const link of object.dump.links) {
      for (const other of index.resolve(link, object)) {
        if (link.relation === 'owner' || link.relation === 'cluster') join(other, object, link.relation);
        else join(object, other, link.relation);
      }
    }
    const selector = object.kind === 'Service' ? Object.entries(object.dump.selector ?? {}) : [];
    for (const pod of selector.length > 0 ? (podsByPlace.get(placeOf(object)) ?? []) : []) {
      if (selector.every(([key, value]) => pod.dump.labels[key] === value)) join(object, pod, 'selects');
    }
  }
  return { needs, neededBy };
});

/** Breadth first from `starts`, each with the object that it was reached from. */
export function reach(
  starts: Iterable<KubeObject>,
  edges: Graph['needs'],
  isFollowed: (edge: Edge, from: KubeObject) => boolean = () => true,
): Map<KubeObject, KubeObject | undefined> {
  const reached = new Map<KubeObject, KubeObject | undefined>([...starts].map((object) => [object, undefined]));
  for (const from of reached.keys()) {
    for (const edge of edges.get(from) ?? []) {
      if (!reached.has(edge.object) && isFollowed(edge, from)) reached.set(edge.object, from);
    }
  }
  return reached;
}

/** The way by which `reach` came to an object, from its start. */
export function pathIn(reached: ReadonlyMap<KubeObject, KubeObject | undefined>, object: KubeObject): KubeObject[] {
  const path: KubeObject[] = [];
  for (let each: KubeObject | undefined = object; each; each = reached.get(each)) path.unshift(each);
  return path;
}

/**
 * The objects themselves, what they need and what needs them, but no siblings. A Node's Pods are left out, since
 * they would bring in everything.
 */
export function relativesOf(run: Run, objects: readonly KubeObject[]): KubeObject[] {
  const { needs, neededBy } = graphOf(run);
  const below = reach(objects, needs);
  const above = reach(objects, neededBy, ({ object, relation }) => !(relation === 'node' && object.kind === 'Pod'));
  // The Machine of a Pod's Node, whose name the kubelet's log is filed under.
  const nodes = [...below.keys()].filter(({ kind }) => kind === 'Node');
  const machines = nodes.flatMap((node) => neededBy.get(node) ?? []).filter(({ object }) => object.kind === 'Machine');
  return [...new Set([...below.keys(), ...above.keys(), ...machines.map(({ object }) => object)])];
}

const MOST_RELATIVES = 200;

/** The names, and those of the objects that they name and of those objects' relatives. */
export function relatedNames(run: Run, names: readonly string[]): Set<string> {
  const objects = names
    .flatMap((name) => objectsOf(run).namedBy(name))
    .filter(({ kind }) => kind !== 'Cluster' && kind !== 'Namespace');
  return new Set([
    ...names,
    ...relativesOf(run, objects)
      .slice(0, MOST_RELATIVES)
      .map(({ name }) => name),
  ]);
}
