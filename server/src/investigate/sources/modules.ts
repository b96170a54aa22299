// Go's import paths and module versions, as places in repositories.

/** A repository on GitHub, and the import path of its top folder. */
interface Repository {
  readonly repo: string;
  readonly root: string;
}

/** The pattern matches the repository's import path, and the name is its replacement. The first match wins. */
const HOSTED: readonly (readonly [RegExp, string])[] = [
  [/^github\.com\/([^/]+\/[^/]+)/, '$1'],
  [/^k8s\.io\/([^/]+)/, 'kubernetes/$1'],
  [/^sigs\.k8s\.io\/([^/]+)/, 'kubernetes-sigs/$1'],
  [/^golang\.org\/x\/([^/]+)/, 'golang/$1'],
  [/^google\.golang\.org\/grpc/, 'grpc/grpc-go'],
  [/^google\.golang\.org\/protobuf/, 'protocolbuffers/protobuf-go'],
  [/^go\.etcd\.io\/([^/]+)/, 'etcd-io/$1'],
  [/^go\.uber\.org\/([^/]+)/, 'uber-go/$1'],
  [/^go\.opentelemetry\.io\/otel/, 'open-telemetry/opentelemetry-go'],
  [/^go\.opentelemetry\.io\/contrib/, 'open-telemetry/opentelemetry-go-contrib'],
  [/^(knative|istio|kubevirt|helm)\.(?:dev|io|sh)\/([^/]+)/, '$1/$2'],
  [/^gopkg\.in\/([^/.]+)\.v\d+/, 'go-$1/$1'],
  [/^gopkg\.in\/([^/]+\/[^/]+)\.v\d+/, '$1'],
];

export function repositoryOf(importPath: string): Repository | undefined {
  for (const [pattern, name] of HOSTED) {
    const root = pattern.exec(importPath)?.[0];
    if (root) return { root, repo: root.replace(pattern, name) };
  }
  return undefined;
}

/** The module cache writes `Azure` as `!azure`. */
export const unescapeModule = (path: string) => path.replace(/!([a-z])/g, (_, letter: string) => letter.toUpperCase());

// A major version is usually a branch, and no folder. etcd's clients are the exception that CI logs show.
const MAJOR_IS_FOLDER = /^go\.etcd\.io\/etcd\/client\/v\d$/;

/** The folder of a module in its repository, with its final slash, and the commit or tag of a version. */
export function placeOfModule(module: string, { root }: Repository, version: string) {
  const below = `${module.slice(root.length)}/`.slice(1);
  const unversioned = below.replace(/(?<=^|\/)v(?:[2-9]|\d\d+)\/$/, '');
  const release = version.replace(/\+incompatible$/, '');
  const commit = /[-.]\d{14}-([\da-f]{12})$/.exec(release)?.[1];
  return { folder: MAJOR_IS_FOLDER.test(module) ? below : unversioned, ref: commit ?? unversioned + release };
}

/** The `k8s.io` modules that live in Kubernetes' own repository, under staging/src. */
export const STAGED =
  /^k8s\.io\/(?:api|apiextensions-apiserver|apimachinery|apiserver|cli-runtime|client-go|cloud-provider|cluster-bootstrap|code-generator|component-(?:base|helpers)|controller-manager|cri-(?:api|client)|csi-translation-lib|dynamic-resource-allocation|endpointslice|externaljwt|kms|kube-(?:aggregator|controller-manager|proxy|scheduler)|kubectl|kubelet|legacy-cloud-providers|metrics|mount-utils|pod-security-admission|sample-(?:apiserver|cli-plugin|controller))\//;
