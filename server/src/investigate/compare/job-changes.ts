// What Prow's metadata says was different.
import { isObject, listAt, textAt, valueAt } from '../../formats/json-value';
import { withoutVariables } from '../../formats/template';
import type { JobMetadata } from '../../run/job';
import type { Change } from './types';

const COMMIT = /^[\da-f]{7,40}$/;

function commitChange(what: string, repo: string, red: string | undefined, green: string | undefined): Change[] {
  if (red === undefined || green === undefined || red === green) return [];
  const isLinkable = /^\w[\w.-]*\/[\w.-]+$/.test(repo) && COMMIT.test(red) && COMMIT.test(green);
  return [{ what, red, green, link: isLinkable ? `https://github.com/${repo}/compare/${green}...${red}` : undefined }];
}

/** The commit that a pull request was merged onto. */
function baseOf({ metadata }: JobMetadata, repo: string): string | undefined {
  const spec = valueAt(metadata['prowjob.json']?.value, 'spec');
  const cloned = listAt(metadata['clone-records.json']?.value).map((record) => valueAt(record, 'refs'));
  return [valueAt(spec, 'refs'), ...listAt(spec, 'extra_refs'), ...cloned]
    .filter((refs) => [textAt(refs, 'org'), textAt(refs, 'repo')].join('/') === repo)
    .map((refs) => textAt(refs, 'base_sha'))
    .find(Boolean);
}

export function commitChanges(red: JobMetadata, green: JobMetadata): Change[] {
  return red.checkouts.flatMap(({ repo, commit, pull }) => {
    const before = green.checkouts.find((checkout) => checkout.repo === repo);
    if (!before) return [];
    const isPull = pull !== undefined || before.pull !== undefined;
    const pullOf = (number: number | undefined) => (number === undefined ? '' : `#${number}`);
    return [
      ...(pull === before.pull
        ? []
        : [{ what: `Pull request of ${repo}`, red: pullOf(pull), green: pullOf(before.pull) }]),
      ...commitChange(`Commit of ${repo}`, repo, commit, before.commit),
      ...(isPull ? commitChange(`Base commit of ${repo}`, repo, baseOf(red, repo), baseOf(green, repo)) : []),
    ];
  });
}

// Commits are compared above, and the rest either names the run or has no bearing on it.
const NOT_CONFIGURATION =
  /(?:^|\.)(?:refs|report\w*|rerun_\w+|context|prowjob_defaults|base_sha|base_link|pulls|BUILD_(?:ID|NUMBER)|PROW_JOB_ID|JOB_SPEC|PULL_\w+)(?:\.|$)/;
const REPORTED_INPUT = /version|image/i;
const DEEPEST = 12;

/** Each setting by its path. An item of a list goes by its name, so that order does not matter. */
function settingsIn(value: unknown, path = '', depth = 0): [string, string][] {
  if (NOT_CONFIGURATION.test(path) || depth > DEEPEST || value === undefined || value === null) return [];
  if (!isObject(value)) return [[path, typeof value === 'string' ? value : JSON.stringify(value)]];
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  if (isList && !entries.some(([, item]) => isObject(item))) return entries.length > 0 ? [[path, value.join(' ')]] : [];
  return entries.flatMap(([key, item]) => {
    const name = isList ? (textAt(item, 'name') ?? textAt(item, 'repo')) : undefined;
    const isPlain = (isList && name === undefined && entries.length === 1) || key === 'value';
    const inner = isPlain ? path : [path, name ?? key].filter(Boolean).join('.');
    return key === 'name' && entries.length > 1 && path.endsWith(`.${String(item)}`)
      ? []
      : settingsIn(item, inner, depth + 1);
  });
}

function settingChanges(label: string, red: [string, string][], green: [string, string][]): Change[] {
  const [now, before] = [new Map(red), new Map(green)];
  return [...new Set([...now.keys(), ...before.keys()])]
    .map((path) => ({ what: `${label} ${path}`, red: now.get(path) ?? '', green: before.get(path) ?? '' }))
    .filter((change) => withoutNames(change.red) !== withoutNames(change.green));
}

/**
 * Hides only build IDs and UUIDs. Any other number in a setting, such as a timeout, was chosen and may be the change.
 */
const withoutNames = (value: string) =>
  value.replace(/\b[12]\d{18}\b|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, withoutVariables);

export function configurationChanges(red: JobMetadata, green: JobMetadata): Change[] {
  const [now, before] = [red, green].map(({ metadata }) => valueAt(metadata['prowjob.json']?.value, 'spec'));
  return isObject(now) && isObject(before) ? settingChanges('Job setting', settingsIn(now), settingsIn(before)) : [];
}

/** The versions and images that kubetest and its like report of themselves. */
export function reportedChanges(red: JobMetadata, green: JobMetadata): Change[] {
  const reportedBy = ({ metadata, checkouts }: JobMetadata) =>
    [metadata['started.json']?.value, metadata['finished.json']?.value]
      .flatMap((value) => settingsIn(value))
      .filter(
        ([path, value]) =>
          REPORTED_INPUT.test(path) && !path.startsWith('repos.') && !checkouts.some(({ commit }) => commit === value),
      )
      .map(([path, value]): [string, string] => [path.replace(/^metadata\./, ''), value]);
  return settingChanges('Reported', reportedBy(red), reportedBy(green)).filter(
    (change) => change.red !== '' && change.green !== '' && !/^[\da-f]{40}$/.test(change.red),
  );
}

/** A tag that points elsewhere, among the images that the job's own Pod ran. A new tag shows in its settings. */
function podImageChanges(red: JobMetadata, green: JobMetadata): Change[] {
  const digestsOf = ({ metadata }: JobMetadata) =>
    new Map(
      listAt(metadata['podinfo.json']?.value, 'pod', 'status', 'containerStatuses').map((status) => [
        textAt(status, 'image') ?? '',
        /sha256:[\da-f]{64}$/.exec(textAt(status, 'imageID') ?? '')?.[0],
      ]),
    );
  const before = digestsOf(green);
  return [...digestsOf(red)].flatMap(([image, digest]) => {
    const old = before.get(image);
    return digest && old && digest !== old ? [{ what: `Digest of ${image}`, red: digest, green: old }] : [];
  });
}

/** All that the metadata alone shows. The heads of two pull requests have nothing to do with each other. */
export function changesBetweenJobs(red: JobMetadata, green: JobMetadata): Change[] {
  const commits = commitChanges(red, green);
  const isOfTwoPulls = ({ what }: Change) =>
    commits.some((other) => other.what === what.replace(/^Commit /, 'Pull request '));
  return [
    ...commits.filter((change) => !change.what.startsWith('Commit ') || !isOfTwoPulls(change)),
    ...podImageChanges(red, green),
    ...reportedChanges(red, green),
    ...configurationChanges(red, green),
  ];
}
