import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { neighboursAt } from '../../../server/src/facade';
import { fileWith, folderOf, lineWith, open, SAMPLE } from '../../support/open';
import { simulateMove } from '../../support/scenarios';
import type { MoveOptions } from '../../support/scenarios/simulate-move';

const instantsOf = (run, file) => [...run.readerOf(file).records()].map(({ instant }) => instant);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const clock = (time) => new Date(time).toISOString().slice(11, 23);

async function simulated(seed: number, options: MoveOptions, remove: string[] = []) {
  const folder = folderOf();
  const { forward, back } = simulateMove(folder, seed, options);
  for (const name of remove) rmSync(join(folder, name));
  const run = await open(folder);
  return [forward, back].map((truth) => ({ truth, instants: instantsOf(run, truth.file) }));
}

/** Checks a move against the truth, and returns its bounds' mean width as a share of the steps'. */
function check({ truth, instants }): number {
  assert.equal(instants.length, truth.instants.length);
  instants.forEach(({ time, estimate: { earliest, latest } }, index) => {
    const where = `${truth.file}:${index + 1}`;
    assert.ok(earliest <= truth.instants[index] && truth.instants[index] <= latest, `${where} is out of bounds`);
    assert.ok(earliest <= time && time <= latest, `${where} is estimated outside its bounds`);
    assert.ok(index === 0 || time >= instants[index - 1].time, `${where} goes backwards`);
    assert.ok(earliest >= Math.floor(truth.stepStart) && latest <= truth.stepEnd + 1, `${where} exceeds the steps`);
  });
  return mean(instants.map(({ estimate }) => estimate.latest - estimate.earliest)) / (truth.stepEnd - truth.stepStart);
}

describe('simulated moves', function () {
  this.timeout(120_000);
  const cases: [string, MoveOptions, number][] = [
    ['all evidence', {}, 0.5],
    ['13 attempts and a move that gives up', { attempts: 13, retries: 'exhausted' }, 0.5],
    ['retry spacing alone', { dumps: false, controllerLogs: false }, 0.9],
    ['creation times alone', { retries: 'none', controllerLogs: false }, 0.9],
    ['controller logs alone', { retries: 'none', dumps: false }, 0.9],
  ];
  for (const [name, options, widest] of cases) {
    it(`holds the true time, more narrowly than the steps, with ${name}`, async () => {
      const shares: number[] = [];
      for (let seed = 1; seed <= 12; seed++) shares.push(...(await simulated(seed, options)).map(check));
      assert.ok(mean(shares) < widest, `bounds are ${mean(shares)} of the steps' own`);
    });
  }

  it('needs only JUnit, or only the build log', async () => {
    for (const report of ['build-log.txt', 'artifacts/junit.e2e_suite.1.xml']) {
      for (const move of await simulated(7, { retries: 'exhausted' }, [report])) assert.ok(check(move) < 1);
    }
  });

  it('dates times of day across midnight, exactly', async () => {
    for (const remove of [[], ['started.json', 'finished.json', 'prowjob.json']]) {
      for (const { truth, instants } of await simulated(4, { stamped: true }, remove)) {
        assert.ok(instants.every(({ estimate }) => !estimate));
        instants.forEach(({ time }, index) => assert.ok(Math.abs(time - truth.instants[index]) < 0.01));
      }
    }
  });
});

