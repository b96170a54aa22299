// Whether an error lasted or recovered: what its times, its log's end and the dumps say.
import { MINUTE, SECOND } from '../formats/stamp';
import type { Dump } from '../formats/structure';
import type { Interval } from './clock/instant';
import { outcomeOf } from './failures';
import type { Evidence } from './findings';
import { ownershipOf } from './ownership';
import { perRun, type Run } from './run';
import type { RunFile } from './run-file';
import type { Hit } from './scan/hits';

/** A failure that comes sooner than this after its step is an assertion, and no wait. */
const SHORTEST_WAIT = 10 * SECOND;
const LEAST_QUIET = MINUTE;
const LASTING = 2 * MINUTE;
// How long a controller goes without its lease before it exits.
const LEASE = 15 * SECOND;

export const isWait = ({ from, to }: Interval) => to - from >= SHORTEST_WAIT;
const windowsOf = perRun((run) => outcomeOf(run).failures.flatMap(({ window }) => window ?? []));

/** The logs that end with a fatal error or a lost lease, and when. */
const exitsOf = perRun((run) => {
  const exits = new Map<RunFile, number>();
  for (const log of run.logs) {
    const { groups, structure } = log.file.scan;
    const end = structure.report ? undefined : log.span?.to;
    const isLast = (hit: Hit) => end !== undefined && (log.instantOfHit(hit)?.time ?? 0) > end - 5 * SECOND;
    const fatal = groups.filter(
      ({ severity, signature }) => severity === 'fatal' || signature === 'leader-election-lost',
    );
    if (end !== undefined && fatal.some(({ hits }) => hits.slice(-1).some(isLast))) exits.set(log.file, end);
  }
  return exits;
});

/** The logs of the programs that gave up while this was going on. They stay down after it has passed. */
export function endedBy(run: Run, { hits }: Evidence): RunFile[] {
  const isNear = (exit: number) => hits.some(({ instant }) => instant && Math.abs(instant.time - exit) <= LEASE);
  return [...exitsOf(run)].filter(([, exit]) => isNear(exit)).map(([file]) => file);
}

/** Until when a repeat would have been seen. A log that ends shortly before a failure is only quiet, unless it ends badly. */
function watchedUntil(run: Run, { source, period }: Evidence, deadline: number): number {
  const end = run.reader(source).span?.to ?? deadline;
  const endsBadly = exitsOf(run).has(source) || (period !== undefined && period.to > end - SECOND / 10);
  return endsBadly || deadline - end > LEAST_QUIET ? end : Math.max(end, deadline);
}

/**
 * Whether another hit could still have been on its way at `time`. Retries back off, to a few times the last gap. A
 * minute without one proves little, unless the whole wait was short.
 */
function isStillDue({ hits, period }: Evidence, time: number, window: Interval | undefined): boolean {
  const times = hits.flatMap(({ instant }) => instant?.time ?? []).sort((a, b) => a - b);
  const longestGap = Math.max(0, ...times.slice(1).map((each, index) => each - (times[index] ?? each)));
  const leastQuiet = window && isWait(window) ? Math.min(LEAST_QUIET, (window.to - window.from) / 2) : LEAST_QUIET;
  return period !== undefined && time < period.to + Math.max(leastQuiet, 3 * longestGap);
}

/**
 * How long things went on after a repeating error stopped, if that was long enough to call it recovered. An error
 * that is logged once or twice, such as a crash, may have done its harm for good.
 */
export function quietAfter(run: Run, evidence: Evidence): number | undefined {
  const { source, hits, group, period, signature } = evidence;
  if (!period || source.scan.structure.isDocument || (group.count < 3 && !signature?.transient)) return undefined;
  if (hits.some(({ line }) => ownershipOf(run).printerOf(source, line)?.status === 'failed')) return undefined;
  const windows = windowsOf(run).filter(({ to }) => period.from <= to);
  if (isInDump(run, evidence) || windows.some((window) => isStillDue(evidence, window.to, window))) return undefined;
  const next = windows.find(({ to }) => to > period.to);
  const until = watchedUntil(run, evidence, next?.to ?? period.to);
  return isStillDue(evidence, until, next) ? undefined : until - period.to;
}

