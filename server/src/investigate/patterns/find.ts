import { basename, resolve } from 'node:path';
import pLimit from 'p-limit';
import { groupBy } from '../../group';
import { findRuns } from '../../run/discover';
import { UserError } from '../../run/errors';
import type { Prowlog } from '../prowlog';
import { isUrl, locationOf, problemOf, type ReadOptions, type RemoteRun } from '../run-source';
import { digestOf, resultOf } from './digest';
import { patternsAmong } from './group';
import type { Patterns, RunDigest } from './types';

export const USUAL_RUN_COUNT = 20;
// Enough to keep the network busy while others are scanned, and few enough to hold in memory.
const RUNS_AT_ONCE = 8;

interface PatternOptions extends ReadOptions {
  /** How many of each job's latest runs to read. */
  readonly limit?: number | undefined;
}

interface Wanted {
  readonly location: string;
  readonly listed?: RemoteRun;
  /** It is known to have a failure, whatever the job's result. */
  readonly needsLogs?: boolean;
  /** Why the location could not be listed. */
  readonly problem?: string;
}

/** Each location is a run, a folder of runs, or the URL of a job's history or of a Testgrid tab. */
export async function findPatterns(
  prowlog: Prowlog,
  locations: readonly string[],
  options: PatternOptions = {},
): Promise<Patterns> {
  const listings = await Promise.all(locations.map((location) => runsAt(prowlog, location, options)));
  const listed = listings.flatMap(({ runs }) => runs);
  const notes = listings.flatMap(({ warning }) => warning ?? []);
  const wanted = [...groupBy(listed, ({ location }) => location).values()].map(([first]) => first);
  const digests = await digestRuns(prowlog, wanted, options);
  const isUnread = ({ result, failures }: RunDigest) => result === 'unknown' && failures.length === 0;
  if (digests.every(isUnread)) throw new UserError(`No run could be grouped. ${digests[0]?.problem ?? notes[0] ?? ''}`);
  // One run can be given by two forms of its URL.
  const byRun = groupBy(digests.entries(), ([index, { url, name }]) => `${name} ${url ?? index}`);
  return patternsAmong(
    [...byRun.values()].map(([[, first]]) => first),
    notes,
  );
}

/** A run that cannot be read gets a digest that says why. */
export function digestRuns(prowlog: Prowlog, wanted: readonly Wanted[], { onProgress, signal }: ReadOptions) {
  let done = 0;
  onProgress?.(done, wanted.length);
  return pLimit(RUNS_AT_ONCE).map(wanted, async (each) => {
    signal?.throwIfAborted();
    const digest = await read(prowlog, each, signal).catch((error: unknown) => unread(each, problemOf(error, signal)));
    onProgress?.(++done, wanted.length);
    return digest;
  });
}

async function runsAt(
  prowlog: Prowlog,
  location: string,
  { limit = USUAL_RUN_COUNT, signal }: PatternOptions,
): Promise<{ runs: Wanted[]; warning?: string | undefined }> {
  if (!isUrl(location)) {
    const inside = await findRuns(resolve(location));
    return { runs: (inside.length > 1 ? inside : [resolve(location)]).map((root) => ({ location: root })) };
  }
  try {
    const listing = await prowlog.options.source?.list(location, limit, signal);
    const runs = listing?.runs.map((listed) => ({ location: locationOf(listed), listed }));
    return { runs: runs ?? [{ location }], warning: listing?.warning };
  } catch (error) {
    return { runs: [{ location, problem: problemOf(error, signal) }] };
  }
}

function unread({ location, listed }: Wanted, problem: string): RunDigest {
  const result = listed?.result ?? 'unknown';
  return {
    name: listed?.buildId ?? basename(location),
    job: listed?.job,
    pull: listed?.pull,
    url: listed?.url ?? (isUrl(location) ? location : undefined),
    location: listed?.url ?? location,
    root: undefined,
    started: listed?.startedAt,
    result,
    failures: [],
    problem,
    isIncomplete: result === 'failed' || result === 'unknown',
  };
}

/** Metadata and JUnit come first. Logs are fetched only once they, or the job's history, show a failure. */
async function read(prowlog: Prowlog, wanted: Wanted, signal: AbortSignal | undefined): Promise<RunDigest> {
  const { location, listed, needsLogs, problem } = wanted;
  if (problem !== undefined) return unread(wanted, problem);
  if (listed?.result === 'running') return unread(wanted, 'It is still running.');
  if ((listed ?? isUrl(location)) && listed?.result !== 'failed' && !needsLogs) {
    const results = await prowlog.open(location, 'results', signal);
    if (resultOf(results) === 'passed' || resultOf(results) === 'aborted')
      return digestOf(results, listed?.url ?? location);
  }
  const run = await prowlog.open(location, 'useful', signal);
  return { ...digestOf(run, listed?.url ?? location), idleSkews: run.clock.idleSkews };
}
