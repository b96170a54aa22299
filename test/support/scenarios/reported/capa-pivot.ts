import { type Evidence, finish, type Scenario } from '../truth';
import { surround } from '../world/surroundings';
import { Cluster } from '../world/cluster';
import { type Controller, key, type Manager } from '../world/manager';
import { dumpConfig } from '../world/machine-dumps';
import { webhookError } from '../world/move';
import { admit, describePod, dumpPod, failPulls, type Pod } from '../world/pods';
import {
  controllerPod,
  PIVOT,
  pivot,
  timeOutWorkerUpgrade,
  turnIntoManager,
  upgradeControlPlane,
} from '../world/self-hosted';
import { bootstrap, CAPA_JOB, collect, frameworkFile, startCluster } from '../world/steps';
import { condition, writeDump } from '../writers/dumps';
import { Run } from '../writers/run';

const IMAGE = 'gcr.io/k8s-staging-cluster-api/capa-manager:e2e';
const UPLOADED = 'public.ecr.aws/x7k2p9q4/capa/update:e2e';
const UPGRADE = 1088;
const EVICTED = UPGRADE + 107;
const DEADLINE = UPGRADE + 1200;

/**
 * The upgrade evicts the AWS controller onto a Node that lacks its image. Nothing then deletes the old worker, and the
 * move back meets a dead webhook.
 */
export const capaPivot: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPA_JOB, start: '2024-12-11T21:34:00Z' });
  const home = bootstrap(run, 'AWS');
  const spec = run.spec(
    205,
    '[unmanaged] [Cluster API Framework] Self Hosted Spec',
    PIVOT,
    frameworkFile(run, 'e2e/self_hosted.go:152'),
  );
  const cluster = new Cluster(home, 'self-hosted', 209, 'v1.29.8');
  const { controlPlane: first, worker } = startCluster(spec, cluster);
  worker.images.splice(1, 0, IMAGE, UPLOADED);
  const hosted = turnIntoManager(spec, cluster, 462);
  const webhookAddress = `10.106.${run.random.int(2, 250)}.${run.random.int(2, 250)}`;
  // The new webhook's endpoints lag behind its Deployment for a moment.
  pivot(spec, cluster, {
    at: 538,
    to: hosted,
    webhookAddress,
    refusals: (verb, { kind }) => (verb === 'Creating' && kind === 'AWSCluster' ? 2 : 0),
  });
  spec.info('Waiting for three minutes before checking if an unexpected rollout happened');

  const controlPlane = upgradeControlPlane(spec, first, 842, 'v1.29.9');
  timeOutWorkerUpgrade(spec, cluster, UPGRADE + 0.1122, 1200, 'old Machines remain');
  const newWorker = cluster.add({ role: 'md-0', created: UPGRADE + 1, ready: UPGRADE + 89 });
  newWorker.images.splice(1, 0, IMAGE, UPLOADED);
  const evicted = controllerPod(hosted.infra, worker, IMAGE);
  admit(evicted);
  worker.drain(EVICTED - 1);
  stopGracefully(hosted.infra, EVICTED);
  worker.say(EVICTED + 2, 'machine_controller.go:646', 'Evicted pod from Node', {
    Node: worker.node,
    Pod: key(evicted),
  });
  worker.kubelet.info(EVICTED + 2, 'kubelet_volumes.go:161', 'Cleaned up orphaned pod volumes dir', {
    podUID: run.uid(evicted.name),
  });

  const pod = {
    ...evicted,
    name: `${hosted.infra.replicaSet}-${run.random.suffix()}`,
    machine: controlPlane,
    created: EVICTED,
  };
  const events = failPulls(pod, DEADLINE + 9, `failed to resolve reference "${IMAGE}": ${IMAGE}: not found`);
  const apiServer = run.log(
    `artifacts/clusters/${cluster.name}/kube-system/kube-apiserver-${controlPlane.host}/kube-apiserver.log`,
  );
  apiServer.printf('I', 961, 'secure_serving.go:213', 'Serving securely on [::]:6443');
  apiServer.printf(
    'W',
    962,
    'lease.go:265',
    `Resetting endpoints for master service "kubernetes" to [${first.ip} ${controlPlane.ip}]`,
  );
  apiServer.printf(
    'W',
    1036,
    'lease.go:265',
    `Resetting endpoints for master service "kubernetes" to [${controlPlane.ip}]`,
  );
  const refusal = webhookError(hosted, 'AWSMachine', webhookAddress);
  for (const at of run.every(26, EVICTED + 6, DEADLINE + 30)) worker.awaitInfraDeletion(at);
  for (let wait = 2; EVICTED + wait < DEADLINE; wait *= 3) {
    const at = EVICTED + 8 + wait;
    apiServer.printf(
      'W',
      at,
      'dispatcher.go:225',
      `Failed calling webhook, failing closed mutation.awsmachine.infrastructure.cluster.x-k8s.io: ${refusal}`,
    );
    hosted.core.error(
      at,
      newWorker.owner,
      `failed to update Machines: failed to update InfrastructureMachine ${key(newWorker.infra)}: Internal error occurred: ${refusal}`,
    );
  }

  collect(spec, cluster, DEADLINE + 1);
  run.discard(newWorker.folder);
  spec.stdout.push(
    `Failed to get logs for Machine ${newWorker.name}, Cluster ${key(cluster)}: unable to start session: timed out`,
  );
  dumpWebhook(hosted, pod, webhookAddress);
  dumpConfig(controlPlane, [
    'mkdir -p /opt/cluster-api',
    `ctr -n k8s.io images pull "${UPLOADED}"`,
    `ctr -n k8s.io images tag "${UPLOADED}" ${IMAGE}`,
  ]);
  const [dump, description] = [dumpPod(pod), describePod(pod, DEADLINE + 25, events)];
  const cause: Evidence[] = [
    { file: controlPlane.kubelet.path, text: 'capa-manager:e2e' },
    { file: dump, text: 'ImagePullBackOff' },
    ...['ImagePull', 'Back-off pulling image', 'Failed to pull image'].map((text) => ({ file: description, text })),
  ];
  pivot(spec, cluster, {
    at: DEADLINE + 37,
    to: home,
    webhookAddress,
    refusals: (verb, { kind }) => (verb === 'Deleting' && kind === 'AWSMachine' ? Infinity : 0),
  });
  surround(home, cluster, UPGRADE, DEADLINE);
  return finish(run, folder, [spec.name, cause]);
};

