import { isFailedCall } from './dependencies';
import { hasAny, type FeatureName } from './features';
import { isDiscounted, reportsExit, type ScoredLead } from './lead';
import type { Confidence } from './types';

// Two causes that score within this much of each other are a toss-up.
const CLEAR_LEAD = 6;

/** How sure the first of the suspects is. */
export function confidenceOf([first, ...rest]: readonly ScoredLead[]): Confidence {
  if (!first || isDiscounted(first)) return 'possible';
  const { features, signature, waypoints, callees, score } = first;
  const has = (...names: FeatureName[]) => hasAny(features, ...names);
  const isItsOwn = has('ownMessage', 'wholeChain');
  const isTied = has('stuckObject', 'onTheWay', 'behindCall', 'awaitedName', 'testName', 'endedProgram');
  const hasLasted = has('ongoing', 'endedProgram', 'onlyHere') && !has('lastsOnlyHere');
  // An error that is routine at start-up counts as a reason only if it lasted. A failed call never does, since it
  // leaves open why nobody answered.
  const isLastingCause = has('broadCause') && !signature?.broad && has('ongoing') && !isFailedCall(signature);
  const isLoopBehindCall = has('explainsCall') && reportsExit(first);
  const saysWhy =
    isLoopBehindCall ||
    isLastingCause ||
    has('knownCause', 'hold', 'absentProgram', 'blocks', 'silence', 'wholeChain') ||
    (has('exited') && !has('symptom'));
  // If a failed call went to a Pod or program in the run, such as a webhook's, the cause is there and not in the call.
  const isLink = callees.length > 0 || has('hasDeeperCause');
  const isRival = (other: ScoredLead) =>
    other.score > score - CLEAR_LEAD && (!other.waypoints[0] || other.waypoints[0] !== waypoints[0]);
  return (isItsOwn || (isTied && hasLasted)) && saysWhy && !isLink && !rest.some(isRival) ? 'likely' : 'possible';
}
