// Pairs files across runs, although cluster, Pod and machine names differ in each.
import { withoutVariables } from '../../formats/template';
import { whereaboutsOf } from '../../run/layout';
import { perRun, type Run } from '../../run/run';
import type { RunFile } from '../../run/run-file';
import { groupBy } from '../../group';

/** The program that wrote a log, the same in every run. */
export const writerOf = (name: string) => withoutVariables(whereaboutsOf(name).component);

/** A path without what is random in it. Replicas share a role. */
const roleOf = (name: string) => withoutVariables(name).replace(/\*(?:-\*)+/g, '*');

/** Those of one role are in the order in which they began. */
const filesByRole = perRun((run) => {
  const startOf = (file: RunFile) =>
    file.scan.structure.isDocument
      ? (file.scan.structure.dumps?.[0]?.created ?? 0)
      : (run.reader(file).span?.from ?? 0);
  const byRole = groupBy(run.files, ({ name }) => roleOf(name));
  for (const files of byRole.values()) files.sort((a, b) => startOf(a) - startOf(b));
  return byRole;
});

/** The file of `other` that plays the same part: one of the same role, or else the same program's nearest log. */
export function counterpartOf(run: Run, name: string, other: Run): RunFile | undefined {
  const role = roleOf(name);
  const rank =
    filesByRole(run)
      .get(role)
      ?.findIndex((file) => file.name === name) ?? 0;
  const alike = filesByRole(other).get(role);
  if (alike) return alike[Math.max(0, rank)] ?? alike.at(-1);
  const [writer, words] = [writerOf(name), new Set(role.split(/[/-]/))];
  const closeness = (each: string) => each.split(/[/-]/).reduce((sum, word) => sum + (words.has(word) ? 1 : -1), 0);
  const candidates = writersOf(other).get(writer) ?? [];
  return candidates.toSorted((a, b) => closeness(roleOf(b.name)) - closeness(roleOf(a.name)))[0];
}

export const writersOf = perRun((run) =>
  groupBy(
    run.files.filter(({ scan }) => scan.bytes > 0),
    ({ name }) => writerOf(name),
  ),
);
