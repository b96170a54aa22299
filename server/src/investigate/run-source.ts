export type RunResult = 'passed' | 'failed' | 'aborted' | 'running' | 'unknown';

/** A run in a bucket, as a job's history lists it. */
export interface RemoteRun {
  readonly url: string;
  readonly job: string;
  readonly buildId: string;
  readonly pull?: number | undefined;
  readonly result: RunResult;
  readonly startedAt?: number | undefined;
  /** Why the result is unknown. */
  readonly problem?: string | undefined;
  /** The result could not be read, so the run may have passed or failed. One that never finished did neither. */
  readonly isUnread?: boolean | undefined;
  /** Where the bucket is out of reach: the run's folder in the cache, to be read as it is. */
  readonly copy?: { readonly folder: string; readonly hasLogs: boolean } | undefined;
}

export interface RunListing {
  /** Newest first. */
  readonly runs: readonly RemoteRun[];
  /** Says that the bucket is out of reach, and that these are only the runs in the cache. */
  readonly warning?: string | undefined;
}

/** What to open for a listed run. */
export const locationOf = ({ copy, url }: RemoteRun) => copy?.folder ?? url;

/** `results`: metadata and JUnit. `useful`: also the build log, and other logs up to a budget. */
export type Wanted = 'results' | 'useful' | 'all';

/** Gets runs that are not on disk. The shells implement it, since only they may download. */
export interface RunSource {
  /** Brings a run onto disk, and answers with its folder. */
  fetch(url: string, wanted: Wanted, signal?: AbortSignal): Promise<string>;
  /** The latest runs of a job-history or Testgrid URL; `null` for the URL of one run. */
  list(url: string, limit: number, signal?: AbortSignal): Promise<RunListing | null>;
  /** The runs of the same job that came before a run. For a presubmit, those on every pull request. */
  listBefore(url: string, limit: number, signal?: AbortSignal): Promise<RunListing>;
}

/** For work that reads many runs. */
export interface ReadOptions {
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Why one run of many could not be read. Only a cancellation stops the rest. */
export function problemOf(error: unknown, signal: AbortSignal | undefined): string {
  signal?.throwIfAborted();
  return error instanceof Error ? error.message : String(error);
}

export const isUrl = (location: string) =>
  /^\W{0,2}(?:[a-z][a-z\d]+:\/\/|[\w-]+(?:\.[\w-]+)+\/(?:view|job-history|gcs)\/)/i.test(location);
