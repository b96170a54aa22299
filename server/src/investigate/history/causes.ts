// Which of a test's failures had the same cause. This is the one question of a history that needs logs.
import { specKey } from '../../formats/reports/spec-name';
import { digestRuns } from '../patterns/find';
import { patternsAmong } from '../patterns/group';
import type { Pattern, RunDigest } from '../patterns/types';
import type { Prowlog } from '../prowlog';
import { locationOf, type ReadOptions, type RemoteRun } from '../run-source';
import type { History, TestHistory } from './types';

/** Each may be hundreds of megabytes. */
const MOST_DIAGNOSED = 10;

const askedAbout = ({ tests, job }: History) => (tests.length > 0 ? tests : [job]);

/** The latest runs with a failure, and the one in which the first test broke, which tells more than a later one. */
export function runsToDiagnose(history: History): RemoteRun[] {
  const asked = askedAbout(history);
  const failed = new Set(
    asked.flatMap(({ entries }) => entries.filter(({ result }) => result === 'failed').map(({ run }) => run)),
  );
  const latest = history.job.entries.map(({ run }) => run).filter((run) => failed.has(run));
  const first = asked[0]?.streak[0]?.run;
  return [...new Set([...(first ? [first] : []), ...latest.toReversed()])].slice(0, MOST_DIAGNOSED);
}

/** The same history, with the failures of its latest failed runs grouped by cause. */
export async function withCauses(prowlog: Prowlog, history: History, options: ReadOptions = {}): Promise<History> {
  const asked = askedAbout(history);
  const wanted = runsToDiagnose(history).map((listed) => ({ location: locationOf(listed), listed, needsLogs: true }));
  const digests = await digestRuns(prowlog, wanted, options);
  // A failure whose logs did not come would pass for one of another cause.
  const whole = digests.filter(({ isIncomplete }) => !isIncomplete);
  const explained = (each: TestHistory) => (asked.includes(each) ? { ...each, causes: causesOf(each, whole) } : each);
  const unread = digests.flatMap(({ name, problem }) =>
    problem === undefined ? [] : [{ run: name, reason: problem }],
  );
  return {
    ...history,
    job: explained(history.job),
    tests: history.tests.map(explained),
    skipped: [...history.skipped.filter(({ run }) => !unread.some((each) => each.run === run)), ...unread],
  };
}

function causesOf({ test, entries }: TestHistory, digests: readonly RunDigest[]): Pattern[] {
  const ownFailures = ({ failures }: RunDigest) =>
    failures.filter((failure) => test === undefined || specKey(failure.test ?? '') === specKey(test)).slice(0, 1);
  const { patterns } = patternsAmong(digests.map((digest) => ({ ...digest, failures: ownFailures(digest) })));
  const placeOf = ({ runs }: Pattern) =>
    entries.findLastIndex(({ run }) => runs.some(({ name }) => name === run.buildId));
  return patterns.toSorted((a, b) => placeOf(b) - placeOf(a));
}
