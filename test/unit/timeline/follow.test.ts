import assert from 'node:assert/strict';
import { fullNameOf, linesOf, mentionsOf, objectsMeantBy } from '../../../server/src/facade';
import { Names } from '../../../server/src/investigate/timeline/names';
import { open, SAMPLE } from '../../support/open';
import { entriesOf, JOB, klog, lines, placesOf } from './read';

const POD = 'capa-controller-manager-c94fb6c58c-8cld5';

describe('a whole name', () => {
  for (const [name, stands, doesNot] of [
    [
      'web-1',
      ['pod="ns/web-1"', 'web-1_ns(uid)', 'web-1.ns.svc', 'web-1.17a3f09', 'name%3Dweb-1&', 'a\\nweb-1', 'to web-1.'],
      ['web-10', 'web-1-x', 'cobweb-1', 'a-web-1', 'WEB-1'],
    ],
    ['10.0.0.1', ['10.0.0.1:443'], ['110.0.0.1', '10.0.0.12', '10x0x0x1']],
    ['example.com/app:v1.2', ['\\"example.com/app:v1.2\\"'], ['example.com/app:v1.2.3', 'example.com/app:v1.2-rc']],
  ]) {
    it(`${name} is found only where it stands whole`, () => {
      const names = new Names([name, 'web']);
      const isFound = (text) => names.firstIn(text)?.length === name.length;
      assert.deepEqual([...stands, ...doesNot].filter(isFound), stands);
    });
  }
});

describe('following an object', () => {
  it("gives its mentions, its relatives' and their transitions, in time order", async () => {
    const entries = await entriesOf(await open(SAMPLE), { object: POD });
    const positions = [
      /^Node \S+: Ready=True/,
      /^Pod \S+8cld5: Ready=False: ContainersNotReady/,
      /Error syncing pod.*ErrImagePull/,
      /Failed calling webhook.*capa-webhook-service/,
    ].map((pattern) => entries.findIndex(({ text }) => pattern.test(text)));
    assert.ok(positions[0] >= 0);
    assert.deepEqual(
      positions.toSorted((a, b) => a - b),
      positions,
    );
    assert.ok(entries.every(({ time }, index) => index === 0 || entries[index - 1].time <= time));
    assert.ok(!entries.some(({ text }) => text.includes('Creating a kind cluster')));
  });

  it('leaves the relatives out on request, and takes a kind or namespace before the name', async () => {
    const run = await open(SAMPLE);
    const alone = await entriesOf(run, { object: POD, withoutRelatives: true });
    assert.ok(alone.length > 5 && alone.every(({ text }) => text.includes(POD)));
    for (const object of [`pod/${POD}`, `capa-system/${POD}`])
      assert.deepEqual(placesOf(await entriesOf(run, { object, withoutRelatives: true })), placesOf(alone));
  });

  it('takes the lines that a Pod wrote in a log of several, and says whose they are', async () => {
    const log = lines(`[pod/web-1/app] ${klog(1, 'mine')}`, `[pod/web-2/app] ${klog(2, 'not mine')}`);
    const entries = await entriesOf(await open({ ...JOB, 'a.log': log }), { object: 'web-1' });
    assert.deepEqual(entries.flatMap(linesOf), [`web-1 app ${klog(1, 'mine')}`]);
  });

  it('works for an image, in whichever blocks of a large log hold it', async () => {
    const pulls = (index) => (index % 100 === 7 ? 'example.com/app:v1' : 'example.com/app:v10');
    const log = Array.from({ length: 300 }, (_, index) => klog(index, `${pulls(index)} ${'x'.repeat(40_000)}`));
    const run = await open({ ...JOB, 'a.log': lines(...log) });
    assert.deepEqual(placesOf(await entriesOf(run, { object: 'example.com/app:v1' })), [
      'a.log:8',
      'a.log:108',
      'a.log:208',
    ]);
  });

  it("does not take the journal's host for a mention, nor another cluster's Node for its own", async () => {
    const node = 'apiVersion: v1\nkind: Node\nmetadata:\n  name: worker-0\nstatus:\n  phase: Running\n';
    const run = await open({
      ...JOB,
      'clusters/a/resources/Pod/web-1.yaml':
        'apiVersion: v1\nkind: Pod\nmetadata:\n  name: web-1\n  uid: b\nspec:\n  nodeName: worker-0\n',
      'clusters/a/resources/Node/worker-0.yaml': node,
      'clusters/b/resources/Node/worker-0.yaml': node,
      'clusters/a/a.log': lines(klog(1, 'worker-0 is full', 'E'), 'Mar 04 09:00:01 worker-0 systemd[1]: error: x'),
      'clusters/b/b.log': lines(klog(1, 'worker-0 is full', 'E')),
    });
    assert.deepEqual(placesOf(await entriesOf(run, { object: 'a/worker-0' })), ['clusters/a/a.log:1']);
  });

  it('gives the columns of mentions, and gives up the relatives first when there are too many', async () => {
    const run = await open(SAMPLE);
    const all = await mentionsOf(run, POD, 10_000);
    assert.equal(all.leftOut, undefined);
    const words = all.mentions.map(({ file, line, column, length }) =>
      run.readerOf(file).rawLines(line, 1)[0].substr(column, length),
    );
    assert.ok(words.includes(POD) && words.includes('capa-webhook-service'));
    assert.equal((await mentionsOf(run, POD, all.mentions.length - 1)).leftOut, 'relatives');
    const few = await mentionsOf(run, POD, 3);
    assert.deepEqual([few.mentions.length, few.leftOut], [3, 'later ones']);
  });
});

