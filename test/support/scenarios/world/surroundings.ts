// Everything in a run that has nothing to do with its failure.
import { bare, cri } from '../writers/log';
import { Cluster } from './cluster';
import type { Machine } from './machine';
import { conflict, key, type Manager } from './manager';
import { type Component, fillWithNoise } from './noise';
import { crashLoop, daemonPod, describePod, dumpPod, failPulls } from './pods';
import { frameworkFile, startCluster, tearDown } from './steps';

const WORKLOAD_NOISE: Component[] = ['etcd', 'kube-controller-manager', 'kube-scheduler'];

/** Buries a cluster whose spec waited from `from` until `deadline`. */
export function surround(home: Manager, cluster: Cluster, from: number, deadline: number): void {
  const { run } = home;
  for (const component of [...WORKLOAD_NOISE, 'kube-apiserver'] as const) {
    const log = run.log(`artifacts/clusters/bootstrap/logs/kube-system/${component}/${component}.log`);
    fillWithNoise(run, log, component, 112, deadline + 150);
  }
  everydayErrors(cluster, from, deadline);
  loudNeighbour(home, from, deadline);
}

/** What a healthy cluster logs while its spec waits. One of its logs is cut short by the collector. */
function everydayErrors(cluster: Cluster, from: number, deadline: number): void {
  const { run } = cluster;
  const running = cluster.machines.filter(({ joined }) => joined);
  for (const machine of running) kubeletGrumbles(machine, deadline + 8);
  const node = running.find(({ plan }) => plan.role === 'control-plane');
  if (!node) return;
  const up = (node.plan.ready as number) - 10;
  for (const component of WORKLOAD_NOISE) {
    const pod = `${component}-${node.host}`;
    const docker = cluster.provider === 'Docker';
    const path = docker
      ? `${node.folder}/pods/kube-system_${pod}_${run.random.hex(32)}/${component}/0.log`
      : `artifacts/clusters/${cluster.name}/kube-system/${pod}/${component}.log`;
    fillWithNoise(run, run.log(path, docker ? cri : bare), component, up, Math.max(deadline + 8, up + 24));
  }
  const containerd = node.journal('containerd.log', 'containerd', 112);
  containerd.logrus(
    up - 6,
    'error',
    'failed to load cni during init, please check CRI plugin status before setting up network for pods',
    {
      error:
        'cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized: failed to load cni config',
    },
  );
  containerd.logrus(up - 6, 'info', 'containerd successfully booted in 0.041872s');
  for (const at of run.every(9, up, deadline))
    containerd.logrus(at, 'info', `StartContainer for "${run.random.hex(64)}" returns successfully`);
  containerd.until = Math.max(up, (from + deadline) / 2);
}

function kubeletGrumbles({ kubelet, plan, cluster: { run } }: Machine, to: number): void {
  const up = (plan.ready as number) + 15;
  const err =
    'Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 10.0.0.2 10.0.0.3 10.0.0.4';
  for (const at of run.every(70, up, to)) kubelet.error(at, 'dns.go:153', 'Nameserver limits exceeded', err);
  for (const at of run.every(240, up + 50, to)) {
    const containerID = run.random.hex(64);
    kubelet.info(at, 'scope.go:117', 'RemoveContainer', { containerID });
    const gone = `rpc error: code = NotFound desc = an error occurred when try to find container "${containerID}": not found`;
    kubelet.error(at, 'remote_runtime.go:432', 'ContainerStatus from runtime service failed', gone, { containerID });
  }
}

/** A parallel spec that breaks its own cluster on purpose, during the other spec's wait, and passes. */
function loudNeighbour(home: Manager, from: number, deadline: number): void {
  const { run } = home;
  const created = Math.max(212, from - 270);
  const broken = created + 280;
  const end = Math.max(broken + 120, deadline + run.random.int(-70, 60));
  const spec = run.spec(
    created - 4,
    'When testing MachineDeployment remediation',
    'Should replace unhealthy machines',
    frameworkFile(run, 'e2e/md_remediations.go:88'),
  );
  const cluster = new Cluster(home, 'md-remediation', created, 'v1.27.1');
  const { controlPlane, worker } = startCluster(spec, cluster);
  spec.step(broken, 'Setting a machine unhealthy and wait for MachineDeployment remediation');
  spec.info('Patching the node condition to the node', 'Waiting for remediation');

  const exporter = {
    ...daemonPod(worker, 'node-exporter', 'exporter', 'quay.io/example/node-exporter:v0.0.0'),
    created: broken,
  };
  const pulls = failPulls(
    exporter,
    end,
    `failed to resolve reference "${exporter.image}": ${exporter.image}: not found`,
  );
  const agent = daemonPod(
    controlPlane,
    'csi-node',
    'node-driver-registrar',
    'registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.7.0',
  );
  const crashes = crashLoop(agent, broken + 20, end);
  for (const [pod, events] of [
    [exporter, pulls],
    [agent, crashes],
  ] as const) {
    dumpPod(pod);
    describePod(pod, end + 23, events);
  }
  const lease = `Get "https://${cluster.endpoint}/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/${worker.node}?timeout=10s": context deadline exceeded`;
  for (const at of run.every(11, broken + 5, end))
    worker.kubelet.error(at, 'controller.go:145', 'Failed to ensure lease exists, will retry', lease, {
      interval: '7s',
    });
  cluster.unreachable(broken + 30, end - 15, 17);
  const check = { kind: 'MachineHealthCheck', name: `${cluster.name}-mhc-0`, namespace: cluster.namespace };
  for (const at of run.every(45, broken + 10, end)) {
    home.core.info(
      at,
      'machinehealthcheck_controller.go:435',
      check,
      'Target has failed health check, marking for remediation',
      { target: key(worker), reason: 'UnhealthyNode' },
    );
    home.core.error(
      at + 1,
      check,
      `failed to patch unhealthy machine status for machine: ${key(worker)}: ${conflict('machines.cluster.x-k8s.io', worker.name)}`,
    );
  }
  spec.step(end, 'PASSED!');
  tearDown(spec, cluster, end);
}
