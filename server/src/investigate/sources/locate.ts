import { posix } from 'node:path';
import { textAt } from '../../formats/json-value';
import type { JobMetadata } from '../../run/job';
import { placeOfModule, repositoryOf, STAGED, unescapeModule } from './modules';

/** A Go file in a repository on GitHub. */
export interface SourceFile {
  readonly repo: string;
  readonly path: string;
  /** The commit or tag that was tested. Absent where the run does not say. */
  readonly ref: string | undefined;
}

type Tested = Pick<JobMetadata, 'checkouts' | 'metadata'>;

const KUBERNETES = 'kubernetes/kubernetes';
const IN_MODULE = /(?:^|\bpkg\/mod\/)([a-z][\w-]*\.[\w.!~/-]+?)@(v\d[\w.+!-]*)\/(.+)/;
const IN_GOROOT =
  /(?:^\/usr\/(?:local|lib)\/go(?:lang|-[\d.]+)?|\bgo\/?(?<version>1\.\d+(?:\.\d+|rc\d+)?)[\w.-]*(?:\/x64|\/arm64|\/libexec)?|^GOROOT)\/src\/(?<path>[a-z\d]+\/.+)/;
const STANDARD_PACKAGE =
  /^(?:bufio|bytes|context|crypto|encoding|fmt|io|net|os|reflect|runtime|strings|sync|syscall|testing|time|internal\/(?:poll|runtime|sync))\//;
const IN_GOPATH = /^(?:.*?\/)??(?:go|gopath|_output(?:\/\w+\/go)?)\/src\/(?!.*\/go\/src\/)([a-z][\w-]*\.[\w.-]+\/.+)/;
const IMPORT_PATH = /^[a-z][\w-]*(?:\.[\w-]+)+\//;
// Kubernetes' test binaries, which other projects' jobs run too, print these.
const OF_KUBERNETES = /^(?:test\/(?:e2e|e2e_node|e2e_kubeadm|integration|utils)|staging|vendor)\//;

/** Where a path that a Go program printed is kept. `isCompiler` tells that it was followed by a column. */
export function sourceFileOf(printed: string, job: Tested, isCompiler = false): SourceFile | undefined {
  const path = printed.replace(/^\.\//, '');
  if (/(?:^|\/)\.\.\//.test(path.replace(/^(?:\.\.\/)+(?=.*pkg\/mod\/)/, ''))) return undefined;
  const standard = IN_GOROOT.exec(path)?.groups;
  if (standard?.['path']) {
    return {
      repo: 'golang/go',
      path: `src/${standard['path']}`,
      ref: standard['version'] && `go${standard['version']}`,
    };
  }
  const [, module, version, inside] = IN_MODULE.exec(path) ?? [];
  if (module && version && inside) return inModule(unescapeModule(module), unescapeModule(version), inside);
  const importPath = IN_GOPATH.exec(path)?.[1] ?? (IMPORT_PATH.test(path) ? path : undefined);
  if (importPath) return byImportPath(importPath, job);
  if (path.startsWith('/')) return inClone(path, job);
  if (!path.includes('/')) return undefined;
  if (!isCompiler && STANDARD_PACKAGE.test(path)) return { repo: 'golang/go', path: `src/${path}`, ref: undefined };
  return relative(path, job, isCompiler);
}

function inModule(module: string, version: string, path: string): SourceFile | undefined {
  const repository = repositoryOf(module);
  if (!repository) return undefined;
  const { folder, ref } = placeOfModule(module, repository, version);
  return { repo: repository.repo, path: folder + path, ref };
}

function byImportPath(path: string, job: Tested): SourceFile | undefined {
  const aliases = job.checkouts.flatMap(({ repo, importPath }) => (importPath ? [{ repo, root: importPath }] : []));
  const repository = aliases.find(({ root }) => path.startsWith(`${root}/`)) ?? repositoryOf(path);
  if (STAGED.test(path) && refOf(KUBERNETES, job)) return inRepository(KUBERNETES, `staging/src/${path}`, job);
  if (!repository) return undefined;
  const { repo, root } = repository;
  // A main module's own major version, as in sigs.k8s.io/cluster-api-provider-aws/v2/pkg.
  return inRepository(repo, path.slice(root.length + 1).replace(/^v[2-9]\//, ''), job);
}

/** Outside GOPATH, a clone is known by its folder's name. GitHub Actions repeats that. */
function inClone(path: string, job: Tested): SourceFile | undefined {
  const folders = path.split('/');
  for (const { repo } of job.checkouts) {
    const at = folders.indexOf(posix.basename(repo));
    const top = folders[at + 1] === folders[at] ? at + 2 : at + 1;
    if (at >= 0) return inRepository(repo, folders.slice(top).join('/'), job);
  }
  return undefined;
}

function relative(path: string, job: Tested, isCompiler: boolean): SourceFile | undefined {
  const repos = job.checkouts.map(({ repo }) => repo).filter((repo) => repo !== 'kubernetes/test-infra');
  const [main] = repos;
  if (isCompiler) return main === undefined ? undefined : inRepository(main, path, job);
  const isKubernetes =
    OF_KUBERNETES.test(path) || (repos.includes(KUBERNETES) && /^(?:pkg|cmd|plugin|test)\//.test(path));
  // A logger's `package/file.go` is relative to nothing.
  return isKubernetes ? inRepository(KUBERNETES, path, job) : undefined;
}

function inRepository(repo: string, path: string, job: Tested): SourceFile {
  const vendored = path.replace(/^vendor\//, '');
  const isStaged = repo === KUBERNETES && vendored !== path && STAGED.test(vendored);
  return { repo, path: isStaged ? `staging/src/${vendored}` : path, ref: refOf(repo, job) };
}

function refOf(repo: string, { checkouts, metadata }: Tested): string | undefined {
  const commit = checkouts.find((checkout) => checkout.repo.toLowerCase() === repo.toLowerCase())?.commit;
  if (repo !== KUBERNETES) return commit;
  // A job that downloads Kubernetes tests that build, whatever it checked out.
  const finished = metadata['finished.json']?.value;
  const built = textAt(finished, 'metadata', 'job-version') ?? textAt(finished, 'job-version') ?? '';
  const [, tag, hash] = /^(v1\.\d+\.\d+(?:-[a-z]+\.\d+)?)(?:[.-]\d+\+([\da-f]{7,40}))?$/.exec(built) ?? [];
  const isMerge = checkouts.some((checkout) => checkout.repo === repo && checkout.pull !== undefined);
  return isMerge ? commit : (hash ?? tag ?? commit);
}

export function webPageOf({ repo, path, ref = 'HEAD' }: SourceFile, line: number): string {
  const segments = `${repo}/blob/${ref}/${path}`.split('/').map(encodeURIComponent);
  return `https://github.com/${segments.join('/')}#L${line}`;
}
