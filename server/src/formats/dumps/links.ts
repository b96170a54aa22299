import type { Dump, ObjectRef, Relation } from '../structure';
import type { Value } from './value';

export type Link = Dump['links'][number];

const CLUSTER_LABEL = 'cluster.x-k8s.io/cluster-name';
const CLUSTER_SCOPED = new Set(['Node', 'Namespace', 'PersistentVolume', 'ClusterVersion', 'CustomResourceDefinition']);

/** A reference with no namespace is to the namespace of the object that holds it. */
export function refTo(kind: string, name: string, namespace: string | undefined): ObjectRef {
  return { kind, name, namespace: CLUSTER_SCOPED.has(kind) ? undefined : namespace };
}

export function readRef(ref: Value, namespace: string | undefined, kind = ''): ObjectRef | undefined {
  const name = ref.get('name').text;
  return name === undefined
    ? undefined
    : refTo(ref.get('kind').text ?? kind, name, ref.get('namespace').text ?? namespace);
}

export function linksOf(object: Value, namespace: string | undefined, labels: Dump['labels']): Link[] {
  const [spec, status] = [object.get('spec'), object.get('status')];
  const specs = [spec, spec.get('template', 'spec'), spec.get('machineTemplate'), spec.get('machineTemplate', 'spec')];
  const links = new Map<string, Link>();
  const add = (relation: Relation, ref: ObjectRef | undefined) => {
    if (ref) links.set(`${relation} ${ref.kind} ${ref.namespace ?? ''} ${ref.name}`, { ...ref, relation });
  };
  const follow = (relation: Relation, refs: Value[], kind?: string) => {
    for (const ref of refs) add(relation, readRef(ref, namespace, kind));
  };
  follow('owner', object.get('metadata', 'ownerReferences').items);
  for (const each of specs) {
    follow('infrastructure', [each.get('infrastructureRef')]);
    follow('bootstrap', [each.get('bootstrap', 'configRef')]);
  }
  follow('control-plane', [spec.get('controlPlaneRef')]);
  follow('node', [status.get('nodeRef'), ...status.get('nodeRefs').items], 'Node');
  const clients = [...object.get('webhooks').items, spec.get('conversion', 'webhook')];
  follow(
    'service',
    [spec.get('service'), ...clients.map((client) => client.get('clientConfig', 'service'))],
    'Service',
  );
  for (const volume of spec.get('volumes').items) {
    const claim = volume.get('persistentVolumeClaim', 'claimName').text;
    if (claim !== undefined) add('volume', refTo('PersistentVolumeClaim', claim, namespace));
  }
  const [cluster, node] = [spec.get('clusterName').text ?? labels[CLUSTER_LABEL], spec.get('nodeName').text];
  if (cluster !== undefined && object.get('kind').text !== 'Cluster')
    add('cluster', refTo('Cluster', cluster, namespace));
  if (node !== undefined) add('node', refTo('Node', node, undefined));
  return [...links.values()];
}
