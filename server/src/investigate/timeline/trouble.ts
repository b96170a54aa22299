// Which logs show that something is wrong. The jump list and the picture put those first.
import { MINUTE } from '../../formats/stamp';
import { groupBy } from '../../group';
import { overlap, type Interval } from '../../run/clock/instant';
import type { Failure } from '../../run/failures';
import { findingsOf, unknownErrorsOf } from '../findings';
import { whereaboutsOf } from '../../run/layout';
import type { LogReader } from '../../run/log-reader';
import type { Run } from '../../run/run';
import { binsOf } from '../../scan/time-index';
import { whyOf } from '../why/index';
import { isSecondHand, repeatedLogsOf } from './copies';

/** On the scale of `closenessTo`, where being on the same machine is worth 4. */
const WORTH = {
  likely: 6,
  possible: 3,
  stuck: 4,
  error: 5,
  warning: 3,
  info: 1,
  unknownError: 2,
  unlikeItsPeers: 4,
  secondHand: -3,
  repeated: -8,
};
const TELLING_SUSPECTS = 3;
/** A log stands out if it has this many times the errors of the same program's usual log. */
const TIMES_USUAL = 3;

function errorsIn({ file, clock }: LogReader, window: Interval | undefined): number {
  const { binWidth } = file.scan.activity;
  return binsOf(file.scan.activity).reduce((sum, { stamp, errors }) => {
    const from = errors > 0 ? clock.timeOf(stamp) : undefined;
    return from !== undefined && (!window || overlap({ from, to: from + binWidth }, window) >= 0) ? sum + errors : sum;
  }, 0);
}

/** The logs with far more errors in the window than those of the same program on other machines or Pods. */
function outliersOf(run: Run, window: Interval | undefined): Set<string> {
  const outliers = new Set<string>();
  for (const peers of groupBy(run.logs, ({ file }) => whereaboutsOf(file.name).component).values()) {
    const counts = peers.map((log) => errorsIn(log, window));
    // A program that has one log has nothing to show that its errors are usual.
    const usual = peers.length === 1 ? 0 : (counts.toSorted((a, b) => a - b)[(counts.length - 1) >> 1] ?? 0);
    for (const [index, { file }] of peers.entries())
      if ((counts[index] ?? 0) > TIMES_USUAL * usual) outliers.add(file.name);
  }
  return outliers;
}

/** The worth of the worst thing that each log says in the window. What is known to be harmless counts for nothing. */
function complaintsOf(run: Run, window: Interval | undefined): Map<string, number> {
  const worst = new Map<string, number>();
  const add = (file: string, period: Interval | undefined, worth: number) => {
    if (!window || (period && overlap(period, window) >= -MINUTE))
      worst.set(file, Math.max(worth, worst.get(file) ?? 0));
  };
  for (const { file, period, level, signature } of findingsOf(run))
    if (signature.role !== 'noise') add(file, period, WORTH[level]);
  for (const { file, period } of unknownErrorsOf(run)) add(file, period, WORTH.unknownError);
  return worst;
}

/** Scores each log by what it says in `window`, which is all of the run if absent, and by its part in the failure. */
export function troubleIn(run: Run, failure: Failure | undefined, window: Interval | undefined) {
  const { diagnoses } = whyOf(run);
  const { suspects = [], stuck = [] } = diagnoses.find((each) => each.failure === failure) ?? diagnoses[0] ?? {};
  const repeated = repeatedLogsOf(run);
  const suspected = suspects.slice(0, TELLING_SUSPECTS);
  const stuckNames = new Set<string | undefined>(stuck.map(({ name }) => name));
  const [complaints, outliers] = [complaintsOf(run, window), outliersOf(run, window)];
  return (file: string): number => {
    if (repeated.has(file)) return WORTH.repeated;
    const { machine, pod } = whereaboutsOf(file);
    const complaint = complaints.get(file) ?? 0;
    const suspect = suspected.find((each) => (repeated.get(each.file) ?? each.file) === file);
    const suspicion = suspect ? WORTH[suspect.confidence] : 0;
    const contrast = complaint > 0 && outliers.has(file) ? WORTH.unlikeItsPeers : 0;
    const hearsay = isSecondHand(file) ? WORTH.secondHand : 0;
    return complaint + contrast + suspicion + hearsay + (stuckNames.has(pod ?? machine) ? WORTH.stuck : 0);
  };
}
