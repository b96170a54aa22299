import type { Place } from '../../run/run-file';
import type { RunResult } from '../run-source';
import type { Confidence } from '../why/types';

export interface RunLabel {
  /** Its build ID, else its folder's name. */
  readonly name: string;
  readonly job: string | undefined;
  readonly pull: number | undefined;
  readonly url: string | undefined;
  /** What opens it: the folder that the user gave, or the URL that it was fetched from. */
  readonly location: string;
  readonly started: number | undefined;
}

/** All that is kept of a run once it has been read. */
export interface RunDigest extends RunLabel {
  readonly result: RunResult;
  /** Its folder. Absent if it could not be read. */
  readonly root: string | undefined;
  readonly failures: readonly FailureDigest[];
  /** Why the run, or a part of it, was not read. */
  readonly problem?: string | undefined;
  /** It may have failed in ways that `failures` lacks. */
  readonly isIncomplete: boolean;
  /** The globs of the skew setting that match none of its files. Absent if its logs were not read. */
  readonly idleSkews?: readonly string[];
}

/** A line of the run whose folder is `root`. */
export interface Excerpt extends Place {
  readonly root: string;
  readonly text: string;
}

export interface SuspectDigest extends Excerpt {
  readonly title: string;
  readonly signature: string | undefined;
  readonly confidence: Confidence;
}

export interface FailureDigest {
  readonly test: string | undefined;
  readonly isBlocking: boolean;
  /** Its decisive line. */
  readonly message: Excerpt;
  readonly suspect: SuspectDigest | undefined;
  /** Equal for the same decisive line in another run. */
  readonly lineKey: string;
  /** Equal for the same cause in another run. Absent unless a cause is known beyond the decisive line. */
  readonly causeKey: string | undefined;
}

export interface Pattern {
  readonly summary: string;
  /** From its latest run that shows a likely cause, or else from its latest run. */
  readonly example: FailureDigest;
  /** In how many of its runs the example's suspect shows as the cause. */
  readonly runsWithCause: number;
  /** The summaries of other failures, without a cause of their own, that come in each of its runs and in no other. */
  readonly alongside: readonly string[];
  /** Oldest first. */
  readonly runs: readonly [RunLabel, ...RunLabel[]];
  readonly last: RunLabel;
  /** How many later runs of its jobs ended without it. */
  readonly runsSince: number;
  /** How many later runs of its jobs may have it, since they could not be read. */
  readonly unreadSince: number;
  readonly byJob: readonly { readonly job: string | undefined; readonly count: number }[];
  readonly tests: readonly string[];
}

export interface JobHistory {
  readonly job: string | undefined;
  /** Oldest first. */
  readonly runs: readonly (RunLabel & { readonly result: RunResult })[];
  readonly passed: number;
  readonly failed: number;
  /** The first of the failed runs that no pass has followed. */
  readonly failingSince: RunLabel | undefined;
  /** False if no pass is known before that run, or a run of unknown result lies between the two. */
  readonly isSinceSure: boolean;
}

export interface Patterns {
  /** The commonest first. */
  readonly patterns: readonly Pattern[];
  readonly jobs: readonly JobHistory[];
  /** What the patterns were found in. */
  readonly digests: readonly RunDigest[];
  /** What weakens the answer, as sentences. */
  readonly notes: readonly string[];
  readonly skipped: readonly { readonly run: string; readonly reason: string }[];
}
