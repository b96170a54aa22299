// Why a run is not in its bucket. The bucket does not say, so each answer claims only what the ID and a listing show.
import { timeOfBuildId } from '../build-id';
import { currentBucketName, nativeUrl, type RunAddress } from './address';
import { ProwError } from './errors';
import type { Storage } from './storage';

const DAY_MS = 86_400_000;
const RETENTION_DAYS = new Map([
  ['kubernetes-ci-logs', 90],
  ['test-platform-results', 180],
]);
const USUAL_RETENTION_DAYS = 90;

/** Every ID that holds a time has had this many digits since May 2018. */
const ID_DIGITS = 19;
/** No counter gets this long, so an ID between the two lengths has lost digits. */
const LONGEST_COUNTER = 9;

/** The one run of the job whose ID begins with this one, as when a URL was cut short. */
async function completionOf(storage: Storage, run: RunAddress, signal: AbortSignal): Promise<string | undefined> {
  const query = { prefix: run.prefix, delimiter: '/' } as const;
  const page = await storage.listAll(run, query, signal).catch(() => signal.throwIfAborted());
  const names = [...(page?.prefixes ?? []), ...(page?.items ?? []).map(({ name }) => name)];
  const ids = names.flatMap((name) => /\d+(?=(\/|\.txt)$)/.exec(name)?.[0] ?? []);
  return ids.length === 1 ? ids[0] : undefined;
}

export async function explainAbsence(storage: Storage, given: RunAddress, now: number, signal: AbortSignal) {
  const run = { ...given, bucket: currentBucketName(given.bucket) };
  const { bucket, buildId, job } = run;
  const nothing = `Nothing is stored at ${nativeUrl(run)}.`;
  if (buildId.length > LONGEST_COUNTER && buildId.length !== ID_DIGITS) {
    const meant = await completionOf(storage, run, signal);
    const advice = meant ? `Did you mean ${meant}?` : 'Copy the URL again.';
    const message = `${nothing} Its build ID has ${buildId.length} digits, and Prow's have ${ID_DIGITS}. ${advice}`;
    return new ProwError('not-found', message);
  }
  const triggered = timeOfBuildId(buildId) ?? now;
  const days = Math.floor((now - triggered) / DAY_MS);
  const retention = RETENTION_DAYS.get(bucket);
  if (days < (retention ?? USUAL_RETENTION_DAYS)) {
    const advice = "Check the job's name and the build ID; a job that has only just been triggered has no files yet.";
    return new ProwError('not-found', `${nothing} ${advice}`);
  }
  const age = `it is from ${new Date(triggered).toISOString().slice(0, 10)}, ${days} days ago`;
  const cause = retention
    ? `Run ${buildId} has expired: ${age}, and ${bucket} deletes runs after ${retention} days.`
    : `${nothing} If the URL is right, the run has expired: ${age}.`;
  return new ProwError('expired', `${cause} Pick a newer run from the history of ${job}.`);
}
