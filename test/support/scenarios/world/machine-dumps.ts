import { Random } from '../random';
import { condition, reference, writeDump } from '../writers/dumps';
import type { Machine } from './machine';

/** Dumps a Machine and its infrastructure object. */
export function dumpMachine(machine: Machine): void {
  const { cluster, plan, trouble, deleted, namespace, name, joined } = machine;
  const { run } = cluster;
  const type = { AWS: 'InstanceReady', Azure: 'VMRunning', Docker: 'ContainerProvisioned' }[cluster.provider];
  // A cloud instance is ready well before its Node; a container only once kubeadm has finished.
  const since = trouble?.since ?? (plan.ready ?? plan.created + 80) - (cluster.provider === 'Docker' ? 0 : 40);
  const problem = trouble && { reason: trouble.reason, message: trouble.message, severity: trouble.severity };
  const providerID = joined || !trouble ? machine.providerID : undefined;
  const shared = { namespace, labels: { 'cluster.x-k8s.io/cluster-name': cluster.name } };
  const waiting = {
    reason: trouble ? 'WaitingForNodeRef' : 'NodeProvisioning',
    severity: trouble ? 'Info' : 'Warning',
  };
  const created = cluster.recreated(machine, plan.created);
  const settled = (at: number) => Math.max(at, cluster.recreated(machine.infra, 0));
  const conditions = (second: string) => ['Ready', second].map((each) => condition(run, each, settled(since), problem));
  const nodeHealthy = deleted
    ? condition(run, 'NodeHealthy', deleted, { reason: 'Deleting', severity: 'Info' })
    : condition(run, 'NodeHealthy', settled(plan.ready ?? plan.created), joined ? undefined : waiting);
  writeDump(run, cluster.manager.name, {
    ...shared,
    kind: 'Machine',
    name,
    created,
    deleted,
    owner: machine.owner,
    spec: {
      clusterName: cluster.name,
      bootstrap: { configRef: reference({ kind: 'KubeadmConfig', name, namespace }), dataSecretName: name },
      infrastructureRef: reference(machine.infra),
      providerID,
      version: machine.version,
    },
    status: {
      conditions: [...conditions('InfrastructureReady'), nodeHealthy],
      nodeRef: joined ? reference({ kind: 'Node', name: machine.node }) : undefined,
      phase: deleted ? 'Deleting' : joined ? 'Running' : trouble ? 'Provisioning' : 'Provisioned',
    },
  });
  const status = {
    ready: !trouble,
    conditions: conditions(type),
    addresses: providerID && [{ type: 'InternalIP', address: machine.ip }],
  };
  const infra = {
    ...shared,
    ...machine.infra,
    created: cluster.recreated(machine.infra, plan.created),
    deleted: deleted && deleted + 7,
    owner: machine,
    spec: { providerID },
    status,
  };
  writeDump(run, cluster.manager.name, infra);
}

export function dumpConfig(machine: Machine, preKubeadmCommands: string[]): void {
  const {
    cluster: { run, manager },
    name,
    namespace,
    plan: { created },
  } = machine;
  const status = { ready: true, conditions: [condition(run, 'Ready', created + 1)] };
  writeDump(run, manager.name, {
    kind: 'KubeadmConfig',
    name,
    namespace,
    created,
    owner: machine,
    spec: { preKubeadmCommands },
    status,
  });
}

export function dumpNode(machine: Machine): void {
  const { ready } = machine.plan;
  if (ready === undefined) return;
  const { run } = machine.cluster;
  const os = machine.plan.role === 'md-win' ? 'windows' : 'linux';
  const calm = {
    MemoryPressure: 'KubeletHasSufficientMemory',
    DiskPressure: 'KubeletHasNoDiskPressure',
    PIDPressure: 'KubeletHasSufficientPID',
  };
  const role = machine.plan.role === 'control-plane' ? { 'node-role.kubernetes.io/control-plane': '' } : {};
  writeDump(run, machine.cluster.name, {
    kind: 'Node',
    name: machine.node,
    created: ready - 2,
    labels: { 'kubernetes.io/hostname': machine.node, 'kubernetes.io/os': os, ...role },
    spec: {
      providerID: machine.joined ? machine.providerID : undefined,
      unschedulable: machine.deleted ? true : undefined,
    },
    status: {
      addresses: [{ type: 'InternalIP', address: machine.ip }],
      conditions: [
        ...Object.entries(calm).map(([type, reason]) => condition(run, type, ready - 2, { reason })),
        {
          ...condition(run, 'Ready', ready + 14),
          reason: 'KubeletReady',
          message: 'kubelet is posting ready status',
        },
      ],
      images: machine.images.map(imageEntry),
      nodeInfo: { kubeletVersion: machine.version, operatingSystem: os, architecture: 'amd64' },
    },
  });
}

/** An image's digest and size depend on its name alone, so they agree between Nodes and between runs. */
function imageEntry(image: string) {
  const random = new Random([...image].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0));
  return {
    names: [`${image.replace(/:[^:]*$/, '')}@sha256:${random.hex(64)}`, image],
    sizeBytes: image.includes('pause') ? 321520 : random.int(18e6, 80e6),
  };
}
