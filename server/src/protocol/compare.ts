import type { RunListing, Wanted } from '../investigate/run-source';
import type { MarkedText, PageMark, RunParams } from './core';

/** What can be done with a run, by what is known of it. */
export interface RunOrigin {
  readonly uri: string;
  readonly name: string;
  readonly job: string | undefined;
  /** Absent unless the run says where in Prow it came from. */
  readonly historyUrl: string | undefined;
  /** The name of the passing run that it has been compared with. */
  readonly baseline: string | undefined;
}

/** The two normalised documents for a diff editor. */
export interface FilePair {
  readonly file: string;
  readonly label: string;
  readonly red: string;
  readonly green: string;
}

export type PatternsPage = MarkedText & { readonly report: string };

/** How many of the runs that an answer needs have been read. */
export interface ReadProgress {
  readonly done: number;
  readonly total: number;
}

/** A location is a Prow URL or a path. */
export interface CompareRequests {
  'prowlog/origin': { params: RunParams; result: RunOrigin };
  /**
   * Makes a passing run the baseline of a run, and answers with the URI of their comparison. Without `green`, it is
   * the nearest earlier run of the job that passed.
   */
  'prowlog/compare': { params: RunParams & { green?: string | undefined }; result: string };
  /** The marks of a comparison's document. */
  'prowlog/comparisonMarks': { params: { uri: string }; result: readonly PageMark[] };
  /** Answers with whether the run had one. */
  'prowlog/clearBaseline': { params: RunParams; result: boolean };
  /** The pair of the file that a document's line shows. Without a line, or on one that shows no file, all pairs. */
  'prowlog/filePairs': { params: RunParams & { line?: number | undefined }; result: FilePair[] };
  /** Sends `ReadProgress` as `$/progress` under `progressToken`. The client chooses the page's `id`. */
  'prowlog/patterns': {
    params: { id: string; locations: readonly string[]; limit: number; maskSecrets: boolean; progressToken?: string };
    result: PatternsPage;
  };
  /** The page was closed, and need not follow its runs any longer. */
  'prowlog/forgetPatterns': { params: { id: string }; result: boolean };
}

export interface CompareNotifications {
  /** Files of an open run have come or changed, and with them a page of patterns. */
  'prowlog/patternsChanged': { id: string; page: PatternsPage };
}

/** The server's `RunSource`. */
export interface CompareClientRequests {
  /** Answers with the run's folder. */
  'prowlog/source/fetch': { params: { url: string; wanted: Wanted }; result: string };
  'prowlog/source/list': { params: { url: string; limit: number }; result: RunListing | null };
  'prowlog/source/listBefore': { params: { url: string; limit: number }; result: RunListing };
}
