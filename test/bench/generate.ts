// Constructed inputs. Each is the same every time.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../support/scenarios/random';
import { colour, junit, mismatch, Spec, suiteOutput, type Suite } from '../support/scenarios/writers/ginkgo';
import { Run, writeFile } from '../support/scenarios/writers/run';

const START = Date.parse('2025-03-04T09:00:00Z');
const RESOURCES = join(__dirname, '../fixtures/recorded/webhook-down/artifacts/clusters/bootstrap/resources');

const podOf = (random: Random) => `web-${random.hash()}-${random.suffix()}`;
const addressOf = (random: Random) => `10.${random.int(0, 255)}.${random.int(0, 255)}.${random.int(1, 254)}`;

type Message = (random: Random, pod: string, namespace: string) => string;

const RETRIES: Message[] = [
  (random, pod, namespace) =>
    `controller.go:329] "Reconciler error" err="Internal error occurred: failed calling webhook \\"default.machine.cluster.x-k8s.io\\": failed to call webhook: Post \\"https://capi-webhook-service.capi-system.svc:443/mutate?timeout=10s\\": dial tcp ${addressOf(random)}:443: connect: connection refused" controller="machine" Machine="${namespace}/${pod}" reconcileID="${random.uid()}"`,
  (random, pod, namespace) =>
    `pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"web\\" with ImagePullBackOff: \\"Back-off pulling image \\\\\\"registry.example.com/web:v1.${random.int(0, 9)}\\\\\\"\\"" pod="${namespace}/${pod}" podUID="${random.uid()}"`,
  (random, pod, namespace) =>
    `pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"web\\" with CrashLoopBackOff: \\"back-off ${random.pick([10, 20, 40])}s restarting failed container=web pod=${pod}_${namespace}(${random.uid()})\\"" pod="${namespace}/${pod}"`,
  (random, pod, namespace) =>
    `status_manager.go:851] "Failed to get status for pod" pod="${namespace}/${pod}" err="Get \\"https://${addressOf(random)}:6443/api/v1/namespaces/${namespace}/pods/${pod}\\": dial tcp ${addressOf(random)}:6443: i/o timeout"`,
  (random, pod, namespace) =>
    `controller.go:329] "Reconciler error" err="Operation cannot be fulfilled on machines.cluster.x-k8s.io \\"${pod}\\": the object has been modified; please apply your changes to the latest version and try again" Machine="${namespace}/${pod}" reconcileID="${random.uid()}"`,
];
const UNKNOWN_ERRORS: Message[] = [
  (random, pod) => `ledger.go:88] "Ledger is out of balance" owner="${pod}" shortfall=${random.int(1, 9999)}`,
  (random) => `shard.go:214] shard ${random.hex(12)} disowned by ${addressOf(random)}:${random.int(1024, 65535)}`,
];
const ROUTINE: Message[] = [
  (random, pod, namespace) =>
    `kubelet.go:2453] "SyncLoop (PLEG): event for pod" pod="${namespace}/${pod}" event={"ID":"${random.uid()}","Type":"ContainerStarted","Data":"${random.hex(64)}"}`,
  (random, pod, namespace) =>
    `machine_controller.go:212] "Reconciling Machine" Machine="${namespace}/${pod}" reconcileID="${random.uid()}"`,
];

function klogLine(random: Random, time: number, severity: string, message: string): string {
  const clock = new Date(time).toISOString().replace(/^\d+-(..)-(..)T(.*)Z/, '$1$2 $3');
  return `${severity}${clock}${random.int(100, 999)}       1 ${message}\n`;
}

/** A klog file of about this size in which `retries` of the lines match a signature, and a tenth as many are unknown errors. */
export function writeLog(path: string, bytes: number, retries: number, seed: number): void {
  const random = new Random(seed);
  const namespaces = Array.from({ length: 12 }, () => `scale-${random.testSuffix()}`);
  const pods = Array.from({ length: 2000 }, () => podOf(random));
  let time = START;
  const line = () => {
    const draw = random.next();
    const messages = draw < retries ? RETRIES : draw < retries * 1.1 ? UNKNOWN_ERRORS : ROUTINE;
    time += random.int(1, 40);
    const message = random.pick(messages)(random, random.pick(pods), random.pick(namespaces));
    return klogLine(random, time, messages === ROUTINE ? 'I' : 'E', message);
  };
  writeLines(path, bytes, line);
}

/** Half its lines are 200 Pods' retries. Each Pod keeps its error, and only the time and `reconcileID` change. */
export function writeSteadyStorm(path: string, bytes: number, seed: number): void {
  const random = new Random(seed);
  const namespaces = Array.from({ length: 12 }, () => `scale-${random.testSuffix()}`);
  const pods = Array.from({ length: 200 }, () => [podOf(random), random.pick(namespaces)] as const);
  const errors = pods.map((pod) => random.pick(RETRIES)(random, ...pod));
  let time = START;
  writeLines(path, bytes, () => {
    time += random.int(1, 40);
    if (random.next() < 0.5) return klogLine(random, time, 'I', random.pick(ROUTINE)(random, ...random.pick(pods)));
    return klogLine(random, time, 'E', random.pick(errors).replace(/(?<=reconcileID=")[^"]+/, random.uid));
  });
}

