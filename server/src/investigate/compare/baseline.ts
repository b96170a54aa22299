// What a passing run has too, about as often.
import { withoutVariables } from '../../formats/template';
import type { Episode } from '../../evidence/episode';
import { whereaboutsOf } from '../../run/layout';
import { perRun, type Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';
import { episodeAt } from '../../evidence/episodes';
import type { Baseline } from '../why/types';
import { groupBy, remembered, type Group } from '../../group';
import { keyOf, problemsOf, type Message } from './messages';
import { writerOf, writersOf } from './roles';
import { isLog } from './templates';

// A message is far more frequent if it comes at least 10 times, and 5 times as often as in the other run, allowing for
// how long each run's logs are.
const LEAST_RATIO = 5;
const LEAST_COUNT = 10;

export const byKey = (messages: readonly Message[]) => groupBy(messages, ({ key }) => key);
export const total = (messages: readonly Message[] = []) => messages.reduce((sum, { count }) => sum + count, 0);

/** How long each program's logs run, added up. A red run often waits long, and says what is routine more often. */
const coverOf = perRun((run) => {
  const lengthOf = (file: RunFile) => {
    const span = isLog(file) ? run.reader(file).span : undefined;
    return span ? span.to - span.from : 0;
  };
  return new Map(
    [...writersOf(run)].map(([writer, files]) => [writer, files.reduce((sum, file) => sum + lengthOf(file), 0)]),
  );
});

function isFarMore(run: Run, own: Group<Message>, other: Run, otherCount: number): boolean {
  if (total(own) < Math.max(LEAST_COUNT, LEAST_RATIO * otherCount)) return false;
  const writer = writerOf(own[0].file);
  const [longer = 0, shorter = 0] = [coverOf(run).get(writer), coverOf(other).get(writer)];
  return total(own) >= LEAST_RATIO * otherCount * (shorter > 0 ? longer / shorter : 1);
}

/**
 * Whether a finding that both runs have is worse in this one: it lasted only here, or it struck a cluster that it
 * spared in the other run.
 */
function isWorseHere(own: readonly Message[], usual: readonly Message[]): boolean {
  const clusterOf = ({ file }: Message) => withoutVariables(whereaboutsOf(file).cluster ?? '');
  const serious = own.filter(({ isUnresolved, isChance }) => isUnresolved && !isChance);
  if (serious.length === 0) return false;
  const struck = new Set(usual.filter(({ isChance }) => !isChance).map(clusterOf));
  const isElsewhere = (message: Message) => clusterOf(message) !== '' && !struck.has(clusterOf(message));
  const hasLastedOnlyHere = struck.size === 0 && total(own) >= 2 * total(usual);
  return hasLastedOnlyHere || serious.some((message) => message.kind === 'cause' && isElsewhere(message));
}

/** Whether another run says the same, to about the same degree. */
export function isShared(run: Run, own: Group<Message>, other: Run, usual: readonly Message[] = []): boolean {
  return usual.length > 0 && !isFarMore(run, own, other, total(usual)) && !isWorseHere(own, usual);
}

const problemsByKey = perRun((run) => byKey(problemsOf(run)));

const baselinesOf = perRun(() => new WeakMap<Run, Baseline>());

/** What a passing run shares with a red one. It needs only the two scans, and is the same object each time. */
export function baselineFrom(red: Run, green: Run): Baseline {
  const known = baselinesOf(red).get(green);
  if (known) return known;
  const shared = new Map<string, boolean>();
  const isKeyShared = (key: string) => {
    const own = problemsByKey(red).get(key);
    return own !== undefined && isShared(red, own, green, problemsByKey(green).get(key));
  };
  const baseline = { has: (episode: Episode) => remembered(shared, keyOf(episode), isKeyShared) };
  baselinesOf(red).set(green, baseline);
  return baseline;
}

/** Whether the message on a line of the red run also happens in the passing one. */
export function isAlsoInPassing(red: Run, green: Run, place: Place): boolean {
  const record = red.readerOf(place.file)?.recordAt(place.line);
  const episode = record && episodeAt(red, record);
  return episode !== undefined && baselineFrom(red, green).has(episode);
}
