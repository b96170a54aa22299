import type { Link, RunParams } from './core';

/** The template to fill in. It is also the argument of Prow's `/kind`. */
export const ISSUE_KINDS = ['failing-test', 'flake'] as const;
export type IssueKind = (typeof ISSUE_KINDS)[number];

/** A line that the user wants in a run's report. */
export interface Pin {
  /** The run's URI. */
  readonly run: string;
  readonly file: string;
  /** 1-based, in the whole file. */
  readonly line: number;
  /** The line's `pinnedText` when it was pinned, and after any edit of it. By these it is found again in a changed file. */
  readonly texts?: readonly string[] | undefined;
}

/** Enough of a line to tell it from its neighbours. */
export const pinnedText = (line: string) => line.trim().slice(0, 400);

export interface ReportParams extends RunParams {
  /** The index of one failure. By default, all. */
  readonly failure?: number | undefined;
  /** By default, a flake only if every failed test passed when it was tried again. */
  readonly kind?: IssueKind | undefined;
  /** Those of other runs are ignored. */
  readonly pins?: readonly Pin[];
  /** On by default. */
  readonly maskSecrets?: boolean;
}

export interface Report {
  /** Its first line, after `# `, is the issue's title. */
  readonly markdown: string;
  readonly kind: IssueKind;
  /** How many of the run's pinned lines are no longer in their files. */
  readonly lostPins: number;
}

export interface ReportRequests {
  /** For each line from `line` to `endLine`, the line of the run that it shows, if any. */
  'prowlog/pins': { params: Link & { endLine: number }; result: (Pin | null)[] };
  'prowlog/report': { params: ReportParams; result: Report };
}
