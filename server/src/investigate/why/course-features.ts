// An episode's course and its contrast with what is healthy, as features. Each sentence states only what was counted.
import { healthyMachinesLike, healthyPeersOf, machinesSharing } from '../../evidence/contrast';
import { CLOCK_TOLERANCE, isOngoing, isWait, type Course } from '../../evidence/course';
import { courseInWords } from '../../evidence/course-words';
import { firstTimeOf, type Episode } from '../../evidence/episode';
import { isFatal } from '../../evidence/exits';
import { isObject, isOfMachine } from '../../evidence/programs';
import { SECOND } from '../../formats/stamp';
import { duration, shortTime } from '../../run/clock/instant';
import { titleOf } from '../../run/objects/object-index';
import { conditionsOf, isUnhealthy } from '../../run/objects/state';
import { count } from '../../words';
import { applying, feature, type Feature } from './features';
import { LEAD_IN, type Scope } from './scope';
import type { Waypoint } from './trail';

const MOMENTS = 5 * SECOND;

/** A condition that an episode's object met after its last complaint, and before the failure. */
function progressAfter(scope: Scope, { about }: Episode, last: number): Feature | undefined {
  for (const object of about.filter(isObject)) {
    const met = conditionsOf(scope.run, object).find(
      ({ healthy, status, at }) =>
        healthy && status === 'True' && at && at.time > last + SECOND && scope.isInTime(at.time),
    );
    if (met)
      return feature(
        'movedOn',
        () => `After it, ${titleOf(object)} turned ${met.type}=True at ${shortTime(met.at?.time ?? last)}`,
      );
  }
  return undefined;
}

function timeliness({ window, start }: Scope, episode: Episode, last: number | undefined): Feature[] {
  const first = firstTimeOf(episode);
  if (!window || start === undefined || first === undefined || last === undefined) return [];
  if (last >= window.from)
    return applying(
      feature('inWindow', 'It came during the failed step'),
      first >= start && feature('isNew', 'It did not come before this test or step'),
    );
  if (last >= window.from - (isWait(window) ? CLOCK_TOLERANCE : LEAD_IN))
    return [feature('inWindow', () => `It came ${duration(window.from - last)} before the failed step`)];
  return applying(
    last < start - LEAD_IN &&
      feature('olderThanTest', () => `It last came ${duration(start - last)} before this test or step`),
  );
}

/** An object that turned ready only in the last fifth of a wait left no time for what had to follow. */
const usedUpTheWait = ({ window, hasWaited }: Scope, ready: number) =>
  hasWaited && window !== undefined && window.to - ready <= (window.to - window.from) / 5;

export function courseFeatures(scope: Scope, episode: Episode, course: Course): Feature[] {
  const words = () => courseInWords(episode, course, scope.window);
  const isEventOfUnwell = episode.state?.object !== undefined && isUnhealthy(episode.state.object);
  const isRoutine =
    episode.signature?.transient === true &&
    !scope.isInText(episode) &&
    !isFatal(scope.run, episode) &&
    !isEventOfUnwell;
  const routine =
    isRoutine && feature('briefAndRoutine', 'It is routine while things start, and nothing shows that it lasted');
  const untilFailure = Math.abs(
    (scope.window?.to ?? Infinity) - (('last' in course ? course.last : undefined) ?? -Infinity),
  );
  switch (course.is) {
    case 'afterwards':
      return [feature('afterwards', words)];
    case 'dumped':
    case 'lasting':
    case 'final':
      return [feature('ongoing', words)];
    case 'healed':
      if (course.since !== undefined && usedUpTheWait(scope, course.since)) return [feature('heldUp', words)];
      return course.since === undefined
        ? applying(feature('wasHealthy', words), routine, ...timeliness(scope, episode, course.last))
        : applying(feature('recovered', words), routine);
    case 'stopped':
    case 'startUp':
      return applying(feature('recovered', words), routine);
    case 'open':
      // The end of a wait is set by a clock, so what coincides with it means nothing.
      if (!scope.hasWaited && episode.fileKind === 'log' && untilFailure <= MOMENTS)
        return [
          feature('justBefore', () => `It came within ${duration(untilFailure)} of the failure`),
          ...timeliness(scope, episode, course.last),
        ];
      return applying(
        routine,
        course.last !== undefined && progressAfter(scope, episode, course.last),
        ...timeliness(scope, episode, course.last),
      );
  }
}

export function contrastFeatures(
  { run }: Scope,
  episode: Episode,
  course: Course,
  waypoint: Waypoint | undefined,
): Feature[] {
  const { program, about } = episode;
  const { objects, passedTests, lastsThere } = healthyPeersOf(run, episode.kind);
  const own = new Set(
    [program?.machine, ...about.filter(isObject).map(({ name }) => name)].filter(
      (name) => name !== undefined && objects.has(name),
    ),
  );
  const others = objects.size - own.size;
  if (others + passedTests.size > 0) {
    const where = applyingWords(
      others > 0 && count(others, 'healthy object'),
      passedTests.size > 0 && `${count(passedTests.size, 'test')} that passed`,
    );
    return isOngoing(course) && !lastsThere
      ? [feature('lastsOnlyHere', `It also shows in ${where}, but did not last there`)]
      : [feature('alsoHealthy', `It also shows in ${where}`)];
  }
  const sharing = isOngoing(course) ? undefined : machinesSharing(run, episode);
  if (sharing !== undefined) return [feature('onMostMachines', `It shows on ${sharing} machines`)];
  const siblings =
    waypoint && program && isOfMachine(program) && objects.size === 0 ? healthyMachinesLike(run, program) : 0;
  return applying(
    siblings > 0 &&
      feature(
        'onlyHere',
        `${count(siblings, 'healthy machine')} kept the same log, and never logged this of ${siblings === 1 ? 'itself' : 'themselves'}`,
      ),
  );
}

const applyingWords = (...parts: (string | false)[]) => parts.filter(Boolean).join(' and ');
