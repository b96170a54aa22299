// Gathers a failure's leads, joins them by the trail's edges, and weighs them.
import { lastTimeOf } from '../../evidence/episode';
import { MINUTE } from '../../formats/stamp';
import { groupBy } from '../../group';
import { outcomeOf, type Failure } from '../../run/failures';
import { objectsOf } from '../../run/objects/object-index';
import type { Run } from '../../run/run';
import { atOnce, mapping, type Work } from '../../turns';
import { isFailedCall } from './dependencies';
import { episodeLeads } from './episode-leads';
import { feature, hasAny, WEIGHTS, type FeatureName, type Weights } from './features';
import type { Lead } from './lead';
import { callInMessage, matchOfMessage, messageLeads } from './message-lead';
import { Scope } from './scope';
import { silenceLeads } from './silence-leads';
import { stateLeads } from './state-leads';
import { partyInWords } from './ties';
import { isTroubled, pathTo, Trail, type Waypoint } from './trail';
import type { Baseline, Confidence } from './types';

// Less than an unknown error in the failed step.
const LEAST_SCORE = 20;
// Two causes that score within this much of each other are a toss-up.
const CLEAR_LEAD = 6;
const RECENT = 10 * MINUTE;

export interface ScoredLead extends Lead {
  readonly score: number;
}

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

const isDiscounted = ({ features }: Lead) =>
  hasAny(
    features,
    'recovered',
    'afterwards',
    'alsoHealthy',
    'alsoInBaseline',
    'briefAndRoutine',
    'movedOn',
    'wasHealthy',
    'notAwaited',
  );

/** Whether a lead says more of its object than that it is unwell. */
function isTelling(lead: Lead): boolean {
  const { features, waypoints } = lead;
  if (isDiscounted(lead) || hasAny(features, 'lastsOnlyHere')) return false;
  if (hasAny(features, 'behindCall')) return hasAny(features, 'knownCause', 'exited') && !isFailedCall(lead.signature);
  const hasExited = waypoints[0]?.trouble.exit === lead.episode && lead.episode !== undefined;
  return (
    hasExited ||
    hasAny(features, 'hold', 'knownCause', 'absentProgram', 'silence', 'exited', 'blocks') ||
    (hasAny(features, 'ongoing') && hasAny(features, 'broadCause', 'unknownError'))
  );
}

const firstWaypointsOf = (leads: readonly Lead[]) => new Set(leads.flatMap(({ waypoints }) => waypoints.slice(0, 1)));

/** Marks each lead that is only a link on the way to a deeper one. A known cause yields only if it is a failed call. */
function joined(leads: readonly Lead[], trail: Trail): Work<Lead[]> {
  const telling = firstWaypointsOf(leads.filter(isTelling));
  const explained = firstWaypointsOf(
    leads.filter((lead) => isTelling(lead) && hasAny(lead.features, 'knownCause', 'broadCause', 'hold')),
  );
  const ended = new Set(
    leads.flatMap(({ features, waypoints }) => (hasAny(features, 'endedProgram') ? waypoints : [])),
  );
  const deeperCauseOf = ({ waypoints: [own], callees, features }: Lead): Waypoint | undefined => {
    const called = callees
      .flatMap((callee) => [callee, ...trail.beyond(callee)])
      .find((callee) => telling.has(callee) && !(own && pathTo(own).includes(callee)));
    if (called || !own || hasAny(features, 'hold', 'knownCause', 'absentProgram', 'endedProgram')) return called;
    if (ended.has(own)) return own;
    const isCondition = hasAny(features, 'statedReason', 'bareCondition');
    const below = [...trail.beyond(own)].find((each) => telling.has(each) || (isCondition && isTroubled(each)));
    const isSymptom =
      hasAny(features, 'symptom', 'bareCondition', 'unclaimedWork') && !hasAny(features, 'blocks', 'exited');
    return below ?? (isSymptom && explained.has(own) ? own : undefined);
  };
  return mapping(leads, (lead) => {
    const cause = deeperCauseOf(lead);
    if (!cause) return lead;
    const said = () =>
      cause === lead.waypoints[0]
        ? `Other evidence on ${partyInWords(cause.party)} says more`
        : `It waits on ${partyInWords(cause.party)}, which has trouble of its own`;
    return { ...lead, features: [...lead.features, feature('hasDeeperCause', said)] };
  });
}

/** A failure that reports an error of its own was not held up, and is not about whatever else is unwell. */
function isNotAwaited(scope: Scope, trail: Trail, { features, waypoints: [waypoint] }: Lead): boolean {
  if (scope.hasWaited) return false;
  return waypoint
    ? hasAny(features, 'hold') || !trail.isAwaited(waypoint)
    : hasAny(features, 'sameMachine', 'itsManager');
}

function setAside(leads: readonly Lead[], scope: Scope, trail: Trail): readonly Lead[] {
  if (!leads.some(({ features }) => hasAny(features, 'ownMessage', 'ownError'))) return leads;
  const aside = feature('notAwaited', 'The failure reports an error of its own, and was not waiting for this');
  return leads.map((lead) =>
    isNotAwaited(scope, trail, lead) ? { ...lead, features: [...lead.features, aside] } : lead,
  );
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

function confidenceOf([first, ...rest]: readonly ScoredLead[]): Confidence {
  if (!first || isDiscounted(first)) return 'possible';
  const { features, signature, waypoints, callees, score } = first;
  const has = (...names: FeatureName[]) => hasAny(features, ...names);
  const isItsOwn = has('ownMessage', 'wholeChain');
  const isTied = has('stuckObject', 'onTheWay', 'behindCall', 'awaitedName', 'testName', 'endedProgram');
  const hasLasted = has('ongoing', 'endedProgram', 'onlyHere') && !has('lastsOnlyHere');
  // What is routine at start-up says why only where it lasts, and is no failed call.
  const isLastingCause = has('broadCause') && !signature?.broad && has('ongoing') && !isFailedCall(signature);
  const isLoopBehindCall =
    has('explainsCall') && waypoints[0]?.trouble.exit === first.episode && first.episode !== undefined;
  const saysWhy =
    isLoopBehindCall ||
    isLastingCause ||
    has('knownCause', 'hold', 'absentProgram', 'blocks', 'silence', 'wholeChain') ||
    (has('exited') && !has('symptom'));
  // A call to something that the run knows of fails for a reason that lies there.
  const isLink = callees.length > 0 || has('hasDeeperCause');
  const isRival = (other: ScoredLead) =>
    other.score > score - CLEAR_LEAD && (!other.waypoints[0] || other.waypoints[0] !== waypoints[0]);
  return (isItsOwn || (isTied && hasLasted)) && saysWhy && !isLink && !rest.some(isRival) ? 'likely' : 'possible';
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
  const scored = yield* mapping(yield* joined(setAside(leads, scope, trail), trail), (lead) =>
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