function stopGracefully({ log }: Controller, at: number): void {
  log.info(at, 'internal.go:516', 'Stopping and waiting for non leader election runnables');
  log.info(at, 'internal.go:520', 'Stopping and waiting for leader election runnables');
  log.info(at, 'server.go:249', 'Shutting down webhook server with timeout of 1 minute', {
    logger: 'controller-runtime.webhook',
  });
  log.info(at, 'internal.go:541', 'Wait completed, proceeding to shutdown the manager');
}

/** The chain from the webhook's name to the Pod that should serve it. */
function dumpWebhook({ run, name: cluster, infra }: Manager, pod: Pod, clusterIP: string): void {
  const { namespace } = infra;
  const created = infra.started - 4;
  const selector = { 'control-plane': infra.deployment };
  const template = { metadata: { labels: selector }, spec: { containers: [{ name: 'manager', image: pod.image }] } };
  const spec = { replicas: 1, selector: { matchLabels: selector }, template };
  const deployment = { kind: 'Deployment', name: infra.deployment, namespace, created };
  const unavailable = condition(run, 'Available', pod.created, {
    reason: 'MinimumReplicasUnavailable',
    message: 'Deployment does not have minimum availability.',
  });
  const service = { name: 'capa-webhook-service', namespace };
  const webhook = {
    name: 'mutation.awsmachine.infrastructure.cluster.x-k8s.io',
    clientConfig: {
      service: { ...service, path: '/mutate-infrastructure-cluster-x-k8s-io-v1beta2-awsmachine', port: 443 },
    },
    failurePolicy: 'Fail',
    rules: [
      { apiGroups: ['infrastructure.cluster.x-k8s.io'], operations: ['CREATE', 'UPDATE'], resources: ['awsmachines'] },
    ],
  };
  for (const object of [
    { ...deployment, spec, status: { replicas: 1, unavailableReplicas: 1, conditions: [unavailable] } },
    { ...pod.owner, namespace, created, owner: deployment, labels: pod.labels, spec, status: { replicas: 1 } },
    {
      kind: 'Service',
      ...service,
      created,
      spec: { clusterIP, selector, ports: [{ port: 443, targetPort: 'webhook-server' }] },
    },
    { kind: 'MutatingWebhookConfiguration', name: 'capa-mutating-webhook-configuration', created, webhooks: [webhook] },
  ])
    writeDump(run, cluster, object);
}