/** Whether it kept coming in a failed step until the failure, or for as long as its log could show it. */
export function lastedThrough(run: Run, evidence: Evidence, window: Interval): boolean {
  const { period, group } = evidence;
  if (!period || group.count < 3 || period.from > window.to) return false;
  const isLong = period.to - period.from >= Math.min(30 * SECOND, Math.max(SHORTEST_WAIT, window.to - window.from) / 4);
  const until = Math.min(window.to, watchedUntil(run, evidence, window.to));
  const isRecent = isWait(window) ? period.to >= window.from : until === window.to;
  return isLong && isRecent && isStillDue(evidence, until, window);
}

export const lastedToFailure = (run: Run, evidence: Evidence) =>
  windowsOf(run).some((window) => lastedThrough(run, evidence, window));

const isAiling = ({ conditions }: Dump) => conditions.some(({ healthy }) => !healthy);
const dumpAt = ({ scan }: RunFile, line: number) =>
  scan.structure.dumps?.find((dump) => dump.line <= line && line <= dump.endLine);

const wellNamesOf = perRun((run) => {
  const dumps = run.files.flatMap(({ scan }) => scan.structure.dumps ?? []).filter(({ about }) => !about);
  const ailing = new Set(dumps.filter(isAiling).map(({ name }) => name));
  return new Set(dumps.map(({ name }) => name).filter((name) => !ailing.has(name)));
});

function isPastEvent(run: Run, dump: Dump | undefined, line: number): boolean {
  const isEvent = dump?.about !== undefined || dump?.events?.some((event) => event.line <= line) === true;
  return dump !== undefined && isEvent && wellNamesOf(run).has((dump.about ?? dump).name);
}

/** A dump shows how things ended, but its events are history where their object is well again. */
export const isEndState = (run: Run, { source, hits }: Evidence) =>
  hits.some(({ line }) => !isPastEvent(run, dumpAt(source, line), line));

/** Each signature that an object was dumped with, and that object's name. */
const endStatesOf = perRun((run) => {
  const states = new Set<string>();
  for (const file of run.files.filter(({ scan }) => scan.structure.dumps)) {
    for (const { signature, hits } of file.scan.groups) {
      for (const { line } of hits) {
        const dump = dumpAt(file, line);
        if (signature && dump && !dump.about && !isPastEvent(run, dump, line)) states.add(`${signature} ${dump.name}`);
      }
    }
  }
  return states;
});

/** Whether an object that it names was dumped with the same complaint. A scheduler, for one, says a thing only once. */
export function isInDump(run: Run, { signature, hits }: Evidence): boolean {
  const states = endStatesOf(run);
  return (
    signature !== undefined && hits.some(({ names }) => names.some((name) => states.has(`${signature.id} ${name}`)))
  );
}

/** Whether something that is routine at start-up went on for too long to be that. */
export function hasLasted(run: Run, evidence: Evidence): boolean {
  const { source, period, group, hits } = evidence;
  if (source.scan.structure.isDocument) return isEndState(run, evidence);
  const isInFailure = ({ line }: Hit) =>
    outcomeOf(run).failures.some((f) => f.file === source.name && f.line <= line && line <= f.endLine && !f.isWholeRun);
  if (hits.some(isInFailure) || isInDump(run, evidence) || lastedToFailure(run, evidence)) return true;
  if (!period || quietAfter(run, evidence) !== undefined) return false;
  const length = period.to - period.from;
  const untilEnd = (run.reader(source).span?.to ?? period.to) - period.to;
  return length >= LASTING || (group.count >= 3 && length >= 15 * SECOND && untilEnd <= length / 2);
}
