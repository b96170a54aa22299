// A component that stops logging while it has work to do has often been killed, and leaves no error.
import { gistOf, sentenceOf } from '../../formats/gist';
import { isError } from '../../formats/headers/header';
import { namesIn } from '../../formats/names';
import { MINUTE, SECOND } from '../../formats/stamp';
import { distanceTo, duration, overlap, shortTime, type Interval } from '../../run/clock/instant';
import { evidenceOf, findingsOf, isOfPassedTest, type TimedHit } from '../../run/findings';
import { whereaboutsOf } from '../../run/layout';
import type { LogReader } from '../../run/log-reader';
import { ownershipOf } from '../../run/ownership';
import type { Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';
import { objectsOf, titleOf } from '../objects/index';
import { reason, type Candidate, type Reason } from './candidate';
import type { Scope } from './scope';

const SHORTEST = 15 * SECOND;
// The silence must be this many times the log's longest pause in the minutes before it.
const UNUSUAL = 4;
const LOOK_BACK = 5 * MINUTE;
const LAST_RECORDS = 20;
const FEWEST_RECORDS = 5;
const ORDERLY_END = /shutting down|shutdown|stopping|terminated|SIGTERM|stopped/i;

/** These log only when something happens, so their silence counts only beside a sign that they were needed. */
const QUIET_PROGRAM = /kube-scheduler|kube-controller-manager|kube-apiserver|etcd|audit/;
/** What their callers log when the two servers do not answer. */
const UNANSWERED: Readonly<Record<string, RegExp>> = {
  'kube-apiserver': /^(?:apiserver-(?:refused|unreachable|slow)|lease-request-failed)$/,
  etcd: /^etcd-unreachable$/,
};

export function silenceCandidates(scope: Scope): Candidate[] {
  const { run, window } = scope;
  if (!window) return [];
  const components = run.logs.filter(
    ({ file }) => !file.scan.structure.report && file.scan.timedRecords >= FEWEST_RECORDS,
  );
  return components.flatMap((log) => {
    const end = log.span?.to ?? Infinity;
    const gaps = log.file.scan.silences.map(({ from, to }) => ({
      from: log.clock.timeOf(from) ?? NaN,
      to: log.clock.timeOf(to) ?? NaN,
    }));
    const long = [{ from: end, to: Infinity }, ...gaps.toReversed()].filter(
      (gap) => overlap(gap, window) >= (window.to - window.from) / 3,
    );
    const owners = long.length > 0 ? ownershipOf(run).testsNamed(namesIn(log.file.name)) : [];
    if (owners.some((test) => test !== scope.failure.test)) return [];
    for (const quiet of long) {
      const missed = missedIn(scope, log, quiet, window);
      const isOdd = isTelling(quiet, gaps, window) && !(quiet.to === Infinity && wasCollected(log, components, end));
      if (missed ?? isOdd) return candidateOf(scope, log, quiet, components, missed) ?? [];
    }
    return [];
  });
}

/** A sign from outside the log that its program was needed during the silence, and was not there. */
function missedIn(scope: Scope, { file }: LogReader, quiet: Interval, window: Interval): Reason | undefined {
  // Work that is left over could have been done at any time up to the failure.
  const owed = quiet.to >= window.to ? scope.owedBy(file.name) : undefined;
  if (owed && !(owed.isLate && hasTried(scope, file))) return reason('leftWork', `It had work to do: ${owed.words}`);
  const { component, cluster } = whereaboutsOf(file.name);
  const calls = Object.hasOwn(UNANSWERED, component) ? UNANSWERED[component] : undefined;
  const during = { from: Math.max(quiet.from, window.from), to: Math.min(quiet.to, window.to) };
  const caller =
    calls &&
    findingsOf(scope.run).find(
      (finding) =>
        calls.test(finding.signature.id) &&
        finding.source !== file &&
        whereaboutsOf(finding.file).cluster === cluster &&
        finding.hits.some(({ instant }) => instant && distanceTo(instant.time, during) === 0),
    );
  return caller && reason('owesWork', `Meanwhile ${whereaboutsOf(caller.file).component} could not reach it`);
}

/** It began around the failed step, and is unlike the log's earlier pauses. */
function isTelling(gap: Interval, gaps: readonly Interval[], window: Interval): boolean {
  const length = Math.min(gap.to, window.to) - gap.from;
  const earlier = gaps.filter(({ to }) => to <= gap.from && to > gap.from - LOOK_BACK).map(({ from, to }) => to - from);
  const isTimely = gap.from >= window.from - Math.max(MINUTE, (window.to - window.from) / 4);
  return isTimely && length >= Math.max(SHORTEST, UNUSUAL * Math.max(0, ...earlier));
}

/** If no other log goes on, everything was collected at that moment. */
function wasCollected(log: LogReader, logs: readonly LogReader[], end: number): boolean {
  return !logs.some((other) => other !== log && (other.span?.to ?? 0) > end + 5 * SECOND);
}

/** Whether a log complains of the test's objects during the failed step: its program was there, and was held up. */
function hasTried(scope: Scope, file: RunFile): boolean {
  const isAttempt = ({ instant, names }: TimedHit) =>
    instant && scope.window && distanceTo(instant.time, scope.window) === 0 && scope.nameAmong(names);
  return evidenceOf(scope.run).some(
    ({ source, signature, hits }) => source === file && signature?.role !== 'noise' && hits.some(isAttempt),
  );
}

/** The test's object that a log names in its last records up to a line. */
function workAt(scope: Scope, log: LogReader, last: number): string | undefined {
  const tail = log.recordsOf(log.blockAt(last), ({ line }) => line <= last && line > last - LAST_RECORDS);
  return scope.nameAmong(tail.flatMap(({ text }) => namesIn(text)));
}

/** Whether a record is a suspect in its own right, and not noise or another test's trouble. */
const isEvidence = (run: Run, { file, line }: Place) =>
  evidenceOf(run).some(
    (each) =>
      each.file === file &&
      each.hits.at(-1)?.line === line &&
      each.signature?.role !== 'noise' &&
      !isOfPassedTest(run, each),
  );

/** When the program, or another Pod in its place, was next heard from. */
function resumedAt(log: LogReader, quiet: Interval, logs: readonly LogReader[]): number {
  const { component, cluster, machine, pod } = whereaboutsOf(log.file.name);
  const isPeer = (other: LogReader) => {
    const there = whereaboutsOf(other.file.name);
    return (
      other !== log &&
      there.component === component &&
      there.cluster === cluster &&
      (pod !== undefined || there.machine === machine)
    );
  };
  const takeovers = logs
    .filter(isPeer)
    .flatMap(({ span }) => (span && span.to > quiet.from + SHORTEST ? Math.max(span.from, quiet.from) : []));
  return Math.min(quiet.to, ...takeovers);
}

function candidateOf(
  scope: Scope,
  log: LogReader,
  quiet: Interval,
  logs: readonly LogReader[],
  missed: Reason | undefined,
): Candidate | undefined {
  const { run, deadline = quiet.to } = scope;
  const last = log.nearest(quiet.from);
  if (!last) return undefined;
  const { component, machine, pod } = whereaboutsOf(log.file.name);
  const work = QUIET_PROGRAM.test(component) ? undefined : workAt(scope, log, last.line);
  const objects = [pod, machine].flatMap((name) => (name === undefined ? [] : objectsOf(run).named(name)));
  const [unhealthy] = scope.unhealthyAmong(objects);
  const hasEnded = quiet.to === Infinity;
  // A program with nothing to do is quiet too, so a pause counts only where something else says that it was not well.
  if (!missed && !unhealthy && !(hasEnded && work !== undefined)) return undefined;
  const resumed = Math.min(deadline, resumedAt(log, quiet, logs));
  if (resumed - quiet.from < Math.max(missed ? 0 : SHORTEST, (deadline - quiet.from) / 4)) return undefined;
  const text = sentenceOf(gistOf(last.format, last.message));
  const saysMore =
    (isError(last.severity) && isEvidence(run, last)) || (missed?.name === 'leftWork' && hasTried(scope, log.file));
  const reasons: (Reason | false)[] = [
    reason(
      'silence',
      `It logged nothing from ${shortTime(quiet.from)}, for ${duration(resumed - quiet.from)} before the failure`,
    ),
    missed ?? false,
    work !== undefined && reason('namesItsObject', `It was working on ${work}, one of the test's objects`),
    unhealthy !== undefined && reason('objectUnhealthy', `${titleOf(unhealthy)} was unhealthy at the end`),
    (hasEnded || missed !== undefined) &&
      reason('inWindow', hasEnded ? 'Its log ends there' : 'It was silent during the failed step'),
    saysMore && reason('saysLess', 'It logged an error before that, which says more'),
    !missed && !isError(last.severity) && ORDERLY_END.test(text) && reason('routine', 'It shut down in good order'),
  ];
  return {
    file: last.file,
    line: last.line,
    key: `silence ${component}`,
    text: () => text,
    title: `${component} stopped logging`,
    signature: undefined,
    explanation:
      'A process that is killed, or whose node goes away, writes no last error. Whatever it manages stands still until it is back.',
    next: `Look at its Pod's last state and at its node's kubelet and kernel logs around ${shortTime(quiet.from)}.`,
    at: last.instant,
    reasons: reasons.filter((each) => each !== false),
    names: [],
    objects,
    isAside: false,
  };
}
