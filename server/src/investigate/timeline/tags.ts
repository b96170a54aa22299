import { posix } from 'node:path';
import { clockTime, type Instant } from '../../run/clock/instant';
import { whereaboutsOf } from '../../run/layout';
import { perRun, type Run } from '../../run/run';
import { oneLine } from '../../words';
import { groupBy } from '../../group';
import { mergedLogsOf } from './logs';

const LONGEST_PART = 26;
const LONGEST_WHOLE_NAME = 14;
export const DUMP_TAG = 'dump';

const asPart = (text: string) => oneLine(text, LONGEST_PART).replaceAll('│', '|');

/** The end of a long name, which is where machines and Pods differ: `xmgc2`, `worker2`, `control-plane`. */
function suffixOf(name: string | undefined): string | undefined {
  if (name === undefined || name.length <= LONGEST_WHOLE_NAME) return name;
  const host = name.replace(/\..*/, '');
  return /control-plane\d*$/.exec(host)?.[0] ?? host.replace(/^.*-(?=[^-]{5})/, '');
}

/** `self-hosted` for `self-hosted-r2dfaa`, or `r2dfaa` if another cluster begins alike. Empty if there is one cluster. */
const clusterTagsOf = perRun((run) => {
  const clusters = new Set(mergedLogsOf(run).flatMap(({ file }) => whereaboutsOf(file.name).cluster ?? []));
  const tags = new Map<string | undefined, string>();
  if (clusters.size < 2) return tags;
  const stemOf = (cluster: string) => (cluster.length > LONGEST_WHOLE_NAME ? cluster.replace(/-[^-]+$/, '') : cluster);
  for (const [stem, alike] of groupBy([...clusters], stemOf)) {
    const isTelling = alike.length === 1 && stem.length <= LONGEST_WHOLE_NAME;
    for (const cluster of alike) tags.set(cluster, isTelling ? stem : (suffixOf(cluster) ?? cluster));
  }
  for (const same of groupBy([...tags], ([, tag]) => tag).values())
    if (same.length > 1) for (const [cluster = ''] of same) tags.set(cluster, cluster);
  return tags;
});

/** A static Pod is named for its machine, and any other by its own suffix. */
function instanceOf(file: string): string | undefined {
  const { machine, pod } = whereaboutsOf(file);
  return suffixOf(machine !== undefined && pod?.endsWith(machine) !== false ? machine : pod);
}

/** The shortest names that tell a cluster's logs apart: `kubelet`, or `kubelet·xmgc2` where there are several. */
const localTagsOf = perRun((run) => {
  const tags = new Map<string, string>();
  const name = (files: string[], tag: string, ways: ((file: string) => string | undefined)[]): void => {
    const [way, ...later] = ways;
    if (!way || files.length === 1) {
      files.forEach((file, index) => tags.set(file, files.length === 1 ? tag : `${tag}·${index + 1}`));
      return;
    }
    const groups = groupBy(files, (file) => asPart(way(file) ?? ''));
    for (const [part, group] of groups) name(group, groups.size > 1 && part ? `${tag}·${part}` : tag, later);
  };
  const names = mergedLogsOf(run).map(({ file }) => file.name);
  for (const ofCluster of groupBy(names, (file) => whereaboutsOf(file).cluster).values())
    for (const [component, files] of groupBy(ofCluster, componentTag)) name(files, component, [instanceOf, copyOf]);
  return tags;
});

/** Tells a Pod's log as its node stored it from the one that the test streamed. */
function copyOf(file: string): string | undefined {
  const { machine, pod } = whereaboutsOf(file);
  return machine !== undefined && pod !== undefined ? 'node' : undefined;
}

function componentTag(file: string): string {
  const component = whereaboutsOf(file).component.replace(/(?<!^kube)-controller-manager\b|^clusterctl (?=move)/, '');
  // A sidecar's Pod is told by the suffix that follows.
  const short = component.length > LONGEST_PART ? component.replace(/.*\//, '') : component;
  return asPart(short) || 'log';
}

/** What stands for a file among those of its own cluster. */
export const localTagOf = (run: Run, file: string) => localTagsOf(run).get(file) ?? DUMP_TAG;

const tagsOf = perRun((run) => {
  const withCluster = (file: string, tag: string) => {
    const cluster = clusterTagsOf(run).get(whereaboutsOf(file).cluster);
    return cluster === undefined ? tag : `${asPart(cluster)}/${tag}`;
  };
  return new Map([...localTagsOf(run)].map(([file, tag]) => [file, withCluster(file, tag)]));
});

/** What stands for a file in a timeline's lines: `self-hosted/kubelet·xmgc2`, or no cluster if the run has only one. */
export const tagOf = (run: Run, file: string) => tagsOf(run).get(file) ?? DUMP_TAG;

/** A file's name where there is little room: `kubelet·xmgc2 · self-hosted`, or `Machine/xmgc2` for what is no log. */
export function shortLabelOf(run: Run, file: string): string {
  const tag = localTagsOf(run).get(file);
  const { cluster, component } = whereaboutsOf(file);
  const kind = run.file(file)?.scan.structure.dumps?.length ? posix.basename(posix.dirname(file)) : undefined;
  const name = tag ?? (kind ? `${kind}/${suffixOf(component) ?? ''}` : posix.basename(file));
  return oneLine([name, clusterTagsOf(run).get(cluster)].filter(Boolean).join(' · '));
}

/** `HH:MM:SS.mmm TAG │ `, with `~` before an estimate. The bar is in the same column either way. */
export function prefixOf({ time, estimate }: Instant, tag: string, width: number): string {
  return `${`${estimate ? '~' : ''}${clockTime(time)} ${tag}`.padEnd(width + 14)} │ `;
}
