import { outcomeOf } from '../../run/failures';
import type { Run } from '../../run/run';
import { sameFailureKey } from '../../run/same-failure';
import { holdsResults } from '../../run/read-queue';
import { count } from '../../words';
import type { RunResult } from '../run-source';
import { causeKeyOf, whyOf } from '../why/diagnose';
import type { Diagnosis } from '../why/types';
import type { FailureDigest, RunDigest } from './types';

// What a fetch leaves out on purpose says nothing about a failure.
const NOT_NEEDED = /^binary|^not fetched: (?:metrics|binary)/;

/** Whether a fetch failed to bring a file that tells how the run ended. */
function lacksEssentials({ unfetched, job }: Run): boolean {
  const isEssential = (file: string) =>
    file === 'finished.json' || file === 'build-log.txt' || (holdsResults(file) && file.endsWith('.xml'));
  return job.origin?.listed === false || unfetched.some(({ file }) => isEssential(file));
}

export function resultOf(run: Run): RunResult {
  const { verdict, failures } = outcomeOf(run);
  const hasFailedTest = failures.some(({ test }) => test?.status === 'failed');
  // Passing tests do not show that the job passed.
  if (verdict === 'passed' && run.job.result === undefined && lacksEssentials(run)) return 'unknown';
  return run.job.result === 'aborted' && !hasFailedTest ? 'aborted' : verdict;
}

export function digestOf(run: Run, location: string): RunDigest {
  const { name: job, url, started, checkouts } = run.job;
  const result = resultOf(run);
  const label = { name: run.name, job, pull: checkouts[0]?.pull, url, location, root: run.root, started, result };
  if (result === 'passed' || result === 'aborted') return { ...label, failures: [], isIncomplete: false };
  const all = whyOf(run).diagnoses.map((diagnosis) => failureOf(run, diagnosis));
  // Where nothing says that the run failed, only a suspect makes a failure of it.
  const failures = result === 'failed' ? all : all.filter(({ suspect }) => suspect);
  const unread = unreadIn(run);
  const problem =
    failures.length > 0
      ? unread && `Grouped without all of ${unread}.`
      : lacksEssentials(run) && unread
        ? `Its result is not known without ${unread}.`
        : 'No test report or job result was found, and nothing suspect.';
  return { ...label, failures, problem, isIncomplete: failures.length === 0 || lacksEssentials(run) };
}

function unreadIn({ skipped }: Run): string | undefined {
  const [first, ...rest] = skipped.filter(({ reason }) => !NOT_NEEDED.test(reason));
  return first && `${first.file} (${first.reason})${rest.length > 0 ? ` and ${count(rest.length, 'other file')}` : ''}`;
}

function failureOf({ root }: Run, diagnosis: Diagnosis): FailureDigest {
  const { failure, suspects } = diagnosis;
  const [leading] = suspects;
  const [lineKey, causeKey] = [sameFailureKey(failure), causeKeyOf(diagnosis)];
  return {
    test: failure.test?.name,
    isBlocking: failure.isBlocking,
    message: { root, file: failure.file, line: failure.line, text: failure.message },
    suspect: leading && {
      root,
      file: leading.file,
      line: leading.line,
      text: leading.text,
      title: leading.title,
      signature: leading.signature?.id,
      confidence: leading.confidence,
    },
    lineKey,
    causeKey: causeKey === lineKey ? undefined : causeKey,
  };
}
