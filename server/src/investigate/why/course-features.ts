// An episode's course and its contrast with what is healthy, as features. Each sentence states only what was counted.
import { healthyPeersOf, spreadOf } from '../../evidence/contrast';
import { CLOCK_TOLERANCE, isOngoing, isWait, type Course } from '../../evidence/course';
import { courseInWords } from '../../evidence/course-words';
import { firstTimeOf, hasTag, type Episode } from '../../evidence/episode';
import { isFatal } from '../../evidence/exits';
import { isObject } from '../../evidence/programs';
import { MINUTE, SECOND } from '../../formats/stamp';
import { duration, shortTime } from '../../run/clock/instant';
import { titleOf } from '../../run/objects/object-index';
import { conditionsOf, isUnhealthy } from '../../run/objects/state';
import { count } from '../../words';
import { applying, feature, type Feature } from './features';
import { LEAD_IN, type Scope } from './scope';

const MANY_MACHINES = 3;
const MANY_TIMES = 3;
const LONG = 2 * MINUTE;
const MOMENTS = 5 * SECOND;
const BACKGROUND = 5 * MINUTE;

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

function novelty(scope: Scope, episode: Episode): Feature | undefined {
  const [{ start }, first] = [scope, firstTimeOf(episode)];
  if (start === undefined || first === undefined) return undefined;
  // A test's own output always begins after the test does, so being new says nothing about it.
  if (first >= start && scope.hasPrinted(episode)) return undefined;
  if (first >= start) return feature('isNew', 'It did not come before this test or step');
  return start - first > BACKGROUND
    ? feature('background', () => `It began ${duration(start - first)} before this test or step`)
    : undefined;
}

function timeliness(scope: Scope, episode: Episode, last: number | undefined): Feature[] {
  const { window, start, failure } = scope;
  if (!window || last === undefined) return [];
  const before = (what: string, time: number) => () => `It came ${duration(time - last)} before ${what}`;
  if (last >= window.from) {
    const words = failure.window ? 'It came during the failed step' : before('the failure', window.to);
    return applying(feature('inWindow', words), novelty(scope, episode));
  }
  if (start === undefined) return [];
  if (last >= window.from - (isWait(window) ? CLOCK_TOLERANCE : LEAD_IN))
    return [feature('inWindow', before('the failed step', window.from))];
  return applying(last < start - LEAD_IN && feature('olderThanTest', before('this test or step', start)));
}

/** It repeated for longer than anything takes to start. */
const isLong = ({ times }: Episode) =>
  times.length >= MANY_TIMES && (times[times.length - 1] ?? 0) - (times[0] ?? 0) >= LONG;

/** A Warning among the Events that a test lists because it has failed, as kuttl does. */
const isListedWarning = (scope: Scope, episode: Episode) =>
  scope.hasPrinted(episode) && /\sWarning\s+[A-Z]\w+ \S+\s/.test(episode.stretches[0].complaint.sentence);

/** An object that turned ready only in the last fifth of a wait left no time for what had to follow. */
const usedUpTheWait = ({ window, hasWaited }: Scope, ready: number) =>
  hasWaited && window !== undefined && window.to - ready <= (window.to - window.from) / 5;

