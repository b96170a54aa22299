// What the two clusters recorded while a move ran.
import { ATTEMPT } from '../../formats/clusterctl';
import { SECOND } from '../../formats/stamp';
import { distanceTo, type Interval } from '../clock/instant';
import { whereaboutsOf } from '../layout';
import type { Run } from '../run';
import { recordsMentioning } from './records-mentioning';
import type { Fact } from './bounds';
import { isBootstrap, type Transcript } from './transcript';

/** Facts by one clock. If that clock is wrong they all are, so they are taken or left together. */
export interface Witness {
  /** Completes "estimated from". */
  readonly source: string;
  readonly facts: readonly Fact[];
}

/** How far a cluster's clock may be from the test's. */
const CLOCK_ERROR = 500;
const RECONCILED = /controllerKind"?[=:]"(?<kind>\w+)".*?\k<kind>"?[=:](?:"[\w-]+\/|\{"?name"?:"?)(?<name>[\w.-]+)/;

/** The tries at creating one object: it was made after the entry at `before`, and before the one at `after`. */
interface Creation {
  before: number;
  after: number;
}

function creationsOf({ entries }: Transcript): Map<string, Creation> {
  const creations = new Map<string, Creation>();
  entries.forEach(({ message }, index) => {
    const { verb, kind = '', name = '' } = ATTEMPT.exec(message)?.groups ?? {};
    if (verb !== 'Creating') return;
    const key = `${kind}/${name}`;
    const following = entries[index + 1]?.message ?? '';
    // An earlier try may have made it and failed afterwards.
    const earlier = following.startsWith('Object already exists') ? (creations.get(key)?.before ?? -1) : index;
    creations.set(key, { before: earlier, after: index + 1 });
  });
  return creations;
}

export function witnessesOf(run: Run, move: Transcript, window: Interval): Witness[] {
  const creations = creationsOf(move);
  return [creationTimes(run, move, creations, window), ...controllerLogs(run, move, creations, window)];
}

/** A moved object is created anew, so a creation time within the window is the move's. */
function creationTimes(
  run: Run,
  move: Transcript,
  creations: ReadonlyMap<string, Creation>,
  window: Interval,
): Witness {
  const cutWindow = { from: window.from - SECOND, to: window.to };
  const facts = run.files.flatMap((file) =>
    (file.scan.structure.dumps ?? []).flatMap(({ kind, name, namespace, created }): Fact[] => {
      const creation = namespace === move.namespace ? creations.get(`${kind}/${name}`) : undefined;
      const time = creation && run.clock.of(file).instantOf(created)?.time;
      if (!creation || time === undefined || distanceTo(time, cutWindow) > 0) return [];
      if (whereaboutsOf(file.name).cluster === move.cluster && move.cluster !== undefined) return [];
      return [
        { index: creation.before, latest: time + SECOND + CLOCK_ERROR, likely: time + SECOND / 2 },
        { index: creation.after, earliest: time - CLOCK_ERROR },
      ];
    }),
  );
  return { source: 'the creation times of the moved objects', facts };
}

/** The source's controllers see the pause after it is asked for, and the target's see an object after it is made. */
function controllerLogs(
  run: Run,
  { entries, namespace, direction, cluster: source }: Transcript,
  creations: ReadonlyMap<string, Creation>,
  window: Interval,
): Witness[] {
  if (namespace === undefined || source === undefined) return [];
  const pause = entries.findIndex(({ message }) => /^Set Cluster\.Spec\.Paused [pP]aused=true/.test(message));
  return run.files.flatMap((file) => {
    const { cluster, pod, component } = whereaboutsOf(file.name);
    if (cluster === undefined || pod === undefined || !/controller|manager/.test(component)) return [];
    const isTarget = isBootstrap(cluster) === (direction === 'back');
    if (file.scan.timedRecords === 0 || (!isTarget && cluster !== source)) return [];
    const firsts = new Map<number, number>();
    for (const { text, time } of recordsMentioning(run.reader(file), [namespace], window)) {
      const { kind = '', name = '' } = RECONCILED.exec(text)?.groups ?? {};
      const creation = text.includes('not found') ? undefined : creations.get(`${kind}/${name}`);
      const index = isTarget ? creation?.before : creation && text.includes('is paused') ? pause : undefined;
      if (index !== undefined) firsts.set(index, Math.min(time, firsts.get(index) ?? time));
    }
    // A controller may notice an object long after it was made, so its line gives an upper bound and no estimate.
    const facts = [...firsts].map(([index, time]) => ({ index, latest: time + CLOCK_ERROR }));
    return [{ source: 'controller logs that name the same objects', facts }];
  });
}
