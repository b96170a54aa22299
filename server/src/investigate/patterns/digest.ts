import { outcomeOf } from '../../run/failures';
import type { Run } from '../../run/run';
import { count } from '../../words';
import { whyOf } from '../why/diagnose';
import type { Diagnosis } from '../why/types';
import type { FailureDigest, RunDigest } from './types';
import type { RunResult } from '../run-source';

// A weaker suspect is whatever noise came nearest, and would scatter one failure over many patterns.
const LEAST_SCORE = 25;
const RIVAL_SHARE = 0.85;
// What a fetch leaves out on purpose says nothing about a failure.
const NOT_NEEDED = /^binary|^not fetched: (?:metrics|binary)/;

export function resultOf(run: Run): RunResult {
  const { verdict, failures } = outcomeOf(run);
  const hasFailedTest = failures.some(({ test }) => test?.status === 'failed');
  return run.job.result === 'aborted' && !hasFailedTest ? 'aborted' : verdict;
}

export function digestOf(run: Run): RunDigest {
  const { name: job, url, started } = run.job;
  const result = resultOf(run);
  const label = { name: run.name, job, url, started, result };
  if (result === 'passed' || result === 'aborted') return { ...label, failures: [] };
  const all = whyOf(run).diagnoses.map((diagnosis) => failureOf(run, diagnosis));
  // Where nothing says that the run failed, only a suspect makes a failure of it.
  const failures = result === 'failed' ? all : all.filter(({ suspect }) => suspect);
  const problem = failures.length > 0 ? unreadIn(run) : 'No test report or job result was found, and nothing suspect.';
  return { ...label, failures, problem };
}

function unreadIn({ skipped }: Run): string | undefined {
  const [first, ...rest] = skipped.filter(({ reason }) => !NOT_NEEDED.test(reason));
  return (
    first &&
    `Grouped without all of ${first.file} (${first.reason})${rest.length > 0 ? ` and ${count(rest.length, 'other file')}` : ''}.`
  );
}

function failureOf({ root }: Run, { failure, suspects }: Diagnosis): FailureDigest {
  const [leading] = suspects.filter(({ score }) => score >= LEAST_SCORE);
  const rivals = suspects.filter(({ score }) => leading && score >= RIVAL_SHARE * leading.score);
  return {
    test: failure.test?.name,
    message: { root, file: failure.file, line: failure.line, text: failure.message },
    suspect: leading && {
      root,
      file: leading.file,
      line: leading.line,
      text: leading.text,
      key: leading.key,
      title: leading.title,
      signature: leading.signature?.id,
    },
    rivals: rivals.map(({ key }) => key),
  };
}
