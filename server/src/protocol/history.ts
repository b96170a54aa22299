// The answer to "Is it new?", already in words, so that the page and the terminal say the same.
// Every string is printable and on one line.
import type { RunPlace } from './core';

/** `flaked`: it failed, and passed on a retry. `absent`: the run's reports were read, and do not have it. */
export type TestResult = 'passed' | 'failed' | 'flaked' | 'absent' | 'aborted' | 'running' | 'unknown';

export type Trend = 'broken' | 'flaky' | 'new' | 'pull-request' | 'fixed' | 'passing' | 'unknown';

export interface HistoryRun {
  readonly url: string;
  readonly buildId: string;
  /** `PR 12 · 11 Dec 21:47`. */
  readonly name: string;
}

/** One run's place in a strip. */
export interface Cell {
  readonly result: TestResult;
  /** The result in words, with why it is not known. */
  readonly hint: string;
  /** The letter of its cause, once causes have been read. */
  readonly cause?: string | undefined;
}

export interface WebLink {
  readonly label: string;
  readonly url: string;
}

export interface StoryCause {
  readonly letter: string;
  /** `3 runs, this one among them`. */
  readonly extent: string;
  readonly summary: string;
  /** The line that shows it in its latest run. */
  readonly place: RunPlace;
}

/** The history of the job, of a test, or of several tests whose results are the same in every run. */
export interface Story {
  readonly subjects: readonly { readonly name: string; readonly searches: readonly WebLink[] }[];
  /** The decisive line of the first subject's latest failure. */
  readonly message: string | undefined;
  readonly trend: Trend;
  readonly label: string;
  readonly sentences: readonly string[];
  /** Where runs that could not be read may change the answer. */
  readonly doubts: readonly string[];
  /** One for each of the page's runs. */
  readonly cells: readonly Cell[];
  readonly lastPassed: HistoryRun | undefined;
  readonly failingSince: HistoryRun | undefined;
  /** From the last pass to the first failure. `link` lists the commits. */
  readonly changes: readonly {
    readonly what: string;
    readonly from: string;
    readonly to: string;
    readonly link?: string | undefined;
  }[];
  /** Said in place of the changes, if there are none. */
  readonly noChanges: string | undefined;
  /** Where the searches look. */
  readonly tracker: string;
  readonly causes: readonly StoryCause[] | undefined;
  /** Whether the failures had one cause, and of how many that is not known. */
  readonly aboutCauses: string | undefined;
}

export interface HistoryPage {
  readonly title: string;
  /** How many runs, and from when to when. */
  readonly extent: string;
  /** The job's history in Prow. */
  readonly url: string | undefined;
  readonly notes: readonly string[];
  /** Oldest first. */
  readonly runs: readonly HistoryRun[];
  /** Whether the last of the runs is the one that was asked about. */
  readonly isOfRun: boolean;
  readonly job: Story;
  readonly tests: readonly Story[];
  /** How many runs' logs it takes to tell which failures had the same cause. 0 once that is told, or if it is moot. */
  readonly runsToDiagnose: number;
  readonly legend: readonly { readonly result: TestResult; readonly label: string }[];
  readonly skipped: readonly string[];
}

/** What a history was asked of: a run that is open, by its URI, or else a Prow URL. */
export interface HistoryQuestion {
  readonly uri?: string | undefined;
  readonly url?: string | undefined;
  /** The test to put first. */
  readonly test?: string | undefined;
}

export interface HistoryRequests {
  /** Sends `ReadProgress` as `$/progress` under `progressToken`. With `withCauses`, logs are fetched too. */
  'prowlog/history': {
    params: HistoryQuestion & { limit: number; withCauses: boolean; progressToken?: string };
    result: HistoryPage;
  };
}
