// One spec for each test, however many attempts or processes printed it.
import type { Spec } from '../structure';
import { REPORT_LIMITS } from './limits';
import { packSteps, unpackSteps } from './steps';

// What the other processes report when the first one's `SynchronizedBeforeSuite` fails.
const ECHO = /^SynchronizedBeforeSuite (?:failed|skipped) on|^BeforeSuite on Node 1 failed/;

const tells = (spec: Spec) => spec.failures.some((failure) => !ECHO.test(failure.message));

function merged(attempts: readonly Spec[], first: Spec, status: Spec['status']): Spec {
  const main = attempts.find(tells) ?? first;
  const others = attempts.filter((attempt) => attempt !== main);
  if (others.length === 0) return { ...main, status };
  return {
    ...main,
    status,
    end: attempts.findLast((attempt) => attempt.end !== undefined)?.end,
    steps: packSteps(attempts.flatMap((attempt) => unpackSteps(attempt.steps))),
    failures: [main, ...others.filter(tells)].flatMap((attempt) => attempt.failures),
    names: [...new Set([main, ...others].flatMap((attempt) => attempt.names))].slice(0, REPORT_LIMITS.names),
    repeats: others.map(({ line, endLine }) => ({ line, endLine })),
  };
}

interface Retries {
  /** Attempts of one test have the same key. */
  keyOf(spec: Spec): string;
  /** Whether a pass under a failed test's key is a retry, and not another test of the same name. */
  isRetry(passed: Spec): boolean;
}

export function mergeAttempts(specs: readonly Spec[], retries: Retries): Spec[] {
  const groups = new Map<string, Spec[]>();
  for (const spec of specs) if (spec.status === 'failed' && spec.name !== '') groups.set(retries.keyOf(spec), []);
  if (groups.size === 0) return [...specs];
  const groupOf = new Map<Spec, Spec[]>();
  for (const spec of specs) {
    const isAttempt = spec.status === 'failed' || (spec.status === 'passed' && retries.isRetry(spec));
    const group = isAttempt ? groups.get(retries.keyOf(spec)) : undefined;
    group?.push(spec);
    if (group) groupOf.set(spec, group);
  }
  return specs.flatMap((spec) => {
    const group = groupOf.get(spec);
    if (!group) return [spec];
    if (spec !== group[0]) return [];
    const status = group.some((attempt) => attempt.status === 'passed') ? 'flaked' : 'failed';
    return [merged(group, spec, status)];
  });
}
