import { templateOf, withoutVariables } from '../../formats/template';
import { byCodePoint } from '../../run/run-file';
import { oneLine } from '../../words';
import { groupBy, type Group } from '../../group';
import { maskSecrets } from '../../secrets/mask';
import type { FailureDigest, JobHistory, Pattern, Patterns, RunDigest, RunLabel } from './types';

interface Occurrence {
  readonly run: RunDigest;
  readonly failure: FailureDigest;
}

const WAIT = /^Timed out after [\d.]+s\.\s+(?=\S)/;
const GOMEGA_DUMP = /\s+Expected\s[^]*?\s(?:not )?to [^]*/;

/** A failure's own words. How long it waited and what Gomega last saw differ from run to run. */
function ownWordsOf({ message: { text }, test }: FailureDigest): string {
  const words = text.replace(GOMEGA_DUMP, '');
  return (words.replace(WAIT, '').trim() || test) ?? '';
}

/** Words as bare as "Expected 1 to equal 2" say nothing without their test. */
function failureKeyOf({ failure }: Occurrence): string {
  const template = templateOf(ownWordsOf(failure));
  return /^(?:Timed out after _\.?|Expected .{0,60}|Failed)$/.test(template)
    ? `${template} ${failure.test ?? ''}`
    : template;
}

/** Two suspects that are each the other's close second are one cause. */
function bySuspect(occurrences: readonly Occurrence[]): Group<Occurrence>[] {
  const keyOf = ({ failure }: Occurrence) => failure.suspect?.key ?? '';
  const merged: Group<Occurrence>[] = [];
  for (const group of groupBy(occurrences, keyOf).values()) {
    const admires = (one: readonly Occurrence[], [other]: Group<Occurrence>) =>
      one.every(({ failure }) => failure.rivals.includes(keyOf(other)));
    const same = merged.find((other) => admires(group, other) && admires(other, group));
    if (same) same.push(...group);
    else merged.push(group);
  }
  return merged;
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

function patternOf(occurrences: Group<Occurrence>, all: readonly RunDigest[]): Pattern {
  const inOrder = occurrences.toSorted((a, b) => byStart(a.run, b.run));
  const { run: last, failure: example } = inOrder.at(-1) ?? occurrences[0];
  const [first = last, ...later] = new Set(inOrder.map(({ run }) => run));
  const byJob = [...groupBy([first, ...later], ({ job }) => job ?? '').values()];
  const since = all.slice(all.indexOf(last) + 1).filter((run) => byJob.some(([{ job }]) => job === run.job));
  const shortened = (text: string) => oneLine(withoutVariables(maskSecrets(text)), 200);
  const { suspect } = example;
  return {
    summary: [suspect?.title, ownWordsOf(example)].flatMap((text) => (text ? [shortened(text)] : [])).join(' — '),
    example,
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

/** By failure, and then by leading suspect, since one timeout often hides several causes. */
export function patternsAmong(digests: readonly RunDigest[], notes: readonly string[] = []): Patterns {
  const runs = digests.toSorted(byStart);
  const occurrences = runs.flatMap((run) => run.failures.map((failure) => ({ run, failure })));
  const patterns = [...groupBy(occurrences, failureKeyOf).values()]
    .flatMap(bySuspect)
    .map((group) => patternOf(group, runs));
  const placeable = runs.filter(({ job, result }) => job !== undefined || result !== 'unknown');
  return {
    patterns: patterns.sort((a, b) => b.runs.length - a.runs.length || byStart(b.last, a.last)),
    jobs: [...groupBy(placeable, ({ job }) => job ?? '').values()].map(historyOf),
    digests,
    notes,
    skipped: runs.flatMap(({ name, problem }) => (problem === undefined ? [] : [{ run: name, reason: problem }])),
  };
}
