import type { Spec, TestFailure } from '../structure';
import { CRASH, isVague } from './error-words';

/** A Go subtest's parents, the nearest first. Such a name has no spaces, which tells it from a spec called `reads a/b`. */
export function ancestorsOf(name: string): string[] {
  if (!/^[^\s/.]+\/\S+$/.test(name)) return [];
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index)).reverse();
}

const saysNothing = (failure: TestFailure | undefined) => !failure || isVague(failure.message);

/**
 * `go test` reports a failed subtest's parents as failed too. They are no further failures, but the subtest's panic,
 * or what it reported through its parent's `t`, is printed under their names.
 */
export function withoutFailedParents(specs: readonly Spec[]): Spec[] {
  const failed = specs.filter(({ status }) => status === 'failed' || status === 'flaked');
  const parentNames = new Set(failed.flatMap(({ name }) => ancestorsOf(name)));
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
      return (CRASH.test(failure.message) ? lastUnder.get(name) === spec : saysNothing(spec.failures[0]))
        ? [failure]
        : [];
    });
    const failure = told.find(({ message }) => CRASH.test(message)) ?? told[0];
    if (!failure) return [spec];
    const range = { line: Math.min(spec.line, failure.line), endLine: Math.max(spec.endLine, failure.endLine) };
    return [{ ...spec, ...range, failures: [failure] }];
  });
}
