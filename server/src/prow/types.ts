import type { RunAddress } from './address';
import type { Manifest } from './manifest';
import type { Plan, RunFile } from './plan';
import type { Artifact } from './url';

export interface FetchOptions {
  /** The run's folder. By default it is in the cache. */
  folder?: string | undefined;
  /** What to fetch, and in which order. By default, `wholeRun()`. */
  plan?: Plan | undefined;
  /** Limits the bytes on disk of the stages after the first. By default there is no limit. */
  budgetBytes?: number | undefined;
  /** Given the first stage's files, answers with globs of what should come next. The budget waits for it. */
  prefer?: ((folder: string, files: string[]) => Promise<string[]>) | undefined;
  /** Called when a file is whole under its real name. Not for files that were on disk before. */
  onFile?: ((file: RunFile & { folder: string }) => void) | undefined;
  /** Called a few times a second, and at the end. */
  onProgress?: ((progress: Progress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export interface OpenedRun {
  folder: string;
  /** The file that the URL named, if it is on disk, with its lines as the editor numbers them. */
  artifact?: { file: string; line?: number; endLine?: number };
}

export interface FetchResult extends OpenedRun {
  manifest: Manifest;
  /** How many files this fetch downloaded. */
  downloaded: number;
  /** Whether all that the plan wants is on disk. If not, `warnings` says why. */
  complete: boolean;
  /** Ready to show: the copy was used because the bucket is out of reach, files failed, the job has not ended. */
  warnings: string[];
}

export interface RunFetch {
  /** Resolves once there is something to show: the first stage, or its build log if the rest is slow, or an earlier copy. */
  opened: Promise<OpenedRun>;
  /** Rejects with a `ProwError`, or with the signal's reason. The files that arrived stay. */
  done: Promise<FetchResult>;
}

export interface FetchTarget {
  run: RunAddress;
  /** Fetched in the first stage, whatever the plan says. */
  artifact?: Artifact | undefined;
}

/** Counts the files that the plan wants, those already on disk included. Bytes are as stored in the bucket. */
export interface Progress {
  files: number;
  totalFiles: number;
  bytes: number;
  totalBytes: number;
  /** False while the totals may still grow. */
  listed: boolean;
}
