import { finish, type Scenario } from '../truth';
import { DEADLINE, stageClusterctlUpgrade, WAIT } from '../world/clusterctl-upgrade';
import { CAPI_JOB } from '../world/steps';
import { Run } from '../writers/run';

/** An old Docker provider retries the control plane's container, says so only at info level, and succeeds too late. */
export const capdSlowMachine: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPI_JOB, start: '2024-08-31T04:01:48Z' });
  const { spec, manager, workload, timeOut } = stageClusterctlUpgrade(run, 'v0.3=>v1.5=>current', true);
  const ready = DEADLINE - 12;
  const machine = workload.add({ role: 'control-plane', created: WAIT + 6, ready });
  const dockerRun = `docker run --detach --tty --privileged --security-opt seccomp=unconfined --tmpfs /tmp --tmpfs /run --volume /var --hostname ${machine.name} --network kind --name ${machine.name} kindest/node:v1.22.17`;
  const timedOut = 'timed out waiting for the condition';
  [timedOut, timedOut, `command "${dockerRun}" failed with error: exit status 125`, timedOut].forEach(
    (error, attempt) => {
      const at = WAIT + 8 + attempt * 37;
      machine.sayInfra(at, 'machine.go:190', 'Creating control plane machine container');
      machine.sayInfra(
        at + 33,
        'dockermachine_controller.go:220',
        `failed to create worker DockerMachine: ${error}, cleaning up so we can re-provision from a clean state`,
      );
      machine.sayInfra(at + 33, 'machine.go:372', 'Deleting machine container');
    },
  );
  machine.sayInfra(ready - 1, 'machine.go:337', 'Setting Kubernetes node providerID');

  const worker = workload.add({ role: 'md-0', created: WAIT + 1 });
  worker.trouble = { since: ready + 1, reason: 'WaitingForBootstrapData', severity: 'Info' };
  for (const at of run.every(20, WAIT + 4, ready))
    worker.sayInfra(at, 'dockermachine_controller.go:196', 'Waiting for the control plane to be initialized');
  worker.sayInfra(
    ready + 1,
    'dockermachine_controller.go:201',
    'Waiting for the Bootstrap provider controller to set bootstrap data',
  );
  worker.keepWaiting(WAIT + 20, DEADLINE + 20);
  workload.unreachable(WAIT + 30, ready - 15, 21);
  timeOut(1);
  return finish(run, folder, [
    spec.name,
    [{ file: manager.infra.log.path, text: 'failed to create worker DockerMachine' }],
  ]);
};
