/** A run in a bucket, as a job's history lists it. */
export interface RemoteRun {
  readonly url: string;
  readonly job: string;
  readonly buildId: string;
  readonly result: string;
  readonly startedAt?: number | undefined;
}

/** `results`: metadata and JUnit. `useful`: also the build log, and other logs up to a budget. */
export type Wanted = 'results' | 'useful' | 'all';

/** Gets runs that are not on disk. The shells implement it, since only they may download. */
export interface RunSource {
  /** Brings a run onto disk, and answers with its folder. */
  fetch(url: string, wanted: Wanted, signal?: AbortSignal): Promise<string>;
  /** The latest runs of a job-history or Testgrid URL, newest first; `null` for the URL of one run. */
  list(url: string, limit: number, signal?: AbortSignal): Promise<RemoteRun[] | null>;
  /** The URL of the nearest earlier run of the same job that passed. */
  nearestPassing(url: string, signal?: AbortSignal): Promise<string | null>;
}

export const isUrl = (location: string) =>
  /^\W{0,2}(?:[a-z][a-z\d]+:\/\/|[\w-]+(?:\.[\w-]+)+\/(?:view|job-history|gcs)\/)/i.test(location);
