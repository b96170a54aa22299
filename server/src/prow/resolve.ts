import { timeOfBuildId } from '../build-id';
import {
  currentBucketName,
  isLink,
  mayBeLink,
  nativeUrl,
  pageUrl,
  placeOfRunPage,
  type JobAddress,
  type RunAddress,
} from './address';
import { explainAbsence } from './absence';
import { ProwError } from './errors';
import type { Storage } from './storage';
import type { Page, StoredObject } from './stores/store';

export const DAY_MS = 86_400_000;

/** No job runs this long: a run this old without `finished.json` was lost. */
export const LONGEST_RUN_MS = 2 * DAY_MS;

/** Looks in the bucket under its current name, then under the name given, where a refusal is to be expected. */
export async function underEitherName<A extends JobAddress, T>(
  storage: Storage,
  address: A,
  look: (storage: Storage, address: A) => Promise<T | undefined>,
): Promise<T | undefined> {
  const bucket = currentBucketName(address.bucket);
  if (bucket === address.bucket || address.provider) return look(storage, address);
  const [current] = await Promise.allSettled([look(storage, { ...address, bucket })]);
  if (current.status === 'fulfilled' && current.value !== undefined) return current.value;
  const isAbsent = (error: unknown) => error instanceof ProwError && ['not-found', 'denied'].includes(error.code);
  if (current.status === 'rejected' && !isAbsent(current.reason)) throw current.reason;
  const old = await look(storage.anonymous(), address).catch((error: unknown) => {
    if (!isAbsent(error)) throw error;
    return undefined;
  });
  if (old === undefined && current.status === 'rejected') throw current.reason;
  return old;
}

/** The run that a link names; any other run as it is. Undefined if a `pr-logs/directory` link is gone. */
export async function followLink(storage: Storage, run: RunAddress, signal: AbortSignal) {
  if (!mayBeLink(run)) return run;
  const text = await storage.readText(run, `${run.prefix}.txt`, signal);
  if (text === undefined) return isLink(run) ? undefined : run;
  const [, scheme, path = ''] = /^\s*(gs|s3):\/\/(\S+)/.exec(text) ?? [];
  const target = placeOfRunPage(path, { deck: run.deck, provider: scheme === 's3' ? scheme : undefined });
  if (target && 'run' in target && !isLink(target.run)) return target.run;
  const message = `The link ${nativeUrl(run)}.txt names no run. Open the run from its pull request and use that URL.`;
  throw new ProwError('not-found', message);
}

/** Where a run really is, with the few objects that matter first. */
export interface LocatedRun {
  run: RunAddress;
  /** The objects at the top of the run and of `artifacts/`, and those that match the name asked for. */
  objects: StoredObject[];
  topNames: string[];
}

async function glance(storage: Storage, run: RunAddress, name: string | undefined, signal: AbortSignal) {
  const firstPage = async (prefix: string): Promise<Page | undefined> =>
    (await storage.list(run, { prefix: `${run.prefix}/${prefix}`, delimiter: '/' }, signal).next()).value ?? undefined;
  const [top, ...below] = await Promise.all([
    storage.listAll(run, { prefix: `${run.prefix}/`, delimiter: '/' }, signal),
    firstPage('artifacts/'),
    name === undefined ? undefined : firstPage(name),
  ]);
  const topNames = [...top.items.map((item) => item.name), ...top.prefixes].map(
    (full) => full.slice(run.prefix.length + 1).split('/')[0] ?? '',
  );
  const objects = [top, ...below].flatMap((page) => page?.items ?? []);
  return topNames.length > 0 ? { run, objects, topNames } : undefined;
}

/** Follows links and bucket renames, and explains a run that is missing or has nothing to read yet. */
export async function locateRun(
  storage: Storage,
  given: RunAddress,
  artifactName: string | undefined,
  now: number,
  signal: AbortSignal,
): Promise<LocatedRun> {
  const target = mayBeLink(given)
    ? await underEitherName(storage, given, (from, link) => followLink(from, link, signal))
    : given;
  const located =
    target && (await underEitherName(storage, target, (from, run) => glance(from, run, artifactName, signal)));
  if (!located) throw await explainAbsence(storage, target ?? given, now, signal);
  const hasOutput = located.topNames.some((name) => /^(finished\.json|artifacts)$|build-log\.txt$/.test(name));
  const wasAskedFor = artifactName !== undefined && located.topNames.includes(artifactName);
  if (hasOutput || wasAskedFor || now - (timeOfBuildId(given.buildId) ?? now) > LONGEST_RUN_MS) return located;
  throw new ProwError(
    'running',
    `Run ${given.buildId} is still running, and Prow uploads its logs only when it ends. Follow it at ${pageUrl(located.run)} and fetch it then.`,
  );
}
