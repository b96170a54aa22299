import { basename } from 'node:path';
import { runName, type RunName } from '../run-name';
import { outcomeOf } from '../run/failures';
import { peekJob, type JobMetadata } from '../run/job';
import { perRun } from '../run/run';

const VERDICTS: Readonly<Record<string, string>> = { success: 'passed', failure: 'failed' };

function nameFrom(root: string, job: JobMetadata, verdict: string | undefined): RunName {
  return runName({
    job: job.name,
    pull: job.checkouts.find(({ pull }) => pull !== undefined)?.pull,
    started: job.started,
    result: job.result === 'aborted' ? job.result : verdict,
    fallback: basename(root),
  });
}

export const nameOfRun = perRun((run) =>
  // A lone file borrows its start time from the run around it, so that time is left out of its name.
  nameFrom(run.root, run.isLone ? { ...run.job, started: undefined } : run.job, outcomeOf(run).verdict),
);

/** The name of a run that has not been read, from Prow's metadata alone. */
export function nameOfFolder(root: string): RunName {
  const job = peekJob(root);
  return nameFrom(root, job, VERDICTS[job.result ?? ''] ?? job.result);
}
