import type { Link, RunParams } from './core';

/** A line that the user wants in a run's report. */
export interface Pin {
  /** The run's URI. */
  readonly run: string;
  readonly file: string;
  /** 1-based, in the whole file. */
  readonly line: number;
}

export interface ReportParams extends RunParams {
  /** The index of one failure. By default, all. */
  readonly failure?: number | undefined;
  /** Those of other runs are ignored. */
  readonly pins?: readonly Pin[];
  /** On by default. */
  readonly maskSecrets?: boolean;
}

export interface FetchRequests {
  /** Globs for what a fetch should bring next. Asked once the build log and the reports have landed. */
  'prowlog/wanted': { params: RunParams; result: string[] };
  /** Files have landed. Unlike `prowlog/openRun`, it leaves the active run as it is. */
  'prowlog/landed': { params: { uri: string }; result: null };
  /** Where a 1-based line of a run's file is shown. `null` if the file cannot be read as text. */
  'prowlog/place': { params: { uri: string; file: string; line: number }; result: Link | null };
  /** The public URL of a document's file. `endLine` is 0-based, like `line`. */
  'prowlog/artifactLink': { params: Link & { endLine: number }; result: string };
  /** For each line from `line` to `endLine`, the line of the run that it shows, if any. */
  'prowlog/pins': { params: Link & { endLine: number }; result: (Pin | null)[] };
  /** An issue report in Markdown. */
  'prowlog/report': { params: ReportParams; result: string };
}
