// What a person asks of a dump: which objects there are, how one is doing, and who owns it.
import { graphOf } from '../run/objects/graph';
import { objectsOf, type KubeObject } from '../run/objects/object-index';
import { conditionsOf, unhealthyConditionsOf, type TimedCondition } from '../run/objects/state';
import { unhealthyObjectsOf } from '../run/objects/unhealthy';
import type { Run } from '../run/run';
import { objectsCalled } from './timeline/subject';

export interface Selection {
  /** The unhealthy first, each after its owner. */
  readonly objects: readonly KubeObject[];
  /** The text was their name, and not their kind or a part of their names. */
  readonly isNamed: boolean;
}

/** The objects of that name, as in `web-0` or `Pod/shop/web-0`; else those of that kind; else those whose names hold it. */
export function selectObjects(run: Run, text?: string): Selection {
  const all = [...new Set([...unhealthyObjectsOf(run).map(({ object }) => object), ...objectsOf(run).all])];
  if (text === undefined) return { objects: all, isNamed: false };
  const named = new Set(objectsCalled(run, text));
  if (named.size > 0) return { objects: all.filter((object) => named.has(object)), isNamed: true };
  const wanted = text.toLowerCase();
  const ofKind = all.filter(({ kind }) => ['', 's', 'es'].some((ending) => kind.toLowerCase() + ending === wanted));
  const holding = all.filter(({ namespace = '', name }) => `${namespace}/${name}`.toLowerCase().includes(wanted));
  return { objects: ofKind.length > 0 ? ofKind : holding, isNamed: false };
}

export interface Portrait {
  /** The unhealthy first, and of those the most telling. */
  readonly conditions: readonly TimedCondition[];
  /** Its owner, that one's owner, and so on. */
  readonly owners: readonly KubeObject[];
  /** What it owns or runs on. */
  readonly needs: readonly KubeObject[];
}

export function portraitOf(run: Run, object: KubeObject): Portrait {
  const { needs, neededBy } = graphOf(run);
  const ownerOf = (owned: KubeObject) => neededBy.get(owned)?.find(({ relation }) => relation === 'owner')?.object;
  const line = new Set<KubeObject>();
  // Owners may form a ring.
  for (let each: KubeObject | undefined = object; each && !line.has(each); each = ownerOf(each)) line.add(each);
  const direct = (needs.get(object) ?? []).filter(({ relation }) => relation !== 'cluster');
  return {
    conditions: [...unhealthyConditionsOf(run, object), ...conditionsOf(run, object).filter(({ healthy }) => healthy)],
    owners: [...line].slice(1),
    needs: [...new Set(direct.map((edge) => edge.object))],
  };
}
