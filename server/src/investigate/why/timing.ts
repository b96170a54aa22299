import { MINUTE, SECOND } from '../../formats/stamp';
import { duration, hull, type Interval } from '../../run/clock/instant';
import { hasLasted, isStillDue, quietAfter, type Evidence } from '../../run/findings';
import { reason, type Reason } from './candidate';
import type { Scope } from './scope';

// Clocks of different machines, and stamps cut to the second, differ by this much.
const TOLERANCE = 2 * SECOND;
// A fault and the step that runs into it are not always in that order.
const LEAD_IN = 30 * SECOND;
const START_UP = 5 * SECOND;

/** Whether the first hit certainly came after the failure. A dump with no time of its own never did. */
export function isAfterFailure({ deadline, failure }: Scope, { hits, file }: Evidence): boolean {
  const tolerance = file === failure.file && !failure.at?.estimate ? 1 : TOLERANCE;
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
  if (isDump)
    return source.scan.structure.dumps ? [reason('lasted', 'It was still so when the object was dumped')] : [];
  const routine =
    signature?.transient && !hasLasted(run, evidence)
      ? [reason('routine', 'It is routine while things start, and it did not last')]
      : [];
  if (!period) return routine;
  const life = run.reader(source).span ?? period;
  const isAtStart = period.to - life.from <= START_UP && life.to - period.to > 2 * START_UP;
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
  const { run, window, testStart } = scope;
  const from = (window?.from ?? deadline - 5 * MINUTE) - LEAD_IN;
  const before =
    hull(
      evidence.hits.flatMap(({ instant }) => (instant && instant.time <= deadline + TOLERANCE ? instant.time : [])),
    ) ?? period;
  const isRepeated = evidence.group.count >= 3;
  const lasted =
    isRepeated && isStillDue(evidence, deadline) && period.to - period.from >= Math.min(LEAD_IN, (deadline - from) / 5);
  const isInWindow = before.to >= from || lasted;
  const quiet = lasted ? undefined : quietAfter(run, evidence);
  const start = testStart ?? from;
  const reasons: (Reason | false)[] = [
    isInWindow &&
      reason(
        'inWindow',
        before.from >= from + LEAD_IN
          ? 'It happened during the failed step'
          : 'It was happening as the failed step ran or began',
      ),
    lasted && reason('lasted', `It repeated ${evidence.group.count} times and had not stopped by the failure`),
    isInWindow && period.from >= start && reason('isNew', 'It was new in this test'),
    isInWindow &&
      period.from < start - 5 * MINUTE &&
      reason('background', `It had been going on for ${duration(start - period.from)} before this test`),
    !isInWindow &&
      before.to >= start &&
      reason('earlierInTest', `It happened earlier in the test, ${duration(deadline - before.to)} before the failure`),
    !isInWindow &&
      before.to < start &&
      reason('olderThanTest', `It is older than the test, by ${duration(start - before.to)}`),
    quiet !== undefined &&
      reason(
        isInWindow ? 'recoveredInWindow' : 'recoveredBefore',
        `It stopped ${duration(deadline - before.to)} before the failure`,
      ),
  ];
  return reasons.filter((each) => each !== false);
}
