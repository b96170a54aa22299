import { withoutVariables } from '../../formats/template';
import { byCodePoint } from '../../run/run-file';
import { isBare } from './bare';
import { oneLine } from '../../words';
import { groupBy, type Group } from '../../group';
import { maskSecrets } from '../../secrets/mask';
import type { FailureDigest, JobHistory, Pattern, Patterns, RunDigest, RunLabel } from './types';

interface Occurrence {
  readonly run: RunDigest;
  readonly failure: FailureDigest;
}

/** A digest or a dated tag tells images apart within a run, but each night's build has new ones. */
const OF_ONE_BUILD = /[\da-f]{12}|(?:\d{4}|<n>)-\d\d-\d\d/;

/** Two tests that say only "Expected false to be true" have not failed alike. */
function lineKeyOf({ failure: { lineKey, test = '' } }: Occurrence): string {
  if (isBare(lineKey)) return `${lineKey} ${test}`;
  return lineKey.replace(/[^\s/"'@]+/g, (word) => (OF_ONE_BUILD.test(word) ? '<build>' : word));
}

/**
 * One decisive line is one pattern, unless it hides several causes, as a timeout often does. One cause is one pattern
 * too, whichever lines it led to.
 */
function grouped(occurrences: readonly Occurrence[]): Group<Occurrence>[] {
  const keys = new Map<Occurrence, string>();
  for (const [line, alike] of groupBy(occurrences, lineKeyOf)) {
    const causes = new Set(alike.map(({ failure }) => failure.causeKey));
    // A cause that only some of the runs show does not set those apart: the others may just lack the log.
    const isOne = causes.size === 2 && causes.has(undefined);
    for (const each of alike) {
      const { causeKey } = each.failure;
      keys.set(each, isOne || causeKey === undefined ? `line ${line}` : `cause ${causeKey}`);
    }
  }
  return [...groupBy(occurrences, (each) => keys.get(each)).values()];
}

/** What did not fail the job counts only where nothing else did. */
function occurrencesIn(run: RunDigest): Occurrence[] {
  const blocking = run.failures.filter(({ isBlocking }) => isBlocking);
  return (blocking.length > 0 ? blocking : run.failures).map((failure) => ({ run, failure }));
}

const byStart = (a: RunLabel, b: RunLabel) => (a.started ?? 0) - (b.started ?? 0) || byCodePoint(a.name, b.name);
const labelOf = ({ name, job, pull, url, location, started }: RunLabel): RunLabel => ({
  name,
  job,
  pull,
  url,
  location,
  started,
});
const hasEnded = ({ result }: RunDigest) => result === 'passed' || result === 'failed';

const shortened = (text: string) => oneLine(withoutVariables(maskSecrets(text)), 200);

/**
 * Failures that come in just the same runs as a more telling one, and have no cause of their own, are part of its
 * pattern. A job whose installer panics also fails "install should succeed", every time.
 */
function withCompanions(groups: readonly Group<Occurrence>[], all: readonly RunDigest[]): Pattern[] {
  const places = new Map(all.map((run, index) => [run, index]));
  const runsOf = (group: Group<Occurrence>) => [...new Set(group.map(({ run }) => places.get(run)))].join();
  return [...groupBy(groups, runsOf).values()].flatMap(([first, ...later]) => {
    const [leading, others] = [patternOf(first, all), later.map((group) => patternOf(group, all))];
    const isCompanion = ({ runs, runsWithCause }: Pattern) => runs.length > 1 && runsWithCause === 0;
    const companions = others.filter(isCompanion);
    const tests = [...new Set([leading, ...companions].flatMap((pattern) => pattern.tests))];
    const alongside = companions.map(({ summary }) => summary);
    return [{ ...leading, tests, alongside }, ...others.filter((pattern) => !isCompanion(pattern))];
  });
}

function patternOf(occurrences: Group<Occurrence>, all: readonly RunDigest[]): Pattern {
  const inOrder = occurrences.toSorted((a, b) => byStart(a.run, b.run));
  const latest = inOrder.at(-1) ?? occurrences[0];
  const last = latest.run;
  const withCause = inOrder.filter(({ failure }) => failure.causeKey !== undefined);
  const explained =
    withCause.length > 0 ? withCause : inOrder.filter(({ failure }) => failure.suspect?.confidence === 'likely');
  const example = (explained.at(-1) ?? latest).failure;
  const runsWithCause = new Set(explained.map(({ run }) => run)).size;
  const [first = last, ...later] = new Set(inOrder.map(({ run }) => run));
  const byJob = [...groupBy([first, ...later], ({ job }) => job ?? '').values()];
  const since = all.slice(all.indexOf(last) + 1).filter((run) => byJob.some(([{ job }]) => job === run.job));
  // Without a signature, the title of a line that is its own cause only repeats it.
  const addsToLine = example.causeKey !== undefined || example.suspect?.signature !== undefined;
  const title = addsToLine && runsWithCause === later.length + 1 ? example.suspect?.title : undefined;
  const said = [title, example.message.text || example.test].flatMap((text) => (text ? [shortened(text)] : []));
  return {
    summary: [...new Set(said)].join(' — '),
    example,
    runsWithCause,
    alongside: [],
    runs: [labelOf(first), ...later.map(labelOf)],
    last: labelOf(last),
    runsSince: since.filter((run) => hasEnded(run) && !run.isIncomplete).length,
    unreadSince: since.filter(({ isIncomplete }) => isIncomplete).length,
    byJob: byJob.map((runs) => ({ job: runs[0].job, count: runs.length })).sort((a, b) => b.count - a.count),
    tests: [...new Set(inOrder.flatMap(({ failure }) => failure.test ?? []))].filter(Boolean),
  };
}

function historyOf(runs: Group<RunDigest>): JobHistory {
  const ended = runs.filter(hasEnded);
  const passed = ended.filter(({ result }) => result === 'passed').length;
  const sincePass = runs.slice(runs.findLastIndex(({ result }) => result === 'passed') + 1);
  const failingSince = sincePass.find(hasEnded);
  return {
    job: runs[0].job,
    runs: runs.map((run) => ({ ...labelOf(run), result: run.result })),
    passed,
    failed: ended.length - passed,
    failingSince: failingSince && labelOf(failingSince),
    isSinceSure: passed > 0 && sincePass.find((run) => hasEnded(run) || run.result === 'unknown') === failingSince,
  };
}

export function patternsAmong(digests: readonly RunDigest[], notes: readonly string[] = []): Patterns {
  const runs = digests.toSorted(byStart);
  const patterns = withCompanions(grouped(runs.flatMap(occurrencesIn)), runs);
  const placeable = runs.filter(({ job, result }) => job !== undefined || result !== 'unknown');
  return {
    patterns: patterns.sort((a, b) => b.runs.length - a.runs.length || byStart(b.last, a.last)),
    jobs: [...groupBy(placeable, ({ job }) => job ?? '').values()].map(historyOf),
    digests,
    notes,
    skipped: runs.flatMap(({ name, problem }) => (problem === undefined ? [] : [{ run: name, reason: problem }])),
  };
}
