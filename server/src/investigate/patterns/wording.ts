// Sentences that the page and the issue report share.
import { minuteInWords } from '../../run/clock/instant';
import { count } from '../../words';
import type { JobHistory, Pattern, RunLabel } from './types';

export const jobInWords = (job: string | undefined) => job ?? 'Runs that name no job';

export const startInWords = ({ started }: RunLabel) => (started === undefined ? '' : ` (${minuteInWords(started)})`);

export function passRateInWords({ passed, failed, runs }: JobHistory): string {
  const ended = passed + failed;
  const unknown = runs.filter(({ result }) => result === 'unknown').length;
  const rate = ended > 0 && `${passed} of ${count(ended, 'run')} passed (${Math.round((100 * passed) / ended)}%)`;
  if (unknown === 0) return rate || 'No run has passed or failed';
  return rate
    ? `${rate}; the result of ${unknown} more is not known`
    : `The result of ${count(unknown, 'run')} is not known`;
}

/** What precedes the name of the run since which a job has failed. */
export const failingInWords = ({ isSinceSure }: JobHistory) =>
  isSinceSure ? 'Failing since' : 'Failing since at least';

export function recurrenceInWords({ runsSince, unreadSince }: Pattern): string {
  const unread = `${count(unreadSince, 'later run')} could not be read and may have it`;
  if (runsSince === 0) return unreadSince === 0 ? 'no run has passed or failed since' : unread;
  return `not seen in ${count(runsSince, 'run')} since${unreadSince === 0 ? '' : `, but ${unread}`}`;
}

/** How sure the example's suspect is, and of how many of the runs. */
export function suspectInWords({ runs, runsWithCause, example }: Pattern): string {
  const sureness = example.suspect?.confidence === 'likely' ? 'the likely cause' : 'a possible cause';
  const isOfSome = runsWithCause > 0 && runsWithCause < runs.length;
  return isOfSome ? `${sureness} in ${runsWithCause} of ${runs.length} runs` : sureness;
}
