import type { Link, RunParams } from './core';

export interface FetchRequests {
  /** Globs for what a fetch should bring next. Asked once the build log and the reports have landed. */
  'prowlog/wanted': { params: RunParams; result: string[] };
  /** Files have landed. Unlike `prowlog/openRun`, it leaves the active run as it is. */
  'prowlog/landed': { params: { uri: string }; result: null };
  /** Where a 1-based line of a run's file is shown. `null` if the file cannot be read as text. */
  'prowlog/place': { params: { uri: string; file: string; line: number }; result: Link | null };
  /** The public URL of a document's file. `endLine` is 0-based, like `line`. */
  'prowlog/artifactLink': { params: Link & { endLine: number }; result: string };
}
