// What was wrong with an object or a program when a failure came.
import { isOngoing } from '../../evidence/course';
import { hasTag, type Episode } from '../../evidence/episode';
import { episodeIndexOf } from '../../evidence/episode-index';
import { isObject, type Party } from '../../evidence/programs';
import { CONTROLLER_MANAGER, SCHEDULER } from '../../formats/dumps/unclaimed';
import { SECOND } from '../../formats/stamp';
import type { UnclaimedWork } from '../../formats/structure';
import { graphOf } from '../../run/objects/graph';
import { objectsOf, type KubeObject } from '../../run/objects/object-index';
import { conditionsOf, isUnhealthy, unhealthyConditionsOf, type TimedCondition } from '../../run/objects/state';
import type { Scope } from './scope';

export interface Trouble {
  /** Those that were already so at the failure, the most telling first. */
  readonly conditions: readonly TimedCondition[];
  /** `isLate`: it was done in the end, after the failure. */
  readonly work: (UnclaimedWork & { readonly isLate?: boolean }) | undefined;
  /** Another program's report that it keeps exiting, or has just done so. */
  readonly exit: Episode | undefined;
}

export const isTrouble = ({ conditions, work, exit }: Trouble) => conditions.length > 0 || (work ?? exit) !== undefined;

export const hasContainerTrouble = ({ conditions, exit }: Trouble) =>
  exit !== undefined || conditions.some(({ nature }) => nature === 'container');

/** The condition that says what keeps an object waiting. Its other conditions follow from that one. */
export function blockerOf({ conditions: [worst] }: Trouble): TimedCondition | undefined {
  const saysWhat = worst?.type === 'Deleting' && Boolean(worst.message) && worst.reason !== 'InternalError';
  return worst?.nature === 'hold' || saysWhat ? worst : undefined;
}

export const isDeleting = (scope: Scope, { dump, source }: KubeObject) =>
  dump.deleted !== undefined && scope.isInTime(scope.run.clock.of(source).instantOf(dump.deleted)?.time);

/** Whatever runs in a cluster that is being deleted is meant to stop. */
export const isTornDown = (scope: Scope, { cluster = '' }: Party) =>
  objectsOf(scope.run)
    .named(cluster)
    .some((object) => object.kind === 'Cluster' && isDeleting(scope, object));

export function troubleOf(scope: Scope, party: Party): Trouble {
  const { run, window } = scope;
  const index = episodeIndexOf(run);
  const isCurrent = (episode: Episode) => {
    const course = scope.courseOf(episode);
    // A service that runs once, and failed long ago, is not what ails a cluster now.
    return (
      (isOngoing(course) && (window !== undefined || course.is !== 'final')) ||
      (course.is === 'open' && window !== undefined && (course.last ?? -Infinity) >= window.from)
    );
  };
  // systemd's report on a service names no Pod, and is in the machine's own log.
  const reports = [...index.about(party), ...index.writtenBy(party).filter(({ aboutKey }) => aboutKey === '')];
  const exit = reports.find((episode) => hasTag(episode.signature, 'container-ended') && isCurrent(episode));
  if (!isObject(party)) return { conditions: [], work: undefined, exit };
  // A container's state has no time of its own, or that of its latest exit.
  const created = run.clock.of(party.source).instantOf(party.dump.created)?.time;
  const conditions = unhealthyConditionsOf(run, party)
    // A Machine that is due to be replaced is not in trouble.
    .filter(({ type }) => type !== 'UpToDate')
    .filter(({ at, nature }) => scope.isInTime(nature === 'container' ? created : (at?.time ?? created)));
  return { conditions, work: workLeftOn(scope, party), exit };
}

function workLeftOn(scope: Scope, object: KubeObject): Trouble['work'] {
  const { run, window } = scope;
  const { kind, dump, source, line } = object;
  const created = run.clock.of(source).instantOf(dump.created)?.time;
  if (dump.unclaimed && scope.isInTime(created)) return dump.unclaimed;
  // A claim that no Pod waits for may rightly stay pending.
  const isAwaited = () =>
    graphOf(run)
      .neededBy.get(object)
      ?.some((edge) => isUnhealthy(edge.object));
  if (kind === 'PersistentVolumeClaim' && dump.phase === 'Pending' && isAwaited())
    return { program: undefined, line, words: 'was never bound to a volume' };
  if (kind !== 'Pod' || !window || dump.deleted !== undefined) return undefined;
  // A dump gives whole seconds, cut short.
  const isLate = (time = -Infinity) => time > window.to - SECOND;
  const late = (program: string, what: string) => ({
    program,
    line,
    isLate: true,
    words: `was ${what} only after the failure`,
  });
  const isOwned = dump.links.some((link) => link.relation === 'owner' && link.kind === 'ReplicaSet');
  if (isLate(created)) return isOwned ? late(CONTROLLER_MANAGER, 'created') : undefined;
  const scheduled = conditionsOf(run, object).find(({ type }) => type === 'PodScheduled');
  return isLate(scheduled?.at?.time) ? late(SCHEDULER, 'taken up') : undefined;
}
