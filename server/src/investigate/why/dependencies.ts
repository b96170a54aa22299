// What an object waits on, and who should have answered a call.
import { hasTag } from '../../evidence/episode';
import { isObject, nameOf, partiesOf, programsOf, type Party } from '../../evidence/programs';
import { subjectsOf } from '../../evidence/subjects';
import { CONTROLLER_MANAGER } from '../../formats/dumps/unclaimed';
import { mentionsIn } from '../../formats/names';
import { append, groupBy } from '../../group';
import { graphOf, reach } from '../../run/objects/graph';
import { objectsOf, type KubeObject } from '../../run/objects/object-index';
import { isUnhealthy } from '../../run/objects/state';
import { perRun, type Run } from '../../run/run';
import type { Signature } from '../../signatures/signature';
import type { Scope } from './scope';
import { hasContainerTrouble, isDeleting, isTrouble, type Trouble } from './trouble';

type TroubleOf = (party: Party) => Trouble;

const runsItsNode = ({ kind, dump }: KubeObject) =>
  kind === 'Pod' && dump.links.some((link) => link.relation === 'owner' && /^(?:Node|DaemonSet)$/.test(link.kind));

const lookUpsOf = perRun((run) => {
  const inNamespace = new Map<string | undefined, Party[]>();
  const byComponent = new Map<string, Party[]>();
  const unhealthyNodes = new Map<string | undefined, KubeObject[]>();
  for (const object of objectsOf(run).all) {
    if (object.kind === 'Pod') append(inNamespace, object.namespace, object);
    if (object.kind === 'Node' && isUnhealthy(object)) append(unhealthyNodes, object.cluster, object);
  }
  for (const program of programsOf(run).all) {
    if (program.pod !== undefined && program.objects.length === 0) append(inNamespace, program.namespace, program);
    for (const party of partiesOf(program)) append(byComponent, `${program.cluster ?? ''}/${program.component}`, party);
  }
  const managementClusters = new Set(
    objectsOf(run)
      .all.filter(({ kind }) => kind === 'Cluster')
      .map(({ cluster }) => cluster),
  );
  return { inNamespace, byComponent, unhealthyNodes, managementClusters };
});

/**
 * The Pods or programs of a cluster that go by a name such as `kube-scheduler`. If it has none, those whose logs are
 * filed under no cluster.
 */
export function runnersOf(run: Run, component: string, cluster: string | undefined): readonly Party[] {
  const { byComponent } = lookUpsOf(run);
  return byComponent.get(`${cluster ?? ''}/${component}`) ?? byComponent.get(`/${component}`) ?? [];
}

export const isManager = (name: string) => /controller|manager|operator/.test(name);

/** Whether it is a controller's work to bring an object to its goal. Pods and Nodes are the kubelet's. */
export const isManaged = (party: Party) => isObject(party) && !/^(?:Pod|Node)$/.test(party.kind);

const managersByClusterOf = perRun((run) =>
  groupBy(
    [...lookUpsOf(run).inNamespace.values()].flat().filter((pod) => isManager(nameOf(pod))),
    ({ cluster }) => cluster,
  ),
);

/** The Pods of a cluster's controllers. */
export const managersIn = (run: Run, cluster: string | undefined): readonly Party[] =>
  managersByClusterOf(run).get(cluster) ?? [];

/** The Pods that a machine cannot do without, where their containers are in trouble. */
function brokenSystemPodsOf(run: Run, machine: KubeObject, troubleOf: TroubleOf): Party[] {
  const nodes = objectsOf(run)
    .named(machine.name)
    .filter(({ kind }) => kind === 'Node');
  const linked = (graphOf(run).needs.get(machine) ?? []).flatMap(({ object }) =>
    object.kind === 'Node' ? object : [],
  );
  const dumped = [...nodes, ...linked]
    .flatMap((node) => graphOf(run).neededBy.get(node) ?? [])
    .map(({ object }) => object)
    .filter(runsItsNode);
  // Where the API server never came up, nothing was dumped and only the logs tell.
  const logged = programsOf(run)
    .on(machine.name)
    .filter(({ pod, objects }) => pod !== undefined && objects.length === 0);
  return [...dumped, ...logged].filter((pod) => hasContainerTrouble(troubleOf(pod)));
}

/**
 * What an object waits on, as a Deployment waits on its ReplicaSet and a Machine on its Node. It does not wait on its
 * owners, or on what is in trouble only because of it.
 */
