import { condition, type Ref, writeDump } from '../writers/dumps';
import { age, rfc1123 } from '../writers/time';
import type { Machine } from './machine';
import { key } from './manager';

export interface Pod {
  name: string;
  namespace: string;
  container: string;
  image: string;
  machine: Machine;
  created: number;
  owner: Ref;
  labels?: Record<string, string>;
  /** Absent for a running Pod. */
  waiting?: { reason: string; message: string };
  restarts?: number;
  lastState?: object;
}

type PodEvent = [type: 'Normal' | 'Warning', reason: string, times: number[], message: string];

const podFields = (pod: Pod) => ({ pod: key(pod), podUID: pod.machine.cluster.run.uid(pod.name) });

export function admit(pod: Pod): void {
  const { podUID } = podFields(pod);
  pod.machine.kubelet.info(pod.created, 'topology_manager.go:215', 'Topology Admit Handler', {
    podUID,
    podNamespace: pod.namespace,
    podName: pod.name,
  });
}

function syncError(pod: Pod, at: number, reason: string, detail: string): void {
  const err = `failed to "StartContainer" for "${pod.container}" with ${reason}: ${JSON.stringify(detail)}`;
  pod.machine.kubelet.error(at, 'pod_workers.go:1298', 'Error syncing pod, skipping', err, podFields(pod));
}

/** The kubelet's doubling back-off, capped at five minutes. */
function backOffTimes(from: number, to: number): number[] {
  const times = [];
  for (let at = from, wait = 10; at < to; at += wait + 3, wait = Math.min(wait * 2, 300)) times.push(at);
  return times;
}

/** Has the kubelet fail to pull the Pod's image until `to`, and returns the Pod's events. */
export function failPulls(pod: Pod, to: number, cause: string): PodEvent[] {
  const { kubelet, cluster } = pod.machine;
  const { image } = pod;
  const error = `rpc error: code = NotFound desc = failed to pull and unpack image "${image}": ${cause}`;
  const backOff = `Back-off pulling image "${image}"`;
  const pulls = backOffTimes(pod.created + 4, to);
  const waits = cluster.run.every(13, pod.created + 5, to);
  admit(pod);
  for (const at of pulls) {
    kubelet.error(at, 'remote_image.go:180', 'PullImage from image service failed', error, { image });
    syncError(pod, at, 'ErrImagePull', error);
  }
  for (const at of waits) syncError(pod, at, 'ImagePullBackOff', backOff);
  pod.waiting = { reason: 'ImagePullBackOff', message: backOff };
  // The event recorder's spam filter lets only the first few through.
  const first = pulls.slice(0, 4);
  return [
    ['Normal', 'Pulling', first.map((at) => at - 1), `Pulling image "${image}"`],
    ['Warning', 'Failed', first, `Failed to pull image "${image}": ${error}`],
    ['Warning', 'Failed', first, 'Error: ErrImagePull'],
    ['Normal', 'BackOff', waits.filter((at) => at < to - 200), backOff],
  ];
}

/** Has the kubelet hold back the Pod's container from `from` to `to`, and returns the Pod's events. */
export function crashLoop(pod: Pod, from: number, to: number): PodEvent[] {
  const what = `${pod.name}_${pod.namespace}(${podFields(pod).podUID})`;
  const waits = pod.machine.cluster.run.every(13, from, to);
  const starts = backOffTimes(from, to);
  const message = (at: number) => {
    const delay = ['10s', '20s', '40s', '1m20s', '2m40s'][starts.findLastIndex((start) => start <= at)] ?? '5m0s';
    return `back-off ${delay} restarting failed container=${pod.container} pod=${what}`;
  };
  for (const at of waits) syncError(pod, at, 'CrashLoopBackOff', message(at));
  pod.waiting = { reason: 'CrashLoopBackOff', message: message(to) };
  pod.restarts = starts.length;
  return [
    ['Normal', 'Pulled', starts, `Container image "${pod.image}" already present on machine`],
    ['Warning', 'BackOff', waits, `Back-off restarting failed container ${pod.container} in pod ${what}`],
  ];
}

const phase = (pod: Pod) => (pod.waiting && !pod.restarts ? 'Pending' : 'Running');

export function dumpPod(pod: Pod): string {
  const { name, namespace, created, owner, labels, container, image, machine, waiting } = pod;
  const { run } = machine.cluster;
  const unready = waiting && {
    reason: 'ContainersNotReady',
    message: `containers with unready status: [${container}]`,
  };
  const conditions = ['Initialized', 'Ready', 'ContainersReady', 'PodScheduled'].map((type) => ({
    lastProbeTime: null,
    ...condition(run, type, created, type.endsWith('Ready') ? unready : undefined),
  }));
  const state = waiting ? { waiting } : { running: { startedAt: run.time(created + 2) } };
  const containerStatus = {
    name: container,
    image,
    ready: !waiting,
    started: !waiting,
    restartCount: pod.restarts ?? 0,
    lastState: pod.lastState ?? {},
    state,
  };
  return writeDump(run, machine.cluster.name, {
    ...{ kind: 'Pod', name, namespace, created, owner, labels },
    spec: { containers: [{ name: container, image, imagePullPolicy: 'IfNotPresent' }], nodeName: machine.node },
    status: {
      conditions,
      containerStatuses: [containerStatus],
      hostIP: machine.ip,
      phase: phase(pod),
      startTime: run.time(created),
    },
  });
}

/** Writes `kubectl describe pod` as of `now`, which the file itself does not record. */
export function describePod(pod: Pod, now: number, events: PodEvent[]): string {
  const { machine, waiting } = pod;
  const { run, name } = machine.cluster;
  const seen = (times: number[]) =>
    age(now - Math.max(...times)) +
    (times.length > 1 ? ` (x${times.length} over ${age(now - Math.min(...times))})` : '');
  const rows = [
    ['Type', 'Reason', 'Age', 'From', 'Message'],
    ['----', '------', '----', '----', '-------'],
    [
      'Normal',
      'Scheduled',
      seen([pod.created]),
      'default-scheduler',
      `Successfully assigned ${key(pod)} to ${machine.node}`,
    ],
    ...events.map(([type, reason, times, message]) => [type, reason, seen(times), 'kubelet', message]),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join('  ')}`.trimEnd());
  const ready = waiting ? 'False' : 'True';
  return run.file(
    `artifacts/clusters/${name}/${key(pod)}/pod-describe.txt`,
    `Name:             ${pod.name}
Namespace:        ${pod.namespace}
Node:             ${machine.node}/${machine.ip}
Start Time:       ${rfc1123(run.start + pod.created * 1000)}
Status:           ${phase(pod)}
Controlled By:    ${pod.owner.kind}/${pod.owner.name}
Containers:
  ${pod.container}:
    Image:          ${pod.image}
    State:          ${waiting ? `Waiting\n      Reason:       ${waiting.reason}` : 'Running'}
    Ready:          ${ready}
    Restart Count:  ${pod.restarts ?? 0}
Conditions:
  Type              Status
  Initialized       True 
  Ready             ${ready} 
  ContainersReady   ${ready} 
  PodScheduled      True 
QoS Class:          BestEffort
Events:
${table.join('\n')}\n`,
  );
}

export function daemonPod(machine: Machine, daemonSet: string, container: string, image: string): Pod {
  const name = `${daemonSet}-${machine.cluster.run.random.suffix()}`;
  const created = (machine.plan.ready ?? machine.plan.created) + 1;
  return {
    name,
    namespace: 'kube-system',
    container,
    image,
    machine,
    created,
    owner: { kind: 'DaemonSet', name: daemonSet },
  };
}
