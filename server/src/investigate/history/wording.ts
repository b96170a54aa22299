// The sentences of a history. Each is worked out from the results, and counts only runs that have one.
import type { TestResult, Trend } from '../../protocol/history';
import { count } from '../../words';
import { hasFailed, hasResult } from './course';
import type { Course, Entry } from './types';

export const TREND_LABELS: Record<Trend, string> = {
  broken: 'Broken',
  flaky: 'Flaky',
  new: 'New',
  'pull-request': 'Points at the pull request',
  fixed: 'Fixed',
  passing: 'Passing',
  unknown: 'Not known',
};

export const RESULT_LABELS: Record<TestResult, string> = {
  passed: 'passed',
  failed: 'failed',
  flaked: 'passed on a retry',
  absent: 'not reported',
  aborted: 'aborted',
  running: 'running',
  unknown: 'not known',
};

const MOST_PULLS = 6;

const share = (entries: readonly Entry[]) => `${entries.filter(hasFailed).length} of ${count(entries.length, 'run')}`;

/** Why the trend is what it is. */
export function summaryOf({ entries, trend, streak, otherPulls }: Course): string {
  const known = entries.filter(hasResult);
  const before = known.slice(0, known.length - streak.length);
  const past = before.some(hasFailed)
    ? `Before that it failed in ${share(before)}.`
    : `Before that it passed ${before.length === 1 ? 'once' : `${before.length} times in a row`}.`;
  const retried = known.filter(({ result }) => result === 'flaked').length;
  switch (trend) {
    case 'broken':
      return before.length === 0
        ? `It failed in ${streak.length === 2 ? 'both' : `all ${streak.length}`} runs that have a result, so it may have begun earlier.`
        : `It failed in the last ${count(streak.length, 'run')}. ${past}`;
    case 'new':
      return `One failure cannot tell a flake from a breakage. ${past}`;
    case 'flaky':
      return [
        `It failed in ${share(known)}`,
        ...(retried > 0 ? [`passing on a retry in ${retried} of them`] : []),
        ...(streak.length > 1 ? [`the last ${streak.length} in a row`] : []),
      ]
        .join(', ')
        .concat('.');
    case 'pull-request': {
      const isOwn = ({ run }: Entry) => run.pull === otherPulls?.own;
      const others = known.filter((entry) => !isOwn(entry));
      const elsewhere = others.some(hasFailed) ? `, and in ${share(others)} elsewhere` : '';
      return `It failed in ${share(known.filter(isOwn))} on PR ${otherPulls?.own ?? ''}${elsewhere}.`;
    }
    case 'fixed': {
      const since = known.length - known.findLastIndex(hasFailed) - 1;
      return `It failed in ${count(known.filter(hasFailed).length, 'run')} in a row, and has passed in ${count(since, 'run')} since.`;
    }
    case 'passing':
      return known.length === 1
        ? 'It passed in the only run that has a result.'
        : `It passed in all ${known.length} runs that have a result.`;
    case 'unknown':
      return known.length === 0 ? 'No run has a result for it.' : 'No other run has a result for it.';
  }
}

export function otherPullsInWords({ otherPulls }: Course): string | undefined {
  if (!otherPulls) return undefined;
  const { own, failedOn, ranOn } = otherPulls;
  const noun = own === undefined ? 'pull request' : 'other pull request';
  if (ranOn === 0) return `No ${noun} has a result for it.`;
  if (failedOn.length === 0) return `It passed on ${ranOn === 1 ? `the only ${noun}` : `all ${count(ranOn, noun)}`}.`;
  const numbers = failedOn.toReversed().slice(0, MOST_PULLS).join(', ') + (failedOn.length > MOST_PULLS ? ', …' : '');
  return `It ${own === undefined ? '' : 'also '}failed on ${failedOn.length} of ${count(ranOn, noun)}: ${numbers}.`;
}

/** Where runs of unknown result could change the answer. */
export function doubtsOf({ entries, streak, lastPassed }: Course): string[] {
  const unknownIn = (from: number, to?: number) =>
    entries.slice(from, to).filter(({ result }) => result === 'unknown').length;
  const [first] = streak;
  const between = first && lastPassed ? unknownIn(entries.indexOf(lastPassed), entries.indexOf(first)) : 0;
  const others = unknownIn(0) - between;
  const unread = (runs: number, noun: string) => `The result of ${count(runs, noun)}`;
  return [
    ...(between > 0
      ? [
          `${unread(between, 'run')} between the last pass and the first failure is not known, so it may have begun there.`,
        ]
      : []),
    ...(others > 0
      ? [`${unread(others, between > 0 ? 'other run' : 'run')} is not known, and counts neither way.`]
      : []),
  ];
}
