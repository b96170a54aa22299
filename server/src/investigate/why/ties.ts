// What ties a piece of evidence to a failure. Only the strongest tie counts.
import { isOngoing } from '../../evidence/course';
import type { Episode } from '../../evidence/episode';
import { isObject, isOfMachine, nameOf, partiesOf, programsOf, type Party } from '../../evidence/programs';
import { titleOf } from '../../run/objects/object-index';
import { isManaged, isManager } from './dependencies';
import { feature, type Feature } from './features';
import type { Scope } from './scope';
import { isSuspected, isTroubled, pathTo, type Trail, type Waypoint } from './trail';

export function partyInWords(party: Party): string {
  if (isObject(party)) return titleOf(party);
  return party.pod === undefined
    ? nameOf(party)
    : titleOf({ kind: 'Pod', namespace: party.namespace, name: party.pod });
}

/** The waypoints that an episode concerns, the stuck and the deepest first. `speaker` is whose last words it is. */
export function waypointsOf(trail: Trail, { about, program }: Episode, speaker: Waypoint | undefined): Waypoint[] {
  // A line concerns its writer only if it is about nothing else. A kubelet's complaint about a Pod is not about the
  // kubelet's machine, and a controller's complaint about a Machine is not about the controller.
  const isOfPod = about.some((party) => !isObject(party) || party.kind === 'Pod');
  const isOfItself = program && (isOfMachine(program) ? !isOfPod : about.length === 0);
  const parties = [...about, ...(isOfItself ? partiesOf(program) : []), ...(speaker ? [speaker.party] : [])];
  const isStuck = (waypoint: Waypoint) => Number(trail.stuck.includes(waypoint));
  return parties
    .flatMap((party) => trail.at(party) ?? [])
    .filter(isSuspected)
    .sort((a, b) => isStuck(b) - isStuck(a) || b.depth - a.depth);
}

export function tieToWaypoint(trail: Trail, waypoint: Waypoint): Feature {
  const who = () => partyInWords(waypoint.party);
  if (trail.stuck.includes(waypoint)) return feature('stuckObject', () => `It concerns ${who()}, which is stuck`);
  if (isTroubled(waypoint)) return feature('onTheWay', () => `It concerns ${who()}, which was in trouble too`);
  return feature(
    'behindCall',
    () => `It concerns ${who()}, which left ${waypoint.call ? 'calls unanswered' : 'work undone'}`,
  );
}

export function explainsCall(waypoint: Waypoint | undefined): Feature | undefined {
  const called = waypoint && isTroubled(waypoint) && pathTo(waypoint).findLast(({ call }) => call);
  return called ? feature('explainsCall', () => `Calls to ${partyInWords(called.party)} got no answer`) : undefined;
}

/** A controller that cannot list or watch its objects names none of them. */
function tieToManager(scope: Scope, trail: Trail, episode: Episode): Feature | undefined {
  const { program } = episode;
  if (!program || !isManager(program.component) || !isOngoing(scope.courseOf(episode))) return undefined;
  const managed = trail.stuck.find(({ party }) => isManaged(party) && party.cluster === program.cluster);
  return (
    managed &&
    feature(
      'itsManager',
      () => `It was logged by a controller of the cluster that holds ${partyInWords(managed.party)}`,
    )
  );
}

/** A machine's set-up can fail once, quietly, and break a Pod much later. */
function tieByMachine({ run }: Scope, trail: Trail, { program }: Episode): Feature | undefined {
  const machines = programsOf(run).machineNamed(program?.machine);
  const troubled = machines.flatMap((machine) => trail.at(machine) ?? []).find(isTroubled);
  if (troubled)
    return feature('sameMachine', () => `It was logged on ${partyInWords(troubled.party)}, which was in trouble`);
  const runsThere = ({ party }: Waypoint) =>
    isObject(party) &&
    party.kind === 'Pod' &&
    party.dump.links.some(({ relation, name }) => relation === 'node' && name === program?.machine);
  const pod = program && isOfMachine(program) ? trail.stuck.find(runsThere) : undefined;
  return pod && feature('sameMachine', () => `It was logged on the Node of ${partyInWords(pod.party)}, which is stuck`);
}

export function tieOf(
  scope: Scope,
  trail: Trail,
  episode: Episode,
  [waypoint]: readonly Waypoint[],
): Feature | undefined {
  const { mentions, stretches, signature } = episode;
  const { test } = scope;
  const isPrinted = scope.hasPrinted(episode);
  if (isPrinted && scope.isInText(episode)) return feature('inFailureText', "It is in the failure's own text");
  const isCause = signature?.role === 'cause' && !signature.broad && !signature.transient;
  if (isPrinted && isCause && scope.isJustAbove(episode))
    return feature('justAbove', 'It was printed just above the failure');
  if (waypoint && trail.stuck.includes(waypoint)) return tieToWaypoint(trail, waypoint);
  const awaited = waypoint ? undefined : scope.awaitedNameAmong(mentions);
  if (awaited !== undefined && episode.about.every((party) => !isObject(party) || party.kind !== 'Cluster'))
    return feature('awaitedName', `It names ${awaited}, as the failed step does`);
  if (waypoint) return tieToWaypoint(trail, waypoint);
  if (isPrinted)
    return feature('printed', test ? 'The failed test printed it' : 'It was printed on the way to the failure');
  const namesake = scope.namesakeAmong(mentions);
  if (namesake !== undefined) return feature('namesake', `It is about ${namesake}, which is in another namespace`);
  const name = scope.testNameAmong(mentions);
  if (name !== undefined) return feature('testName', `It names ${name}, one of the test's objects`);
  const folder = scope.folderOf(stretches[0].source.name);
  return (
    tieToManager(scope, trail, episode) ??
    tieByMachine(scope, trail, episode) ??
    (folder === undefined ? undefined : feature('itsCluster', `It was logged in ${folder}, which the test used`))
  );
}
