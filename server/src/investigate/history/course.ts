// Flaky or broken: what a series of results says.
import type { Trend } from '../../protocol/history';
import type { Course, Entry, OtherPulls } from './types';

/** Failures in a row are a breakage if a flake of the usual rate would give so many less often than this. */
const BY_CHANCE = 0.05;
/** Fewer failures in a row than this are no breakage in a test that has failed before. */
const SHORTEST_BREAKAGE = 3;

export const hasFailed = ({ result }: Entry) => result === 'failed' || result === 'flaked';
export const hasResult = (entry: Entry) => entry.result === 'passed' || hasFailed(entry);

const isBeyondChance = (failures: number, usual: readonly Entry[]) =>
  failures >= SHORTEST_BREAKAGE && (usual.filter(hasFailed).length / usual.length) ** failures < BY_CHANCE;

/** `entries` are oldest first. `pull` is the pull request that was asked about. */
export function courseOf(entries: readonly Entry[], pull: number | undefined): Course {
  const known = entries.filter(hasResult);
  const lastPass = known.findLastIndex(({ result }) => result !== 'failed');
  const [before, streak] = [known.slice(0, lastPass + 1), known.slice(lastPass + 1)];
  const otherPulls = entries.some(({ run }) => run.pull !== undefined) ? otherPullsOf(known, pull) : undefined;
  const trend = isDueToPull(known, streak, otherPulls?.own) ? 'pull-request' : trendOf(before, streak);
  return { entries, trend, streak, lastPassed: before.at(-1), otherPulls };
}

function trendOf(before: readonly Entry[], streak: readonly Entry[]): Trend {
  const failures = before.filter(hasFailed);
  if (failures.length === 0) {
    if (streak.length === 0) return before.length > 0 ? 'passing' : 'unknown';
    return streak.length > 1 ? 'broken' : before.length > 0 ? 'new' : 'unknown';
  }
  if (isBeyondChance(streak.length, before)) return 'broken';
  // One stretch of failures that ended was a breakage, and says nothing about flaking.
  const stretch = before.slice(before.findIndex(hasFailed), before.findLastIndex(hasFailed) + 1);
  const wasBroken = stretch.length >= SHORTEST_BREAKAGE && stretch.every(({ result }) => result === 'failed');
  if (!wasBroken) return 'flaky';
  return streak.length === 0 ? 'fixed' : streak.length === 1 ? 'new' : 'broken';
}

function otherPullsOf(known: readonly Entry[], pull: number | undefined): OtherPulls {
  const pullsOf = (entries: readonly Entry[]) => [...new Set(entries.flatMap(({ run }) => run.pull ?? []))];
  const failing = pullsOf(known.filter(hasFailed));
  const own = pull ?? (failing.length === 1 ? failing[0] : undefined);
  const isOther = (number: number) => number !== own;
  return { own, failedOn: failing.filter(isOther), ranOn: pullsOf(known).filter(isOther).length };
}

/** It fails on one pull request and passes on others. A pass of the very same commit makes it a flake. */
function isDueToPull(known: readonly Entry[], streak: readonly Entry[], pull: number | undefined): boolean {
  const [own, others] = [known.filter(({ run }) => run.pull === pull), known.filter(({ run }) => run.pull !== pull)];
  const latest = own.at(-1);
  if (pull === undefined || latest?.result !== 'failed' || others.length === 0) return false;
  // Without commits, any pass on the pull request may have been of the same one.
  const ofCommit = own.filter(({ commit }) => commit === undefined || commit === (latest.commit ?? commit));
  if (ofCommit.some(({ result }) => result !== 'failed') || streak.some(({ run }) => run.pull !== pull)) return false;
  return !others.some(hasFailed) || isBeyondChance(ofCommit.length, others);
}
