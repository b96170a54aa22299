import { looksGenerated } from '../formats/names';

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
const MACHINE = [
  /(?:^|\/)(?:machines|nodes)\/([^/]+)\//,
  /(?:^|\/)(?:instances|machine-pools)\/[^/]+\/([^/]+)\//,
  // kind's export, and Kubernetes' own jobs.
  /(?:^|\/)([^/]+)\/(?:(?:kubelet|journal|containerd|serial|serial-1|kern|systemd)\.log|(?:pods|containers)\/[^/]+_[^/]+_)/,
  /(?:^|\/)([^/]+-(?:master|control-plane\d*|worker\d*|minion-group-\w+))\//,
];
const POD = [
  /(?:^|\/)pods\/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_[^/]+\/(?<container>[^/]+)\/[^/]+$/,
  /(?:^|\/)containers\/(?<pod>[^/_]+)_(?<namespace>[^/_]+)_(?<container>[^/]+)-[\da-f]{64}\.log$/,
  /(?:^|\/)pods\/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_(?<container>[^/_.]+)(?:_previous)?\.log/,
  /(?:^|\/)namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<container>[^/]+)\//,
  /(?:^|\/)podlogs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/logs\/(?<container>[^/.]+)/,
  /\/logs\/(?<namespace>[^/]+)\/[^/]+\/(?<pod>[^/]+)\/(?<container>[^/.]+)\.log/,
  /\/controllers\/[^/]+\/(?<pod>[^/]+)\/(?<container>[^/.]+)\.log/,
  /\/machines\/[^/]+\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+)\/stdout/,
  /(?:^|\/)clusters\/[^/]+\/(?!machines|nodes|logs|resources)(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/.]+)\.(?:log|txt)/,
];
const NAMESPACE = /\/(?:resources|logs|namespaces)\/(?![A-Z])([^/]+)\//;
const PLAIN_CONTAINER = /^(?:manager|controller|main|operator)$/;

export function whereaboutsOf(name: string): Whereabouts {
  const found = POD.map((pattern) => pattern.exec(name)?.groups).find((groups) => groups !== undefined);
  const { pod, container = '' } = found ?? {};
  const machine = MACHINE.map((pattern) => pattern.exec(name)?.[1]).find((match) => match !== undefined);
  return {
    cluster: CLUSTER.exec(name)?.[1],
    machine: machine === 'artifacts' ? undefined : machine,
    namespace: found?.['namespace'] ?? NAMESPACE.exec(`/${name}`)?.[1],
    pod,
    component: pod === undefined ? componentOfFile(name) : componentOfPod(pod, container),
  };
}

function componentOfPod(pod: string, container: string): string {
  const workload = workloadOf(pod);
  if (PLAIN_CONTAINER.test(container)) return workload;
  return pod.includes(container) ? container : `${workload}/${container}`;
}

/** A Pod's name without the suffixes that its ReplicaSet and Deployment gave it. */
function workloadOf(pod: string): string {
  const withoutPodSuffix = pod.replace(/-[a-z0-9]{5}$/, (suffix) => (looksGenerated(suffix) ? '' : suffix));
  return withoutPodSuffix.replace(/-[b-df-hj-np-tv-z2-9]{7,10}$/, '');
}

function componentOfFile(name: string): string {
  const base = name.slice(name.lastIndexOf('/') + 1);
  if (base.endsWith('build-log.txt')) return 'build log';
  const stem = base.replace(/\.(?:log|txt|json|ya?ml|xml|gz|xz|zst|bz2)\b.*$/, '');
  if (/(?:^|_)kubelet(?:_service)?$/.test(stem)) return 'kubelet';
  return stem === 'clusterctl-move' ? 'clusterctl move' : stem;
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
