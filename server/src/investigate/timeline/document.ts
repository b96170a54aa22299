// A page of a timeline as text, with the source of each line.
import { clockTime, dateOf, duration, type Instant } from '../../run/clock/instant';
import { outcomeOf } from '../../run/failures';
import type { Place } from '../../run/run-file';
import { count, oneLine, printable } from '../../words';
import { nameOfRun } from '../run-name';
import { withWriter, type Entry } from './entry';
import { mergedLogsOf, untimedLogsOf } from './logs';
import type { TimelinePage } from './page';
import { prefixOf, tagOf } from './tags';
import type { Timeline } from './timeline';

export interface TimelineLine {
  readonly text: string;
  readonly source?: Place & { readonly time: number };
  readonly isFailure?: boolean;
}

const MOST_RECORD_LINES = 40;
const LONGEST_LINE = 5000;
const MOST_NAMED = 6;
const ALWAYS_ALIGNED = 26;
const FAILURE_TAG = 'FAILURE';
// The prefix has given the time, and repeating it would push the message out of sight.
const KLOG_TIME = /^([IWEF])\d{4} [\d:.]+ +\d+ /;

/** `2024-12-11 21:47:08.000 to 22:12:08.155 UTC (25 min)`. */
export function rangeInWords(from: number | undefined, to: number | undefined): string {
  const full = (time: number) => `${dateOf(time)} ${clockTime(time)}`;
  if (from === undefined) return to === undefined ? 'the whole run' : `until ${full(to)} UTC`;
  if (to === undefined) return `from ${full(from)} UTC`;
  return `${full(from)} to ${dateOf(from) === dateOf(to) ? clockTime(to) : full(to)} UTC (${duration(to - from)})`;
}

const someOf = (names: readonly string[]) =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');

/** What a timeline holds, and what it cannot, as sentences. */
export function aboutTimeline({ run, query, logs, subject }: Timeline): string[] {
  const scope = [
    rangeInWords(query.from, query.to),
    logs.length < mergedLogsOf(run).length
      ? `${logs.length} of ${count(mergedLogsOf(run).length, 'log')}`
      : count(logs.length, 'log'),
    query.severity && `severity ${query.severity} and above`,
    query.text && `holding "${query.text}"`,
  ];
  const relatives = [
    ...new Set(subject?.relatives.map(({ kind, name }) => `${kind} ${name}`)),
    ...(subject?.images ?? []).map((image) => `image ${image}`),
  ];
  const hosts = subject?.hosts.map(({ kind, name }) => `${kind} ${name}`) ?? [];
  const places = [...new Set(subject?.objects.flatMap(({ namespace }) => namespace ?? []))];
  const kinds = [...new Set(subject?.objects.map(({ kind }) => kind))].join(' and ');
  const untimed = untimedLogsOf(run);
  const sentences = [
    `Timeline of ${nameOfRun(run).full}: ${scope.filter(Boolean).join(' · ')}`,
    subject && (kinds ? `Following ${kinds} ${subject.name}` : `Following ${subject.name}, of which there is no dump`),
    relatives.length > 0 && `With its relatives: ${someOf(relatives)}`,
    hosts.length > 0 && `With the conditions and warning events of its hosts: ${someOf(hosts)}`,
    places.length > 1 && `The name means objects in ${someOf(places)}. Write NAMESPACE/NAME for one of them.`,
    untimed.length > 0 && `Left out, as nothing places them in time: ${someOf(untimed)}`,
  ];
  return sentences.flatMap((sentence) => (sentence ? [oneLine(sentence, 1000)] : []));
}

/** A record's lines, safe to show. */
export const linesOf = (entry: Pick<Entry, 'text' | 'writer'>) => printable(withWriter(entry)).split('\n');

