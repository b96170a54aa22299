import { dump } from 'js-yaml';
import type { Fields } from './log';
import type { Run } from './run';

export interface Ref {
  kind: string;
  name: string;
  namespace?: string;
}

interface Dump extends Ref {
  created: number;
  deleted?: number;
  labels?: Fields;
  owner?: Ref;
  [field: string]: unknown;
}

export interface Trouble {
  reason: string;
  message?: string;
  severity?: string;
}

export function apiVersion(kind: string): string {
  if (kind.startsWith('AWS')) return 'infrastructure.cluster.x-k8s.io/v1beta2';
  if (/^(Docker|Azure)/.test(kind)) return 'infrastructure.cluster.x-k8s.io/v1beta1';
  if (kind.startsWith('KubeadmConfig')) return 'bootstrap.cluster.x-k8s.io/v1beta1';
  if (kind === 'KubeadmControlPlane') return 'controlplane.cluster.x-k8s.io/v1beta1';
  if (/^(Machine|Cluster)/.test(kind)) return 'cluster.x-k8s.io/v1beta1';
  if (kind.endsWith('WebhookConfiguration')) return 'admissionregistration.k8s.io/v1';
  return /^(Deployment|ReplicaSet|DaemonSet)$/.test(kind) ? 'apps/v1' : 'v1';
}

export const reference = ({ kind, name, namespace }: Ref) => ({ apiVersion: apiVersion(kind), kind, name, namespace });

/** True, or False for the given reason. */
export const condition = (run: Run, type: string, at: number, trouble?: Trouble) => ({
  type,
  status: trouble ? 'False' : 'True',
  lastTransitionTime: run.time(at),
  ...trouble,
});

/** Go's YAML writer breaks a long scalar at the first space past column 80. */
function fold(line: string, indent: string): string {
  const cut = line.indexOf(' ', 80);
  return cut < 0 ? line : `${line.slice(0, cut)}\n${fold(indent + line.slice(cut + 1), indent)}`;
}

function goYaml(value: unknown): string {
  return dump(JSON.parse(JSON.stringify(value)), {
    sortKeys: true,
    seqNoIndent: true,
    lineWidth: -1,
    quoteStyle: 'single',
  })
    .replace(/'(True|False|true|false|[\d.]*|\d{4}-[\d:TZ-]+)'$/gm, '"$1"')
    .replace(/^([ -]*)message: .*$/gm, (line, lead) => fold(line, ' '.repeat(lead.length + 2)));
}

/** Writes an object under a cluster's resources/, and returns the file's path. */
export function writeDump(run: Run, cluster: string, object: Dump): string {
  const { kind, name, namespace, created, deleted, labels, owner, ...rest } = object;
  const metadata = {
    name,
    namespace,
    labels,
    uid: run.uid(name, kind),
    resourceVersion: String(run.random.int(900, 9000)),
    creationTimestamp: run.time(created),
    deletionTimestamp: deleted && run.time(deleted),
    ownerReferences: owner && [
      { ...reference(owner), namespace: undefined, uid: run.uid(owner.name, owner.kind), controller: true },
    ],
  };
  const path = ['artifacts/clusters', cluster, 'resources', namespace, kind, `${name}.yaml`].filter(Boolean).join('/');
  return run.file(path, goYaml({ apiVersion: apiVersion(kind), kind, metadata, ...rest }));
}
