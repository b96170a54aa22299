import type { Relation } from '../../formats/structure';
import { append } from '../../group';
import type { Work } from '../../turns';
import { perRunInTurns } from '../run';
import { objectsOf, type KubeObject } from './object-index';

interface Edge {
  readonly object: KubeObject;
  readonly relation: Relation | 'selects';
}

/** Who relies on whom: an owner on what it owns, a Machine on its Node, a webhook on its Service, that on its Pods. */
interface Graph {
  readonly needs: ReadonlyMap<KubeObject, readonly Edge[]>;
  readonly neededBy: ReadonlyMap<KubeObject, readonly Edge[]>;
}

export const graphOf = perRunInTurns(function* (run): Work<Graph> {
  const index = yield* objectsOf.work(run);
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
    yield;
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
