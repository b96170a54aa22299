import { errorDump, type Spec } from '../writers/ginkgo';
import type { Cluster } from './cluster';
import type { Machine } from './machine';
import { type Controller, key, Manager } from './manager';
import { logPause, move, type MovePlan } from './move';
import type { Pod } from './pods';
import { helperProblem, initProviders } from './steps';

export const PIVOT = 'Should pivot the bootstrap cluster to a self-hosted cluster';

/** Installs the providers in the workload cluster within 70 s. */
export function turnIntoManager(spec: Spec, cluster: Cluster, at: number, klogr = false): Manager {
  const manager = new Manager(cluster.run, cluster.name, cluster.provider, at + 48, klogr);
  spec.step(at, 'Turning the workload cluster into a management cluster');
  spec.step(at + 1, 'Initializing the workload cluster');
  initProviders(spec, manager);
  return manager;
}

/** Either move of the self-hosted spec, with the steps around it. */
export function pivot(spec: Spec, cluster: Cluster, plan: MovePlan) {
  const from = cluster.manager;
  const direction = plan.to.name === 'bootstrap' ? 'back to bootstrap' : 'to self hosted';
  spec.step(plan.at - 10, 'Ensure API servers are stable before doing move');
  spec.step(plan.at, `Moving the cluster ${direction}`);
  const result = move(spec, cluster, plan);
  logPause(cluster, from, plan.to, result);
  if (result.failed !== undefined) return { ...result, stepEnd: result.failed };
  spec.info(`Waiting for the cluster to be reconciled after moving ${direction}`);
  return {
    ...result,
    stepEnd: spec.step(
      result.end + cluster.run.random.between(0.3, 9),
      'Waiting for cluster to enter the provisioned phase',
    ),
  };
}

/** Replaces the control plane Machine within 240 s, and returns the new one. */
export function upgradeControlPlane(spec: Spec, old: Machine, at: number, version: string): Machine {
  const { cluster } = old;
  spec.step(at, 'Upgrading the self-hosted Cluster');
  spec.step(at, 'Upgrading the Kubernetes control-plane');
  spec.info(
    'Patching the new kubernetes version to KCP',
    'Waiting for control-plane machines to have the upgraded kubernetes version',
  );
  spec.step(at + 1, `Ensuring all control-plane machines have upgraded kubernetes version ${version}`);
  cluster.version = version;
  const machine = cluster.add({ role: 'control-plane', created: at + 3, ready: at + 128 });
  old.remove(at + 176);
  return machine;
}

/** Starts the workers' rollout at `at`, and times out waiting for it. */
export function timeOutWorkerUpgrade(
  spec: Spec,
  cluster: Cluster,
  at: number,
  seconds: number,
  error: string,
  meanwhile: string[] = [],
): void {
  const { run, version } = cluster;
  const deployment = key(cluster.deployment());
  spec.step(at, 'Upgrading the machine deployment');
  spec.info(
    `Patching the new kubernetes version to Machine Deployment ${deployment}`,
    `Ensuring all MachineDeployment Machines have upgraded kubernetes version ${version}`,
    ...meanwhile,
  );
  const message = `Timed out waiting for all MachineDeployment ${deployment} Machines to be upgraded to kubernetes version ${version}
The function passed to Eventually returned the following error:\n${errorDump(error)}`;
  spec.timeOut(
    seconds,
    helperProblem(
      run,
      spec,
      'framework.WaitForMachineDeploymentMachinesToBeUpgraded',
      'framework/machine_helpers.go:221',
      message,
    ),
  );
}

export function controllerPod(controller: Controller, machine: Machine, image: string): Pod {
  const { pod: name, namespace, replicaSet, started } = controller;
  const labels = { 'control-plane': controller.deployment, 'pod-template-hash': replicaSet.slice(-10) };
  return {
    name,
    namespace,
    container: 'manager',
    image,
    machine,
    created: started - 3,
    labels,
    owner: { kind: 'ReplicaSet', name: replicaSet },
  };
}
