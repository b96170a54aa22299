// How much each episode matters to the run's failures, as the level of its row in Problems.
import type { Episode } from '../evidence/episode';
import type { Interval } from '../run/clock/instant';
import { perRunInTurns } from '../run/run';
import type { Signature } from '../signatures/signature';
import { rankingsOf } from './why/diagnose';
import type { Ranking } from './why/ranking';
import { pathTo } from './why/trail';

/** Worst first. */
export const LEVELS = ['error', 'warning', 'info'] as const;
export type Level = (typeof LEVELS)[number];

export interface Standing {
  readonly level: Level;
  /** The episode's own signature or, for `transient` noise that lasted, the next one that matched. */
  readonly signature: Signature | undefined;
  /** The period whose first record stands for it. */
  readonly period: Interval | undefined;
  readonly excuse: string | undefined;
}

const MOST_ROWS = 5;
const MOST_CALLS = 2;
// About what a lasting symptom of the test's own objects scores.
const LEAST_FOR_A_ROW = 45;

type Standings = Map<Episode, Omit<Standing, 'period'>>;

/** With no failure to explain, every complaint that nothing excuses is listed. */
function ofWholeRun({ topics, unexcused }: Ranking): Standings {
  const suspected = new Set(topics.flat());
  const standings: Standings = new Map();
  for (const lead of unexcused) {
    const { episode, signature } = lead;
    const level = suspected.has(lead) && signature?.role === 'cause' ? 'error' : 'warning';
    if (episode) standings.set(episode, { level, signature, excuse: undefined });
  }
  return standings;
}

/** A failure lists its best suspects once each, and the calls on the way to the first. */
function ofFailure({ topics }: Ranking): Standings {
  const standings: Standings = new Map();
  for (const [rank, leads] of topics.entries()) {
    const hasRow = rank === 0 || (rank < MOST_ROWS && leads[0].score >= LEAST_FOR_A_ROW);
    const row = hasRow ? leads.find(({ episode }) => episode) : undefined;
    const excuse = hasRow
      ? `The same as suspect ${rank + 1}, which is listed where it shows best.`
      : `A weak suspect, ranked ${rank + 1}.`;
    for (const lead of leads) {
      const { episode, signature } = lead;
      const level = lead !== row ? 'info' : rank === 0 && signature?.role === 'cause' ? 'error' : 'warning';
      if (episode) standings.set(episode, { level, signature, excuse });
    }
  }
  const [waypoint] = topics[0]?.[0].waypoints ?? [];
  const calls = (waypoint ? pathTo(waypoint) : []).flatMap(({ call }) => (call === true ? [] : (call ?? [])));
  for (const call of calls.slice(-MOST_CALLS).filter((each) => standings.get(each)?.level !== 'error'))
    standings.set(call, { level: 'warning', signature: call.signature, excuse: undefined });
  return standings;
}

/** Only the episodes that are leads of some failure have one. Of several, the worst counts. */
export const standingsOf = perRunInTurns(function* (run) {
  const standings = new Map<Episode, Standing>();
  for (const ranking of yield* rankingsOf.work(run)) {
    const { failure, shownPeriod: period } = ranking.scope;
    for (const [episode, standing] of failure.isWholeRun ? ofWholeRun(ranking) : ofFailure(ranking)) {
      const known = standings.get(episode);
      if (!known || LEVELS.indexOf(standing.level) < LEVELS.indexOf(known.level))
        standings.set(episode, { ...standing, period });
    }
    yield;
  }
  return standings;
});
