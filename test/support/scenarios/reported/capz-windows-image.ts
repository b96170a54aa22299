import { type Evidence, finish, type Scenario } from '../truth';
import { Cluster } from '../world/cluster';
import type { Machine } from '../world/machine';
import { crashLoop, daemonPod, describePod, failPulls } from '../world/pods';
import { bootstrap, CAPZ_JOB, startControlPlane, tearDown, timeOutWorkers } from '../world/steps';
import { surround } from '../world/surroundings';
import { Run } from '../writers/run';

const WAIT = 379;
const DEADLINE = WAIT + 1800;
const CAUSE = 'no match for platform in manifest';

/** cloud-node-manager's image has no Windows variant, so the Windows Nodes never get a provider ID. */
export const capzWindowsImage: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPZ_JOB, start: '2023-10-17T05:52:10Z' });
  const home = bootstrap(run, 'Azure');
  const spec = run.spec(
    205,
    'Conformance Tests',
    'conformance-tests',
    `${run.source}/test/e2e/conformance_test.go:100`,
  );
  const name = `capz-conf-${run.random.testSuffix()}`;
  const cluster = new Cluster(home, 'capz-conf', 209, 'v1.28.2', name, name);
  startControlPlane(spec, cluster, 2);
  const cause = [0, 24].flatMap((lag) =>
    breakNode(cluster.add({ role: 'md-win', created: 213, ready: 610 + lag, unmatched: true })),
  );
  timeOutWorkers(spec, cluster, DEADLINE - WAIT, 2, 'md-win');
  tearDown(spec, cluster, DEADLINE + 1);
  surround(home, cluster, WAIT, DEADLINE);
  return finish(run, folder, [spec.name, cause]);
};

function breakNode(machine: Machine): Evidence[] {
  const { kubelet, plan } = machine;
  const up = plan.ready as number;
  // PowerShell prints each file's name before its content.
  kubelet.header = 'kubelet.err.log\r\n';
  kubelet.lineEnd = '\r\n';
  machine.keepWaiting(up - 30, DEADLINE + 20);

  const manager = daemonPod(
    machine,
    'cloud-node-manager-windows',
    'cloud-node-manager',
    'capzci.azurecr.io/azure-cloud-node-manager:7be41d2',
  );
  const events = failPulls(manager, DEADLINE + 9, `${CAUSE}: not found`);
  // Only the kubelet's log has the reason: the event that held it was dropped.
  describePod(
    manager,
    DEADLINE + 15,
    events.filter(([, , , message]) => !message.includes(CAUSE)),
  );

  // kube-proxy needs the Node's address, which cloud-node-manager would have set.
  const proxy = daemonPod(
    machine,
    'kube-proxy-windows',
    'kube-proxy',
    'sigwindowstools/kube-proxy:v1.28.2-calico-hostprocess',
  );
  describePod(proxy, DEADLINE + 15, crashLoop(proxy, up + 95, DEADLINE + 9));
  return [{ file: kubelet.path, text: CAUSE }];
}
