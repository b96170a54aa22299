import { finish, type Scenario } from '../truth';
import { Cluster } from '../world/cluster';
import { DEADLINE, stageClusterctlUpgrade, WAIT } from '../world/clusterctl-upgrade';
import { dumpConfig } from '../world/machine-dumps';
import { key } from '../world/manager';
import { crashLoop, describePod, dumpPod, type Pod } from '../world/pods';
import { controllerPod } from '../world/self-hosted';
import { bootstrap, CAPI_JOB, CAPZ_JOB, helperProblem, startCluster, tearDown } from '../world/steps';
import { surround } from '../world/surroundings';
import { journal } from '../writers/log';
import { Run } from '../writers/run';
import { rfc1123 } from '../writers/time';

export const failedPreKubeadmCommand: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPZ_JOB, start: '2025-03-04T08:51:12Z' });
  const home = bootstrap(run, 'Azure');
  const [wait, deadline] = [905, 1505];
  const file = `${run.source}/test/e2e/storage_test.go`;
  const setUp = run.spec(205, 'Shared storage', 'creates the cluster', `${file}:61`);
  const cluster = new Cluster(home, 'capz-e2e', 209, 'v1.31.4');
  const { worker } = startCluster(setUp, cluster);
  setUp.step(wait - 6, 'PASSED!');
  const banner = (at: number) => `at ${rfc1123(run.start + at * 1000)}`;
  const output = run.file(
    `${worker.folder}/cloud-init-output.log`,
    `Cloud-init v. 24.3.1-0ubuntu0~22.04.1 running 'init' ${banner(404)}. Up 9.41 seconds.
Generating public/private rsa key pair.
Cloud-init v. 24.3.1-0ubuntu0~22.04.1 running 'modules:final' ${banner(421)}. Up 26.20 seconds.
Reading package lists...
E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1184 (unattended-upgr)
E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), is another process using it?
[preflight] Running pre-flight checks
[kubelet-start] Starting the kubelet

This node has joined the cluster:
* Certificate signing request was sent to apiserver and a response was received.

Cloud-init v. 24.3.1-0ubuntu0~22.04.1 finished ${banner(447)}. Datasource DataSourceAzure [seed=/dev/sr0].  Up 52.37 seconds
`,
  );
  dumpConfig(worker, ['apt-get install -y nfs-common']);

  const spec = run.spec(wait - 4, 'Shared storage', 'mounts an NFS volume on a worker', `${file}:118`);
  const owner = { kind: 'ReplicaSet', name: `nfs-reader-${run.random.hash()}` };
  const waiting = { reason: 'ContainerCreating', message: '' };
  const pod: Pod = {
    name: `${owner.name}-${run.random.suffix()}`,
    namespace: 'default',
    container: 'reader',
    image: 'registry.k8s.io/e2e-test-images/busybox:1.36.1-1',
    machine: worker,
    created: wait,
    owner,
    waiting,
  };
  spec.step(wait - 2, `Creating a Deployment with an NFS volume in cluster ${key(cluster)}`);
  spec.step(wait, 'Waiting for deployment default/nfs-reader to be available');
  const mounts = run.every(90, wait + 2, deadline);
  const error = 'MountVolume.SetUp failed for volume "data" : mount failed: exit status 32';
  const hint =
    'bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.';
  for (const at of mounts)
    worker.kubelet.printf(
      'E',
      at,
      'nestedpendingoperations.go:348',
      `Operation for "{volumeName:kubernetes.io/nfs/${run.uid(pod.name)}-data}" failed. Error: ${error} pod "${pod.name}"\nOutput: mount: /var/lib/kubelet/pods/${run.uid(pod.name)}/volumes/kubernetes.io~nfs/data: ${hint}`,
    );
  describePod(pod, deadline + 20, [['Warning', 'FailedMount', mounts, error]]);
  spec.timeOut(
    deadline - wait,
    helperProblem(
      run,
      spec,
      'framework.WaitForDeploymentsAvailable',
      'framework/deployment_helpers.go:87',
      'Deployment default/nfs-reader failed to get status.Available = True condition\nExpected\n    <bool>: false\nto be true',
    ),
  );
  tearDown(spec, cluster, deadline + 1);
  surround(home, cluster, wait, deadline);
  return finish(run, folder, [spec.name, [{ file: output, text: '/var/lib/dpkg/lock-frontend' }]]);
};

