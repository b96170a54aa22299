import { finish, type Scenario } from '../truth';
import { Cluster } from '../world/cluster';
import { Controller, key } from '../world/manager';
import { PIVOT, pivot, timeOutWorkerUpgrade, turnIntoManager, upgradeControlPlane } from '../world/self-hosted';
import { bootstrap, CAPI_JOB, collect, deleteCluster, frameworkFile, startCluster } from '../world/steps';
import { surround } from '../world/surroundings';
import { condition, writeDump } from '../writers/dumps';
import { Run } from '../writers/run';

const UPGRADE = 1088;
const KILLED = UPGRADE + 34;
const NOT_READY = KILLED + 41;
const DEADLINE = UPGRADE + 300;
/** Pods tolerate an unreachable Node for five minutes. */
const RESCHEDULED = NOT_READY + 306;

/** The Docker provider removes the MachinePool's container under the core controller, whose log simply stops. */
export const machinePoolSilence: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPI_JOB, start: '2023-10-23T16:04:30Z' });
  const home = bootstrap(run, 'Docker');
  const spec = run.spec(
    205,
    'When testing Cluster API working on self-hosted clusters using ClusterClass [ClusterClass]',
    PIVOT,
    frameworkFile(run, 'e2e/self_hosted.go:145'),
  );
  const cluster = new Cluster(home, 'self-hosted', 209, 'v1.27.3');
  const { controlPlane } = startCluster(spec, cluster);
  const hosted = turnIntoManager(spec, cluster, 462);
  pivot(spec, cluster, { at: 538, to: hosted });
  upgradeControlPlane(spec, controlPlane, 842, 'v1.28.0');
  const { core, infra } = hosted;
  const watcherErrors = run
    .every(100, KILLED + 4, DEADLINE)
    .map(
      (at) =>
        `Error starting logs stream for pod ${core.namespace}/${core.pod}, container manager: Get "https://172.18.0.9:10250/containerLogs/${core.namespace}/${core.pod}/manager?follow=true": dial tcp 172.18.0.9:10250: ${at < NOT_READY ? 'i/o timeout' : 'connect: no route to host'}`,
    );
  timeOutWorkerUpgrade(spec, cluster, UPGRADE, DEADLINE - UPGRADE, 'old nodes remain', watcherErrors);

  const pool = {
    kind: 'MachinePool',
    name: `${cluster.name}-mp-0-${run.random.suffix()}`,
    namespace: cluster.namespace,
  };
  const dockerPool = { ...pool, kind: 'DockerMachinePool' };
  const [node, nextNode] = [0, 1].map(() => `${cluster.name}-worker-${run.random.testSuffix()}`) as [string, string];
  const poolInfo = (at: number, source: string, message: string, instance: string) =>
    infra.info(at, source, dockerPool, message, { MachinePool: key(pool), instance });
  for (const at of run.every(8, 552, KILLED))
    core.info(at, 'machinepool_controller_noderef.go:112', pool, "Set MachinePools's NodeRefs", {
      Cluster: key(cluster),
      noderefs: [{ kind: 'Node', name: node }],
    });
  poolInfo(KILLED - 1, 'machine.go:471', 'Deleting machine container', node);
  poolInfo(
    KILLED + 3,
    'machine.go:265',
    'Creating worker machine container with image kindest/node:v1.28.0, mode kind 0.20',
    nextNode,
  );
  poolInfo(KILLED + 9, 'nodepool.go:316', 'Bootstrapping instance', nextNode);
  core.log.until = KILLED;

  // The new worker's container comes up, but nothing is left to notice it or to remove the old one.
  const worker = cluster.add({ role: 'md-0', created: UPGRADE + 2, ready: UPGRADE + 61, unmatched: true });
  worker.sayInfra(UPGRADE + 62, 'machine.go:418', 'Setting Kubernetes node providerID');
  collect(spec, cluster, DEADLINE + 1);
  spec.stdout.push(
    `Failed to get logs for MachinePool ${pool.name}, Cluster ${key(cluster)}: error creating container exec: Error response from daemon: No such container: ${node}`,
  );
  dumpDeadNode(cluster, node, core);

  hosted.core = new Controller(hosted, 'capi', RESCHEDULED, core.replicaSet);
  hosted.core.info(RESCHEDULED + 4, 'machinepool_controller_noderef.go:112', pool, "Set MachinePools's NodeRefs", {
    Cluster: key(cluster),
    noderefs: [{ kind: 'Node', name: nextNode }],
  });
  pivot(spec, cluster, { at: RESCHEDULED + 20, to: home });
  deleteCluster(spec, cluster, RESCHEDULED + 45);
  surround(home, cluster, UPGRADE, DEADLINE);
  const deletion = { file: infra.log.path, text: `instance="${node}"` };
  return finish(run, folder, [spec.name, [{ file: core.log.path }, deletion]]);
};

function dumpDeadNode({ run, name: cluster }: Cluster, node: string, core: Controller): void {
  const silent = { reason: 'NodeStatusUnknown', message: 'Kubelet stopped posting node status.' };
  const unknown = (type: string) => ({
    ...condition(run, type, NOT_READY, silent),
    status: 'Unknown',
    lastHeartbeatTime: run.time(KILLED - 6),
  });
  writeDump(run, cluster, {
    ...{ kind: 'Node', name: node, created: 431 },
    spec: {
      taints: [{ key: 'node.kubernetes.io/unreachable', effect: 'NoExecute', timeAdded: run.time(NOT_READY + 5) }],
    },
    status: {
      conditions: ['MemoryPressure', 'DiskPressure', 'Ready'].map(unknown),
      nodeInfo: { kubeletVersion: 'v1.27.3' },
    },
  });
  // With no kubelet to say otherwise, the container still counts as running.
  const container = {
    name: 'manager',
    ready: true,
    restartCount: 0,
    state: { running: { startedAt: run.time(core.started) } },
  };
  const conditions = [
    { ...condition(run, 'Ready', NOT_READY), status: 'False' },
    condition(run, 'ContainersReady', core.started + 2),
  ];
  writeDump(run, cluster, {
    ...{
      kind: 'Pod',
      name: core.pod,
      namespace: core.namespace,
      created: core.started - 3,
      owner: { kind: 'ReplicaSet', name: core.replicaSet },
    },
    spec: {
      nodeName: node,
      containers: [{ name: 'manager', image: 'gcr.io/k8s-staging-cluster-api/cluster-api-controller-amd64:dev' }],
    },
    status: { phase: 'Running', conditions, containerStatuses: [container] },
  });
}
