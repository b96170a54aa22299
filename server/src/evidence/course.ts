// Follows an episode to its end. This is the one place that decides whether something lasted or recovered.
import { MINUTE, SECOND } from '../formats/stamp';
import { countWhile } from '../group';
import type { Interval } from '../run/clock/instant';
import { outcomeOf } from '../run/failures';
import type { KubeObject } from '../run/objects/object-index';
import { conditionsOf, isUnhealthy } from '../run/objects/state';
import { perPart, perRun, type Run } from '../run/run';
import { hitAt } from '../scan/tallies';
import { firstTimeOf, lastTimeOf, type Episode } from './episode';
import { episodeIndexOf } from './episode-index';
import { isFatal } from './exits';
import { isObject, lastLoggedOf, programsOf } from './programs';

/** How an episode stood at a deadline. `last` is its last time up to then. */
export type Course =
  /** It began only afterwards. */
  | { readonly is: 'afterwards'; readonly first: number }
  /** It repeated, and the next repeat was still due. */
  | { readonly is: 'lasting'; readonly last: number }
  /** The object's dump has the same complaint. */
  | { readonly is: 'dumped'; readonly object: KubeObject | undefined }
  /** Its program exited on it, and logged no more. */
  | { readonly is: 'final'; readonly last: number }
  /** The object that it is about was healthy by then. `since` is when it turned so, if that was after the complaint. */
  | {
      readonly is: 'healed';
      readonly object: KubeObject;
      readonly since: number | undefined;
      readonly last: number | undefined;
    }
  /** It stopped, and its log went on until `until`. */
  | { readonly is: 'stopped'; readonly last: number; readonly until: number }
  /** It came only in its program's first seconds, and the program logged on until `until`. */
  | { readonly is: 'startUp'; readonly last: number; readonly until: number }
  /** Nothing shows how it ended. */
  | { readonly is: 'open'; readonly last: number | undefined };

export const isOngoing = ({ is }: Course) => is === 'lasting' || is === 'dumped' || is === 'final';
export const isOver = ({ is }: Course) => is === 'healed' || is === 'stopped' || is === 'startUp';

// Clocks of different machines, and stamps cut to the second, differ by this much.
export const CLOCK_TOLERANCE = 2 * SECOND;
/** A failure that comes sooner than this after its step is an assertion, and no wait. */
const SHORTEST_WAIT = 10 * SECOND;
const LEAST_QUIET = MINUTE;
const LEAST_LENGTH = 15 * SECOND;
const START_UP = 10 * SECOND;
const LAST_MOMENTS = 5 * SECOND;
const REPEATS = 3;
const GAPS_COMPARED = 8;

export const isWait = ({ from, to }: Interval) => to - from >= SHORTEST_WAIT;

/** Whether all of an episode's objects were dumped, report on themselves, and are healthy. */
export function healthyObjectOf({ about }: Episode): KubeObject | undefined {
  const objects = about.filter(isObject);
  return objects.some(isUnhealthy) ? undefined : objects.find(({ dump }) => dump.conditions.length > 0);
}

const readinessOf = perPart((run, object: KubeObject) => {
  const ready = conditionsOf(run, object).filter(({ type }) => /^(?:Ready|Available)$/.test(type));
  return Math.max(...ready.map(({ at }) => at?.time ?? -Infinity));
});

/** When the last of an episode's objects turned ready. */
const readySince = (run: Run, { about }: Episode) =>
  Math.max(...about.filter(isObject).map((object) => readinessOf(run, object)));

/** A scheduler, for one, says a thing only once, and the Pod's condition shows that it still holds. */
function objectDumpedWith(run: Run, { signature, about }: Episode): KubeObject | undefined {
  const isSame = (other: Episode) => other.signature === signature && other.state?.isPast === false;
  return (
    signature &&
    about.filter(isObject).find((object) => isUnhealthy(object) && episodeIndexOf(run).about(object).some(isSame))
  );
}

/** How long without a repeat proves that it stopped. Retries back off, to a few times their last gaps. */
function patienceOf(times: ArrayLike<number>, count: number, window: Interval | undefined): number {
  let longest = 0;
  for (let index = Math.max(1, count - GAPS_COMPARED); index < count; index++)
    longest = Math.max(longest, (times[index] ?? 0) - (times[index - 1] ?? 0));
  const least = window && isWait(window) ? Math.min(LEAST_QUIET, (window.to - window.from) / 2) : LEAST_QUIET;
  return Math.max(least, REPEATS * longest);
}

