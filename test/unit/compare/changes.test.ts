import assert from 'node:assert/strict';
import { compareRuns } from '../../../server/src/facade';
import { open } from '../../support/open';

const [OLD, NEW, OTHER] = ['a1', 'b2', 'c3'].map((pair) => `sha256:${pair.repeat(32)}`);

/** What changed between the runs that `filesOf` writes for the green value and the red one. */
async function changes(filesOf, green, red) {
  const comparison = await compareRuns(await open(filesOf(red)), await open(filesOf(green)));
  return comparison.changes.map((change) =>
    [change.what, change.green, change.red, change.link].filter((each) => each !== undefined),
  );
}

const log = (text: string) => ({ 'build-log.txt': `${text}\n` });
const pod = (image: string, id: string) => `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - image: ${image}
status:
  containerStatuses:
  - imageID: docker-pullable://${id}
`;
const node = (...images: string[][]) =>
  JSON.stringify({ kind: 'Node', metadata: { name: 'a' }, status: { images: images.map((names) => ({ names })) } });

const DIGESTS = {
  'docker pull': (digest) =>
    log(
      `v1.27.2: Pulling from kindest/node\n8a1e25ce7c4f: Pull complete\nDigest: ${digest}\ndocker.io/kindest/node:v1.27.2`,
    ),
  'pulls that overlap': (digest) =>
    log(`v1.27.2: Pulling from kindest/node\n3.9: Pulling from library/pause\nDigest: ${digest}
Status: Image is up to date for kindest/node:v1.27.2\nDigest: ${OTHER}\nStatus: Downloaded newer image for pause:3.9`),
  'a pinned name': (digest) => log(` • Ensuring node image (kindest/node:v1.27.2@${digest}) 🖼  ...`),
  'a second line of the same kind': (digest) =>
    log(`INFO: Using kindest/node:v1.26.4@${OTHER}\nINFO: Using kindest/node:v1.27.2@${digest}`),
  "containerd's log": (digest) => ({
    'containerd.log': `time="2023-05-26T08:20:05Z" level=info msg="Pulled image \\"kindest/node:v1.27.2\\" with image id \\"${OTHER}\\", repo tag \\"docker.io/kindest/node:v1.27.2\\", repo digest \\"docker.io/kindest/node@${digest}\\", size \\"1\\" in 1s"\n`,
  }),
  "a Pod's imageID": (digest) => ({ 'web.yaml': pod('kindest/node:v1.27.2', `docker.io/kindest/node@${digest}`) }),
  "a Node's images": (digest) => ({
    'a.json': node(
      [`docker.io/kindest/node@${OTHER}`, 'docker.io/kindest/node:v1.26.4'],
      [`docker.io/kindest/node@${digest}`, 'docker.io/kindest/node:v1.27.2'],
    ),
  }),
};

const VERSIONS: [string, (version: string) => Record<string, string>][] = [
  ['Version of kube-apiserver', (v) => ({ 'kube-apiserver.log': `I0102 01:57:24.1 1 server.go:150] Version: ${v}\n` })],
  [
    'Version of kubelet',
    (v) => ({ 'kubelet.log': `I0102 01:57:24.1 1 server.go:1] "Kubelet version" kubeletVersion="${v}"\n` }),
  ],
  [
    'Version of infrastructure-aws',
    (v) => log(`Installing provider="infrastructure-aws" version="${v}" targetNamespace="capa-system"`),
  ],
  ['Version of KUBERNETES_VERSION', (v) => log(`+ export KUBERNETES_VERSION=${v}`)],
  [
    'Version of Kubernetes',
    (v) =>
      log(`INFO: Creating the workload cluster using the "x" template (Kubernetes ${v}, 1 control-plane machines)`),
  ],
  ['Version of Kubernetes', (v) => ({ 'm.yaml': `kind: Machine\nmetadata:\n  name: m\nspec:\n  version: ${v}\n` })],
  ['Reported job-version', (v) => ({ 'finished.json': JSON.stringify({ metadata: { 'job-version': v } }) })],
  ['Tag of registry.k8s.io/etcd', (v) => ({ 'web.yaml': pod(`registry.k8s.io/etcd:${v}`, '') })],
];

const prowjob = (spec) => ({ 'prowjob.json': JSON.stringify({ kind: 'ProwJob', metadata: { name: 'x' }, spec }) });

describe('what changed in the inputs', () => {
  for (const [name, filesOf] of Object.entries(DIGESTS)) {
    it(`finds a new digest in ${name}`, async () =>
      assert.deepEqual(await changes(filesOf, OLD, NEW), [['Digest of kindest/node:v1.27.2', OLD, NEW]]));
  }

  for (const [what, filesOf] of VERSIONS) {
    it(`finds: ${what}`, async () =>
      assert.deepEqual(await changes(filesOf, 'v1.29.1', 'v1.29.2-rc.0'), [[what, 'v1.29.1', 'v1.29.2-rc.0']]));
  }

  it('sees no change where a run stops before an upgrade, or tags an image with the time', async () => {
    const used = (tags: string[]) => log(tags.map((tag) => `Pulling image "example.com/app:${tag}"`).join('\n'));
    assert.deepEqual(await changes(used, ['v1', 'v2'], ['v1']), []);
    assert.deepEqual(await changes(used, ['20231018215911'], ['20231019215911']), []);
  });

  it('links the commits between the runs, of a pull request and of its base', async () => {
    const [a, b, c, d] = [...'abcd'].map((letter) => letter.repeat(40));
    const filesOf = ([base_sha, sha]) =>
      prowjob({ refs: { org: 'o', repo: 'r', base_sha, pulls: [{ number: 7, sha }] } });
    assert.deepEqual(await changes(filesOf, [a, b], [c, d]), [
      ['Commit of o/r', b, d, `https://github.com/o/r/compare/${b}...${d}`],
      ['Base commit of o/r', a, c, `https://github.com/o/r/compare/${a}...${c}`],
    ]);
  });

  it("compares the job's configuration by name, whatever the order", async () => {
    const filesOf = ([timeout, env]) =>
      prowjob({
        decoration_config: { timeout },
        pod_spec: { containers: [{ env: Object.entries(env).map(([name, value]) => ({ name, value })) }] },
      });
    const green = ['2h', { NODES: '3', SAME: 'x', BUILD_ID: '1' }];
    assert.deepEqual(await changes(filesOf, green, ['1h', { BUILD_ID: '2', SAME: 'x', NODES: '5', IPV6: 'true' }]), [
      ['Job setting decoration_config.timeout', '2h', '1h'],
      ['Job setting pod_spec.containers.env.NODES', '3', '5'],
      ['Job setting pod_spec.containers.env.IPV6', '', 'true'],
    ]);
  });
});
