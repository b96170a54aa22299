// Finds the records that a run holds twice with the same time: in two files, or in a file that replays itself.
import { posix } from 'node:path';
import { visitRecords } from '../../formats/records';
import { millisecondsOf, SECOND } from '../../formats/stamp';
import { distanceTo } from '../../run/clock/instant';
import { whereaboutsOf, type Whereabouts } from '../../run/layout';
import type { LogReader } from '../../run/log-reader';
import { perRun, perRunInTurns, type Run } from '../../run/run';
import { byPlace } from '../../run/run-file';
import { append, groupBy, remembered } from '../../group';
import { mapping, type Work } from '../../turns';
import type { Entry } from './entry';

/** Logs that gather what other programs beside them wrote. */
const GATHERING = /^(?:journal|systemd|syslog|messages|ginkgo-log)$/;

interface Origin extends Whereabouts {
  readonly folder: string;
  /** Of two copies, the one that is not second-hand is shown. */
  readonly isSecondHand: boolean;
}

function originOf(file: string): Origin {
  const whereabouts = whereaboutsOf(file);
  const folder = posix.dirname(file);
  const isSecondHand = GATHERING.test(whereabouts.component) || posix.basename(folder) === 'containers';
  return { ...whereabouts, folder, isSecondHand };
}

/** Whether a log gathers what others beside it hold too, as a journal does. */
export const isSecondHand = (file: string) => originOf(file).isSecondHand;

/** Whether two files can hold the very same record, as the logs of two machines or two Pods cannot. */
function mayShare(a: Origin, b: Origin): boolean {
  const agree = (key: 'cluster' | 'machine' | 'namespace') => !a[key] || !b[key] || a[key] === b[key];
  if (a.pod !== b.pod || !agree('cluster') || !agree('machine')) return false;
  if (a.pod !== undefined) return a.component === b.component && agree('namespace');
  const isOfTests = [a, b].every(({ component }) => component === 'build log' || component === 'ginkgo-log');
  if (isOfTests) return a.component !== b.component;
  const isOneMachine = a.folder === b.folder || (a.machine !== undefined && a.machine === b.machine);
  return isOneMachine && (a.component === b.component || a.isSecondHand || b.isSecondHand);
}

/** The lines of a block at which time goes back by more than two writers could race, or to the file's very start. */
function rewindsIn(log: LogReader, index: number): number[] {
  const { blocks } = log.file.scan;
  const top = blocks[0]?.first;
  const lines: number[] = [];
  let previous = blocks[index]?.before;
  visitRecords(log.chunkOf(index), ({ stamp, line }) => {
    if (stamp === undefined) return;
    const back = (log.clock.timeOf(previous ?? stamp, line) ?? 0) - (log.clock.timeOf(stamp, line) ?? 0);
    if (back >= SECOND || (back > 0 && stamp === top && millisecondsOf(stamp) % SECOND !== 0)) lines.push(line);
    previous = stamp;
  });
  return lines;
}

class Copies {
  private readonly origins = new Map<string, Origin>();
  private readonly rewinds = new Map<string, number[]>();

  constructor(private readonly run: Run) {}

  /** `entries` are in time order, either way, and hold all of each instant. */
  removeFrom(entries: Entry[]): Entry[] {
    const copies = new Set<Entry>();
    for (let start = 0, end = 1; start < entries.length; start = end++) {
      while (entries[end]?.time === entries[start]?.time) end++;
      if (end - start === 1) continue;
      const byText = groupBy(entries.slice(start, end), ({ text }) => text);
      for (const same of byText.values()) if (same.length > 1) for (const copy of this.among(same)) copies.add(copy);
    }
    return copies.size === 0 ? entries : entries.filter((entry) => !copies.has(entry));
  }

  /** A line that one writer really repeated stays as often as the fullest copy has it. */
  private among(same: Entry[]): Entry[] {
    const rank = ({ file }: Entry) => Number(this.originOf(file).isSecondHand);
    const passes: { file: string; entries: Entry[] }[] = [];
    for (const entry of same.sort((a, b) => rank(a) - rank(b) || byPlace(a, b))) {
      const entries = passes.at(-1)?.entries;
      const last = entries?.at(-1);
      if (last?.file === entry.file && !this.isReplayed(last, entry)) entries?.push(entry);
      else passes.push({ file: entry.file, entries: [entry] });
    }
    // Thousands of logs may say the same at once, so each is held only against those that it could have copied.
    const earlier = new Map<string, typeof passes>();
    return passes.flatMap((pass) => {
      const origin = this.originOf(pass.file);
      const [ofPod, ofWriter] = [origin.pod ?? '', `${origin.pod ?? ''}/${origin.component}`];
      const copied = (earlier.get(origin.isSecondHand ? ofPod : ofWriter) ?? [])
        .filter(({ file }) => file === pass.file || mayShare(this.originOf(file), origin))
        .reduce((most, twin) => Math.max(most, twin.entries.length), 0);
      for (const key of [ofPod, ofWriter]) append(earlier, key, pass);
      return pass.entries.slice(0, copied);
    });
  }

  private isReplayed(first: Entry, again: Entry): boolean {
    const log = this.run.readerOf(first.file);
    // Parallel specs are printed one after another, and may well take the same step in the same millisecond.
    if (!log || log.file.scan.structure.report?.specs.length) return false;
    const [from, to] = [log.blockAt(first.line), log.blockAt(again.line)];
    const between = to - from > 1 ? log.intervalOf((from + to) >>> 1) : undefined;
    if (between && distanceTo(first.time, between) >= SECOND) return true;
    for (let index = from; index <= to; index++) {
      const rewinds = remembered(this.rewinds, `${index} ${first.file}`, () => rewindsIn(log, index));
      if (rewinds.some((line) => first.line < line && line <= again.line)) return true;
    }
    return false;
  }

  private originOf(file: string): Origin {
    return remembered(this.origins, file, originOf);
  }
}

export const copiesOf = perRun((run) => new Copies(run));

/** Collectors start and stop a moment apart. */
const SLACK = 5 * SECOND;

/** Each log that adds nothing, with the log of the same container that covers all of its time. */
export const repeatedLogsOf = perRunInTurns(function* (run): Work<ReadonlyMap<string, string>> {
  const placed = yield* mapping(run.logs, (log) => ({ log, origin: originOf(log.file.name) }));
  const ofPods = placed.filter(({ origin }) => origin.pod !== undefined);
  const repeated = new Map<string, string>();
  // The copy that a person would open is the one that the test streamed, and not the node's.
  const rank = ({ machine, isSecondHand }: Origin) => Number(machine !== undefined) + Number(isSecondHand);
  const holds = ({ span: outer }: LogReader, { span: inner }: LogReader) =>
    outer && inner && outer.from - SLACK <= inner.from && inner.to <= outer.to + SLACK;
  for (const copies of groupBy(ofPods, ({ origin }) => `${origin.pod ?? ''}/${origin.component}`).values()) {
    for (const { log, origin } of copies) {
      const isBetter = (other: (typeof copies)[number]) =>
        rank(other.origin) < rank(origin) && mayShare(other.origin, origin) && holds(other.log, log);
      const better = copies.find(isBetter);
      if (better) repeated.set(log.file.name, better.log.file.name);
      yield;
    }
  }
  return repeated;
});
