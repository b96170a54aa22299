import { basename, resolve } from 'node:path';
import pLimit from 'p-limit';
import { findRuns } from '../../run/discover';
import { UserError } from '../../run/errors';
import type { Run } from '../../run/run';
import { groupBy } from '../../group';
import type { Prowlog } from '../prowlog';
import { isUrl, type RemoteRun } from '../run-source';
import { digestOf, resultOf } from './digest';
import { patternsAmong } from './group';
import type { Patterns, RunDigest } from './types';

export const USUAL_RUN_COUNT = 20;
// Enough to keep the network busy while others are scanned, and few enough to hold in memory.
const RUNS_AT_ONCE = 8;

interface PatternOptions {
  /** How many of each job's latest runs to read. */
  readonly limit?: number | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

interface Wanted {
  readonly location: string;
  readonly listed?: RemoteRun;
  /** Why the location could not be listed. */
  readonly problem?: string;
}

/** The page that lists the runs of a run's job, if the run says where in Prow it came from. */
export function historyUrlOf({ job }: Run): string | undefined {
  const [, site, bucket, kind, name] =
    /^(?:(https:\/\/[^/]+)\/view\/gc?s|https:\/\/[^/]+\/storage\/browser)\/([^/]+)\/(logs|pr-logs)\/(?:.*\/)?([^/]+)\/\d+\/?$/.exec(
      job.url ?? '',
    ) ?? [];
  if (bucket === undefined || name === undefined) return undefined;
  const path = `${bucket}/${kind === 'logs' ? kind : 'pr-logs/directory'}/${name}`;
  return site === undefined ? `gs://${path}` : `${site}/job-history/gs/${path}`;
}

/** Each location is a run, a folder of runs, or the URL of a job's history or of a Testgrid tab. */
export async function findPatterns(
  prowlog: Prowlog,
  locations: readonly string[],
  options: PatternOptions = {},
): Promise<Patterns> {
  const { onProgress, signal } = options;
  const listed = (await Promise.all(locations.map((location) => runsAt(prowlog, location, options)))).flat();
  const wanted = [...groupBy(listed, ({ location }) => location).values()].map(([first]) => first);
  let done = 0;
  onProgress?.(done, wanted.length);
  const digests = await pLimit(RUNS_AT_ONCE).map(wanted, async (each) => {
    signal?.throwIfAborted();
    const digest = await read(prowlog, each, signal).catch((error: unknown) => unread(each, problemOf(error, signal)));
    onProgress?.(++done, wanted.length);
    return digest;
  });
  const isUnread = ({ result, failures }: RunDigest) => result === 'unknown' && failures.length === 0;
  if (digests.every(isUnread)) throw new UserError(`No run could be grouped. ${digests[0]?.problem ?? ''}`);
  // One run can be given by two forms of its URL.
  return patternsAmong(
    [...groupBy(digests.entries(), ([index, { url, name }]) => `${name} ${url ?? index}`).values()].map(
      ([[, first]]) => first,
    ),
  );
}

function problemOf(error: unknown, signal: AbortSignal | undefined): string {
  signal?.throwIfAborted();
  return error instanceof Error ? error.message : String(error);
}

async function runsAt(prowlog: Prowlog, location: string, { limit, signal }: PatternOptions): Promise<Wanted[]> {
  if (!isUrl(location)) {
    const inside = await findRuns(resolve(location));
    return (inside.length > 1 ? inside : [resolve(location)]).map((root) => ({ location: root }));
  }
  try {
    const listing = await prowlog.options.source?.list(location, limit ?? USUAL_RUN_COUNT, signal);
    return listing?.runs.map((listed) => ({ location: listed.url, listed })) ?? [{ location }];
  } catch (error) {
    return [{ location, problem: problemOf(error, signal) }];
  }
}

function unread({ location, listed }: Wanted, problem: string): RunDigest {
  const known = (['passed', 'failed', 'aborted', 'running'] as const).find((result) => result === listed?.result);
  const url = isUrl(location) ? location : undefined;
  const name = listed?.buildId ?? basename(location);
  return { name, job: listed?.job, url, started: listed?.startedAt, result: known ?? 'unknown', failures: [], problem };
}

/** Metadata and JUnit come first. Logs are fetched only once they, or the job's history, show a failure. */
async function read(prowlog: Prowlog, wanted: Wanted, signal: AbortSignal | undefined): Promise<RunDigest> {
  const { location, listed, problem } = wanted;
  if (problem !== undefined) return unread(wanted, problem);
  if (listed?.result === 'running') return unread(wanted, 'It is still running.');
  if (isUrl(location) && listed?.result !== 'failed') {
    const results = await prowlog.open(location, 'results', signal);
    if (resultOf(results) === 'passed' || resultOf(results) === 'aborted') return digestOf(results);
  }
  return digestOf(await prowlog.open(location, 'useful', signal));
}