/** `isStuck`: it concerns something that is stuck. */
export function courseFeatures(scope: Scope, episode: Episode, course: Course, isStuck: boolean): Feature[] {
  const words = () => courseInWords(episode, course, scope.window);
  const isEventOfUnwell = episode.state?.object !== undefined && isUnhealthy(episode.state.object);
  const isRoutine =
    episode.signature?.transient === true &&
    !scope.isInText(episode) &&
    !isFatal(scope.run, episode) &&
    !isEventOfUnwell &&
    !isListedWarning(scope, episode) &&
    !(course.is === 'open' && isLong(episode));
  const routine =
    isRoutine && feature('briefAndRoutine', 'It is routine while things start, and nothing shows that it lasted');
  const untilFailure = Math.abs(
    (scope.window?.to ?? Infinity) - (('last' in course ? course.last : undefined) ?? -Infinity),
  );
  switch (course.is) {
    case 'afterwards':
      return [feature('afterwards', words)];
    case 'dumped':
    case 'final':
      return [feature('ongoing', words)];
    case 'lasting':
      return applying(feature('ongoing', words), novelty(scope, episode));
    case 'healed':
      if (course.since !== undefined && usedUpTheWait(scope, course.since)) return [feature('heldUp', words)];
      return course.since === undefined
        ? applying(feature('wasHealthy', words), routine, ...timeliness(scope, episode, course.last))
        : applying(feature('recovered', words), routine);
    case 'stopped':
      if (!scope.window && !scope.failure.isWholeRun && isLong(episode))
        return [feature('stoppedUntimed', () => `${words()}. The failure has no time, and may have come before that`)];
      // A controller gives up on an error that it holds to be final, and the object stays as it was.
      return isStuck && !routine && !progressAfter(scope, episode, course.last)
        ? [feature('stoppedButStuck', words), ...timeliness(scope, episode, course.last)]
        : applying(feature('recovered', words), routine);
    case 'startUp':
      return applying(feature('recovered', words), routine);
    case 'open':
      // Coming just before the failure counts only if the test met an error. A wait ends when its time is up, so
      // whatever was logged at that moment is chance.
      if (!scope.hasWaited && episode.fileKind === 'log' && untilFailure <= MOMENTS)
        return [
          feature('justBefore', () => `It came within ${duration(untilFailure)} of the failure`),
          ...timeliness(scope, episode, course.last),
        ];
      return applying(
        routine,
        course.last !== undefined && progressAfter(scope, episode, course.last),
        // A test that polls prints routine errors, such as "not found", during the step that failed. Their time earns
        // no points.
        ...(routine && scope.hasPrinted(episode) ? [] : timeliness(scope, episode, course.last)),
      );
  }
}

/** `isNear`: it is on the trail, or on the machine of something that is. */
export function contrastFeatures({ run }: Scope, episode: Episode, course: Course, isNear: boolean): Feature[] {
  const { program, about, signature } = episode;
  const { objects, passedTests, lastsThere } = healthyPeersOf(run, episode.kind);
  const own = new Set([program?.machine ?? '', ...about.filter(isObject).map(({ name }) => name)]);
  const others = objects.size - [...own].filter((name) => objects.has(name)).length;
  if (others + passedTests.size > 0) {
    const where = [
      others > 0 && count(others, 'healthy object'),
      passedTests.size > 0 && `${count(passedTests.size, 'test')} that passed`,
    ]
      .filter(Boolean)
      .join(' and ');
    // A known cause on the failure's trail that lasted is not excused by showing elsewhere. For example, a pull that
    // failed in a spec that passed does not clear the Pod that still waits for its image.
    const isKnown =
      hasTag(signature, 'container-ended') || (signature?.role === 'cause' && !signature.broad && !signature.transient);
    if (isKnown && isNear && isOngoing(course)) return [feature('seenElsewhere', `It also shows in ${where}`)];
    return isOngoing(course) && !lastsThere
      ? [feature('lastsOnlyHere', `It also shows in ${where}, but did not last there`)]
      : [feature('alsoHealthy', `It also shows in ${where}`)];
  }
  const { logging = 0, others: otherMachines = 0, healthyOthers = 0 } = spreadOf(run, episode) ?? {};
  return applying(
    !isOngoing(course) &&
      logging >= MANY_MACHINES &&
      logging > otherMachines / 2 &&
      feature('onMostMachines', `It shows on ${logging} machines`),
    isNear &&
      logging === 1 &&
      healthyOthers > 0 &&
      feature('onlyHere', `It shows only on this machine: ${count(healthyOthers, 'healthy one')} never logged it`),
  );
}