describe('following a Pod', () => {
  const dump = (kind, name, namespace, rest = '') =>
    `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  uid: ${kind}-${namespace}\n${namespace ? `  namespace: ${namespace}\n` : ''}${rest}`;
  const owner = (kind, name) => `  ownerReferences:\n  - kind: ${kind}\n    name: ${name}\n`;
  const ON_NODE = 'spec:\n  nodeName: node-1\n';
  const ours = [
    'ours pod="red/ss-0"',
    'ours GET /api/v1/namespaces/red/pods/ss-0',
    'ours name="ss-0" namespace="red"',
    'ours, for all that can be told: pods/ss-0',
    'ours as well: pod="blue/ss-0" peer="red/ss-0"',
    'ours by its owner key="red/ss"',
  ];
  const others = [
    'pod="blue/ss-0"',
    'pod="undumped/ss-0"',
    'GET /api/v1/namespaces/blue/pods/ss-0',
    'name="ss-0" namespace="blue"',
    'ss-0_blue(1234)',
    'ss.blue.svc and ss-0.blue.svc',
    'pod="kube-system/etcd-node-1"',
    'Bound another Pod node="node-1"',
    'the word ss',
  ];
  let run;
  before(async () => {
    run = await open({
      ...JOB,
      'resources/red/Pod/ss-0.yaml': dump('Pod', 'ss-0', 'red', owner('StatefulSet', 'ss') + ON_NODE),
      'resources/red/StatefulSet/ss.yaml': dump('StatefulSet', 'ss', 'red'),
      'resources/blue/Pod/ss-0.yaml': dump('Pod', 'ss-0', 'blue', ON_NODE),
      'resources/kube-system/Pod/etcd.yaml': dump(
        'Pod',
        'etcd-node-1',
        'kube-system',
        owner('Node', 'node-1') + ON_NODE,
      ),
      'resources/Node/node-1.yaml': dump(
        'Node',
        'node-1',
        '',
        `status:\n  conditions:\n  - type: DiskPressure\n    status: "True"\n    lastTransitionTime: "2024-03-04T09:05:00Z"\n`,
      ),
      'a.log': lines(
        ...[...ours, ...others].map((text, n) => klog(n, text)),
        klog(99, 'another Pod on node-1 failed', 'E'),
      ),
      'pods/blue_ss-0_1a/app/0.log': lines(klog(1, 'I am ss-0')),
    });
  });

  it("leaves out its namesakes, its Node's other Pods and the lines about them", async () => {
    const texts = (await entriesOf(run, { object: 'red/ss-0' })).map(({ text }) => text.replace(/^.*?\] /, ''));
    assert.deepEqual(texts, [...ours, 'Node node-1: DiskPressure=True']);
  });

  it('takes the namesake that the line means, else the one that the path means', () => {
    const meant = (text, file) => objectsMeantBy(run, 'ss-0', text, file).map((object) => fullNameOf(run, object));
    assert.deepEqual(meant('pod="red/ss-0"', 'pods/blue_ss-0_1a/app/0.log'), ['red/ss-0']);
    assert.deepEqual(meant('I am ss-0', 'pods/blue_ss-0_1a/app/0.log'), ['blue/ss-0']);
    assert.deepEqual(meant('ss-0', 'a.log').sort(), ['blue/ss-0', 'red/ss-0']);
  });
});
