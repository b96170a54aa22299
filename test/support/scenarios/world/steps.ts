// The steps that Cluster API's test framework prints.
import { mismatch, type Problem, type Spec } from '../writers/ginkgo';
import type { Job, Run } from '../writers/run';
import type { Cluster } from './cluster';
import { key, Manager, type Provider } from './manager';

export const CAPA_JOB = {
  name: 'periodic-cluster-api-provider-aws-e2e',
  repo: 'cluster-api-provider-aws',
  suite: 'capa-e2e',
};
export const CAPZ_JOB = {
  name: 'periodic-cluster-api-provider-azure-e2e-main',
  repo: 'cluster-api-provider-azure',
  suite: 'capz-e2e',
  colour: true,
};
export const CAPI_JOB = { name: 'periodic-cluster-api-e2e-main', repo: 'cluster-api', suite: 'capi-e2e' };

/** Providers use the framework as a module; Cluster API itself has it in its checkout. */
export const frameworkFile = ({ job, source }: { job: Job; source: string }, file: string) =>
  `${job.repo === 'cluster-api' ? `${source}/test` : '/home/prow/go/pkg/mod/sigs.k8s.io/cluster-api/test@v1.8.4'}/${file}`;

/** A failure inside a framework helper that the spec called. */
export function helperProblem(run: Run, spec: Spec, helper: string, file: string, message: string): Problem {
  const caller = spec.location.replace(/\d+$/, (line) => String(Number(line) + 41));
  return {
    message,
    stack: [
      [
        `sigs.k8s.io/cluster-api/test/${helper}({0x3a1c5d8, 0xc0005a2140}, {{0x3a2b7e0, 0xc001c3e120}, 0xc000d4e1a0, ...}, {0xc0019f0a40, 0x2, 0x2})`,
        frameworkFile(run, file),
      ],
      [`sigs.k8s.io/${caller.includes('/pkg/mod/') ? 'cluster-api' : run.job.repo}/test/e2e.init.func7.2()`, caller],
    ],
  };
}

export function initProviders(spec: Spec, manager: Manager): void {
  spec.info(
    `clusterctl init --config /logs/artifacts/repository/clusterctl-config.yaml --kubeconfig ${kubeconfig(manager)} --wait-providers --core cluster-api --bootstrap kubeadm --control-plane kubeadm --infrastructure ${manager.provider.toLowerCase()}`,
  );
  spec.info('Waiting for provider controllers to be running');
  for (const { namespace, deployment, pod } of [manager.infra, manager.core]) {
    spec.step(manager.infra.started + 12, `Waiting for deployment ${namespace}/${deployment} to be available`);
    spec.info(`Creating log watcher for controller ${namespace}/${deployment}, pod ${pod}, container manager`);
  }
}

export const kubeconfig = ({ name }: Manager) =>
  name === 'bootstrap' ? '/tmp/e2e-kind2871460935' : '/tmp/e2e-kubeconfig1593027748';

/** The suite's set-up, which is over 200 s into the run. */
export function bootstrap(run: Run, provider: Provider): Manager {
  run.preamble.push(
    'Docker in Docker enabled, initializing...',
    'Starting Docker: docker.',
    'Done setting up docker in docker.',
    '+ ./scripts/ci-e2e.sh',
    '+ make test-e2e',
  );
  const setUp = run.spec(96, '', '', `${run.source}/test/e2e/e2e_suite_test.go:131`, 'SynchronizedBeforeSuite');
  const manager = new Manager(run, 'bootstrap', provider, 180);
  setUp.step(97, 'Setting up the bootstrap cluster');
  setUp.info(`Creating a kind cluster with name "test-${run.random.testSuffix()}"`);
  setUp.step(148, 'Initializing the bootstrap cluster');
  initProviders(setUp, manager);
  return manager;
}

export function applyTemplate(spec: Spec, cluster: Cluster, workers = 1): void {
  const { created, name, namespace, version } = cluster;
  spec.step(created - 3, `Creating a namespace for hosting the "${cluster.specName}" test spec`);
  spec.info(`Creating namespace ${namespace}`, `Creating event watcher for namespace "${namespace}"`);
  spec.step(created - 2, 'Creating a workload cluster');
  spec.info(
    `Creating the workload cluster with name "${name}" using the "(default)" template (Kubernetes ${version}, 1 control-plane machines, ${workers} worker machines)`,
    `Applying the cluster template yaml of cluster ${key(cluster)}`,
    `Waiting for the cluster infrastructure of cluster ${key(cluster)} to be provisioned`,
  );
  spec.step(created + 1, 'Waiting for cluster to enter the provisioned phase');
}

