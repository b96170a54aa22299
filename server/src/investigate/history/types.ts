import type { TestResult, Trend } from '../../protocol/history';
import type { Change } from '../compare/types';
import type { Pattern } from '../patterns/types';
import type { RemoteRun } from '../run-source';

/** How a test, or the job as a whole, did in one run. */
export interface Entry {
  readonly run: RemoteRun;
  readonly result: TestResult;
  /** Why the result is unknown. */
  readonly problem?: string | undefined;
  /** The commit that the run tested, where its metadata names one. */
  readonly commit?: string | undefined;
}

/** How a test did on pull requests other than `own`. Batches count as no pull request. */
export interface OtherPulls {
  /** The pull request that was asked about, or else the only one on which the test failed. */
  readonly own: number | undefined;
  readonly failedOn: readonly number[];
  /** How many have a result for the test. */
  readonly ranOn: number;
}

/** What a series of results says. Runs without a result for the test count neither way. */
export interface Course {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  readonly trend: Trend;
  /** The failures that no pass has followed, oldest first. */
  readonly streak: readonly Entry[];
  readonly lastPassed: Entry | undefined;
  /** Absent unless the job is a presubmit. */
  readonly otherPulls: OtherPulls | undefined;
}

/** Searches of the project's issues. */
export interface IssueSearches {
  /** Where they look, such as `kubernetes-sigs/cluster-api`. */
  readonly where: string;
  readonly byTest: string | undefined;
  readonly byMessage: string | undefined;
}

export interface TestHistory extends Course {
  /** Absent for the job as a whole. */
  readonly test: string | undefined;
  /** The decisive line of its latest failure. */
  readonly message: string | undefined;
  /** From the last pass to the first failure since. Absent without both, or if their metadata could not be read. */
  readonly changes: readonly Change[] | undefined;
  readonly searches: IssueSearches;
  /** Its failures by cause, that of the latest first. Absent unless logs were asked for. */
  readonly causes: readonly Pattern[] | undefined;
}

export interface History {
  readonly jobName: string;
  readonly url: string | undefined;
  /** The run that was asked about, which is the latest. Absent if a job was. */
  readonly subject: RemoteRun | undefined;
  readonly job: TestHistory;
  /** The most pressing first. */
  readonly tests: readonly TestHistory[];
  /** What weakens the answer, as sentences. */
  readonly notes: readonly string[];
  readonly skipped: readonly { readonly run: string; readonly reason: string }[];
}
