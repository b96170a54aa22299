import { isCleanUpSubtest } from '../formats/reports/go-parents';
import { specKey, suiteNodeOf } from '../formats/reports/spec-name';
import type { Phase, Spec } from '../formats/structure';
import { append } from '../group';
import { hull, type Interval } from './clock/instant';
import type { FileRange } from './job-logs';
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
  /** It is a case of a harness's report, and so a step of the job. */
  readonly isStep: boolean;
}

type Prints = [PrintedTest, ...PrintedTest[]];

// Keeps a report with thousands of tests of one name from costing their square.
const MOST_NAMESAKES = 50;
const STATUS_BY_WEIGHT = ['flaked', 'failed', 'passed', 'unfinished'] as const;

export const testsOf = perRun((run): Test[] => {
  const rank = ({ name, scan }: RunFile) => (scan.structure.isDocument ? 2 : name.endsWith('build-log.txt') ? 0 : 1);
  const files = run.files.filter(({ scan }) => scan.structure.report).sort((a, b) => rank(a) - rank(b));
  const tests: Prints[] = [];
  const byKey = new Map<string, Prints[]>();
  const keyOf = keysFor(files);
  for (const file of files) {
    // Where a report has several tests of one name, it is the failed one that must find its other prints.
    const specs = file.scan.structure.report?.specs.toSorted((a, b) => b.failures.length - a.failures.length);
    for (const spec of specs ?? []) {
      const print = { file, spec };
      const known = spec.name === '' ? sameFailure(tests, print) : sameTest(byKey.get(keyOf(spec.name)) ?? [], print);
      if (known) known.push(print);
      else {
        const prints: Prints = [print];
        tests.push(prints);
        append(byKey, keyOf(spec.name), prints);
      }
    }
  }
  return tests.map((prints) => merge(run, prints));
});

/** The tests with a status, without the harness's steps. */
export const testsWith = (run: Run, status: Test['status']) =>
  testsOf(run).filter((test) => test.status === status && !test.isStep);

export const outputOfTest = ({ prints }: Test): FileRange[] =>
  prints.flatMap(({ file, spec }) =>
    [spec, ...(spec.repeats ?? [])].map(({ line, endLine }) => ({ file: file.name, line, endLine })),
  );

/** A suite's set-up and tear-down are reported as tests, and so is a Go test's `Teardown` subtest. */
export function phaseOfTest({ name }: Test): Phase {
  const node = suiteNodeOf(name);
  if (node !== undefined) return node.includes('Before') ? 'set-up' : 'clean-up';
  return isCleanUpSubtest(name) ? 'clean-up' : 'test';
}

/**
 * Finds which of the tests of one name a report's entry is about. If two reports of one format disagree on its result,
 * they are from two suites, and the tests are not the same.
 */
function sameTest(named: readonly Prints[], { file, spec }: PrintedTest): Prints | undefined {
  const { isDocument, report } = file.scan.structure;
  const contradicts = (other: PrintedTest) => {
    // A report lists a test once, so a second with that name is another test.
    if (other.file === file) return true;
    const isSameKind = other.file.scan.structure.report?.kind === report?.kind;
    if (!isSameKind || suiteNodeOf(spec.name) !== undefined) return false;
    if (spec.status === 'unfinished' || other.spec.status === 'unfinished') return false;
    return (
      spec.status !== other.spec.status ||
      (isDocument === true && spec.failures[0]?.message !== other.spec.failures[0]?.message)
    );
  };
  const possible = named.slice(-MOST_NAMESAKES).filter((prints) => !prints.some(contradicts));
  const hasFailed = (each: Spec) => each.failures.length > 0;
  return possible.find(([first]) => hasFailed(first.spec) === hasFailed(spec)) ?? possible[0];
}

/**
 * Gives the key by which a test is matched across reports. Labels such as `[Serial]` are left out, since not every
 * report prints them, unless one report has two tests that differ only in their labels.
 */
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
function sameFailure(tests: readonly Prints[], { file, spec }: PrintedTest): Prints | undefined {
  const stamp = spec.failures[0]?.stamp;
  if (stamp === undefined) return undefined;
  return tests.find(
    (prints) => prints.at(-1)?.file !== file && prints.some((print) => print.spec.failures[0]?.stamp === stamp),
  );
}

function merge(run: Run, prints: Prints): Test {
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
    isStep:
      first.file.scan.structure.report?.isHarness === true ||
      /(?:^|\/)junit_(?:runner|operator)\.xml$/.test(first.file.name),
  };
}
