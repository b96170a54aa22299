// Gathers a failure's leads, joins them by the trail's edges, and weighs them.
import { lastTimeOf } from '../../evidence/episode';
import { MINUTE } from '../../formats/stamp';
import { groupBy } from '../../group';
import { outcomeOf, type Failure } from '../../run/failures';
import { objectsOf } from '../../run/objects/object-index';
import type { Run } from '../../run/run';
import { episodeLeads } from './episode-leads';
import { feature, hasAny, WEIGHTS, type Weights } from './features';
import type { Lead } from './lead';
import { callInMessage, matchOfMessage, messageLeads } from './message-lead';
import { Scope } from './scope';
import { silenceLeads } from './silence-leads';
import { stateLeads } from './state-leads';
import { partyInWords } from './ties';
import { isTroubled, Trail, type Waypoint } from './trail';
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
  if (hasAny(features, 'behindCall')) return hasAny(features, 'knownCause', 'exited');
  const hasExited = waypoints[0]?.trouble.exit === lead.episode && lead.episode !== undefined;
  return (
    hasExited ||
    hasAny(features, 'hold', 'knownCause', 'absentProgram', 'silence', 'exited', 'blocks') ||
    (hasAny(features, 'ongoing') && hasAny(features, 'broadCause', 'unknownError'))
  );
}

/** Marks each lead that is only a link on the way to a deeper one. A known cause yields only if it is a failed call. */
function joined(leads: readonly Lead[], trail: Trail): Lead[] {
  const telling = new Set(leads.filter(isTelling).flatMap(({ waypoints }) => waypoints.slice(0, 1)));
  const ended = new Set(
    leads.filter(({ features }) => hasAny(features, 'endedProgram')).flatMap(({ waypoints }) => waypoints),
  );
  const deeper = (waypoints: Iterable<Waypoint>) => [...waypoints].find((waypoint) => telling.has(waypoint));
  return leads.map((lead) => {
    const {
      waypoints: [own],
      callees,
      features,
    } = lead;
    const standsAlone = hasAny(features, 'hold', 'knownCause', 'absentProgram', 'endedProgram');
    const cause =
      deeper(callees.flatMap((callee) => [callee, ...trail.beyond(callee)]).filter((callee) => callee !== own)) ??
      (own && !standsAlone ? (ended.has(own) ? own : deeper(trail.beyond(own))) : undefined) ??
      (own && hasAny(features, 'statedReason', 'bareCondition') ? [...trail.beyond(own)].find(isTroubled) : undefined);
    const said = () =>
      cause === own
        ? 'Something else went wrong at the same time'
        : `It waits on ${partyInWords((cause ?? (own as Waypoint)).party)}, which has trouble of its own`;
    return cause ? { ...lead, features: [...features, feature('hasDeeperCause', said)] } : lead;
  });
}

/** A failure that reports an error of its own was not held up, and is not about whatever else is unwell. */
function isNotAwaited(scope: Scope, trail: Trail, { features, waypoints: [waypoint] }: Lead): boolean {
  return !scope.hasWaited && waypoint !== undefined && (hasAny(features, 'hold') || !trail.isAwaited(waypoint));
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
  if (!first || isDiscounted(first) || hasAny(first.features, 'hasDeeperCause', 'lastsOnlyHere')) return 'possible';
  const { features, waypoints, callees, score } = first;
  const isTied = hasAny(
    features,
    'ownMessage',
    'stuckObject',
    'onTheWay',
    'awaitedName',
    'testName',
    'endedProgram',
    'behindCall',
  );
  const hasLasted = hasAny(features, 'ongoing', 'ownMessage', 'endedProgram', 'onlyHere');
  const isKnown = first.signature?.role === 'cause' && !first.signature.broad;
  const saysWhy =
    isKnown ||
    hasAny(features, 'hold', 'absentProgram', 'blocks', 'silence') ||
    (hasAny(features, 'exited') && !hasAny(features, 'symptom'));
  // A call to something that the run knows of fails for a reason that lies there.
  const isLink = callees.length > 0;
  const hasRival = rest.some(
    (other) =>
      other.score > score - CLEAR_LEAD && (other.waypoints[0] === undefined || other.waypoints[0] !== waypoints[0]),
  );
  return isTied && hasLasted && saysWhy && !isLink && !hasRival ? 'likely' : 'possible';
}

/** A dump or a report repeats what a program said, and is harder to read. */
const isSecondHand = ({ episode, features }: Lead) =>
  Number(
    episode !== undefined &&
      !hasAny(features, 'ownMessage') &&
      (episode.fileKind !== 'log' || !episode.program || episode.program.component.includes('audit')),
  );

export function rank(run: Run, failure: Failure, baseline?: Baseline, weights: Weights = WEIGHTS): Ranking {
  const scope = new Scope(run, failure);
  const match = matchOfMessage(scope);
  const trail = new Trail(scope, callInMessage(scope, match));
  const leads = [
    ...messageLeads(scope, trail, match),
    ...episodeLeads(scope, trail, match?.rule, baseline),
    ...stateLeads(scope, trail),
    ...silenceLeads(scope, trail),
  ];
  const needsGrounds = outcomeOf(run).verdict === 'unknown' && failure.isWholeRun;
  const scored = joined(setAside(leads, scope, trail), trail)
    .map((lead) => ({ ...lead, score: lead.features.reduce((sum, { name }) => sum + weights[name], 0) }))
    .sort(
      (a, b) =>
        b.score - a.score || isSecondHand(a) - isSecondHand(b) || (a.since ?? Infinity) - (b.since ?? Infinity) || 0,
    );
  const unexcused = scored.filter((lead) => !isDiscounted(lead));
  const strong = needsGrounds
    ? unexcused.filter((lead) => hasGrounds(scope, lead))
    : scored.filter(({ score }) => score >= (failure.isWholeRun ? 1 : LEAST_SCORE));
  const kept = strong.length > 0 ? strong : scored.filter(({ features }) => hasAny(features, 'expiredWait'));
  const topics = [...groupBy(kept, ({ topic }) => topic).values()];
  return { scope, trail, topics, unexcused, confidence: confidenceOf(topics.map(([best]) => best)) };
}