describe('placing clusterctl logs', () => {
  const step = (text, time) => `  STEP: ${text} @ 03/04/24 ${time}`;
  const moving = (announcement, namespace, from, to) => [
    step(announcement, from),
    step('Moving workload clusters', from),
    `  INFO: clusterctl move --from-kubeconfig /tmp/a --to-kubeconfig /tmp/b --namespace ${namespace}`,
    ...(to ? [step('Waiting for the cluster', to)] : []),
  ];
  const forward = (namespace, from, to?) => moving('Moving the cluster to self hosted', namespace, from, to);
  const back = (namespace, from, to) => moving('Move back to bootstrap cluster', namespace, from, to);
  const buildLog = (...specs: string[][]) =>
    [
      'Running Suite: e2e - /src',
      'Will run 2 of 2 specs',
      ...specs.flatMap((lines, index) => [
        '-'.repeat(30),
        '• [600.000 seconds]',
        `Spec ${index}`,
        '/src/a.go:1',
        '',
        '  Timeline >>',
        ...lines,
        '  << Timeline',
      ]),
      '-'.repeat(30),
      '',
    ].join('\n');
  const moveLog = (namespace) => `Performing move...\nCreating Cluster="demo" Namespace="${namespace}"\n`;
  const windows = (run, file) =>
    instantsOf(run, file).map((each) => each && `${clock(each.estimate.earliest)} ${clock(each.estimate.latest)}`);
  const twice = (window) => [window, window];
  const BOTH = buildLog([...forward('ns-a', '09:00:00', '09:00:20'), ...back('ns-a', '09:30:00', '09:30:20')]);
  const [FORWARD, BACK] = ['09:00:00.000 09:00:20.001', '09:30:00.000 09:30:20.001'];

  const cases: [string, string, string, string, (string | undefined)[]][] = [
    ['by direction', BOTH, 'clusters/demo/logs/ns-a/clusterctl-move.log', moveLog('ns-a'), twice(BACK)],
    [
      "in Metal3's layout",
      BOTH,
      'clusters/demo-bootstrap/logs/ns-a/clusterctl-move.log',
      moveLog('ns-a'),
      twice(FORWARD),
    ],
    ['back, in that layout', BOTH, 'clusters/demo-pivot/logs/ns-a/clusterctl-move.log', moveLog('ns-a'), twice(BACK)],
    [
      'by namespace, not by order',
      buildLog(forward('ns-b', '09:00:05', '09:00:09'), forward('ns-a', '09:00:00', '09:00:20')),
      'clusters/bootstrap/clusterctl-move.log',
      moveLog('ns-b') + moveLog('ns-a'),
      [...twice('09:00:05.000 09:00:09.001'), ...twice(FORWARD)],
    ],
    ['by content, two in a file', BOTH, 'moves.txt', moveLog('ns-a').repeat(2), [...twice(FORWARD), ...twice(BACK)]],
    ['over both moves, where either fits', BOTH, 'pasted.txt', moveLog('ns-a'), twice('09:00:00.000 09:30:20.001')],
    [
      'cut off mid-line',
      BOTH,
      'clusters/bootstrap/logs/ns-a/clusterctl-move.log',
      'Performing move...\nDiscov',
      twice(FORWARD),
    ],
    [
      'but not what an earlier run left in the file',
      BOTH,
      'clusters/bootstrap/clusterctl-move.log',
      moveLog('ns-a').repeat(2),
      [undefined, undefined, ...twice(FORWARD)],
    ],
    ["but not by another namespace's step", BOTH, 'clusterctl-move.log', moveLog('ns-z'), twice(undefined)],
    ['but not without a step', 'hello\n', 'clusterctl-move.log', moveLog('ns-a'), twice(undefined)],
    [
      'of init too',
      buildLog([
        step('Initializing the bootstrap cluster', '09:00:00'),
        '  INFO: clusterctl init --core cluster-api',
        step('Waiting for deployment', '09:00:20'),
      ]),
      'clusters/bootstrap/clusterctl-init.log',
      'Fetching providers\nInstalling Provider="cluster-api"\n',
      twice(FORWARD),
    ],
  ];
  for (const [name, log, file, text, expected] of cases) {
    it(`places a log ${name}`, async () => {
      assert.deepEqual(windows(await open({ 'build-log.txt': log, [file]: text }), file), expected);
    });
  }

  const FILE = 'clusters/bootstrap/logs/ns-a/clusterctl-move.log';
  const JOB = {
    'started.json': `{"timestamp":${Date.UTC(2024, 2, 4, 8, 50) / 1000}}`,
    'finished.json': `{"timestamp":${Date.UTC(2024, 2, 4, 10) / 1000}}`,
  };
  const GINKGO_LOG = `[2024-03-04T09:00:00Z] INFO: clusterctl move --from-kubeconfig /tmp/e2e-kind1 --to-kubeconfig /tmp/b --namespace ns-a
[2024-03-04T09:00:07Z] INFO: Waiting for the cluster to be reconciled after moving to self hosted\n`;

  it('narrows by ginkgo-log.txt, and needs nothing else', async () => {
    for (const log of [BOTH, '']) {
      const run = await open({ ...JOB, 'build-log.txt': log, 'ginkgo-log.txt': GINKGO_LOG, [FILE]: moveLog('ns-a') });
      assert.deepEqual(windows(run, FILE), twice('09:00:00.000 09:00:08.000'));
      assert.match(instantsOf(run, FILE)[0].estimate.from, /ginkgo-log\.txt/);
    }
  });

  it("does not end a move by a line that may be a parallel spec's", async () => {
    const log = buildLog(forward('ns-b', '09:00:02', '09:00:19'), forward('ns-a', '09:00:00', '09:00:20'));
    const run = await open({ ...JOB, 'build-log.txt': log, 'ginkgo-log.txt': GINKGO_LOG, [FILE]: moveLog('ns-a') });
    assert.deepEqual(windows(run, FILE), twice(FORWARD));
  });

  it("reads times of day in the test's zone", async () => {
    const run = await open({
      ...JOB,
      'build-log.txt': buildLog([step('Begin', '17:51:00'), ...forward('ns-a', '18:00:00', '18:59:00')]),
      [FILE]: '18:00:01.250000 Performing move...\n',
    });
    assert.deepEqual(instantsOf(run, FILE), [{ time: Date.UTC(2024, 2, 4, 9, 0, 1, 250) }]);
  });

  it("jumps into the sample's move back, and out of it", async () => {
    const run = await open(SAMPLE);
    const file = fileWith(run, 'clusters/self-hosted', 'clusterctl-move.log');
    const failure = run.readerOf('build-log.txt')!.recordAt(lineWith(run, 'build-log.txt', 'in [AfterEach]'))!;
    const into = neighboursAt(run, failure.instant!, failure).find(({ record }) => record.file === file)!;
    assert.equal(into.record.line, readFileSync(join(SAMPLE, file), 'utf8').trimEnd().split('\n').length);
    assert.ok(into.covers);
    const origin = run.readerOf(file)!.recordAt(1)!;
    assert.match(
      origin.instant!.estimate!.from,
      /^the step "Moving workload clusters" in build-log.txt, clusterctl's retry/,
    );
    const out = neighboursAt(run, origin.instant!, origin).find(({ record }) => record.file === 'build-log.txt')!;
    assert.match(out.record.text, /Moving workload clusters @ 12\/11\/24 22:12:45/);
  });
});
