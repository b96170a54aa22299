// What a run is called in trees, tabs, pickers and prompts. A build ID has 19 digits, and tells a person nothing.
import { oneLine } from './words';

/** What is known of a run. A listing in the bucket and a folder on disk each know some of it. */
export interface RunFacts {
  readonly job: string | undefined;
  readonly pull?: number | string | undefined;
  readonly started?: number | undefined;
  /** `failed`, `passed`, `aborted`… `unknown` is left out of the name. */
  readonly result?: string | undefined;
  /** Its folder or build ID, which is used only where the rest would not tell it from other runs. */
  readonly fallback: string;
}

export interface RunName {
  /** `pull-capi-e2e-main · PR 11562 · 11 Dec 21:47 · failed`. */
  readonly full: string;
  /** The job, or else the folder. */
  readonly title: string;
  /** What tells it from other runs of its job: `PR 11562 · 11 Dec 21:47`. It is never empty, and fits in a tab. */
  readonly short: string;
  readonly result: string | undefined;
}

const joined = (parts: readonly (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');

/** `11 Dec 21:47`, in UTC like every other time. */
function dayAndMinute(time: number): string {
  const [, day = '', month = '', , clock = ''] = new Date(time).toUTCString().split(' ');
  return `${Number(day)} ${month} ${clock.slice(0, 5)}`;
}

export function runName({ job, pull, started, result, fallback }: RunFacts): RunName {
  const folder = oneLine(fallback);
  const which = joined([pull !== undefined && `PR ${pull}`, started !== undefined && dayAndMinute(started)]);
  // A folder that the user named says more than a date, and a build ID says less.
  const isNamed = !/^\d+$/.test(folder);
  const title = job === undefined ? (isNamed ? folder : `Run ${started === undefined ? folder : ''}`.trim()) : job;
  const needsFolder = job !== undefined && started === undefined;
  const known = result === undefined || result === 'unknown' ? undefined : oneLine(result);
  return {
    result: known,
    full: oneLine(joined([title, which, needsFolder && folder, known]), 300),
    title: oneLine(title),
    short: (job === undefined && isNamed) || which === '' ? folder : oneLine(which),
  };
}
