import assert from 'node:assert/strict';
import { lineOfSpot, neighboursAt, pictureOf, tagOf } from '../../../server/src/facade';
import { open, SAMPLE } from '../../support/open';
import { Random } from '../../support/scenarios/random';
import { at, JOB, klog, lines } from './read';

const BUILD_LOG = lines(
  'Running Suite: e2e - /src',
  '------------------------------',
  '• [FAILED] [600.000 seconds]',
  'Machines [It] come up',
  '/src/a_test.go:10',
  '',
  '  STEP: Waiting @ 03/04/24 09:30:00',
  '  [FAILED] Timed out after 600.000s.',
  '  In [It] at: /src/a_test.go:12 @ 03/04/24 09:40:00',
);
const MINUTE = 60_000;
const kubeletOf = (n) => `artifacts/clusters/c/machines/m${n}/kubelet.log`;

describe('the order of logs, where no signature knows the error', () => {
  /** Every kubelet has an error at its start. With `routine`, each has one in the wait as well. */
  const runOf = (routine: boolean) => {
    const kubelet = (n) => [
      klog(0, 'the frobnicator is not up yet', 'E'),
      ...(routine ? [klog(31 * MINUTE, 'a widget went missing', 'E')] : []),
      ...(n === 78 ? [32, 33, 34, 35].map((minute) => klog(minute * MINUTE, 'the gizmo is jammed', 'E')) : []),
      // The healthy ones are nearer to the time, and longer.
      ...(n === 78 ? [] : [36, 37, 38, 39, 40].map((minute) => klog(minute * MINUTE, 'fine'))),
      klog(45 * MINUTE, 'fine'),
    ];
    const kubelets = Array.from({ length: 100 }, (_, n) => [kubeletOf(n), lines(...kubelet(n))]);
    return open({ ...JOB, 'build-log.txt': BUILD_LOG, ...Object.fromEntries(kubelets) });
  };

  for (const routine of [false, true]) {
    it(`has the failing kubelet first of 100, ${routine ? 'though all have an error' : 'when it alone has errors'} in the wait`, async () => {
      const run = await runOf(routine);
      const kubelets = (files) => files.filter((file) => file.endsWith('kubelet.log'));
      assert.equal(kubelets(pictureOf(run).groups[0].lanes.map(({ file }) => file))[0], kubeletOf(78));
      assert.equal(
        kubelets(neighboursAt(run, { time: at(40 * MINUTE) }).map(({ record }) => record.file))[0],
        kubeletOf(78),
      );
    });
  }
});

describe('the jump list', () => {
  it('begins alike when only its first rows are asked for', async () => {
    const [run, random] = [await open(SAMPLE), new Random(1)];
    for (let round = 0; round < 30; round++) {
      const log = random.pick([...run.logs]);
      const record = log.recordAt(random.int(1, log.file.scan.lineCount));
      const [instant, most] = [{ time: record.instant.time + random.pick([0, 0, -9, 3]) * MINUTE }, random.int(1, 8)];
      assert.deepEqual(neighboursAt(run, instant, record, most), neighboursAt(run, instant, record).slice(0, most));
    }
  });

  it("puts a log that is minutes away before a more related one that is half an hour away, and a node's copy after the log", async () => {
    const stretch = (from, to) => lines(klog(from * MINUTE, 'a'), klog(to * MINUTE, 'b'));
    const [streamed, copy] = [
      'clusters/c/logs/ns/app/app-x7k2p/manager.log',
      'clusters/c/machines/m1/pods/ns_app-x7k2p_1a/manager/0.log',
    ];
    const [far, near] = ['clusters/c/machines/m1/kube-apiserver.log', 'clusters/d/other.log'];
    const origin = 'clusters/c/machines/m1/kubelet.log';
    const run = await open({
      ...JOB,
      ...{ [origin]: stretch(40, 41), [far]: stretch(0, 10), [near]: stretch(43, 50) },
      ...{ [streamed]: stretch(30, 50), [copy]: stretch(30, 50) },
    });
    const record = run.readerOf(origin).recordAt(1);
    const files = neighboursAt(run, record.instant, record).map((each) => each.record.file);
    assert.deepEqual(files, [streamed, copy, near, far]);
  });
});

describe('a click in the picture', () => {
  it('on a red bar opens its error, and elsewhere the nearest line', async () => {
    const burst = Array.from({ length: 200 }, (_, n) => klog(n, 'x', n === 158 ? 'E' : 'I'));
    const run = await open({ ...JOB, 'a.log': lines(...burst, klog(30 * MINUTE, 'y', 'E')) });
    const [{ bins, binWidth }] = pictureOf(run).groups[0].lanes;
    const [from] = bins.find(([, , errors]) => errors > 0);
    const spot = { file: 'a.log', time: at(0) };
    assert.equal(lineOfSpot(run.logs[0], { ...spot, errorsIn: { from, to: from + binWidth } }), 159);
    assert.equal(lineOfSpot(run.logs[0], spot), 1);
  });
});

describe("a log's tag", () => {
  it('tells its cluster where there are several, and its machine or Pod where the cluster has several', async () => {
    const tags = {
      'clusters/bootstrap/machines/test-835dt2-control-plane/kubelet.log': 'bootstrap/kubelet',
      'clusters/self-hosted-hj887b/machines/self-hosted-hj887b-lgk8x-nj287/kubelet.log': 'self-hosted/kubelet·nj287',
      'clusters/self-hosted-hj887b/machines/self-hosted-hj887b-lgk8x-q7glt/kubelet.log': 'self-hosted/kubelet·q7glt',
      'clusters/quick-start-a1b2c3/machines/m/kubelet.log': 'a1b2c3/kubelet',
      'clusters/quick-start-d4e5f6/machines/m/kubelet.log': 'd4e5f6/kubelet',
      'build-log.txt': 'build log',
    };
    const run = await open({
      ...JOB,
      ...Object.fromEntries(Object.keys(tags).map((file) => [file, lines(klog(0, 'x'))])),
    });
    assert.deepEqual(Object.fromEntries(Object.keys(tags).map((file) => [file, tagOf(run, file)])), tags);
  });
});
