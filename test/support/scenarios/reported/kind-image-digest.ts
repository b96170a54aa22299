import { Random } from '../random';
import { type Evidence, finish, type Scenario, type Truth } from '../truth';
import { Cluster } from '../world/cluster';
import type { Machine } from '../world/machine';
import { bootstrap, CAPI_JOB, frameworkFile, startCluster, tearDown } from '../world/steps';
import { surround } from '../world/surroundings';
import { errorDump, type Spec } from '../writers/ginkgo';
import { Run } from '../writers/run';
import { preciseClock, syslogDate } from '../writers/time';

const digest = (seed: number) => `sha256:${new Random(seed).hex(64)}`;

/** The one input that differs between the red run and its green twin. */
export const kindImageChange = { image: 'kindest/node:v1.27.2', red: digest(2702), green: digest(2701) };

const CONFORMANCE = 905;
const END = CONFORMANCE + 840;
const CAUSE = 'cgroup.procs: no such file or directory';

/** A rebuilt node image under the same tag breaks every exec into a container, and so the conformance tests. */
export const kindImageDigest: Scenario = (folder, seed = 1) => upgradeRun(folder, seed, kindImageChange.red);

/** The same job's previous run, six hours earlier, which passed. */
export const kindImageDigestGreen: Scenario = (folder, seed = 1) => upgradeRun(folder, seed - 1, kindImageChange.green);

function upgradeRun(folder: string, seed: number, imageDigest: string): Truth {
  const run = new Run(seed, {
    ...CAPI_JOB,
    name: 'periodic-cluster-api-e2e-workload-upgrade-1-26-1-27-main',
    start: '2023-05-26T08:20:05Z',
  });
  const home = bootstrap(run, 'Docker');
  run.preamble.splice(-1, 0, dockerPull('v1.27.2', imageDigest), dockerPull('v1.26.4', digest(2604)));
  const container =
    'When upgrading a workload cluster using ClusterClass and testing K8S conformance [Conformance] [K8s-Upgrade] [ClusterClass]';
  const spec = run.spec(
    205,
    container,
    'Should create and upgrade a workload cluster and eventually run kubetest',
    frameworkFile(run, 'e2e/cluster_upgrade.go:118'),
  );
  const cluster = new Cluster(home, 'k8s-upgrade-and-conformance', 209, 'v1.26.4');
  const old = startCluster(spec, cluster);
  spec.step(460, 'Upgrading the Cluster topology');
  cluster.version = 'v1.27.2';
  cluster.add({ role: 'control-plane', created: 464, ready: 560 });
  old.controlPlane.remove(600);
  const worker = cluster.add({ role: 'md-0', created: 690, ready: 770 });
  old.worker.remove(800);
  spec.step(880, 'Waiting until nodes are ready');
  spec.step(CONFORMANCE, 'Running conformance tests');
  spec.step(
    CONFORMANCE,
    `Running e2e test: dir=${run.source}/test/e2e, command=["-nodes=4" "/usr/local/bin/e2e.test" "--" "--provider=skeleton" "-ginkgo.focus=\\\\[Conformance\\\\]"]`,
  );

  const red = imageDigest === kindImageChange.red;
  const cause = conformance(spec, worker, red);
  if (red) {
    const message = `Failed to run Kubernetes conformance\nUnexpected error:\n${errorDump('Unable to run conformance tests: error container run failed with exit code 1')}\noccurred`;
    spec.fail(END, {
      message,
      stack: [
        [
          'sigs.k8s.io/cluster-api/test/e2e.ClusterUpgradeConformanceSpec.func2()',
          frameworkFile(run, 'e2e/cluster_upgrade.go:236'),
        ],
      ],
    });
  } else spec.step(END, 'PASSED!');
  tearDown(spec, cluster, END + 1);
  surround(home, cluster, CONFORMANCE, END);
  return red ? finish(run, folder, [spec.name, cause]) : finish(run, folder);
}

const dockerPull = (tag: string, imageDigest: string) => `+ Pulling kindest/node:${tag}
${tag}: Pulling from kindest/node
Digest: ${imageDigest}
Status: Downloaded newer image for kindest/node:${tag}
docker.io/kindest/node:${tag}`;

/** The conformance tests that exec into Pods, as the test container, the kubelet and containerd see them. */
function conformance(spec: Spec, worker: Machine, broken: boolean): Evidence[] {
  const { run } = worker.cluster;
  const { random } = run;
  const containerd = worker.journal('containerd.log', 'containerd', 109);
  const e2eLog = (at: number, text: string) => {
    const instant = run.instant(at);
    spec.print(`${syslogDate(instant).replace(' 0', '  ')} ${preciseClock(instant).slice(0, -3)}: ${text}`);
  };
  for (const at of run.every(60, CONFORMANCE + 45, END - 30)) {
    const [id, pid, pod] = [random.hex(64), random.int(9000, 30000), `execpod-${random.suffix()}`];
    containerd.logrus(at - 4, 'info', `StartContainer for "${id}" returns successfully`);
    e2eLog(
      at,
      `INFO: Running '/usr/local/bin/kubectl --kubeconfig=/tmp/kubeconfig --namespace=services-${random.int(1000, 1999)} exec ${pod} -- /bin/sh -x -c nc -v -t -w 2 nodeport-test 80'`,
    );
    if (!broken) {
      e2eLog(at + 1, 'INFO: stdout: ""');
      continue;
    }
    const scope = `kubepods-besteffort-pod${random.uid().replaceAll('-', '_')}.slice/cri-containerd-${id}.scope`;
    const error = `failed to exec in container: failed to start exec "${random.hex(64)}": OCI runtime exec failed: exec failed: unable to start container process: error adding pid ${pid} to cgroups: failed to write ${pid}: openat2 /sys/fs/cgroup/unified/kubepods.slice/kubepods-besteffort.slice/${scope}/${CAUSE}: unknown`;
    containerd.logrus(at + 1, 'error', `ExecSync for "${id}" failed`, { error });
    worker.kubelet.error(
      at + 1,
      'remote_runtime.go:479',
      'ExecSync cmd from runtime service failed',
      `rpc error: code = Unknown desc = ${error}`,
      { containerID: id, cmd: ['cat', '/tmp/health'] },
    );
    e2eLog(at + 1, 'INFO: rc: 1');
    e2eLog(
      at + 1,
      `INFO: Service reachability failing with error: error running /usr/local/bin/kubectl exec ${pod}:\nCommand stdout:\n\nstderr:\nerror: Internal error occurred: error executing command in container: ${error}\n\nerror:\nexit status 1\nRetrying...`,
    );
  }
  return [containerd.path, worker.kubelet.path, 'build-log.txt', 'artifacts/junit.e2e_suite.1.xml'].map((file) => ({
    file,
    text: CAUSE,
  }));
}
