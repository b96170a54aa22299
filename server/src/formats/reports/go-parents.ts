import { append } from '../../group';
import type { Spec, TestFailure } from '../structure';
import { CRASH, gradeOf, isVague } from './error-words';

/** A Go subtest's parents, the nearest first. Such a name has no spaces, which tells it from a spec called `reads a/b`. */
function ancestorsOf(name: string): string[] {
  if (!/^[^\s/.]+\/\S+$/.test(name)) return [];
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index)).reverse();
}

export const isCleanUpSubtest = (name: string) => /^\S+\/(?:tear_?down|clean_?up)(?:\/\S*)?$/i.test(name);

const saysNothing = (failure: TestFailure | undefined) => !failure || isVague(failure.message);

/**
 * The names of those of the `failed` tests that failed only because a subtest did. One with an error of its own, whose
 * only failed subtest is its clean-up, failed first.
 */
export function mereParentsAmong(failed: readonly Spec[]): Set<string> {
  const subtests = new Map<string, string[]>();
  for (const { name } of failed) for (const parent of ancestorsOf(name)) append(subtests, parent, name);
  const failedFirst = ({ name, failures: [failure] }: Spec) =>
    !saysNothing(failure) &&
    gradeOf(failure?.detail ?? '') !== undefined &&
    subtests.get(name)?.every(isCleanUpSubtest);
  return new Set(failed.filter((spec) => subtests.has(spec.name) && !failedFirst(spec)).map(({ name }) => name));
}

/**
 * `go test` reports a failed subtest's parents as failed too. They are no further failures, but the subtest's panic,
 * or what it reported through its parent's `t`, is printed under their names.
 */
export function withoutFailedParents(specs: readonly Spec[]): Spec[] {
  const failed = specs.filter(({ status }) => status === 'failed' || status === 'flaked');
  const parentNames = mereParentsAmong(failed);
  const parents = new Map(failed.filter(({ name }) => parentNames.has(name)).map((spec) => [spec.name, spec]));
  const leaves = new Set(failed.filter(({ name }) => !parents.has(name)));
  // A panic ends the process, so it is that of the subtest which failed last.
  const lastUnder = new Map([...leaves].flatMap((leaf) => ancestorsOf(leaf.name).map((name) => [name, leaf] as const)));
  const running = new Set(specs.flatMap(({ name, status }) => (status === 'unfinished' ? ancestorsOf(name) : [])));
  return specs.flatMap((spec) => {
    if (spec.status === 'unfinished' && running.has(spec.name)) return [];
    if (!leaves.has(spec)) return spec.failures.length > 0 && parents.has(spec.name) ? [] : [spec];
    const told = ancestorsOf(spec.name).flatMap((name) => {
      const failure = parents.get(name)?.failures[0];
      if (!failure || saysNothing(failure)) return [];
      if (CRASH.test(failure.message)) return lastUnder.get(name) === spec ? [failure] : [];
      const [own] = spec.failures;
      return !own || own.isUnprinted || (saysNothing(own) && gradeOf(failure.message)) ? [failure] : [];
    });
    const failure = told.find(({ message }) => CRASH.test(message)) ?? told[0];
    if (!failure) return [spec];
    const range = { line: Math.min(spec.line, failure.line), endLine: Math.max(spec.endLine, failure.endLine) };
    return [{ ...spec, ...range, failures: [failure] }];
  });
}
