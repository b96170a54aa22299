import { specKey } from '../formats/reports/spec-name';
import type { Spec } from '../formats/structure';
import { append } from '../group';
import { hull, type Interval } from './clock/instant';
import { perRun, type Run } from './run';
import type { RunFile } from './run-file';

/** One report's account of a test. */
export interface PrintedTest {
  readonly file: RunFile;
  readonly spec: Spec;
}

/** A test, however many reports tell of it. */
export interface Test {
  readonly name: string;
  readonly status: Spec['status'];
  /** Text logs come first, since people read those. */
  readonly prints: readonly [PrintedTest, ...PrintedTest[]];
  readonly names: readonly string[];
  readonly period: Interval | undefined;
}

const STATUS_BY_WEIGHT = ['flaked', 'failed', 'passed', 'unfinished'] as const;

export const testsOf = perRun((run): Test[] => {
  const rank = ({ name, scan }: RunFile) => (scan.structure.isDocument ? 2 : name.endsWith('build-log.txt') ? 0 : 1);
  const files = run.files.filter(({ scan }) => scan.structure.report).sort((a, b) => rank(a) - rank(b));
  const byKey = new Map<unknown, [PrintedTest, ...PrintedTest[]]>();
  const keyOf = keysFor(files);
  for (const file of files) {
    // Where a report has several tests of one name, it is the failed one that must find its other prints.
    const specs = file.scan.structure.report?.specs.toSorted((a, b) => b.failures.length - a.failures.length);
    for (const spec of specs ?? []) {
      let key: unknown = spec.name === '' ? (sameFailure(byKey, spec) ?? spec) : keyOf(spec.name);
      // A report lists a test once, so a second with that name is another test.
      if (byKey.get(key)?.at(-1)?.file === file) key = spec;
      append(byKey, key, { file, spec });
    }
  }
  return [...byKey.values()].map((prints) => merge(run, prints));
});

/** Reports differ in the labels that they add to a name, so labels count only where one report needs them. */
function keysFor(files: readonly RunFile[]): (name: string) => string {
  const ambiguous = new Set<string>();
  const keys = new Map<string, string>();
  for (const { scan } of files) {
    const names = new Map<string, string>();
    for (const { name } of scan.structure.report?.specs ?? []) {
      const key = keys.get(name) ?? specKey(name);
      if ((names.get(key) ?? name) !== name) ambiguous.add(key);
      names.set(key, name);
      keys.set(name, key);
    }
  }
  return (name) => (ambiguous.has(keys.get(name) ?? '') ? name : (keys.get(name) ?? name));
}

/** A failure that is printed without its test's name still carries the moment that it happened. */
function sameFailure(byKey: ReadonlyMap<unknown, readonly PrintedTest[]>, spec: Spec): unknown {
  const stamp = spec.failures[0]?.stamp;
  if (stamp === undefined) return undefined;
  return [...byKey].find(([, prints]) => prints.some((print) => print.spec.failures[0]?.stamp === stamp))?.[0];
}

function merge(run: Run, prints: [PrintedTest, ...PrintedTest[]]): Test {
  const status = STATUS_BY_WEIGHT.find((each) => prints.some(({ spec }) => spec.status === each)) ?? 'unfinished';
  // A suite's set-up is printed by every process, and only those that failed tell of the failure.
  const telling = status === 'failed' ? prints.filter(({ spec }) => spec.status !== 'passed') : prints;
  const times = telling.flatMap(({ file, spec }) =>
    [spec.start, spec.end].flatMap((stamp) => run.clock.of(file).instantOf(stamp)?.time ?? []),
  );
  const [first = prints[0], ...rest] = telling;
  return {
    name: first.spec.name,
    status,
    prints: [first, ...rest],
    names: [...new Set(telling.flatMap(({ spec }) => spec.names))],
    period: hull(times),
  };
}