function writeLines(path: string, bytes: number, line: () => string): void {
  writeFile(path, '');
  for (let written = 0; written < bytes;) {
    const text = Array.from({ length: 2000 }, line).join('');
    appendFileSync(path, text);
    written += text.length;
  }
}

/** Recorded dumps, under new names. */
export function writeDumps(folder: string, count: number): void {
  const random = new Random(1);
  const dumps = [
    'Node/worker-0.yaml',
    'scale-rolrr6/Deployment/web-xpypxx.yaml',
    'scale-rolrr6/ReplicaSet/web-xpypxx-5557fd68ff.yaml',
    'scale-rolrr6/ReplicaSet/web-xpypxx-6c99d988f6.yaml',
  ].map((name) => ({ name, text: readFileSync(join(RESOURCES, name), 'utf8') }));
  for (let copy = 0; copy < count / dumps.length; copy++) {
    const [name, namespace] = [random.testSuffix(), String(copy % 50).padStart(6, 'n')];
    const rename = (text: string) =>
      text.replaceAll('xpypxx', name).replaceAll('rolrr6', namespace).replaceAll('worker-0', `worker-${name}`);
    for (const dump of dumps)
      writeFile(join(folder, 'artifacts/clusters/bootstrap/resources', rename(dump.name)), rename(dump.text));
  }
}

/** What `kubectl get replicasets -A -o yaml` prints for a large cluster. */
export function objectList(bytes: number): string {
  const random = new Random(1);
  const dump = readFileSync(join(RESOURCES, 'scale-rolrr6/ReplicaSet/web-xpypxx-5557fd68ff.yaml'), 'utf8');
  const item = `- ${dump.replace(/\n(?=.)/g, '\n  ')}`;
  const items = Array.from({ length: bytes / item.length }, () => item.replaceAll('xpypxx', random.testSuffix()));
  return `apiVersion: v1\nitems:\n${items.join('')}kind: List\nmetadata:\n  resourceVersion: ""\n`;
}

/** A suite in which every spec fails, ten at a time. Each has a namespace, and errors about it in a shared log. */
export function writeFailedSpecs(folder: string, count: number): void {
  const job = { name: 'periodic-scale-e2e', repo: 'scale', suite: 'scale-e2e', start: new Date(START).toISOString() };
  const run = new Run(1, job);
  const { random } = run;
  const lines: { time: number; text: string }[] = [];
  for (let index = 0; index < count; index++) {
    const [at, namespace, pod] = [60 + index * 6, `scale-${random.testSuffix()}`, podOf(random)];
    const location = `${run.source}/test/e2e/scale.go:${random.int(20, 900)}`;
    const spec = run.spec(at, 'When scaling', `Should place set ${index}`, location);
    spec.step(at, `Creating namespace ${namespace}`);
    spec.step(at + 1, `Waiting for Pod ${namespace}/${pod} to be ready`);
    spec.timeOut(60, { message: mismatch(random.int(0, 3), 4), stack: [['e2e.place', location]] });
    const fault = random.pick([...RETRIES, ...UNKNOWN_ERRORS]);
    for (const second of run.every(3, at + 2, at + 62)) {
      const time = START + second * 1000;
      lines.push({ time, text: klogLine(random, time, 'E', fault(random, pod, namespace)) });
      lines.push({ time, text: klogLine(random, time, 'I', random.pick(ROUTINE)(random, pod, namespace)) });
    }
  }
  const log = lines.sort((a, b) => a.time - b.time).map(({ text }) => text);
  run.file('artifacts/clusters/workload/machines/worker-0/kubelet.log', log.join(''));
  run.write(folder);
}

/** Specs of 60 steps each, one in a hundred failing, until `sizeOf` them adds up to `bytes`. */
function suiteOf(bytes: number, sizeOf: (spec: Spec) => number): Suite {
  const random = new Random(1);
  const specs: Spec[] = [];
  for (let size = 0; size < bytes; size += sizeOf(specs.at(-1))) {
    const [at, namespace] = [specs.length, `scale-${random.testSuffix()}`];
    const location = `/home/prow/go/src/example.com/scale/test/e2e/scale.go:${random.int(20, 900)}`;
    const spec = new Spec((seconds) => START + seconds * 1000, at, 'When scaling', `Should place set ${at}`, location);
    for (let step = 0; step < 60; step++) {
      spec.step(at + step, `Waiting for Pod ${namespace}/${podOf(random)} to be placed`);
      spec.info(`Pod "${podOf(random)}" is Running on ${addressOf(random)} after ${random.int(1, 900)}ms`);
    }
    if (at % 100 === 99) spec.timeOut(30, { message: mismatch(random.int(0, 3), 4), stack: [['e2e.place', location]] });
    specs.push(spec);
  }
  return { name: 'scale-e2e', folder: '/home/prow/go/src/example.com/scale/test/e2e', specs };
}

export const ginkgoLog = (bytes: number) => colour(suiteOutput(suiteOf(bytes, (spec) => colour(spec.block()).length)));

export const junitReport = (bytes: number) =>
  junit(suiteOf(bytes, (spec) => junit({ name: '', folder: '', specs: [spec] }).length));