export const oomKilledController: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPI_JOB, start: '2025-06-17T14:30:00Z' });
  const { spec, manager, nodes, workload, timeOut } = stageClusterctlUpgrade(run, 'v1.8=>current', false);
  const { infra } = manager;
  for (const role of ['control-plane', 'md-0'] as const) {
    const machine = workload.add({ role, created: WAIT + 4 });
    machine.trouble = { since: WAIT + 5, reason: 'WaitingForInfrastructure', severity: 'Info' };
    machine.keepWaiting(WAIT + 20, DEADLINE + 20);
  }
  const kernel = nodes.worker.journal('kern.log', 'kernel');
  kernel.line(440, 'IPv6: ADDRCONF(NETDEV_CHANGE): eth0: link becomes ready');
  const kills = [9, 31, 69, 131, 238].map((later) => WAIT + later);
  for (const at of kills) {
    if (at !== kills[0]) infra.start(at - 7);
    kernel.line(at, 'manager invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=997');
    kernel.line(
      at,
      `Memory cgroup out of memory: Killed process ${run.random.int(40000, 90000)} (manager) total-vm:1398412kB, anon-rss:129844kB, file-rss:38112kB, shmem-rss:0kB, UID:65532 pgtables:512kB oom_score_adj:997`,
    );
  }
  const pod = controllerPod(infra, nodes.worker, 'gcr.io/k8s-staging-cluster-api/capd-manager:v1.8.4');
  crashLoop(pod, WAIT + 11, DEADLINE + 8);
  pod.restarts = kills.length - 1;
  pod.lastState = {
    terminated: {
      exitCode: 137,
      reason: 'OOMKilled',
      startedAt: run.time(WAIT + 231),
      finishedAt: run.time(WAIT + 238),
    },
  };
  const dump = dumpPod(pod);
  timeOut(0);
  return finish(run, folder, [
    spec.name,
    [
      { file: kernel.path, text: 'oom' },
      { file: dump, text: 'OOMKilled' },
    ],
  ]);
};

export const kindNeverStarted: Scenario = (folder, seed = 1) => {
  const run = new Run(seed, { ...CAPI_JOB, start: '2025-09-02T09:14:00Z' });
  const node = `test-${run.random.testSuffix()}-control-plane`;
  const unit = (name: string) => journal(node, name, 'short');
  run.file('kind-version.txt', 'kind v0.23.0 go1.22.3 linux/amd64');
  run.file(
    'docker-info.txt',
    'Server:\n Server Version: 26.1.4\n Cgroup Version: 2\n\nWARNING: bridge-nf-call-iptables is disabled\n',
  );
  run.file(
    `${node}/serial.log`,
    'INFO: ensuring we can execute mount/umount even with userns-remap\nINFO: detected cgroup v2\nINFO: starting init\n[  OK  ] Reached target Multi-User System.\n',
  );
  const [kubelet, whole, containerd] = ['kubelet', 'journal', 'containerd'].map((name) =>
    run.log(
      `${node}/${name}.log`,
      unit(name === 'containerd' ? 'containerd[104]' : 'kubelet[212]'),
      name === 'containerd' ? 104 : 212,
    ),
  );
  const refused = (path: string) =>
    `Get "https://${node}:6443/${path}?limit=500&resourceVersion=0": dial tcp 172.18.0.2:6443: connect: connection refused`;
  containerd.logrus(
    2,
    'error',
    'failed to load cni during init, please check CRI plugin status before setting up network for pods',
    {
      error:
        'cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized: failed to load cni config',
    },
  );
  containerd.logrus(2, 'info', 'containerd successfully booted in 0.031442s');
  whole.line(1, 'Failed to create /init.scope/cpu.weight: Read-only file system. Ignoring.', unit('systemd[1]'));
  for (const start of run.every(3, 9, 250)) {
    const at = start + run.random.between(0.01, 0.5);
    for (const log of [kubelet, whole]) {
      log.info(at, 'server.go:484', 'Kubelet version', { kubeletVersion: 'v1.30.0' });
      for (const [kind, path] of [
        ['Node', 'api/v1/nodes'],
        ['Service', 'api/v1/services'],
        ['CSIDriver', 'apis/storage.k8s.io/v1/csidrivers'],
      ])
        log.printf(
          'E',
          at + 0.02,
          'reflector.go:150',
          `k8s.io/client-go/informers/factory.go:160: Failed to watch *v1.${kind}: failed to list *v1.${kind}: ${refused(path)}`,
        );
      log.error(
        at + 0.03,
        'kubelet.go:1467',
        'Image garbage collection failed once. Stats initialization may not have completed yet',
        'invalid capacity 0 on image filesystem',
      );
      log.error(at + 0.05, 'kubelet.go:1530', 'Failed to start cAdvisor', 'inotify_init: too many open files');
      log.line(
        at + 0.06,
        "kubelet.service: Main process exited, code=exited, status=1/FAILURE\nkubelet.service: Failed with result 'exit-code'.",
        unit('systemd[1]'),
      );
    }
  }
  return finish(run, folder, [null, [kubelet, whole].map(({ path }) => ({ file: path, text: 'inotify_init' }))]);
};
