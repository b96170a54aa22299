// Joins causes to their symptoms along the trail, so that the answer is the deepest link that has evidence.
import { mapping, type Work } from '../../turns';
import { isFailedCall } from './dependencies';
import { feature, hasAny } from './features';
import { isDiscounted, reportsExit, type Lead } from './lead';
import type { Scope } from './scope';
import { partyInWords } from './ties';
import { isTroubled, pathTo, type Trail, type Waypoint } from './trail';

/** Whether a lead says more of its object than that it is unwell. */
function isTelling(lead: Lead): boolean {
  const { features } = lead;
  if (isDiscounted(lead) || hasAny(features, 'lastsOnlyHere')) return false;
  if (hasAny(features, 'behindCall')) return hasAny(features, 'knownCause', 'exited') && !isFailedCall(lead.signature);
  return (
    reportsExit(lead) ||
    hasAny(features, 'hold', 'knownCause', 'absentProgram', 'silence', 'exited', 'blocks') ||
    (hasAny(features, 'ongoing') && hasAny(features, 'broadCause', 'unknownError'))
  );
}

const firstWaypointsOf = (leads: readonly Lead[]) => new Set(leads.flatMap(({ waypoints }) => waypoints.slice(0, 1)));

/**
 * Marks each lead that a deeper one explains, as a Pod's failed pull explains its Deployment's being unavailable. A
 * known cause is marked only if it is a failed call.
 */
function joined(leads: readonly Lead[], trail: Trail): Work<Lead[]> {
  const telling = firstWaypointsOf(leads.filter(isTelling));
  const explained = firstWaypointsOf(
    leads.filter((lead) => isTelling(lead) && hasAny(lead.features, 'knownCause', 'broadCause', 'hold')),
  );
  const ended = new Set(
    leads.flatMap(({ features, waypoints }) => (hasAny(features, 'endedProgram') ? waypoints : [])),
  );
  // "Not ready" says less than the Event that says which probe failed.
  const withEvent = firstWaypointsOf(
    leads.filter((lead) => lead.episode?.state?.isPast === true && !isDiscounted(lead)),
  );
  const deeperCauseOf = ({ waypoints: [own], callees, features, episode }: Lead): Waypoint | undefined => {
    const called = callees
      .flatMap((callee) => [callee, ...trail.beyond(callee)])
      .find((callee) => telling.has(callee) && !(own && pathTo(own).includes(callee)));
    if (called || !own || hasAny(features, 'hold', 'knownCause', 'absentProgram', 'endedProgram')) return called;
    if (ended.has(own)) return own;
    const isCondition = hasAny(features, 'statedReason', 'bareCondition');
    const below = [...trail.beyond(own)].find((each) => telling.has(each) || (isCondition && isTroubled(each)));
    const isSymptom =
      hasAny(features, 'symptom', 'bareCondition', 'unclaimedWork') && !hasAny(features, 'blocks', 'exited');
    const isBare = isSymptom && !episode && hasAny(features, 'bareCondition');
    return below ?? ((isSymptom && explained.has(own)) || (isBare && withEvent.has(own)) ? own : undefined);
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

/**
 * Whether a lead has nothing to do with a failure that met an error and did not wait. A test that fails on an assertion
 * is not explained by some stuck Pod that it never named.
 */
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

/** The leads, with the features that come from their places on the trail. */
export const withEdges = (leads: readonly Lead[], scope: Scope, trail: Trail) =>
  joined(setAside(leads, scope, trail), trail);
