import { unlessLost } from '../../formats/source';
import { hull } from '../../run/clock/instant';
import { isMetadata } from '../../run/job';
import { perRun, perRunInTurns } from '../../run/run';
import type { RunFile } from '../../run/run-file';
import { flatMapping } from '../../turns';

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

const LOG_NAME = /\.(?:log|out|err)\b|(?:\blogs?|_logs?|dmesg|console|journal|syslog|^stdin)(?:\.txt\b|$)/;
// All that `journalctl` prints of a unit that logged nothing.
const JOURNAL_REMARK = /^(?:-- .* --)?$/;
const MOST_REMARKS = 3;

/** The logs that no timeline can show, since nothing places them in time. An empty one has nothing to show. */
export const untimedLogsOf = perRunInTurns((run) => {
  const timed = new Set(run.logs.map(({ file }) => file));
  const isLog = ({ name, scan }: RunFile) =>
    !scan.structure.isDocument && (scan.timedRecords > 0 || LOG_NAME.test(name));
  const isEmpty = (file: RunFile) =>
    file.scan.lineCount <= MOST_REMARKS &&
    unlessLost(file.source, () =>
      run
        .reader(file)
        .rawLines(1, MOST_REMARKS)
        .every((line) => JOURNAL_REMARK.test(line)),
    );
  return flatMapping(run.files, (file) =>
    !timed.has(file) && !isMetadata(file.name) && isLog(file) && !isEmpty(file) ? [file.name] : [],
  );
});
