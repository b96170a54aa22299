import { mismatch } from '../writers/ginkgo';
import type { Run } from '../writers/run';
import { Cluster } from './cluster';
import { turnIntoManager } from './self-hosted';
import { bootstrap, collect, deleteCluster, frameworkFile, startCluster } from './steps';
import { surround } from './surroundings';

export const WAIT = 560;
export const DEADLINE = WAIT + 300;

/**
 * The clusterctl upgrade spec up to its wait for Machines. Three clusters are in play: bootstrap manages a management
 * cluster, which manages the workload cluster.
 */
export function stageClusterctlUpgrade(run: Run, versions: string, klogr: boolean) {
  const home = bootstrap(run, 'Docker');
  const spec = run.spec(
    205,
    `When testing clusterctl upgrades (${versions})`,
    'Should create a management cluster and then upgrade all the providers',
    frameworkFile(run, 'e2e/clusterctl_upgrade.go:253'),
  );
  const suffix = run.random.testSuffix;
  const management = new Cluster(
    home,
    'clusterctl-upgrade',
    209,
    'v1.21.14',
    undefined,
    `clusterctl-upgrade-management-${suffix()}`,
  );
  const nodes = startCluster(spec, management);
  const manager = turnIntoManager(spec, management, 462, klogr);
  spec.step(541, 'THE MANAGEMENT CLUSTER WITH THE OLDER VERSION OF PROVIDERS IS UP&RUNNING!');
  const workload = new Cluster(
    manager,
    'clusterctl-upgrade',
    WAIT - 3,
    'v1.22.17',
    'clusterctl-upgrade',
    `clusterctl-upgrade-workload-${suffix()}`,
  );
  spec.step(542, 'Creating a test workload cluster');
  spec.info(
    `Creating the workload cluster with name "${workload.name}" using the "(default)" template (Kubernetes v1.22.17, 1 control-plane machines, 1 worker machines)`,
  );
  spec.step(WAIT, 'Expect 2 Machines and 0 MachinePool replicas to exist');
  spec.step(WAIT, 'Waiting for the machines to exist');

  const timeOut = (found: number) => {
    const message = `Timed out waiting for all Machines to exist\n${mismatch(found, 2).replaceAll('int', 'int64')}`;
    spec.timeOut(DEADLINE - WAIT, {
      message,
      stack: [
        [
          'sigs.k8s.io/cluster-api/test/e2e.ClusterctlUpgradeSpec.func2()',
          frameworkFile(run, 'e2e/clusterctl_upgrade.go:500'),
        ],
      ],
    });
    collect(spec, workload, DEADLINE + 1);
    management.dump();
    deleteCluster(spec, management, DEADLINE + 30);
    for (const { log } of [manager.core, manager.infra]) log.until = Math.min(log.until, DEADLINE + 30);
    surround(home, management, WAIT, DEADLINE);
  };
  return { spec, manager, nodes, workload, timeOut };
}
