import { hull } from '../../run/clock/instant';
import { perRun } from '../../run/run';
import type { RunFile } from '../../run/run-file';

const isEventLog = ({ scan: { structure } }: RunFile) =>
  structure.isDocument && structure.spans?.length && !structure.dumps && !structure.report;

/** What a timeline merges: the logs with times, and the test framework's logs of events. */
export const mergedLogsOf = perRun((run) => [
  ...run.logs,
  ...run.files.filter(isEventLog).map((file) => run.reader(file)),
]);

/** From the earliest record of any log to the latest. */
export const spanOfRun = perRun((run) =>
  hull(mergedLogsOf(run).flatMap(({ span }) => (span ? [span.from, span.to] : []))),
);

/** The logs that no timeline can show, since nothing places them in time. */
export const untimedLogsOf = perRun((run) => {
  const timed = new Set(run.logs.map(({ file }) => file));
  return run.files
    .filter((file) => !timed.has(file) && file.scan.bytes > 0 && !file.scan.structure.isDocument)
    .map(({ name }) => name)
    .filter((name) => /\.log\b|-log\.txt/.test(name));
});
