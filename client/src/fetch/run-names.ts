import { runName, type RunName } from '../../../server/src/protocol';
import {
  pullOf,
  summariseCopy,
  timeOfBuildId,
  type CachedRun,
  type RunAddress,
  type RunSummary,
} from '../../../server/src/prow/index';

/** Before a run is fetched, its address gives all but its result. */
export function nameOfAddress(run: RunAddress, summary?: RunSummary): RunName {
  const started = summary?.startedAt ?? timeOfBuildId(run.buildId);
  return runName({ job: run.job, pull: pullOf(run), started, result: summary?.result, fallback: run.buildId });
}

export async function nameOfCopy({ folder, job, buildId, manifest }: Omit<CachedRun, 'bytes'>): Promise<RunName> {
  if (!manifest) return runName({ job, fallback: buildId });
  return nameOfAddress(manifest, await summariseCopy({ folder, manifest }, undefined, Date.now()));
}
