// Sentences that the page and the issue report share.
import { minuteInWords } from '../../run/clock/instant';
import { count } from '../../words';
import type { JobHistory, Pattern, RunLabel } from './types';

export const jobInWords = (job: string | undefined) => job ?? 'Runs that name no job';

export const startInWords = ({ started }: RunLabel) => (started === undefined ? '' : ` (${minuteInWords(started)})`);

export function passRateInWords({ passed, failed }: JobHistory): string {
  const ended = passed + failed;
  return ended === 0
    ? 'No run has ended'
    : `${passed} of ${count(ended, 'run')} passed (${Math.round((100 * passed) / ended)}%)`;
}

/** What precedes the name of the run since which a job has failed. */
export const failingInWords = ({ passed }: JobHistory) => (passed === 0 ? 'Failing since at least' : 'Failing since');

export function recurrenceInWords({ runsSince }: Pattern): string {
  return runsSince === 0 ? 'no run has ended since' : `not seen in ${count(runsSince, 'run')} since`;
}