export function documentOf(page: TimelinePage): TimelineLine[] {
  const { timeline, entries } = page;
  const { run } = timeline;
  const width = usualWidthOf(entries.map(({ file }) => tagOf(run, file).length));
  const failures = failuresOn(page, entries);
  const unread =
    run.skipped.length > 0 ? [`Not read, or not in full: ${someOf(run.skipped.map(({ file }) => file))}`] : [];
  const pending =
    run.pending.files > 0 ? ['The run is still being read. This page is drawn again when that ends.'] : [];
  const lines: TimelineLine[] = [...aboutTimeline(timeline), ...unread, ...pending, ''].map((text) => ({
    text: oneLine(text, 1000),
  }));
  const markFailures = (until: number) => {
    for (let next; (next = failures[0]) && next.at.time < until; failures.shift()) {
      const source = { file: next.file, line: next.line, time: next.at.time };
      lines.push({ text: prefixOf(next.at, FAILURE_TAG, width) + next.text, source, isFailure: true });
    }
  };
  let date = timeline.query.from === undefined ? undefined : dateOf(timeline.query.from);
  for (const entry of entries) {
    markFailures(entry.time + 0.5);
    if (date !== (date = dateOf(entry.time))) lines.push({ text: `── ${date} UTC ──` });
    lines.push(...shownLines(entry, prefixOf(entry.instant, tagOf(run, entry.file), width)));
  }
  markFailures(Infinity);
  return [...lines, { text: lastWords(page, entries.length) }];
}

/** A few long tags push their own lines aside, and do not take the room of every other. */
function usualWidthOf(lengths: number[]): number {
  const usual = lengths.sort((a, b) => a - b)[Math.floor(lengths.length * 0.8)] ?? 0;
  return Math.max(FAILURE_TAG.length, usual, lengths.findLast((length) => length <= ALWAYS_ALIGNED) ?? 0);
}

function shownLines(entry: Entry, prefix: string): TimelineLine[] {
  const { file, line, lineCount, time } = entry;
  const all = linesOf({ writer: entry.writer, text: entry.text.replace(KLOG_TIME, '$1 ') });
  const rest = all.length - MOST_RECORD_LINES;
  const shown = rest > 1 ? [...all.slice(0, MOST_RECORD_LINES), `… ${count(rest, 'more line')} in the log`] : all;
  return shown.map((text, offset) => ({
    text: prefix + (text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)} … (line cut here)` : text),
    source: { file, line: line + Math.min(offset, lineCount - 1), time },
  }));
}

/** Failures are marked whatever the filters, on the page that holds their time. */
function failuresOn(page: TimelinePage, entries: readonly Entry[]): (Place & { at: Instant; text: string })[] {
  const { run, query } = page.timeline;
  const { before, after } = page.anchor;
  const [first = Infinity, last = -Infinity] = [entries[0]?.time, entries.at(-1)?.time];
  // The gap between two pages belongs to the one that was turned to.
  const isAfterStart = (time: number) =>
    !page.hasEarlier ? time >= (query.from ?? time) : after && !before ? time > after.time : time >= first;
  const isBeforeEnd = (time: number) =>
    page.isComplete && !page.hasLater
      ? time <= (query.to ?? time)
      : before && !after
        ? time < before.time
        : time <= last;
  return outcomeOf(run).failures.flatMap(({ file, line, at, test, message }) =>
    at && isAfterStart(at.time) && isBeforeEnd(at.time)
      ? [{ file, line, at, text: `[FAILED] ${oneLine(message, 300)}${test ? ` (${oneLine(test.name)})` : ''}` }]
      : [],
  );
}

function lastWords({ isComplete, hasEarlier, hasLater, problem }: TimelinePage, shown: number): string {
  if (problem !== undefined) return oneLine(`This page stops short: ${problem}`);
  if (!isComplete) return 'Still searching…';
  if (shown === 0) return 'No record matches.';
  return hasEarlier || hasLater ? `${count(shown, 'record')} on this page.` : `${count(shown, 'record')}.`;
}
