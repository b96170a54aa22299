// Is it new? Reads a job's runs, metadata and JUnit only, and follows each failed test through them.
import pLimit from 'p-limit';
import { specKey } from '../../formats/reports/spec-name';
import { groupBy } from '../../group';
import { UserError } from '../../run/errors';
import type { Run } from '../../run/run';
import { count } from '../../words';
import { changesBetweenJobs } from '../compare/job-changes';
import type { Prowlog } from '../prowlog';
import { isUrl, locationOf, problemOf, type ReadOptions, type RemoteRun, type RunListing } from '../run-source';
import { historyUrlOf } from './address';
import { courseOf, hasFailed } from './course';
import { issueSearchesFor, trackerOf } from './issue-search';
import { entryOf, remoteRunOf, resultsOf, withoutResults, type RunResults } from './results';
import type { Entry, History, TestHistory } from './types';

export const USUAL_HISTORY_LENGTH = 50;
// A run's results take a few small requests, one after another, so many runs are asked for at once.
const RUNS_AT_ONCE = 50;

export interface HistoryOptions extends ReadOptions {
  /** Only the tests whose names hold this, in any case. */
  readonly test?: string | undefined;
  /** How many runs to read, the one asked about included. */
  readonly limit?: number | undefined;
}

/** Of a run: it and the runs before it. Of a job-history or Testgrid URL: the latest runs. */
export async function historyOf(prowlog: Prowlog, asked: string | Run, options: HistoryOptions = {}): Promise<History> {
  const { listing, subject, url } = await runsOf(prowlog, asked, options);
  const all = [...(subject ? [subject] : []), ...(await readResults(prowlog, listing.runs, options))].toReversed();
  const latest = all.at(-1);
  if (!latest) throw new UserError(`No run could be read. ${listing.warning ?? ''}`);
  const follow = (test: string | undefined) => testHistoryOf(test, all, subject?.run.pull);
  const tests = testNamesOf(all, subject, options.test).map(follow);
  const failuresOf = ({ entries }: TestHistory) => entries.filter(hasFailed).length;
  if (!subject) tests.sort((a, b) => b.streak.length - a.streak.length || failuresOf(b) - failuresOf(a));
  return {
    jobName: latest.run.job,
    url,
    subject: subject?.run,
    job: follow(undefined),
    tests,
    notes: [
      listing.warning,
      subject?.problem && `Not all of this run's reports could be read, so a failed test may be missing here.`,
    ].filter((note) => note !== undefined),
    skipped: all.flatMap(({ run, problem = run.problem }) =>
      problem === undefined ? [] : [{ run: run.buildId, reason: problem }],
    ),
  };
}

async function runsOf(
  prowlog: Prowlog,
  asked: string | Run,
  { limit = USUAL_HISTORY_LENGTH, signal }: HistoryOptions,
): Promise<{ listing: RunListing; subject?: RunResults; url: string | undefined }> {
  const { source } = prowlog.options;
  const given = typeof asked === 'string' && isUrl(asked) ? asked : undefined;
  const ofJob = given === undefined ? undefined : await source?.list(given, limit, signal);
  if (ofJob) return { listing: ofJob, url: given };
  const earlier = async (url: string) => (limit > 1 ? source?.listBefore(url, limit - 1, signal) : { runs: [] });
  const [run, listed] = await Promise.all([
    typeof asked === 'string' ? prowlog.open(asked, given === undefined ? 'all' : 'results', signal) : asked,
    given === undefined ? undefined : earlier(given),
  ]);
  const url = historyUrlOf(run);
  const own = url === undefined ? undefined : run.job.url;
  const listing = own === undefined ? undefined : (listed ?? (await earlier(own)));
  if (own === undefined || !listing) {
    throw new UserError(
      `${run.name} does not say where in Prow it came from. Give the URL of the run, or of its job's history.`,
    );
  }
  return { listing, subject: resultsOf(run, remoteRunOf(run, own)), url };
}

function readResults(prowlog: Prowlog, runs: readonly RemoteRun[], { onProgress, signal }: ReadOptions) {
  const read = async (run: RemoteRun) =>
    run.result === 'running'
      ? withoutResults(run)
      : resultsOf(await prowlog.open(locationOf(run), 'results', signal), run);
  let done = 0;
  onProgress?.(done, runs.length);
  return pLimit(RUNS_AT_ONCE).map(runs, async (run) => {
    const results = await read(run).catch((error: unknown) => withoutResults(run, problemOf(error, signal)));
    onProgress?.(++done, runs.length);
    return results;
  });
}

/** What failed in the run that was asked about, or in any run of a job. `text` can also find a test that passed. */
function testNamesOf(all: readonly RunResults[], subject: RunResults | undefined, text: string | undefined): string[] {
  const newestFirst = all.toReversed();
  const failedIn = (runs: readonly RunResults[]) =>
    runs.flatMap(({ failures }) => failures.flatMap(({ test }) => test ?? []));
  const asked = failedIn(subject ? [subject] : newestFirst);
  if (text === undefined) return distinct(asked, all);
  const holdsText = (name: string) => name.toLowerCase().includes(text.toLowerCase());
  const everyName = () => newestFirst.flatMap(({ tests }) => [...tests.values()].flat().map(({ name }) => name));
  for (const candidates of [() => asked, () => failedIn(newestFirst), everyName]) {
    const names = candidates().filter(holdsText);
    if (names.length > 0) return distinct(names, all);
  }
  const unread = all.filter(({ problem }) => problem !== undefined).length;
  throw new UserError(
    `No test's name holds ${JSON.stringify(text)} in the ${count(all.length - unread, 'run')} that could be read.`,
  );
}

/** A test that gained a label is one test. Names that differ only in labels are two if one run reports both. */
function distinct(names: readonly string[], all: readonly RunResults[]): string[] {
  return [...groupBy(new Set(names), specKey)].flatMap(([key, alike]) =>
    all.some(({ tests }) => (tests.get(key)?.length ?? 0) > 1) ? alike : [alike[0]],
  );
}

function testHistoryOf(test: string | undefined, all: readonly RunResults[], pull: number | undefined): TestHistory {
  const course = courseOf(
    all.map((results) => entryOf(results, test)),
    pull,
  );
  const behind = (entry: Entry | undefined) => entry && all[course.entries.indexOf(entry)];
  const [passed, broke] = [behind(course.lastPassed)?.metadata, behind(course.streak[0])?.metadata];
  const latest = behind(course.entries.findLast(hasFailed)) ?? all.at(-1);
  const message = latest?.failures.find(
    (failure) => test === undefined || specKey(failure.test ?? '') === specKey(test),
  )?.message;
  return {
    ...course,
    test,
    message,
    changes: passed && broke && changesBetweenJobs(broke, passed),
    searches: issueSearchesFor(latest?.tracker ?? trackerOf(undefined), test ?? latest?.run.job ?? '', message),
    causes: undefined,
  };
}
