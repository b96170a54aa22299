import { LRUCache } from 'lru-cache';
import { REPLICA_SUFFIX, workloadOf } from '../formats/generated-names';

/** What a file's path says of where it came from. docs/runs.md lists the trees that are known. */
export interface Whereabouts {
  readonly cluster: string | undefined;
  readonly machine: string | undefined;
  readonly namespace: string | undefined;
  readonly pod: string | undefined;
  /** The program that wrote it, the same in every run: `kubelet`, `capi-controller-manager`, `build log`. */
  readonly component: string;
}

const CLUSTER = /(?:^|\/)clusters(?:-\w+)?\/([^/]+)\//;
// This folder is named for the Cluster that would not go, but it holds the management cluster's objects.
const AFTER_DELETION = /(?:^|\/)clusters-afterDeletionTimedOut\//;
const MACHINE = [
  /(?:^|\/)(?:machines|nodes)\/([^/]+)\//,
  /(?:^|\/)(?:instances|machine-pools)\/[^/]+\/([^/]+)\//,
  // troubleshoot.sh's collectors on a host.
  /(?:^|\/)host-collectors\/[^/]+\/([^/]+)\//,
  // kind's export, and Kubernetes' own jobs.
  /(?:^|\/)([^/]+)\/(?:(?:kubelet|journal|containerd|serial|serial-1|kern|systemd)\.log|(?:pods|containers)\/[^/]+_[^/]+_)/,
  /(?:^|\/)([^/]+-(?:master|control-plane\d*|worker\d*|minion-group-\w+))\//,
];
const REPLICA = String.raw`[a-z\d.-]+${REPLICA_SUFFIX}`;
const POD = [
  // A troubleshoot.sh bundle.
  /(?:^|\/)cluster-resources\/pods\/logs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/.]+?)(?:-previous)?\.log/,
  /(?:^|\/)pods\/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_[^/]+\/(?<container>[^/]+)\/[^/]+$/,
  /(?:^|\/)containers\/(?<pod>[^/_]+)_(?<namespace>[^/_]+)_(?<container>[^/]+)-[\da-f]{64}\.log$/,
  /(?:^|\/)pods\/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_(?<container>[^/_.]+)(?:_previous)?\.log/,
  /(?:^|\/)namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<container>[^/]+)\//,
  /(?:^|\/)podlogs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/logs\/(?<container>[^/.]+)/,
  /\/logs\/(?<namespace>[^/]+)\/[^/]+\/(?<pod>[^/]+)\/(?<container>[^/.]+)\.log/,
  /\/controllers\/[^/]+\/(?<pod>[^/]+)\/(?<container>[^/.]+)\.log/,
  /\/machines\/[^/]+\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+)\/stdout/,
  /(?:^|\/)clusters\/[^/]+\/(?!machines|nodes|logs|resources)(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/.]+)\.(?:log|txt)/,
  // In any other tree, only a name that a ReplicaSet made shows a Pod: `kubectl cluster-info dump`, and the collectors
  // of troubleshoot.sh, which choose their own folders.
  new RegExp(String.raw`(?:^|/)(?<namespace>[^/]+)/(?<pod>${REPLICA})/logs\.txt$`),
  new RegExp(String.raw`(?:^|/)(?<pod>${REPLICA})(?:/(?<container>[^/.]+?))?(?:-previous)?\.log`),
];
const NAMESPACE = [
  /\/cluster-resources\/(?:custom-resources\/)?[^/]+\/([a-z\d-]+)(?<!-errors)\.(?:json|yaml)$/,
  /\/(?:resources|logs|namespaces)\/(?![A-Z])([^/]+)\//,
];
const LOAD_BALANCER = /\/infrastructure\/[^/]+-lb\.log/;
const PLAIN_CONTAINER = /^(?:manager|controller|main|operator)$/;

const firstCapture = (patterns: readonly RegExp[], text: string) =>
  patterns.map((pattern) => pattern.exec(text)?.[1]).find((match) => match !== undefined);

// Room for the names of some 100,000 files.
const KEPT_CHARACTERS = 16_000_000;
const known = new LRUCache<string, Whereabouts>({
  maxSize: KEPT_CHARACTERS,
  sizeCalculation: (_whereabouts, name) => name.length + 1,
});

export function whereaboutsOf(name: string): Whereabouts {
  let whereabouts = known.get(name);
  if (!whereabouts) known.set(name, (whereabouts = readPath(name)));
  return whereabouts;
}

function readPath(name: string): Whereabouts {
  const found = POD.map((pattern) => pattern.exec(name)?.groups).find((groups) => groups !== undefined);
  const { pod, container = '' } = found ?? {};
  const machine = firstCapture(MACHINE, name);
  return {
    cluster: AFTER_DELETION.test(name) ? 'bootstrap' : CLUSTER.exec(name)?.[1],
    machine: machine === 'artifacts' ? undefined : machine,
    namespace: found?.['namespace'] ?? firstCapture(NAMESPACE, `/${name}`),
    pod,
    component: pod === undefined ? componentOfFile(name) : componentOfPod(pod, container),
  };
}

function componentOfPod(pod: string, container: string): string {
  const workload = workloadOf(pod);
  if (container === '' || PLAIN_CONTAINER.test(container)) return workload;
  return pod.includes(container) ? container : `${workload}/${container}`;
}

function componentOfFile(name: string): string {
  const base = name.slice(name.lastIndexOf('/') + 1);
  if (base.endsWith('build-log.txt')) return 'build log';
  if (LOAD_BALANCER.test(name)) return 'load balancer';
  const stem = base.replace(/\.(?:log|txt|json|ya?ml|xml|gz|xz|zst|bz2)\b.*$/, '');
  if (/(?:^|_)kubelet(?:_service)?$/.test(stem)) return 'kubelet';
  return stem.replace(/^clusterctl-(?=(?:move|init|upgrade|delete)$)/, 'clusterctl ');
}

/** How a log is named in lists: `kubelet · machine · cluster`. */
export function labelOf(name: string): string {
  const { component, machine, pod, cluster } = whereaboutsOf(name);
  const instance =
    machine ??
    pod
      ?.slice(workloadOf(pod).length + 1)
      .split('-')
      .at(-1);
  return [component, instance, cluster].filter(Boolean).join(' · ');
}
