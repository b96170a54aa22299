import assert from 'node:assert/strict';
import { open } from '../../support/open';
import { entriesOf, JOB, klog, lines, placesOf } from './read';

async function check(files, expected: string[], query = {}) {
  const run = await open({ ...JOB, ...files });
  assert.deepEqual(placesOf(await entriesOf(run, query)), expected);
  assert.deepEqual(placesOf(await entriesOf(run, query, -1)), expected.toReversed());
}

const journal = (unit: string, text: string) => `Mar 04 09:00:00 node ${unit}[7]: ${text}`;
const cri = (text: string) => `2024-03-04T09:00:00.500000000Z stderr F ${text}`;
const POD = 'n1/pods/kube-system_etcd-n1_0a1b/etcd/0.log';
const CONTAINER = `n1/containers/etcd-n1_kube-system_etcd-${'a'.repeat(64)}.log`;

describe('a log that is stored twice', () => {
  it("comes once from kind's pods/ and containers/, with its own repeats", () => {
    const text = lines(cri('again'), cri('again'), cri(klog(501, 'once')));
    return check({ [POD]: text, [CONTAINER]: text }, [`${POD}:1`, `${POD}:2`, `${POD}:3`]);
  });

  it('keeps what only the longer copy has', () =>
    check({ [POD]: lines(cri('a')), [CONTAINER]: lines(cri('a'), cri('a'), cri('b')) }, [
      `${CONTAINER}:2`,
      `${CONTAINER}:3`,
      `${POD}:1`,
    ]));

  const kubelet = [journal('kubelet', 'Flag is deprecated'), journal('kubelet', klog(20, 'synced'))];
  const node = {
    'n1/kubelet.log': lines(...kubelet),
    'n1/journal.log': lines(journal('systemd', 'Started'), ...kubelet),
  };

  it('comes from kubelet.log and not the journal', () =>
    check(node, ['n1/journal.log:1', 'n1/kubelet.log:1', 'n1/kubelet.log:2']));

  it('comes from the journal if only that is chosen', () =>
    check(node, ['n1/journal.log:1', 'n1/journal.log:2', 'n1/journal.log:3'], { files: ['journal.log'] }));

  it('comes once from a file that replays itself', () => {
    const start = [klog(1, 'a'), klog(2, 'b'), klog(2, 'b'), 'untimed', klog(3, 'c')];
    const expected = [1, 2, 3, 4, 5, 13].map((line) => `manager.log:${line}`);
    return check({ 'manager.log': lines(...start, ...start.slice(0, 2), ...start, klog(4, 'd')) }, expected);
  });

  it('comes once from a replay that is many blocks long', () => {
    const start = Array.from({ length: 100 }, (_, index) => klog(index * 100, 'x'.repeat(5000)));
    const expected = start.map((_, index) => `manager.log:${index + 1}`);
    return check({ 'manager.log': lines(...start, ...start.slice(10)) }, expected);
  });

  const ginkgo = {
    'build-log.txt': lines(
      '  STEP: Waiting @ 03/04/24 09:00:01.5',
      '  INFO: polling',
      '  INFO: polling',
      '  only here',
    ),
    'artifacts/ginkgo-log.txt': lines(
      '[2024-03-04T09:00:01Z] STEP: Waiting',
      '[2024-03-04T09:00:05Z] INFO: polling',
      '[2024-03-04T09:00:09Z] INFO: polling',
    ),
  };

  it('comes from ginkgo-log.txt only where that knows the time better', () =>
    check(ginkgo, ['build-log.txt:1', 'build-log.txt:4', 'artifacts/ginkgo-log.txt:2', 'artifacts/ginkgo-log.txt:3']));

  it('is whole in the build log if only that is chosen', () =>
    check(
      ginkgo,
      [1, 2, 3, 4].map((line) => `build-log.txt:${line}`),
      { files: ['build-log.txt'] },
    ));
});

describe('the same line at the same time', () => {
  for (const names of [
    ['n1/kubelet.log', 'n2/kubelet.log'],
    ['n1/journal.log', 'n2/kubelet.log'],
    ['n1.log', 'n2.log'],
    [POD, POD.replace('n1/', 'n2/')],
    ['n1/pods/ns_web-a_01/app/0.log', 'n1/pods/ns_web-b_02/app/0.log'],
    ['clusters/a/machines/m/kubelet.log', 'clusters/b/machines/m/kubelet.log'],
  ]) {
    it(`stays in both ${names.join(' and ')}`, () =>
      check(
        Object.fromEntries(names.map((name) => [name, lines(klog(1, 'same'))])),
        names.map((name) => `${name}:1`),
      ));
  }

  it('stays where the journal has only seconds, and finer times lie between', () =>
    check(
      {
        'journal.log': lines(
          journal('systemd', 'Retrying'),
          journal('kubelet', klog(400, 'x')),
          journal('systemd', 'Retrying'),
        ),
      },
      ['journal.log:1', 'journal.log:3', 'journal.log:2'],
    ));
});
