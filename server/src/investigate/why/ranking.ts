// Gathers a failure's leads, joins them by the trail's edges, and weighs them.
import { lastTimeOf } from '../../evidence/episode';
import { MINUTE } from '../../formats/stamp';
import { groupBy } from '../../group';
import { outcomeOf, type Failure } from '../../run/failures';
import { objectsOf } from '../../run/objects/object-index';
import type { Run } from '../../run/run';
import { atOnce, mapping, type Work } from '../../turns';
import { confidenceOf } from './confidence';
import { withEdges } from './edges';
import { episodeLeads } from './episode-leads';
import { hasAny, WEIGHTS, type Weights } from './features';
import { isDiscounted, type Lead, type ScoredLead } from './lead';
import { callInMessage, matchOfMessage, messageLeads } from './message-lead';
import { Scope } from './scope';
import { silenceLeads } from './silence-leads';
import { stateLeads } from './state-leads';
import { Trail } from './trail';
import type { Baseline, Confidence } from './types';

// A lead must score this much to be a suspect. An unknown error in the failed step scores more.
const LEAST_SCORE = 20;
const RECENT = 10 * MINUTE;

export interface Ranking {
  readonly scope: Scope;
  readonly trail: Trail;
  /** The leads of each topic, the best first in each and among them. */
  readonly topics: readonly (readonly [ScoredLead, ...ScoredLead[]])[];
  /** The leads that nothing speaks against, whether or not anything ties them to the failure. */
  readonly unexcused: readonly ScoredLead[];
  /** Of the first. No other is more than possible. */
  readonly confidence: Confidence;
}

/**
 * With no failure to explain, a suspect needs grounds of its own, since a healthy cluster logs many errors. Where
 * objects were dumped, it must concern one that is down. Otherwise it must be a known cause, or fatal, and recent.
 */
function hasGrounds({ run }: Scope, { features, signature, episode }: Lead): boolean {
  if (hasAny(features, 'stuckObject', 'onTheWay')) return true;
  if (!episode || objectsOf(run).all.length > 0) return false;
  const isKnown = signature?.role === 'cause' && !signature.broad;
  const end = run.reader(episode.stretches[0].source).span?.to ?? 0;
  const isRecent = end - (lastTimeOf(episode) ?? end) < RECENT;
  return isRecent && (isKnown || hasAny(features, 'exited'));
}

/** A dump or a report repeats what a program said, and is harder to read. */
const isSecondHand = ({ episode, features }: Lead) =>
  Number(
    episode !== undefined &&
      !hasAny(features, 'ownMessage') &&
      (episode.fileKind !== 'log' || !episode.program || episode.program.component.includes('audit')),
  );

function worthShowing(scope: Scope, scored: readonly ScoredLead[]): ScoredLead[] {
  if (scope.failure.isWholeRun && outcomeOf(scope.run).verdict === 'unknown')
    return scored.filter((lead) => !isDiscounted(lead) && hasGrounds(scope, lead));
  const best = scored[0]?.score ?? 0;
  // The chain shows what only follows from the first suspect, and the page shows the failure's own words.
  const addsNothing = ({ features, score }: ScoredLead) =>
    hasAny(features, 'recovered') ||
    (hasAny(features, 'hasDeeperCause') &&
      hasAny(features, 'bareCondition', 'statedReason', 'symptom', 'unclaimedWork')) ||
    (hasAny(features, 'ownSymptom', 'alsoHealthy') && score < best / 2);
  const strong = scored.filter((lead) => lead.score >= LEAST_SCORE && !addsNothing(lead));
  // With nothing better, a weak lead is still a place to begin.
  return strong.length > 0
    ? strong
    : scored.filter(({ score, features }) => score > 0 && !hasAny(features, 'recovered'));
}

export const rank = (...args: Parameters<typeof ranking>) => atOnce(ranking(...args));

export function* ranking(run: Run, failure: Failure, baseline?: Baseline, weights: Weights = WEIGHTS): Work<Ranking> {
  const scope = new Scope(run, failure);
  const match = matchOfMessage(scope);
  const trail = new Trail(scope, callInMessage(scope, match));
  const leads = [
    ...messageLeads(scope, trail, match),
    ...(yield* episodeLeads(scope, trail, match?.rule, baseline)),
    ...stateLeads(scope, trail),
    ...silenceLeads(scope, trail),
  ];
  yield;
  const scored = yield* mapping(yield* withEdges(leads, scope, trail), (lead) =>
    Object.assign(lead, { score: lead.features.reduce((sum, { name }) => sum + weights[name], 0) }),
  );
  scored.sort(
    (a, b) =>
      b.score - a.score || isSecondHand(a) - isSecondHand(b) || (a.since ?? Infinity) - (b.since ?? Infinity) || 0,
  );
  yield;
  const unexcused = scored.filter((lead) => !isDiscounted(lead));
  yield;
  const kept = worthShowing(scope, scored);
  const topics = [...groupBy(kept, ({ topic }) => topic).values()];
  return { scope, trail, topics, unexcused, confidence: confidenceOf(topics.map(([best]) => best)) };
}