export function awaitedBy(scope: Scope, object: KubeObject, troubleOf: TroubleOf): Party[] {
  const { run } = scope;
  const { needs, neededBy } = graphOf(run);
  const trouble = troubleOf(object);
  const [worst] = trouble.conditions;
  if (worst?.nature === 'hold') {
    // A paused Cluster pauses all its objects.
    const clusters = (neededBy.get(object) ?? [])
      .filter((edge) => edge.object.kind === 'Cluster')
      .map((edge) => edge.object);
    return worst.type === 'Paused'
      ? clusters.filter((cluster) => troubleOf(cluster).conditions[0]?.type === 'Paused')
      : [];
  }
  const needed = (needs.get(object) ?? []).flatMap(({ object: other, relation }) => {
    // What has an owner is reached through that, and not straight from the Cluster that it belongs to.
    if (relation === 'cluster') return neededBy.get(other)?.length === 1 ? other : [];
    if (object.kind === 'Node') return [];
    if (object.kind !== 'Pod' || relation !== 'node') return other;
    return isTrouble(troubleOf(other)) && !(runsItsNode(object) && hasContainerTrouble(trouble)) ? other : [];
  });
  if (isDeleting(scope, object) && object.kind !== 'Pod') {
    // A drain names the Pods that it waits for.
    const named = subjectsOf(run, mentionsIn(` ${worst?.message ?? ''}`), object.cluster).objects;
    return [...needed, ...named].filter((other) => other !== object && isDeleting(scope, other));
  }
  if (!isTrouble(trouble)) return needed;
  const isUnplaced = trouble.conditions.some(({ type }) => type === 'PodScheduled');
  return [
    ...needed,
    ...(isUnplaced ? (lookUpsOf(run).unhealthyNodes.get(object.cluster) ?? []) : []),
    ...(/^(?:Machine|Node)$/.test(object.kind) ? brokenSystemPodsOf(run, object, troubleOf) : []),
    ...(trouble.work?.program === undefined ? [] : runnersOf(run, trouble.work.program, object.cluster)),
  ];
}

export interface Call {
  readonly signature: Signature | undefined;
  readonly text: string;
  /** The dumped objects that it names. */
  readonly objects: readonly KubeObject[];
  /** The program that called, and where it ran. */
  readonly caller: string | undefined;
  readonly cluster: string | undefined;
}

export const isFailedCall = (signature: Signature | undefined) =>
  hasTag(signature, 'call-failed', 'apiserver-unanswered', 'etcd-unanswered');

const SERVICE_ADDRESS = /\b([a-z\d-]+)\.([a-z\d-]+)\.svc\b/;
const SHARED_NAMESPACE = /^(?:kube-system|default)$/;

/** The Pods or programs behind a call that got no answer. */
export function calleesOf(scope: Scope, { signature, text, objects, cluster, caller }: Call): readonly Party[] {
  const { run } = scope;
  if (hasTag(signature, 'etcd-unanswered')) return runnersOf(run, 'etcd', cluster);
  if (hasTag(signature, 'apiserver-unanswered')) {
    // A management cluster's controllers also call the clusters that they manage, and reach their own at port 443.
    const managed = objects.flatMap(({ kind, name, dump }) =>
      kind === 'Cluster' ? name : dump.links.flatMap((link) => (link.relation === 'cluster' ? link.name : [])),
    );
    const isRemote =
      !/:443\b/.test(text) &&
      lookUpsOf(run).managementClusters.has(cluster) &&
      isManager(caller ?? '') &&
      caller !== CONTROLLER_MANAGER;
    return [...new Set(isRemote ? managed : [cluster])].flatMap((name) => runnersOf(run, 'kube-apiserver', name));
  }
  const called = objects.filter(({ kind }) => /^(?:Service|APIService|\w+WebhookConfiguration)$/.test(kind));
  const reached = reach(called, graphOf(run).needs, ({ relation }) => relation === 'service' || relation === 'selects');
  const selected = [...reached.keys()].filter(({ kind }) => kind === 'Pod');
  if (selected.length > 0) return selected;
  // Where Services were not dumped, the namespace joins a call to its Pods.
  const [, service = '', namespace] = SERVICE_ADDRESS.exec(text) ?? [];
  if (namespace === undefined) return [];
  const isNear = (pod: Party) =>
    cluster === undefined ||
    (pod.cluster ?? cluster) === cluster ||
    scope.testNameAmong([pod.cluster ?? '']) !== undefined;
  const isItsOwn = (pod: Party) =>
    !SHARED_NAMESPACE.test(namespace) || nameOf(pod).startsWith(service.split('-')[0] ?? '');
  return (lookUpsOf(run).inNamespace.get(namespace) ?? []).filter((pod) => isNear(pod) && isItsOwn(pod));
}
