// How one run ended, from its `started.json` and `finished.json`.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { timeOfBuildId } from '../build-id';
import { isLink, pageUrl, type RunAddress } from './address';
import { manifestIfReadable, type Cache, type FetchedRun } from './cache';
import { ProwError } from './errors';
import type { FetchContext } from './fetch';
import { parseJson } from './json';
import { addressOf } from './manifest';
import { followLink, LONGEST_RUN_MS, underEitherName } from './resolve';

type RunResult = 'passed' | 'failed' | 'aborted' | 'running' | 'unknown';

export interface RunSummary {
  run: RunAddress;
  url: string;
  result: RunResult;
  /** Epoch milliseconds. */
  startedAt?: number | undefined;
  durationMs?: number | undefined;
  /** Why the result is unknown. */
  problem?: string;
  /** The result could not be read, so the run may have passed or failed. One that never finished did neither. */
  isUnread?: boolean;
  /** Where the bucket is out of reach: the run's folder in the cache. */
  copy?: { folder: string; hasLogs: boolean };
}

const timed = z.object({ timestamp: z.nullish(z.number()) });
const finishedSchema = z.extend(timed, { passed: z.nullish(z.boolean()), result: z.nullish(z.string()) });

/** The number of the pull request that a run tested. A batch tests several, and has none. */
export function pullOf({ prefix }: RunAddress): number | undefined {
  return Number(/pr-logs\/pull\/(?:[^/]+\/)?(\d+)\/[^/]+\/\d+$/.exec(prefix)?.[1]) || undefined;
}

/** The sidecar writes the result in upper case, and Prow itself, for a pod that was lost, in lower case. */
function resultOf({ passed, result }: z.infer<typeof finishedSchema>): RunResult | undefined {
  const word = result?.toLowerCase();
  if (word === 'aborted') return 'aborted';
  if (typeof passed === 'boolean') return passed ? 'passed' : 'failed';
  if (word === 'success') return 'passed';
  return word ? 'failed' : undefined;
}

function unread(run: RunAddress, problem: string): RunSummary {
  return { run, url: pageUrl(run), result: 'unknown', startedAt: timeOfBuildId(run.buildId), problem, isUnread: true };
}

/** `read` gives the text of a file of the run, or nothing if there is no such file. */
async function summaryFrom(
  read: (name: string) => Promise<string | undefined>,
  run: RunAddress,
  now: number,
): Promise<RunSummary | undefined> {
  const [started, finishedText] = await Promise.all([
    Promise.allSettled([read('started.json')]).then(([outcome]) => outcome),
    read('finished.json'),
  ]);
  // The result is in finished.json, so a run that has one can do without started.json.
  if (started.status === 'rejected' && finishedText === undefined) throw started.reason;
  const startedText = started.status === 'fulfilled' ? started.value : undefined;
  if (startedText === undefined && finishedText === undefined) return undefined;
  const startSeconds = parseJson(timed, startedText)?.timestamp;
  const startedAt = startSeconds ? startSeconds * 1000 : timeOfBuildId(run.buildId);
  const summary = { run, url: pageUrl(run), startedAt };
  if (finishedText === undefined) {
    const isLost = now - (startedAt ?? now) > LONGEST_RUN_MS;
    return isLost
      ? { ...summary, result: 'unknown', problem: 'It never finished.' }
      : { ...summary, result: 'running' };
  }
  const finished = parseJson(finishedSchema, finishedText);
  const result = finished && resultOf(finished);
  if (!finished || !result) return { ...unread(run, 'Its finished.json cannot be read.'), startedAt };
  const durationMs = finished.timestamp && startedAt ? Math.max(0, finished.timestamp * 1000 - startedAt) : undefined;
  return { ...summary, result, durationMs };
}

/** The cache's copy of a run that has ended. Such a run changes no more, so the bucket need not be asked again. */
export function finishedCopyOf(cache: Cache, run: RunAddress): FetchedRun | undefined {
  const folder = cache.folderOf(run);
  const manifest = existsSync(join(folder, 'finished.json')) ? manifestIfReadable(folder) : undefined;
  return manifest && (isLink(run) || manifest.prefix === run.prefix) ? { folder, manifest } : undefined;
}

export function summariseCopy({ folder, manifest }: FetchedRun, deck: string | undefined, now: number) {
  const read = (name: string) => readFile(join(folder, name), 'utf8').catch(() => undefined);
  const run = addressOf(manifest);
  return summaryFrom(read, { ...run, deck: deck ?? run.deck }, now);
}

/** A run that cannot be read is listed as such, and stops nothing. */
export async function summarise(context: FetchContext, listed: RunAddress, signal: AbortSignal): Promise<RunSummary> {
  const { storage, cache, now } = context;
  const copy = finishedCopyOf(cache, listed);
  const cached = copy && (await summariseCopy(copy, listed.deck, now()));
  if (cached && !cached.isUnread) return cached;
  let run: RunAddress | undefined;
  try {
    run = await followLink(storage, listed, signal);
    const summary =
      run &&
      (await underEitherName(storage, run, (from, at) =>
        summaryFrom((name) => from.readText(at, `${at.prefix}/${name}`, signal), at, now()),
      ));
    return summary ?? unread(run ?? listed, 'It has no started.json: it has expired, or has not started.');
  } catch (error) {
    if (error instanceof ProwError) return unread(run ?? listed, error.message);
    throw error;
  }
}
