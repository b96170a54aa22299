import { posix } from 'node:path';
import { looksGenerated } from '../../formats/generated-names';
import type { Source } from '../../protocol/answer';
import { whereaboutsOf } from '../../run/layout';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { oneLine } from '../../words';
import { objectsOf } from '../../run/objects/object-index';

const LONGEST_LABEL = 64;

/** A place, named for the object whose dump it is in, or else for the program that wrote it and where that ran. */
export function sourceOf(run: Run, { file, line }: Place): Source {
  const object = objectsOf(run).at({ file, line });
  const label = object ? `${object.kind} ${object.name}` : labelOfFile(file);
  return { file, line, label: oneLine(label, LONGEST_LABEL) };
}

function labelOfFile(file: string): string {
  if (!/\.(?:log|txt)(?:\.gz)?$/.test(file)) return posix.basename(file);
  const { component, machine, pod, cluster } = whereaboutsOf(file);
  const name = (machine ?? pod)?.split('.')[0];
  // The machines of a cluster differ only in their generated suffix, where they have one.
  const instance = name !== undefined && looksGenerated(name) ? name.split('-').at(-1) : (name ?? cluster);
  return [component, instance].filter(Boolean).join(' · ');
}
