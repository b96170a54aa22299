import assert from 'node:assert/strict';
import { templateOf, withoutVariables } from '../../../server/src/formats/template';

const SAME = [
  ['pod web-xpypxx_default failed', 'pod web-2wvcu9_default failed'],
  ['lookup web-xpypxx.default.svc failed', 'lookup web-2wvcu9.default.svc failed'],
  ['started Mon Jan  2 10:00:01 2027', 'started Fri Mar 12 09:10:11 2027'],
  ['queued 450 objects for pid 512', 'queued 7 objects for pid 20001'],
  ['dial tcp 10.0.0.1:41234: refused', 'dial tcp 172.18.0.15:6443: refused'],
  ['wrote /tmp/tmp.AbCdEfGhIj/x', 'wrote /tmp/tmp.Zy9wVuTsRq/x'],
];
const DIFFERENT = [
  ['failed with status code 500', 'failed with status code 404'],
  ['answered 503 Service Unavailable', 'answered 502 Service Unavailable'],
  ['cannot list *v1.Pod', 'cannot list *v1.Node'],
];
const NORMALISED = [
  ['E0102 01:57:45.768071   17807 replica_set.go:1587] no', 'E <time> replica_set.go:1587] no'],
  ['Jan 02 01:57:45 ip-10-0-1-7 kubelet[812]: up', '<time> <address> kubelet[<n>]: up'],
  ['kube-system/web-xpypxx-5557fd68ff-k6fm7 took 4.8ms', 'kube-system/web-*-*-* took <duration>'],
  ['uid 942d3c06-5627-4d32-a40f-08bc77a59821 at 2027-01-02T01:57:24.570Z', 'uid <id> at <time>'],
  [`kindest/node:v1.27.2@sha256:${'0123abcd'.repeat(8)}`, `kindest/node:v1.27.2@sha256:${'0123abcd'.repeat(8)}`],
  ['md-0 has 2 of 4 replicas, code 503', 'md-0 has 2 of 4 replicas, code 503'],
];

describe('masking', () => {
  for (const [a, b] of SAME) it(`equates ${a}`, () => assert.equal(templateOf(a), templateOf(b)));
  for (const [a, b] of DIFFERENT) it(`tells apart ${a}`, () => assert.notEqual(templateOf(a), templateOf(b)));
  for (const [text, masked] of NORMALISED) it(`normalises ${text}`, () => assert.equal(withoutVariables(text), masked));
});
