import { looksGenerated } from '../../formats/generated-names';
import { outcomeOf } from '../../run/failures';
import type { Run } from '../../run/run';

const MOST_NAMES = 50;

/** Globs for the files of the failed tests' clusters and namespaces, which a fetch should bring first. */
export function failedClusterGlobs(run: Run): string[] {
  const names = outcomeOf(run).failures.flatMap(({ test }) => test?.names ?? []);
  const own = [...new Set(names)].filter((name) => looksGenerated(name) && /^[\w.-]+$/.test(name));
  return own.slice(0, MOST_NAMES).map((name) => `**/*${name}*/**`);
}
