import assert from 'node:assert/strict';
import { duration, oneLine, printableJson, whereaboutsOf } from '../../../server/src/facade';
import { errorChainOf } from '../../../server/src/formats/error-chain';
import { gistOf } from '../../../server/src/formats/gist';
import { withRecordOf } from '../../../server/src/formats/records';

const HEADER = 'E0304 09:15:02.000417       1 a.go:1] ';
const CHAINS = [
  [
    String.raw`${HEADER}"Error syncing pod" err="failed to \"StartContainer\" with ErrImagePull: \"rpc error: code = NotFound desc = failed to pull \\\"a.io/b:1\\\": no match for platform in manifest: not found\"" pod="ns/a"`,
    [
      'Error syncing pod',
      'failed to "StartContainer" with ErrImagePull',
      'rpc error: code = NotFound',
      'failed to pull "a.io/b:1"',
      'no match for platform in manifest: not found',
    ],
  ],
  [
    String.raw`Retrying with backoff cause="error deleting \"a\": Post \"https://a.svc:443/x\": dial tcp 10.0.0.1:443: connect: connection refused"`,
    [
      'Retrying with backoff',
      'error deleting "a"',
      'Post "https://a.svc:443/x"',
      'dial tcp 10.0.0.1:443',
      'connect: connection refused',
    ],
  ],
  [
    `${HEADER}ctrl/Foo "msg"="Reconciler error" "error"="get x: denied" "obj"={"Name":"a"}`,
    ['Reconciler error', 'get x', 'denied'],
  ],
  ['{"level":"error","ts":1709543702.1,"msg":"sync","error":"a \\u003cb\\u003e: c"}', ['sync', 'a <b>', 'c']],
  [
    'time="2024-03-04T09:15:02Z" level=error msg="pull failed" error="resolve: timeout"',
    ['pull failed', 'resolve', 'timeout'],
  ],
  [`${HEADER}dial {Addr: "a", Name: "b"}: closed`, ['dial {Addr: "a", Name: "b"}', 'closed']],
  [JSON.stringify({ log: `${HEADER}"Failed" err="a b: c d"\n`, stream: 'stderr' }), ['Failed', 'a b', 'c d']],
];

describe('an error chain', () => {
  for (const [line, links] of CHAINS) {
    it(`is unescaped and split: ${links[0]}`, () => {
      assert.deepEqual(
        withRecordOf(line, (record) => errorChainOf(gistOf(record.format, record.message))),
        links,
      );
    });
  }
});

const PATHS = {
  'artifacts/clusters/c1/logs/capi-system/capi-controller-manager/capi-controller-manager-bbf97869f4-pdrtl/manager.log':
    'c1 - capi-system capi-controller-manager',
  'artifacts/clusters/c1/controllers/capd/capd-controller-manager-848475fbcf-bp7vw/kube-rbac-proxy.log':
    'c1 - - capd-controller-manager/kube-rbac-proxy',
  'artifacts/clusters/c1/machines/m1/kubelet.log': 'c1 m1 - kubelet',
  'artifacts/clusters/c1/machines/m1/pods/kube-system_etcd-m1_0a1b/etcd/0.log': 'c1 m1 kube-system etcd',
  'artifacts/clusters/c1/instances/ns/m1/cloud-final.log': 'c1 m1 - cloud-final',
  'artifacts/clusters/c1/logs/ns1/clusterctl-move.log': 'c1 - ns1 clusterctl move',
  'kind-control-plane/journal.log': '- kind-control-plane - journal',
  'artifacts/e2e-master/kube-apiserver.log.1.gz': '- e2e-master - kube-apiserver',
  'namespaces/openshift-etcd/pods/etcd-m0/etcd/etcd/logs/current.log': '- - openshift-etcd etcd',
  'artifacts/clusters-afterDeletionTimedOut/c1/resources/ns1/Machine/m1.yaml': 'bootstrap - ns1 m1',
  'artifacts/clusters/c1/infrastructure/c1-lb.log': 'c1 - - load balancer',
  'artifacts/clusters/c1/clusterctl-init.log': 'c1 - - clusterctl init',
  'cluster-resources/pods/logs/ns1/web-0/nginx-previous.log': '- - ns1 web-0/nginx',
  'bundle/cluster-resources/pods/logs/ns1/web-6996dd565b-xl44t/web.log': '- - ns1 web',
  'cluster-resources/events/ns1.json': '- - ns1 ns1',
  'host-collectors/run-host/n1/kubelet.txt': '- n1 - kubelet',
  'app/web-6996dd565b-xl44t/web-previous.log': '- - - web',
  'app/web-6996dd565b-xl44t.log': '- - - web',
  'dump/ns1/web-6996dd565b-xl44t/logs.txt': '- - ns1 web',
  'artifacts/step/build-log.txt': '- - - build log',
};

describe("a file's path", () => {
  for (const [path, expected] of Object.entries(PATHS)) {
    it(`says where it is from: ${path}`, () => {
      const { cluster = '-', machine = '-', namespace = '-', component } = whereaboutsOf(path);
      assert.equal([cluster, machine, namespace, component].join(' '), expected);
    });
  }
});

describe('words', () => {
  it('give durations in two units at most', () => {
    assert.deepEqual([-340, 12_440, 59_990, 185_000, 3_599_900, 7_800_000].map(duration), [
      '340 ms',
      '12.4 s',
      '1 min',
      '3 min 5 s',
      '1 h',
      '2 h 10 min',
    ]);
  });

  it('hold nothing that a terminal would act on', () => {
    const hostile = 'a\x1b]0;title\x07\x9b2J\u202eb';
    assert.equal(oneLine(hostile), 'a\ufffd]0;title\ufffd\ufffd2J\ufffdb');
    assert.match(printableJson(hostile), /^[ -~]+$/);
    assert.equal(JSON.parse(printableJson(hostile)), hostile);
  });
});

describe('a line that is too long', () => {
  it('is not cut inside a quote', () => {
    const line =
      'Failed to pull the image named "a very long name that goes on" for the Pod, since the registry said "no such thing" to us';
    assert.equal(oneLine(line, 80), 'Failed to pull the image named … said "no such thing" to us');
  });
});
