import { type Evidence, finish, type Scenario } from '../truth';
import { Cluster } from '../world/cluster';
import { key, type Manager } from '../world/manager';
import {
  applyTemplate,
  bootstrap,
  CAPA_JOB,
  CAPZ_JOB,
  frameworkFile,
  helperProblem,
  startControlPlane,
  tearDown,
  timeOutWorkers,
} from '../world/steps';
import { surround } from '../world/surroundings';
import { condition, writeDump } from '../writers/dumps';
import { Run } from '../writers/run';

const WAIT = 379;
const DEADLINE = WAIT + 900;

/** A quick-start spec whose one worker never joins. `breakWorker` says why, and where that shows. */
function workerNeverJoins(home: Manager, breakWorker: (cluster: Cluster) => Evidence[]): [string, Evidence[]] {
  const { run } = home;
  const spec = run.spec(
    205,
    'Running the quick-start spec',
    'Should create a workload cluster',
    frameworkFile(run, 'e2e/quick_start.go:106'),
  );
  const cluster = new Cluster(home, 'quick-start', 209, 'v1.30.2');
  startControlPlane(spec, cluster);
  const cause = breakWorker(cluster);
  cluster.machines.at(-1)?.keepWaiting(WAIT, DEADLINE + 20);
  timeOutWorkers(spec, cluster, DEADLINE - WAIT);
  tearDown(spec, cluster, DEADLINE + 1);
  surround(home, cluster, WAIT, DEADLINE);
  return [spec.name, cause];
}

export const cloudQuota: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPZ_JOB, start: '2024-07-09T11:12:40Z' });
  const home = bootstrap(run, 'Azure');
  const failure = workerNeverJoins(home, (cluster) => {
    const worker = cluster.add({ role: 'md-0', created: 213 });
    const rule = '-'.repeat(80);
    const error = `failed to reconcile AzureMachine service virtualmachine: failed to create or update resource ${cluster.name}/${worker.name} (service: virtualmachine): PUT https://management.azure.com/subscriptions/===REDACTED===/resourceGroups/${cluster.name}/providers/Microsoft.Compute/virtualMachines/${worker.name}
${rule}\nRESPONSE 409: 409 Conflict\nERROR CODE: OperationNotAllowed\n${rule}
{
  "error": {
    "code": "OperationNotAllowed",
    "message": "Operation could not be completed as it results in exceeding approved standardDSv3Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: westus2, Current Limit: 100, Current Usage: 100, Additional Required: 2, (Minimum) New Limit Required: 102."
  }
}\n${rule}`;
    for (let wait = 1; 356 + wait < DEADLINE; wait *= 2) home.infra.error(356 + wait, worker.infra, error);
    worker.trouble = {
      since: 357,
      reason: 'Failed',
      severity: 'Error',
      message: 'virtualmachine failed to create or update',
    };
    return ['failed to create or update resource', 'err=<', 'RESPONSE 409', 'OperationNotAllowed', 'Cores quota'].map(
      (text) => ({ file: home.infra.log.path, text }),
    );
  });
  return finish(run, folder, failure);
};

export const unheardOfError: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPA_JOB, start: '2025-02-28T23:48:00Z' });
  const home = bootstrap(run, 'AWS');
  const failure = workerNeverJoins(home, (cluster) => {
    const worker = cluster.add({ role: 'md-0', created: 213 });
    worker.trouble = { since: 354, reason: 'InstanceProvisionStarted', severity: 'Info' };
    run.every(110, 358, DEADLINE).forEach((at, turn) => {
      home.infra.error(
        at,
        worker.infra,
        `reserving placement ticket: ledger shard 7 is sealed at epoch ${41 + turn}, writer holds epoch 39`,
      );
    });
    return [{ file: home.infra.log.path, text: 'ledger shard 7 is sealed' }];
  });
  return finish(run, folder, failure);
};

export const twoFailures: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPA_JOB, start: '2024-12-31T23:45:20Z' });
  const home = bootstrap(run, 'AWS');
  return finish(run, folder, workerNeverJoins(home, rejectKubeletFlag), denyLoadBalancer(home));
};

function rejectKubeletFlag(cluster: Cluster): Evidence[] {
  const worker = cluster.add({ role: 'md-0', created: 300 });
  const log = worker.journal('kubelet.log', 'kubelet', 1322);
  for (const at of cluster.run.every(10, 420, DEADLINE + 8)) {
    log.error(
      at,
      'run.go:74',
      'command failed',
      'failed to parse kubelet flag: unknown flag: --azure-container-registry-config',
    );
    log.line(
      at,
      "kubelet.service: Main process exited, code=exited, status=1/FAILURE\nkubelet.service: Failed with result 'exit-code'.",
      worker.wrapper('systemd[1]'),
    );
  }
  return [{ file: log.path, text: 'unknown flag' }];
}

function denyLoadBalancer(home: Manager): [string, Evidence[]] {
  const { run } = home;
  const spec = run.spec(
    206,
    '[unmanaged] [functional] Multitenancy test',
    'should create cluster with nested assumed role',
    `${run.source}/test/e2e/suites/unmanaged/unmanaged_functional_test.go:187`,
  );
  const cluster = new Cluster(home, 'functional-multitenancy-nested', 231, 'v1.30.2');
  applyTemplate(spec, cluster);
  const denied =
    'AccessDenied: User: arn:aws:sts::111122223333:assumed-role/multi-tenancy-role/nested is not authorized to perform: elasticloadbalancing:AddTags';
  for (const at of run.every(95, 390, 1440))
    home.infra.error(
      at,
      cluster.infra,
      `failed to create classic load balancer ${cluster.name}-apiserver: ${denied}\n\tstatus code: 403, request id: ${run.random.uid()}`,
    );
  const message = `Timed out waiting for Cluster ${key(cluster)} to provision\nExpected\n    <string>: Provisioning\nto equal\n    <string>: Provisioned`;
  spec.timeOut(
    1200,
    helperProblem(run, spec, 'framework.WaitForClusterToProvision', 'framework/cluster_helpers.go:144', message),
  );
  spec.afterEach();
  spec.step(1434, `Dumping all the Cluster API resources in the "${cluster.namespace}" namespace`);
  const conditions = [
    condition(run, 'LoadBalancerReady', 390, { reason: 'LoadBalancerFailed', severity: 'Warning', message: denied }),
    condition(run, 'VpcReady', 240),
  ];
  const dump = writeDump(run, home.name, {
    ...cluster.infra,
    created: 231,
    owner: cluster,
    status: { ready: false, conditions },
  });
  const log = home.infra.log.path;
  return [
    spec.name,
    [
      { file: log, text: 'AccessDenied' },
      { file: log, text: 'err=<' },
      { file: dump, text: 'AccessDenied' },
    ],
  ];
}
