// A timeline in brief: each message once, with how often it came.
import { gistOf, sentenceOf } from '../formats/gist';
import type { Severity } from '../formats/headers/header';
import { withRecordOf } from '../formats/records';
import { templateOf } from '../formats/template';
import { groupBy } from '../group';
import { shortTime, type Instant } from '../run/clock/instant';
import { objectsOf } from '../run/objects/object-index';
import type { Run } from '../run/run';
import type { Place } from '../run/run-file';
import { TimelinePage } from './timeline/page';
import { Timeline, type TimelineQuery } from './timeline/timeline';

/** A message, with its repeats. The place and the time are those of its last repeat. */
export interface Remark extends Place {
  readonly text: string;
  readonly at: Instant;
  readonly since: Instant;
  readonly count: number;
  readonly severity: Severity;
}

export const MOST_RECORDS_READ = 3000;

/** The end of a timeline, the latest first. */
export async function remarksIn(run: Run, query: TimelineQuery, signal?: AbortSignal) {
  const timeline = new Timeline(run, query);
  const page = await new TimelinePage(timeline, { isLast: true }, MOST_RECORDS_READ).fill(undefined, signal);
  // An object's conditions are told with its state.
  const dumped = new Set(timeline.subject?.objects.map(({ file }) => file));
  const said = page.entries.toReversed().flatMap((entry) => {
    if (dumped.has(entry.file) && objectsOf(run).at(entry)) return [];
    const sentence = withRecordOf(entry.text, ({ format, message }) => sentenceOf(gistOf(format, message)));
    return [{ ...entry, text: sentence === undefined || sentence === '' ? entry.text : sentence }];
  });
  const remarks = [...groupBy(said, ({ text }) => templateOf(text)).values()].map((repeats): Remark => {
    const [{ file, line, text, instant, severity }] = repeats;
    const since = repeats.at(-1)?.instant ?? instant;
    return { file, line, text, at: instant, since, count: repeats.length, severity };
  });
  return { remarks, hasEarlier: page.hasEarlier };
}

/** `08:05:02`, or `08:03:31 to 08:05:02, 14 times`. */
export function repeatsInWords({ since, at, count }: Remark): string {
  const [from, to] = [since, at].map(({ time, estimate }) => `${estimate ? '~' : ''}${shortTime(time)}`);
  return `${from === to ? '' : `${from} to `}${to}${count > 1 ? `, ${count} times` : ''}`;
}

/** What the logs and events last said of an object, or of any name. */
export const remarksAbout = (run: Run, name: string, signal?: AbortSignal) =>
  remarksIn(run, { object: name, withoutRelatives: true }, signal);
