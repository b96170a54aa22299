// Whom to follow along with an object.
import type { Run } from '../../run/run';
import type { KubeObject } from '../../run/objects/object-index';
import { graphOf, reach } from '../../run/objects/graph';

export interface Family {
  /** What the objects own or need, and what owns or needs them. No siblings. */
  readonly relatives: readonly KubeObject[];
  /** The Nodes that the Pods among them run on, and those Nodes' Machines. They serve every other Pod as well. */
  readonly hosts: readonly KubeObject[];
}

export function familyOf(run: Run, objects: readonly KubeObject[]): Family {
  const { needs, neededBy } = graphOf(run);
  // A Node owns its static Pods and is needed by all its Pods, so no way leads from a Node to a Pod or back.
  const joinsPodAndNode = ({ object }: { object: KubeObject }, from: KubeObject) =>
    [object.kind, from.kind].sort().join() === 'Node,Pod';
  const along = (edges: typeof needs) => [...reach(objects, edges, (edge, from) => !joinsPodAndNode(edge, from)).keys()];
  const below = along(needs);
  const kin = new Set([...below, ...along(neededBy)]);
  const next = (edges: typeof needs, from: readonly KubeObject[], kind: string) =>
    from.flatMap((each) => edges.get(each) ?? []).flatMap(({ object }) => (object.kind === kind ? [object] : []));
  const pods = below.filter(({ kind }) => kind === 'Pod');
  const nodes = next(needs, pods, 'Node');
  return {
    // Nearly every line of a controller names its Cluster.
    relatives: [...kin].filter((object) => !objects.includes(object) && object.kind !== 'Cluster'),
    hosts: [...new Set([...nodes, ...next(neededBy, nodes, 'Machine')])].filter((host) => !kin.has(host)),
  };
}
