// A component that stops logging while it has work to do has often been killed, and leaves no error.
import { gistOf, sentenceOf } from '../../formats/gist';
import { isError } from '../../formats/headers/header';
import { namesIn } from '../../formats/names';
import { MINUTE, SECOND } from '../../formats/stamp';
import { duration, overlap, shortTime, type Interval } from '../../run/clock/instant';
import { whereaboutsOf } from '../../run/layout';
import type { LogReader } from '../../run/log-reader';
import { ownershipOf } from '../../run/ownership';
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
    const quiet = [{ from: end, to: Infinity }, ...gaps].find((gap) => isTelling(gap, gaps, window));
    if (
      !quiet ||
      ownershipOf(run)
        .testsNamed(namesIn(log.file.name))
        .some((test) => test !== scope.failure.test)
    )
      return [];
    if (quiet.to === Infinity && wasCollected(log, components, end)) return [];
    return candidateOf(scope, log, quiet, components) ?? [];
  });
}

/** It began around the failed step, took up much of it, and is unlike the log's earlier pauses. */
function isTelling(gap: Interval, gaps: readonly Interval[], window: Interval): boolean {
  const lost = overlap(gap, window);
  const length = Math.min(gap.to, window.to) - gap.from;
  const earlier = gaps.filter(({ to }) => to <= gap.from && to > gap.from - LOOK_BACK).map(({ from, to }) => to - from);
  const isTimely = gap.from >= window.from - Math.max(MINUTE, (window.to - window.from) / 4);
  return (
    isTimely && lost >= (window.to - window.from) / 3 && length >= Math.max(SHORTEST, UNUSUAL * Math.max(0, ...earlier))
  );
}

/** If no other log goes on, everything was collected at that moment. */
function wasCollected(log: LogReader, logs: readonly LogReader[], end: number): boolean {
  return !logs.some((other) => other !== log && (other.span?.to ?? 0) > end + 5 * SECOND);
}

function candidateOf(scope: Scope, log: LogReader, quiet: Interval, logs: readonly LogReader[]): Candidate | undefined {
  const { run, deadline = quiet.to } = scope;
  const last = log.nearest(quiet.from);
  if (!last) return undefined;
  const tail = log.recordsOf(
    log.blockAt(last.line),
    ({ line }) => line <= last.line && line > last.line - LAST_RECORDS,
  );
  const work = scope.nameAmong(tail.flatMap(({ text }) => namesIn(text)));
  const { component, cluster, machine, pod } = whereaboutsOf(log.file.name);
  const objects = [pod, machine].flatMap((name) => (name === undefined ? [] : objectsOf(run).named(name)));
  const [unhealthy] = scope.unhealthyAmong(objects);
  const hasEnded = quiet.to === Infinity;
  // A program with nothing to do is quiet too, so a pause counts only where something else says that it was not well.
  if (hasEnded ? work === undefined && !unhealthy : !unhealthy) return undefined;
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
  const resumed = Math.min(quiet.to, deadline, ...takeovers);
  if (resumed - quiet.from < Math.max(SHORTEST, (deadline - quiet.from) / 4)) return undefined;
  const text = sentenceOf(gistOf(last.format, last.message));
  const reasons: (Reason | false)[] = [
    reason(
      'silence',
      `It logged nothing from ${shortTime(quiet.from)}, for ${duration(resumed - quiet.from)} before the failure`,
    ),
    work !== undefined && reason('namesItsObject', `It was working on ${work}, one of the test's objects`),
    unhealthy !== undefined && reason('objectUnhealthy', `${titleOf(unhealthy)} was unhealthy at the end`),
    hasEnded && reason('inWindow', 'Its log ends there, while others go on'),
    isError(last.severity) && reason('saysLess', 'Its last line is an error, which says more'),
    !isError(last.severity) && ORDERLY_END.test(text) && reason('routine', 'It shut down in good order'),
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
