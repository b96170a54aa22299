// What a history keeps of each run: its metadata, and how each test did.
import { specKey } from '../../formats/reports/spec-name';
import { groupBy } from '../../group';
import type { TestResult } from '../../protocol/history';
import { outcomeOf } from '../../run/failures';
import type { JobMetadata } from '../../run/job';
import type { Run } from '../../run/run';
import { holdsResults } from '../../run/read-queue';
import { testsOf, type Test } from '../../run/tests';
import type { RemoteRun } from '../run-source';
import { trackerOf, type Tracker } from './issue-search';
import type { Entry } from './types';

export interface RunResults {
  readonly run: RemoteRun;
  readonly metadata: JobMetadata | undefined;
  readonly tracker: Tracker;
  /** By `specKey`, since reports differ in the labels that they add to a name. */
  readonly tests: ReadonlyMap<string, readonly { readonly name: string; readonly result: TestResult }[]>;
  /** What failed, the most telling first, and then what flaked. `test` is absent where the job itself failed. */
  readonly failures: readonly { readonly test: string | undefined; readonly message: string }[];
  /** Why tests may be missing from `tests`. */
  readonly problem: string | undefined;
}

export function withoutResults(run: RemoteRun, problem?: string): RunResults {
  return { run, metadata: undefined, tracker: trackerOf(undefined), tests: new Map(), failures: [], problem };
}

/** A run as its own files tell of it, where no listing does. */
export function remoteRunOf({ job, name, unfetched }: Run, url: string): RemoteRun {
  const inUrl = /\/pr-logs\/pull\/(?:[^/]+\/)?(\d+|batch)\/[^/]+\/\d+\/?$/.exec(url)?.[1];
  const pull = inUrl === undefined ? job.checkouts[0]?.pull : Number(inUrl) || undefined;
  const facts = { url, job: job.name ?? '', buildId: name, pull, startedAt: job.started };
  if (job.result !== undefined) {
    return { ...facts, result: job.result === 'success' ? 'passed' : job.result === 'aborted' ? 'aborted' : 'failed' };
  }
  const lost = unfetched.find(({ file }) => file === 'finished.json');
  const problem = lost ? `finished.json: ${lost.reason}` : 'No finished.json gives its result.';
  return { ...facts, result: 'unknown', problem, isUnread: true };
}

/** When a job is aborted, Ginkgo fails the specs that were running. That says nothing about them. */
function resultOfTest({ status, prints }: Test, run: RemoteRun): TestResult {
  const isInterrupted = prints.some(({ spec }) => /\binterrupt/i.test(spec.failures[0]?.message ?? ''));
  if (run.result === 'aborted' && (status === 'unfinished' || isInterrupted)) return 'aborted';
  return status === 'unfinished' ? 'unknown' : status;
}

export function resultsOf(opened: Run, listed: RemoteRun): RunResults {
  // The listing may have failed to read a finished.json that has come since.
  const run = listed.isUnread && opened.job.result ? remoteRunOf(opened, opened.job.url ?? listed.url) : listed;
  const tests = testsOf(opened).map((test) => ({ name: test.name, result: resultOfTest(test, run) }));
  const { failures, flakes } = outcomeOf(opened);
  const unread = opened.skipped.find(({ file }) => file === '.' || (holdsResults(file) && file.endsWith('.xml')));
  return {
    run,
    metadata: opened.job,
    tracker: trackerOf(opened),
    tests: groupBy(tests, ({ name }) => specKey(name)),
    failures: [...failures, ...flakes]
      .filter(({ test, isWholeRun }) => !isWholeRun && (!test || resultOfTest(test, run) !== 'aborted'))
      .map(({ test, message }) => ({
        // A test that the job's timeout cut off is in no JUnit file, so it is the job that has a history.
        test: test?.name && test.status !== 'unfinished' ? test.name : undefined,
        message,
      })),
    problem: unread && (unread.file === '.' ? unread.reason : `${unread.file}: ${unread.reason}`),
  };
}

const WORST_FIRST: readonly TestResult[] = ['failed', 'flaked', 'aborted', 'unknown', 'passed'];

/** How a test did in a run. Without a name, how the job did. */
export function entryOf({ run, metadata, tests, problem }: RunResults, test: string | undefined): Entry {
  const entry = { run, commit: metadata?.checkouts[0]?.commit };
  if (test === undefined) return { ...entry, result: run.result, problem: run.problem };
  const alike = tests.get(specKey(test)) ?? [];
  const exact = alike.filter(({ name }) => name === test);
  // Several that differ only in their labels are different tests, and none of them is this one.
  const found = exact.length > 0 || alike.length > 1 ? exact : alike;
  const result = WORST_FIRST.find((worst) => found.some((each) => each.result === worst));
  if (result) return { ...entry, result, problem: result === 'unknown' ? 'Its report ends in this test.' : undefined };
  if (run.result === 'running' || run.result === 'aborted') return { ...entry, result: run.result };
  const doubt = problem ?? (tests.size === 0 ? run.problem : undefined);
  return doubt === undefined ? { ...entry, result: 'absent' } : { ...entry, result: 'unknown', problem: doubt };
}
