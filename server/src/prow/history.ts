import * as z from 'zod/mini';
import { buildIdAt, pageUrl, timeOfBuildId, type JobAddress, type RunAddress } from './address';
import { ProwError } from './errors';
import { parseJson } from './json';
import { DAY_MS, followLink, LONGEST_RUN_MS, underEitherName } from './resolve';
import type { Storage } from './storage';

export type RunResult = 'passed' | 'failed' | 'aborted' | 'running' | 'unknown';

export interface RunSummary {
  run: RunAddress;
  url: string;
  result: RunResult;
  /** Epoch milliseconds. */
  startedAt?: number | undefined;
  durationMs?: number | undefined;
  /** Why the result is unknown. */
  problem?: string;
}

interface HistoryQuery {
  limit: number;
  /** Only runs older than this build ID. */
  before?: string | undefined;
}

const timed = z.object({ timestamp: z.nullish(z.number()) });
const finishedSchema = z.extend(timed, { passed: z.nullish(z.boolean()), result: z.nullish(z.string()) });

/** Listings only ascend, and a busy job has tens of pages; so look at the last days first. */
const WINDOWS_MS = [4 * DAY_MS, 30 * DAY_MS, Infinity];

const newestFirst = (a: string, b: string) => Number(BigInt(b) - BigInt(a));

async function runsIn(storage: Storage, job: JobAddress, query: HistoryQuery, now: number, signal: AbortSignal) {
  const { limit, before } = query;
  const prefix = `${job.prefix}/`;
  const end = before === undefined ? now : timeOfBuildId(before);
  let ids: string[] = [];
  for (const window of end === undefined ? [Infinity] : WINDOWS_MS) {
    const oldest = window === Infinity ? '0' : buildIdAt((end ?? 0) - window);
    const bounds = window < Infinity && { startOffset: prefix + oldest, ...(before && { endOffset: prefix + before }) };
    const { items, prefixes } = await storage.listAll(job, { prefix, delimiter: '/', ...bounds }, signal);
    const names = [...prefixes, ...items.map(({ name }) => name)].map((name) => name.slice(prefix.length));
    // The bounds compare text, so they let shorter IDs through.
    ids = [...new Set(names.flatMap((name) => /^\d{1,20}(?=\/$|\.txt$)/.exec(name) ?? []))].filter(
      (id) => BigInt(id) >= BigInt(oldest) && (before === undefined || BigInt(id) < BigInt(before)),
    );
    if (ids.length >= limit) break;
  }
  const runs = ids.sort(newestFirst).map((buildId) => ({ ...job, prefix: prefix + buildId, buildId }));
  return runs.length > 0 ? runs.slice(0, limit) : undefined;
}

/** The sidecar writes the result in upper case, and Prow itself, for a pod that was lost, in lower case. */
function resultOf({ passed, result }: z.infer<typeof finishedSchema>): RunResult {
  const word = result?.toLowerCase();
  if (word === 'aborted') return 'aborted';
  if (typeof passed === 'boolean') return passed ? 'passed' : 'failed';
  if (word === 'success') return 'passed';
  return word ? 'failed' : 'unknown';
}

async function readSummary(storage: Storage, run: RunAddress, now: number, signal: AbortSignal) {
  const read = (name: string) => storage.readText(run, `${run.prefix}/${name}`, signal);
  const [startedText, finishedText] = await Promise.all([read('started.json'), read('finished.json')]);
  if (startedText === undefined && finishedText === undefined) return undefined;
  const startSeconds = parseJson(timed, startedText)?.timestamp;
  const startedAt = startSeconds ? startSeconds * 1000 : timeOfBuildId(run.buildId);
  const summary = { run, url: pageUrl(run), startedAt };
  const finished = parseJson(finishedSchema, finishedText);
  if (finished) {
    const durationMs = finished.timestamp && startedAt ? Math.max(0, finished.timestamp * 1000 - startedAt) : undefined;
    return { ...summary, result: resultOf(finished), durationMs } satisfies RunSummary;
  }
  if (finishedText !== undefined) return { ...unknown(run, 'Its finished.json cannot be read.'), startedAt };
  if (now - (startedAt ?? now) > LONGEST_RUN_MS) return { ...unknown(run, 'It never finished.'), startedAt };
  return { ...summary, result: 'running' } satisfies RunSummary;
}

function unknown(run: RunAddress, problem: string): RunSummary {
  return { run, url: pageUrl(run), result: 'unknown', startedAt: timeOfBuildId(run.buildId), problem };
}

/** A run that cannot be read is listed as unknown, and stops nothing. */
async function summarise(storage: Storage, listed: RunAddress, now: number, signal: AbortSignal): Promise<RunSummary> {
  try {
    const run = await followLink(storage, listed, signal);
    const summary = run && (await underEitherName(storage, run, (from, at) => readSummary(from, at, now, signal)));
    return summary ?? unknown(run ?? listed, 'It has no started.json: it has expired, or has not started.');
  } catch (error) {
    if (error instanceof ProwError) return unknown(listed, error.message);
    throw error;
  }
}

/** The latest runs of a job, newest first. Empty if there are none. */
export async function listRuns(
  storage: Storage,
  job: JobAddress,
  query: HistoryQuery,
  now: number,
  signal: AbortSignal,
): Promise<RunSummary[]> {
  const runs = await underEitherName(storage, job, (from, at) => runsIn(from, at, query, now, signal));
  return Promise.all((runs ?? []).map((run) => summarise(storage, run, now, signal)));
}