function beginsAfter(run: Run, episode: Episode, window: Interval): boolean {
  // An error that began only as a wait ran out cannot have held it up, so a wait gets no allowance for clocks.
  const limit = window.to + (isWait(window) || episode.fileKind === 'test-output' ? 1 : CLOCK_TOLERANCE);
  if ((firstTimeOf(episode) ?? -Infinity) <= limit) return false;
  const [{ source, start }] = episode.stretches;
  return (run.reader(source).instantOfHit(hitAt(source.scan.hits, start))?.estimate?.earliest ?? Infinity) > limit;
}

/** The step in which an episode's own test failed, or else the run's first failure. */
export function windowFor(run: Run, { tests }: Episode): Interval | undefined {
  const failures = failuresByTestOf(run);
  const failure = tests.map((test) => failures.get(test)).find(Boolean) ?? outcomeOf(run).failures[0];
  return failure?.isWholeRun ? undefined : failure?.window;
}

const failuresByTestOf = perRun((run) => new Map(outcomeOf(run).failures.map((failure) => [failure.test, failure])));

/** What is known of an episode up to a deadline, which is usually the time of the failure. */
interface Watch {
  readonly deadline: number;
  readonly window: Interval | undefined;
  /** The span of its program's logs. */
  readonly life: Interval | undefined;
  /** How many of its times are up to the deadline, and the last of those. */
  readonly count: number;
  readonly last: number | undefined;
}

function watchOf(run: Run, episode: Episode, window: Interval | undefined): Watch {
  const { times, program, stretches } = episode;
  const life = program ? programsOf(run).spanOf(program) : run.reader(stretches[0].source).span;
  const deadline = window?.to ?? Math.max(lastLoggedOf(run), life?.to ?? -Infinity, lastTimeOf(episode) ?? 0);
  const count = countWhile(times, (time) => time <= deadline + CLOCK_TOLERANCE) || 1;
  return { deadline, window, life, count, last: times[count - 1] };
}

function healingOf(
  run: Run,
  episode: Episode,
  { deadline, last }: Watch,
): Extract<Course, { is: 'healed' }> | undefined {
  const object = healthyObjectOf(episode);
  const ready = object ? readySince(run, episode) : Infinity;
  const since = last !== undefined && ready > last - SECOND ? ready : undefined;
  return object && ready <= deadline ? { is: 'healed', object, last, since } : undefined;
}

function isRepeated({ times }: Episode, window: Interval | undefined): boolean {
  const least = window && isWait(window) ? Math.min(2 * LEAST_LENGTH, (window.to - window.from) / 4) : LEAST_LENGTH;
  return times.length >= REPEATS && (times[times.length - 1] ?? 0) - (times[0] ?? 0) >= least;
}

/** What an episode's own times and its log's end show, if anything. */
function courseInLog(run: Run, episode: Episode, { deadline, window, life, count, last }: Watch): Course | undefined {
  const { times, program, signature, state, fileKind } = episode;
  if (last === undefined || state) return undefined;
  const end = life?.to ?? last;
  const endsWithLog = end - last <= LAST_MOMENTS;
  const patience = patienceOf(times, count, window);
  const isRecent = !window || last >= window.from - (isWait(window) ? 0 : patience);
  // A log that was cut short cannot show that something stopped.
  const isStillDue = deadline - last < patience || (window !== undefined && endsWithLog);
  if (isRepeated(episode, window) && isRecent && isStillDue) return { is: 'lasting', last };
  if (program && endsWithLog && isFatal(run, episode)) return { is: 'final', last };
  // Only a repeated or transient error can be said to have stopped. A crash is logged once, and its harm remains.
  const canStop = times.length >= REPEATS || signature?.transient === true;
  const until = Math.min(deadline, end);
  if (canStop && until - last >= patience && fileKind === 'log') return { is: 'stopped', last, until };
  const isAtStart = program && life && count === times.length && last - life.from <= START_UP && end - last > START_UP;
  return isAtStart && (canStop || signature?.role !== 'cause' || signature.broad)
    ? { is: 'startUp', last, until: end }
    : undefined;
}

/** `window` ends at the failure. With none, an episode is followed to the end of the run's logs. */
export function courseOf(run: Run, episode: Episode, window: Interval | undefined): Course {
  const { times, state } = episode;
  const first = firstTimeOf(episode);
  if (window && first !== undefined && beginsAfter(run, episode, window)) return { is: 'afterwards', first };
  if (state && !state.isPast) return { is: 'dumped', object: state.object };
  const dumped = objectDumpedWith(run, episode);
  if (dumped) return { is: 'dumped', object: dumped };
  const watch = watchOf(run, episode, window);
  const healed = healingOf(run, episode, watch);
  if (healed?.since !== undefined && watch.count === times.length) return healed;
  return courseInLog(run, episode, watch) ?? healed ?? { is: 'open', last: watch.last };
}
