import { basename } from 'node:path';
import { runName, type RunName } from '../run-name';
import { outcomeOf } from '../run/failures';
import { perRun } from '../run/run';

export const nameOfRun = perRun((run): RunName => {
  const { name, started, result, checkouts } = run.job;
  return runName({
    job: name,
    pull: checkouts.find(({ pull }) => pull !== undefined)?.pull,
    // A lone file has only the start of the run that it lies in.
    started: run.isLone ? undefined : started,
    result: result === 'aborted' ? result : outcomeOf(run).verdict,
    fallback: basename(run.root),
  });
});
