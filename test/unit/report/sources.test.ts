import assert from 'node:assert/strict';
import { goReferencesIn, sourceFileOf, webPageOf } from '../../../server/src/facade';

const checkout = (repo: string, commit?: string, importPath?: string, pull?: number) => ({
  repo,
  commit,
  importPath,
  pull,
});
const finished = (version: string) => ({
  'finished.json': { file: '', value: { metadata: { 'job-version': version } } },
});
const JOBS = {
  none: { checkouts: [], metadata: {} },
  provider: {
    checkouts: [
      checkout('kubernetes-sigs/cluster-api-provider-aws', 'aaa'),
      checkout('acme/tool', 'bbb', 'acme.dev/tool'),
    ],
    metadata: {},
  },
  pull: {
    checkouts: [checkout('kubernetes/kubernetes', 'ccc', undefined, 1)],
    metadata: finished('v1.33.0-alpha.0.9+0123456789abcd'),
  },
  build: { checkouts: [], metadata: finished('v1.33.0-alpha.0.9+0123456789abcd') },
  release: { checkouts: [], metadata: finished('v1.32.1') },
};
const MOD = '/home/prow/go/pkg/mod';
const SRC = '/home/prow/go/src';

/** The job, what a log prints, and the page below github.com. */
const CASES: [keyof typeof JOBS, string, string | undefined][] = [
  ['none', `${MOD}/sigs.k8s.io/cluster-api@v1.8.4/util/a.go:1`, 'kubernetes-sigs/cluster-api/blob/v1.8.4/util/a.go'],
  [
    'none',
    `${MOD}/sigs.k8s.io/cluster-api/test@v1.8.4/framework/a.go:1`,
    'kubernetes-sigs/cluster-api/blob/test/v1.8.4/test/framework/a.go',
  ],
  ['none', `${MOD}/github.com/onsi/ginkgo/v2@v2.20.1/internal/a.go:1`, 'onsi/ginkgo/blob/v2.20.1/internal/a.go'],
  [
    'none',
    `${MOD}/github.com/!azure/azure-sdk-for-go/sdk/compute/v5@v5.7.0/a.go:1`,
    'Azure/azure-sdk-for-go/blob/sdk/compute/v5.7.0/sdk/compute/a.go',
  ],
  [
    'none',
    `${MOD}/github.com/docker/docker@v27.1.1+incompatible/client/a.go:1`,
    'docker/docker/blob/v27.1.1/client/a.go',
  ],
  [
    'none',
    '/go/pkg/mod/k8s.io/utils@v0.0.0-20240711033017-18e509b52bc8/a.go:1',
    'kubernetes/utils/blob/18e509b52bc8/a.go',
  ],
  [
    'none',
    'sigs.k8s.io/kind@v0.24.1-0.20240901000000-0123456789ab/pkg/a.go:1',
    'kubernetes-sigs/kind/blob/0123456789ab/pkg/a.go',
  ],
  ['none', 'pkg/mod/k8s.io/client-go@v0.31.0/tools/a.go:1', 'kubernetes/client-go/blob/v0.31.0/tools/a.go'],
  ['none', '../../go/pkg/mod/golang.org/x/net@v0.28.0/http2/a.go:1', 'golang/net/blob/v0.28.0/http2/a.go'],
  ['none', 'go.etcd.io/etcd/client/v3@v3.5.14/a.go:1', 'etcd-io/etcd/blob/client/v3.5.14/client/v3/a.go'],
  ['none', 'go.etcd.io/etcd/server/v3@v3.5.14/a.go:1', 'etcd-io/etcd/blob/server/v3.5.14/server/a.go'],
  ['none', `${MOD}/gopkg.in/yaml.v3@v3.0.1/a.go:1`, 'go-yaml/yaml/blob/v3.0.1/a.go'],
  ['none', `${MOD}/unknown.test/x@v1.0.0/a.go:1`, undefined],
  ['none', '/usr/local/go/src/runtime/panic.go:1', 'golang/go/blob/HEAD/src/runtime/panic.go'],
  [
    'none',
    `${MOD}/golang.org/toolchain@v0.0.1-go1.22.5.linux-amd64/src/testing/testing.go:1`,
    'golang/go/blob/go1.22.5/src/testing/testing.go',
  ],
  ['none', '/root/.gimme/versions/go1.21.5.linux.amd64/src/sync/once.go:1', 'golang/go/blob/go1.21.5/src/sync/once.go'],
  ['none', '/opt/hostedtoolcache/go/1.23.2/x64/src/net/http/a.go:1', 'golang/go/blob/go1.23.2/src/net/http/a.go'],
  ['none', 'runtime/panic.go:1', 'golang/go/blob/HEAD/src/runtime/panic.go'],
  [
    'provider',
    `${SRC}/sigs.k8s.io/cluster-api-provider-aws/test/e2e/a.go:1`,
    'kubernetes-sigs/cluster-api-provider-aws/blob/aaa/test/e2e/a.go',
  ],
  [
    'provider',
    'sigs.k8s.io/cluster-api-provider-aws/v2/pkg/a.go:1',
    'kubernetes-sigs/cluster-api-provider-aws/blob/aaa/pkg/a.go',
  ],
  [
    'provider',
    `${SRC}/acme.dev/tool/vendor/k8s.io/client-go/a.go:1`,
    'acme/tool/blob/bbb/vendor/k8s.io/client-go/a.go',
  ],
  ['provider', `${SRC}/sigs.k8s.io/cluster-api/a.go:1`, 'kubernetes-sigs/cluster-api/blob/HEAD/a.go'],
  ['provider', 'test/e2e/a.go:1:7', 'kubernetes-sigs/cluster-api-provider-aws/blob/aaa/test/e2e/a.go'],
  ['provider', '/home/runner/work/tool/tool/pkg/tool/a.go:1', 'acme/tool/blob/bbb/pkg/tool/a.go'],
  ['none', '/opt/homebrew/Cellar/go/1.25.5/libexec/src/os/a.go:1', 'golang/go/blob/go1.25.5/src/os/a.go'],
  ['provider', 'controller/controller.go:1', undefined],
  ['provider', '/workspace/controllers/a.go:1', undefined],
  ['provider', `${SRC}/acme.dev/tool/../../../etc/a.go:1`, undefined],
  ['pull', 'test/e2e/apps/a.go:1', 'kubernetes/kubernetes/blob/ccc/test/e2e/apps/a.go'],
  ['pull', 'pkg/kubelet/a.go:1', 'kubernetes/kubernetes/blob/ccc/pkg/kubelet/a.go'],
  [
    'pull',
    `${SRC}/k8s.io/kubernetes/_output/local/go/src/k8s.io/kubernetes/test/a.go:1`,
    'kubernetes/kubernetes/blob/ccc/test/a.go',
  ],
  [
    'pull',
    `${SRC}/k8s.io/kubernetes/staging/src/k8s.io/api/a.go:1`,
    'kubernetes/kubernetes/blob/ccc/staging/src/k8s.io/api/a.go',
  ],
  ['pull', 'vendor/k8s.io/client-go/a.go:1', 'kubernetes/kubernetes/blob/ccc/staging/src/k8s.io/client-go/a.go'],
  ['pull', 'vendor/k8s.io/klog/v2/a.go:1', 'kubernetes/kubernetes/blob/ccc/vendor/k8s.io/klog/v2/a.go'],
  [
    'build',
    'k8s.io/apiserver/pkg/a.go:1',
    'kubernetes/kubernetes/blob/0123456789abcd/staging/src/k8s.io/apiserver/pkg/a.go',
  ],
  ['release', 'k8s.io/kubernetes/test/e2e/a.go:1', 'kubernetes/kubernetes/blob/v1.32.1/test/e2e/a.go'],
];

describe('the source of a Go location', () => {
  for (const [job, printed, page] of CASES) {
    it(`${printed} in ${job}`, () => {
      const [{ path, line, isCompiler }] = goReferencesIn(`\t${printed} +0x1088`);
      const source = sourceFileOf(path, JOBS[job], isCompiler);
      assert.equal(source && webPageOf(source, line), page && `https://github.com/${page}#L1`);
    });
  }

  it('finds locations among colour codes and escapes, and not in klog headers', () => {
    const text = 'E1211 1 a.go:7] \x1b[38;5;243m/x/a.go:12\x1b[0m "f()\\n\\tk8s.io/y/b.go:3" at b.go:9, c.go:4';
    assert.deepEqual(
      goReferencesIn(text).map(({ start, end, path }) => [text.slice(start, end), path]),
      [
        ['/x/a.go:12', '/x/a.go'],
        ['k8s.io/y/b.go:3', 'k8s.io/y/b.go'],
        ['b.go:9', 'k8s.io/y/b.go'],
      ],
    );
  });
});
