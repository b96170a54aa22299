import { posix } from 'node:path';
import prettyBytes from 'pretty-bytes';
import { count, findingsOf, groupBy, oneLine, whereaboutsOf, type Run, type RunFile } from '../../facade';
import { shortName, nameUnder } from './labels';
import { paged, type Node } from './node';

/** A file with the groups that it is shown under, outermost first, each as its icon and label. */
interface Filed {
  readonly file: RunFile;
  readonly groups: readonly (readonly [string, string])[];
  readonly label: string;
}

const LONGEST_FILE_NAME = 26;

function filed(file: RunFile): Filed {
  const { cluster, machine, namespace, pod, component } = whereaboutsOf(file.name);
  const [dump] = file.scan.structure.dumps ?? [];
  const base = posix.basename(file.name);
  const folder = posix.dirname(file.name);
  const isResource = dump !== undefined && folder !== '.' && /\.(?:ya?ml|json)$/.test(base);
  const groups: ([string, string] | false)[] = [cluster !== undefined && ['layers', cluster]];
  if (isResource)
    groups.push(['symbol-structure', 'Resources'], ['folder-opened', dump.kind || posix.basename(folder)]);
  else {
    groups.push(
      machine !== undefined && ['vm', nameUnder(cluster, machine)],
      namespace !== undefined && machine === undefined && ['symbol-namespace', namespace],
    );
    groups.push(pod !== undefined && ['package', pod]);
    if (!groups.some(Boolean) && folder !== '.' && folder !== 'artifacts')
      groups.push(['folder-opened', folder.replace(/^artifacts\//, '')]);
  }
  const label = isResource
    ? shortName(base.replace(/\.\w+$/, ''), LONGEST_FILE_NAME)
    : pod !== undefined && /^(?:\d+|current|previous)\.log/.test(base)
      ? `${component.split('/').at(-1) ?? ''} · ${base}`
      : base;
  return { file, groups: groups.filter((group) => group !== false), label };
}

function level(files: readonly Filed[], depth: number, problems: ReadonlyMap<string, unknown[]>): Node[] {
  const groups = groupBy(
    files.filter((each) => each.groups[depth]),
    (each) => each.groups[depth]?.join(' ') ?? '',
  );
  const leaves = files.filter((each) => !each.groups[depth]);
  const rows: (() => Node)[] = [...groups]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([key, inside]) => () => {
      const [icon = 'folder-opened', label = ''] = inside[0].groups[depth] ?? [];
      const found = inside.reduce((sum, { file }) => sum + (problems.get(file.name)?.length ?? 0), 0);
      return {
        key,
        label: oneLine(label),
        description: found > 0 ? count(found, 'finding') : undefined,
        icon: [icon],
        children: () => level(inside, depth + 1, problems),
      };
    });
  for (const { file, label } of leaves) {
    const found = problems.get(file.name)?.length;
    const description = [file.size === 0 ? 'empty' : prettyBytes(file.size), found && count(found, 'finding')]
      .filter(Boolean)
      .join(' · ');
    rows.push(() => ({
      key: file.name,
      label: oneLine(label),
      description,
      tooltip: oneLine(file.name, 400),
      icon: ['file'],
      place: { file: file.name, line: 1 },
    }));
  }
  return paged(rows, (row) => row());
}

export function fileNodes(run: Run): Node[] {
  const problems = () =>
    groupBy(
      findingsOf(run).filter((finding) => finding.level !== 'info'),
      ({ file }) => file,
    );
  return [
    {
      key: 'files',
      label: 'Files',
      description: String(run.files.length),
      icon: ['files'],
      children: () => level(run.files.map(filed), 0, problems()),
    },
  ];
}
