import { namesIn, stemsOf } from '../formats/names';
import { unlessLost } from '../formats/source';
import { distanceTo, type Interval } from '../run/clock/instant';
import { outcomeOf, type Failure } from '../run/failures';
import { whereaboutsOf } from '../run/layout';
import type { LogReader, LogRecord } from '../run/log-reader';
import { ownershipOf } from '../run/ownership';
import { perPart, type Run } from '../run/run';
import { objectsOf } from '../run/objects/object-index';
import { familyOf } from './timeline/family';

export interface Neighbour {
  readonly record: LogRecord;
  /** From the time asked for to the record's. */
  readonly distance: number;
  /** False where the log begins later or ends earlier, so that the record only shows its edge. */
  readonly covers: boolean;
}

/** The failure that a line is about: the one whose test printed it, else the one whose window is nearest. */
export function failureNear(run: Run, record: LogRecord): Failure | undefined {
  const failures = outcomeOf(run).failures.filter(({ at }) => at);
  const file = run.file(record.file);
  const owners = file ? ownershipOf(run).ownersOf(file, { line: record.line, names: namesIn(record.text) }) : [];
  const own = failures.filter(({ test }) => test && owners.includes(test));
  return failureNearTime(own.length > 0 ? own : failures, record.instant?.time ?? 0);
}

export function failureNearTime(failures: readonly Failure[], time: number): Failure | undefined {
  const distance = ({ window, at }: Failure) =>
    window ? distanceTo(time, window) : Math.abs((at?.time ?? Infinity) - time);
  return failures.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** The whole stretch that a log may cover, estimates' bounds included. */
function reachOf(log: LogReader, { instant }: LogRecord): Interval | undefined {
  const { span } = log;
  const { earliest = Infinity, latest = -Infinity } = log.file.scan.timedRecords === 0 ? (instant?.estimate ?? {}) : {};
  return span && { from: Math.min(span.from, earliest), to: Math.max(span.to, latest) };
}

export function neighbourIn(log: LogReader, time: number): Neighbour | undefined {
  const record = unlessLost(log.file.source, () => log.nearest(time));
  const reach = record && reachOf(log, record);
  if (!record?.instant || !reach) return undefined;
  return { record, distance: record.instant.time - time, covers: distanceTo(time, reach) === 0 };
}

const MOST_RELATIVES = 200;

/** The names, and those of the relatives and hosts of the objects that they name. */
function relatedNames(run: Run, names: readonly string[]): Set<string> {
  const objects = names
    .flatMap((name) => objectsOf(run).namedBy(name))
    .filter(({ kind }) => kind !== 'Cluster' && kind !== 'Namespace');
  const { relatives, hosts } = familyOf(run, objects);
  return new Set([...names, ...[...objects, ...hosts, ...relatives].slice(0, MOST_RELATIVES).map(({ name }) => name)]);
}

const MAIN_COMPONENT = /^(?:kubelet|build log|clusterctl move)$|(?:controller|manager|operator|apiserver)$/;

/** All that a text can add to its log's closeness. */
export const WORTH_OF_TEXT = 2;

/** What a log's path names, which is the same for every question. */
const filingOf = perPart((run, file: string) => {
  const names = namesIn(file);
  return { stems: names.flatMap(stemsOf), tests: ownershipOf(run).testsNamed(names) };
});

/** Scores how much a log, and a text in it, has to do with a record or a failure. */
export function closenessTo(run: Run, origin: LogRecord | undefined, failure: Failure | undefined) {
  const here = origin && whereaboutsOf(origin.file);
  const named = relatedNames(run, origin ? namesIn(origin.text) : []);
  const ofFailure = new Set(failure?.test?.names);
  return (file: string, text = ''): number => {
    const there = whereaboutsOf(file);
    const { stems, tests } = filingOf(run, file);
    const same = (key: 'machine' | 'pod' | 'cluster') => there[key] !== undefined && there[key] === here?.[key];
    const points: [boolean, number][] = [
      [same('machine') || same('pod'), 4],
      [[there.machine, there.pod].some((name) => name !== undefined && named.has(name)), 4],
      [text !== '' && namesIn(text).some((name) => named.has(name)), WORTH_OF_TEXT],
      [same('cluster'), 2],
      [stems.some((name) => ofFailure.has(name)), 2],
      [MAIN_COMPONENT.test(there.component), 3],
      [there.component === 'build log' || file === failure?.file, 2],
      [tests.some((test) => test !== failure?.test) && !same('cluster'), -4],
    ];
    return points.reduce((sum, [applies, worth]) => sum + (applies ? worth : 0), 0);
  };
}