function awaitControlPlane(spec: Spec, cluster: Cluster, at: number): void {
  spec.info(
    `Waiting for control plane of cluster ${key(cluster)} to be initialized`,
    `Waiting for the first control plane machine managed by ${key(cluster.controlPlane)} to be provisioned`,
  );
  spec.step(at, 'Waiting for one control plane node to exist');
}

function awaitWorkers(spec: Spec, cluster: Cluster, at: number): void {
  spec.info(`Waiting for control plane of cluster ${key(cluster)} to be ready`);
  spec.step(at - 10, 'Waiting for the control plane to be ready');
  spec.info(`Waiting for the machine deployments of cluster ${key(cluster)} to be provisioned`);
  spec.step(at, 'Waiting for the workload nodes to exist');
}

/** Brings up the control plane node; the wait for workers begins 170 s after the cluster was created. */
export function startControlPlane(spec: Spec, cluster: Cluster, workers = 1) {
  const { created } = cluster;
  applyTemplate(spec, cluster, workers);
  awaitControlPlane(spec, cluster, created + 41);
  const machine = cluster.add({ role: 'control-plane', created: created + 38, ready: created + 141 });
  cluster.unreachable(created + 95, created + 130, 16);
  awaitWorkers(spec, cluster, created + 170);
  return machine;
}

/** Times out the wait that `awaitWorkers` began. */
export function timeOutWorkers(spec: Spec, cluster: Cluster, seconds: number, wanted = 1, role = 'md-0'): void {
  const message = `Timed out waiting for ${wanted} nodes to be created for MachineDeployment ${key(cluster.deployment(role))}\n${mismatch(0, wanted)}`;
  spec.timeOut(
    seconds,
    helperProblem(
      cluster.run,
      spec,
      'framework.WaitForMachineDeploymentNodesToExist',
      'framework/machinedeployment_helpers.go:131',
      message,
    ),
  );
}

/** Brings up one control plane node and one worker, within 250 s. */
export function startCluster(spec: Spec, cluster: Cluster) {
  const controlPlane = startControlPlane(spec, cluster);
  return {
    controlPlane,
    worker: cluster.add({ role: 'md-0', created: cluster.created + 4, ready: cluster.created + 236 }),
  };
}

/** Enters AfterEach, and collects machine logs and dumps within 25 s. */
export function collect(spec: Spec, cluster: Cluster, at: number): void {
  spec.afterEach();
  spec.step(at, `Dumping logs from the "${cluster.name}" workload cluster`);
  for (const machine of cluster.machines) machine.kubelet.until = Math.min(machine.kubelet.until, at + 8);
  spec.step(at + 21, `Dumping all the Cluster API resources in the "${cluster.namespace}" namespace`);
  spec.step(at + 23, `Dumping Pods and Nodes of Cluster ${key(cluster)}`);
  cluster.dump();
}

/** Deletes the cluster within 100 s, with the errors that deletion always brings. */
export function deleteCluster(spec: Spec, cluster: Cluster, at: number): void {
  const { core, infra } = cluster.manager;
  spec.step(at, `Deleting cluster ${key(cluster)}`);
  spec.step(at, `Waiting for cluster ${key(cluster)} to be deleted`);
  for (const machine of cluster.machines) {
    machine.awaitInfraDeletion(at + 2);
    infra.error(
      at + 44,
      machine.infra,
      `${machine.infra.kind.toLowerCase()}s.infrastructure.cluster.x-k8s.io "${machine.infra.name}" not found`,
    );
  }
  cluster.unreachable(at + 30, at + 60, 14);
  core.error(
    at + 71,
    cluster,
    `failed to retrieve kubeconfig secret for Cluster ${key(cluster)}: Secret "${cluster.name}-kubeconfig" not found`,
  );
  spec.step(at + 91, `Deleting namespace used for hosting the "${cluster.specName}" test spec`);
  spec.info(`Deleting namespace ${cluster.namespace}`);
}

export function tearDown(spec: Spec, cluster: Cluster, at: number): void {
  collect(spec, cluster, at);
  deleteCluster(spec, cluster, at + 26);
}
