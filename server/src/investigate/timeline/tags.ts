import { clockTime, type Instant } from '../../run/clock/instant';
import { whereaboutsOf } from '../../run/layout';
import { perRun, type Run } from '../../run/run';
import { oneLine } from '../../words';
import { groupBy } from '../../group';
import { mergedLogsOf } from './logs';

const LONGEST_PART = 26;
export const DUMP_TAG = 'dump';

const asPart = (text: string) => oneLine(text, LONGEST_PART).replaceAll('│', '|');
const suffixOf = (name: string | undefined) =>
  name && name.length > 14 ? name.replace(/\..*/, '').replace(/^.*-(?=[^-]{5})/, '') : name;

/** The shortest names that tell a run's logs apart: `kubelet`, or `kubelet·xmgc2` where there are several. */
const tagsOf = perRun((run) => {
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
  for (const [component, files] of groupBy(names, componentTag)) {
    name(files, component, [
      (file) => suffixOf(whereaboutsOf(file).machine ?? whereaboutsOf(file).pod),
      (file) => suffixOf(whereaboutsOf(file).cluster),
    ]);
  }
  return tags;
});

function componentTag(file: string): string {
  const component = whereaboutsOf(file).component.replace(/(?<!^kube)-controller-manager\b|^clusterctl (?=move)/, '');
  // A sidecar's Pod is told by the suffix that follows.
  const short = component.length > LONGEST_PART ? component.replace(/.*\//, '') : component;
  return asPart(short) || 'log';
}

/** What stands for a file in a timeline's lines. */
export const tagOf = (run: Run, file: string) => tagsOf(run).get(file) ?? DUMP_TAG;

/** `HH:MM:SS.mmm TAG │ `, with `~` before an estimate. The bar is in the same column either way. */
export function prefixOf({ time, estimate }: Instant, tag: string, width: number): string {
  return `${`${estimate ? '~' : ''}${clockTime(time)} ${tag}`.padEnd(width + 14)} │ `;
}
