import { isError } from '../../formats/headers/header';
import { MINUTE, SECOND } from '../../formats/stamp';
import { duration, hull, type Interval } from '../../run/clock/instant';
import type { Evidence } from '../../run/findings';
import { whereaboutsOf } from '../../run/layout';
import { endedBy, hasLasted, isEndState, isInDump, isWait, lastedThrough, quietAfter } from '../../run/persistence';
import { reason, type Reason } from './candidate';
import type { Scope } from './scope';

// Clocks of different machines, and stamps cut to the second, differ by this much.
const TOLERANCE = 2 * SECOND;
// A fault and the step that runs into it are not always in that order.
const LEAD_IN = 30 * SECOND;
const START_UP = 5 * SECOND;

export const STILL_SO = reason('lasted', 'It was still so when the object was dumped');

/** Whether the first hit certainly came after the failure. A dump with no time of its own never did. */
export function isAfterFailure({ deadline, failure, window }: Scope, { hits, file }: Evidence): boolean {
  // What begins as a wait runs out did not hold it up, whichever clock is right.
  const hasWaited = window !== undefined && isWait(window);
  const tolerance = (file === failure.file || hasWaited) && !failure.at?.estimate ? 1 : TOLERANCE;
  const isAfter = ({ instant }: Evidence['hits'][number]) =>
    instant !== undefined &&
    deadline !== undefined &&
    (instant.estimate?.earliest ?? instant.time) > deadline + tolerance;
  return hits.every(isAfter);
}

/** What the times of the evidence say of it. Hits after the failure count only as a sign that it lasted. */
export function timingOf(scope: Scope, evidence: Evidence): Reason[] {
  const { run, deadline } = scope;
  const { period, signature, source } = evidence;
  const isDump = source.scan.structure.isDocument === true;
  if (period && deadline !== undefined && isAfterFailure(scope, evidence)) {
    return [
      reason(
        'afterFailure',
        `It began ${duration(period.from - deadline)} after the failure, so it is probably part of the clean-up`,
      ),
    ];
  }
  if (isDump && !source.scan.structure.dumps) return [];
  if (isDump && isEndState(run, evidence)) return [STILL_SO];
  if (isDump) return [reason('recoveredInWindow', 'It is a past event of an object that was well at the end')];
  const routine =
    signature?.transient && !hasLasted(run, evidence)
      ? [reason('routine', 'It is routine while things start, and it did not last')]
      : [];
  if (!period) return routine;
  const life = run.reader(source).span ?? period;
  // An error that a program starts and ends with may be why it ended.
  const wentOn = life.to - period.to > 2 * START_UP || (!isError(evidence.group.severity) && life.to > period.to);
  const isAtStart = period.to - life.from <= START_UP && wentOn;
  if (isAtStart && routine.length === 0 && (signature?.role !== 'cause' || signature.broad)) {
    routine.push(reason('startUp', 'It was logged only as its program started, and the program went on'));
  }
  return [
    ...routine,
    ...(deadline === undefined
      ? againstLogEnd(scope, evidence, period)
      : againstWindow(scope, evidence, period, deadline)),
  ];
}

function againstLogEnd({ run }: Scope, evidence: Evidence, period: Interval): Reason[] {
  const quiet = quietAfter(run, evidence);
  if (quiet !== undefined)
    return [reason('recoveredBefore', `It stopped, and the log went on for ${duration(quiet)} without it`)];
  const untilEnd = (run.reader(evidence.source).span?.to ?? period.to) - period.to;
  if (evidence.group.count >= 3) return [reason('lasted', 'It went on to the end of its log')];
  return untilEnd < LEAD_IN ? [reason('isNew', 'It is among the last things in its log')] : [];
}

function againstWindow(scope: Scope, evidence: Evidence, period: Interval, deadline: number): Reason[] {
  const { run, testStart, window = { from: deadline - 5 * MINUTE, to: deadline } } = scope;
  const times = evidence.hits.flatMap(({ instant }) => instant?.time ?? []);
  const last = hull(times.filter((time) => time <= deadline + TOLERANCE))?.to ?? period.to;
  const isRepeated = lastedThrough(run, evidence, window);
  const lasted = isRepeated || isInDump(run, evidence);
  const ended =
    lasted || evidence.signature?.role !== 'cause'
      ? undefined
      : endedBy(run, evidence).find(({ name }) => scope.owedBy(name));
  if (ended)
    return [
      reason(
        'endedProgram',
        `It was going on when ${whereaboutsOf(ended.name).component} gave up, and left its work undone`,
      ),
    ];
  const hasStopped = !lasted && quietAfter(run, evidence) !== undefined;
  const isInWindow = lasted || last >= window.from - (!isWait(window) ? LEAD_IN : hasStopped ? 0 : TOLERANCE);
  const isJustBefore = !isInWindow && last >= window.from - LEAD_IN;
  // What ends early in a wait leaves it the time to succeed.
  const isLate = isWait(window) ? last > (window.from + deadline) / 2 : isInWindow;
  const start = testStart ?? window.from - LEAD_IN;
  const reasons: (Reason | false)[] = [
    isInWindow &&
      reason(
        'inWindow',
        period.from >= window.from
          ? 'It happened during the failed step'
          : 'It was happening as the failed step ran or began',
      ),
    isJustBefore && reason('justBefore', `It happened ${duration(window.from - last)} before the failed step`),
    lasted &&
      (isRepeated
        ? reason('lasted', `It repeated ${evidence.group.count} times and had not stopped by the failure`)
        : STILL_SO),
    isInWindow && period.from >= start && reason('isNew', 'It was new in this test'),
    isInWindow &&
      period.from < start - 5 * MINUTE &&
      reason('background', `It had been going on for ${duration(start - period.from)} before this test`),
    !isInWindow &&
      !isJustBefore &&
      (last >= start
        ? reason('earlierInTest', `It happened earlier in the test, ${duration(deadline - last)} before the failure`)
        : reason('olderThanTest', `It is older than the test, by ${duration(start - last)}`)),
    hasStopped &&
      reason(
        isLate ? 'recoveredInWindow' : 'recoveredBefore',
        `It stopped ${duration(deadline - last)} before the failure`,
      ),
  ];
  return reasons.filter((each) => each !== false);
}
