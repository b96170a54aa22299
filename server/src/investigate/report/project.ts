// Whose run this is, which decides the template and the links that can work.
import { textAt } from '../../formats/json-value';
import { outcomeOf } from '../../run/failures';
import { perRun, type Run } from '../../run/run';
import { sourceFileOf } from '../sources/locate';

export const KUBERNETES = 'kubernetes/kubernetes';
/** Jobs clone these for their scripts, beside the repository that they test. */
const TOOLING = /^(?:kubernetes\/test-infra|openshift\/release)$/;

/** The repository, as `org/repo`, to which a report of the run's failures belongs. */
export const projectOf = perRun((run): string | undefined => {
  const { name = '', url = '', checkouts } = run.job;
  const changed = checkouts.find(({ pull }) => pull !== undefined)?.repo;
  // Kubernetes' own jobs often clone only the tool that makes their cluster.
  const isKubernetesJob = /^(?:ci|pull)-kubernetes-(?!csi|sigs)/.test(name) ? KUBERNETES : undefined;
  const inAddress = /\/pr-logs\/pull\/([\w.-]+?)_([\w.-]+)\/\d+\//.exec(url)?.slice(1).join('/');
  const cloned = checkouts.find(({ repo }) => !TOOLING.test(repo))?.repo;
  return changed ?? inAddress ?? isKubernetesJob ?? cloned ?? repositoryOfTests(run) ?? checkouts[0]?.repo;
});

/** Where the failing tests' code is. A path with a version in it is a dependency's. */
function repositoryOfTests(run: Run): string | undefined {
  const { failures, flakes } = outcomeOf(run);
  const paths = [...failures, ...flakes].flatMap(({ location }) => location?.replace(/:\d+$/, '') ?? []);
  const repos = paths.filter((path) => !/@v\d|\bvendor\//.test(path)).map((path) => sourceFileOf(path, run.job)?.repo);
  const repo = repos.find((each) => each !== undefined && each !== 'golang/go');
  // OpenShift runs Kubernetes' tests from a fork of its own.
  return repo === KUBERNETES && isRunByCiOperator(run) ? undefined : repo;
}

const isRunByCiOperator = ({ files }: Run) =>
  files.some(({ name }) => /(?:^|\/)(?:junit_operator\.xml|ci-operator[\w-]*\.(?:log|json))$/.test(name));

export const isOpenShiftJob = (run: Run) =>
  /\.openshift(?:apps)?\.(?:org|com)\//.test(run.job.url ?? '') ||
  /^openshift\b/.test(projectOf(run) ?? '') ||
  isRunByCiOperator(run);

export const isPresubmit = ({ job }: Run) =>
  job.url?.includes('/pr-logs/') ??
  (job.checkouts.some(({ pull }) => pull !== undefined) ||
    /^(?:presubmit|batch)$/.test(textAt(job.metadata['prowjob.json']?.value, 'spec', 'type') ?? ''));

/** k8s-triage reads the bucket of Kubernetes' Prow and no other. A copy with no address is judged by its project. */
export function isKnownToTriage(run: Run): boolean {
  const { url } = run.job;
  if (url !== undefined) return /\/kubernetes-(?:ci-logs|jenkins)\//.test(url);
  return !isOpenShiftJob(run) && /^kubernetes(?:-sigs|-csi)?\//.test(projectOf(run) ?? '');
}
