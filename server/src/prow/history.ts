// The one reader of a job's history.
import { readdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buildIdAt, timeOfBuildId } from '../build-id';
import { currentBucketName, jobOf, nativeUrl, type JobAddress, type RunAddress } from './address';
import type { Cache } from './cache';
import { ProwError } from './errors';
import type { FetchContext } from './fetch';
import { essentialsOnly } from './plan';
import { DAY_MS, underEitherName } from './resolve';
import { finishedCopyOf, summarise, summariseCopy, type RunSummary } from './run-summary';
import type { Storage } from './storage';
import { jobsOfTab } from './testgrid';
import type { JobUrl, RunUrl, TestgridUrl } from './url';

export interface Listing {
  /** Newest first. */
  runs: RunSummary[];
  /** Says that the bucket is out of reach, and that these are only the runs in the cache. */
  warning?: string | undefined;
}

interface HistoryQuery {
  limit: number;
  /** Only runs older than this build ID. */
  before?: string | undefined;
}

/** Listings only ascend, and a busy job has tens of pages; so look at the last days first. */
const WINDOWS_MS = [4 * DAY_MS, 30 * DAY_MS, Infinity];

/** The newest first, without those that the query leaves out. */
function runsWithIds(job: JobAddress, ids: Iterable<string>, { before }: HistoryQuery): RunAddress[] {
  return [...new Set(ids)]
    .filter((id) => before === undefined || BigInt(id) < BigInt(before))
    .sort((a, b) => Number(BigInt(b) - BigInt(a)))
    .map((buildId) => ({ ...job, prefix: `${job.prefix}/${buildId}`, buildId }));
}

async function runsInBucket(
  storage: Storage,
  job: JobAddress,
  query: HistoryQuery & { now: number; onPage: () => void },
  signal: AbortSignal,
): Promise<RunAddress[] | undefined> {
  const { limit, before, now, onPage } = query;
  const prefix = `${job.prefix}/`;
  const end = before === undefined ? now : timeOfBuildId(before);
  let runs: RunAddress[] = [];
  for (const window of end === undefined ? [Infinity] : WINDOWS_MS) {
    const oldest = window === Infinity ? '0' : buildIdAt((end ?? 0) - window);
    const bounds = window < Infinity && { startOffset: prefix + oldest, ...(before && { endOffset: prefix + before }) };
    const names: string[] = [];
    for await (const { items, prefixes } of storage.list(job, { prefix, delimiter: '/', ...bounds }, signal)) {
      onPage();
      names.push(...prefixes, ...items.map(({ name }) => name));
    }
    const ids = names.flatMap((name) => /^\d{1,20}(?=\/$|\.txt$)/.exec(name.slice(prefix.length)) ?? []);
    // The bucket compares names as text, in which "99" comes after "100", so the IDs are compared again as numbers.
    runs = runsWithIds(job, ids, query).filter(({ buildId }) => BigInt(buildId) >= BigInt(oldest));
    if (runs.length >= limit) break;
  }
  return runs.length > 0 ? runs.slice(0, limit) : undefined;
}

/** The runs of a job that have a folder in the cache. */
async function runsInCache(cache: Cache, job: JobAddress, query: HistoryQuery): Promise<RunAddress[]> {
  const names = await readdir(dirname(cache.folderOf({ ...job, buildId: '0' }))).catch(() => []);
  const ids = names.flatMap((name) => /^\d{1,20}/.exec(name) ?? []);
  return runsWithIds(job, ids, query);
}

async function summariseOffline({ cache, now }: FetchContext, run: RunAddress): Promise<RunSummary[]> {
  const copy = finishedCopyOf(cache, run);
  const summary = copy && (await summariseCopy(copy, run.deck, now()));
  if (!copy || !summary) return [];
  const hasLogs = copy.manifest.unfetched.every((file) => essentialsOnly(file) === undefined);
  return [{ ...summary, copy: { folder: copy.folder, hasLogs } }];
}

/** With the bucket out of reach, the cache answers. It does so early, and not after every retry. */
async function listJob(
  context: FetchContext,
  job: JobAddress,
  query: HistoryQuery,
  signal: AbortSignal,
): Promise<Listing> {
  const cached = await runsInCache(context.cache, job, query);
  const late = new AbortController();
  const giveUp = () => late.abort(new ProwError('network', 'The bucket did not answer in time.'));
  const hasCopy = cached.some((run) => finishedCopyOf(context.cache, run));
  const patience = hasCopy ? setTimeout(giveUp, context.patienceMs) : undefined;
  const onPage = () => clearTimeout(patience);
  try {
    const listed = await underEitherName(context.storage, job, (from, at) =>
      runsInBucket(from, at, { ...query, now: context.now(), onPage }, AbortSignal.any([signal, late.signal])),
    );
    return { runs: await Promise.all((listed ?? []).map((run) => summarise(context, run, signal))) };
  } catch (error) {
    if (!(error instanceof ProwError) || !hasCopy) throw error;
    const runs = await Promise.all(cached.map((run) => summariseOffline(context, run)));
    const warning = `The runs of ${job.job} could not be listed, so only those in the cache were read. ${error.message}`;
    return { runs: runs.flat(), warning };
  } finally {
    clearTimeout(patience);
  }
}

/** The latest runs of a job or a Testgrid tab, where none is an error; or the runs before a run. */
export async function listRuns(
  context: FetchContext,
  url: JobUrl | TestgridUrl | RunUrl,
  limit: number,
  signal: AbortSignal,
): Promise<Listing> {
  const jobs =
    url.kind === 'testgrid'
      ? await jobsOfTab(context.storage.http, url, signal)
      : [url.kind === 'job' ? url.job : jobOf(url.run)];
  const before = url.kind === 'run' ? url.run.buildId : url.kind === 'job' ? url.before : undefined;
  const listings = await Promise.all(jobs.map((job) => listJob(context, job, { limit, before }, signal)));
  const runs = listings.flatMap((listing) => listing.runs);
  if (jobs.length > 1) runs.sort((a, b) => (b.startedAt ?? 0) - (a.startedAt ?? 0));
  const warning = listings.find((listing) => listing.warning)?.warning;
  if (runs.length > 0 || url.kind === 'run') return { runs: runs.slice(0, limit), warning };
  const places = jobs.map((job) => nativeUrl({ ...job, bucket: currentBucketName(job.bucket) })).join(' or ');
  throw new ProwError(
    'not-found',
    `There are no ${before ? `runs before ${before}` : 'runs'} at ${places}. Check the job's name; the runs of a job that was renamed or retired expire.`,
  );
}
