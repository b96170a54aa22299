import {
  failureNearTime,
  firstFailureOf,
  hull,
  isoTime,
  mergedLogsOf,
  oneLine,
  outcomeOf,
  rangeInWords,
  readTypedTime,
  tagOf,
  Timeline,
  type Failure,
  type Run,
  type TimelineQuery,
} from '../../facade';
import type { Narrowing, Stretch, TimelineSettings } from '../../protocol';
import type { Context } from '../context';
import { addressOf, pageUri, pageUriAround } from './address';
import { runAndFailure, timedLineAt } from './cursor';

/** A failure that took no time, or whose start is not known, is shown with this much of what led to it. */
const SHORTEST_WINDOW_MS = 60_000;
const MOST_FAILURES = 5;

function windowOf({ at, window }: Failure): Stretch | undefined {
  return at && { from: Math.min(window?.from ?? Infinity, at.time - SHORTEST_WINDOW_MS), to: at.time };
}

/** Chooses what a timeline shows. */
export function serveNarrowing({ channel, workspace }: Context): void {
  channel.handle('prowlog/timeline', async ({ window, endLine, ...cursor }) => {
    const { run, failure, here } = await runAndFailure(workspace, cursor);
    const last = endLine === cursor.line ? undefined : await timedLineAt(workspace, { ...cursor, line: endLine });
    const chosen = window ?? (here && last && hull([here.instant.time, last.instant.time]));
    if (chosen) return pageUri(run.root, chosen);
    return pageUriAround(run.root, (failure && windowOf(failure)) ?? {}, failure?.at?.time ?? here?.instant.time);
  });
  channel.handle('prowlog/timelineSettings', async ({ uri }) =>
    settingsOf(await workspace.require({ uri }).complete(), addressOf(uri).params.query),
  );
  channel.handle('prowlog/narrow', async ({ uri, change }) => {
    const { query, anchor } = addressOf(uri).params;
    const run = await workspace.require({ uri }).complete();
    // Refused here, and not by a document that fails to open.
    const narrowed = new Timeline(run, changed(run, query, change)).query;
    return pageUriAround(run.root, narrowed, (anchor.after ?? anchor.before)?.time);
  });
}

const written = (time: number | undefined) => (time === undefined ? '' : isoTime(time));

function settingsOf(run: Run, query: TimelineQuery): TimelineSettings {
  const failures = outcomeOf(run).failures.slice(0, MOST_FAILURES);
  const ofFailures = failures.flatMap((failure) => {
    const window = windowOf(failure);
    const label =
      failures.length === 1 ? "The failure's window" : `The window of ${oneLine(failure.test?.name ?? 'the job')}`;
    return window ? [{ label, from: written(window.from), to: written(window.to) }] : [];
  });
  const near = ofFailures.length > 0 ? [{ label: 'A minute either side of the failure', from: '-1m', to: '+1m' }] : [];
  return {
    narrowing: {
      from: written(query.from),
      to: written(query.to),
      severity: (query.severity ?? '') as Narrowing['severity'],
      files: query.files ?? [],
      text: query.text ?? '',
      withoutRelatives: query.withoutRelatives ?? false,
    },
    window: rangeInWords(query.from, query.to),
    object: query.object,
    windows: [...ofFailures, ...near, { label: 'The whole run', from: '', to: '' }],
    logs: mergedLogsOf(run).map(({ file }) => ({ file: file.name, tag: tagOf(run, file.name) })),
  };
}

function changed(run: Run, query: TimelineQuery, { from, to, severity, ...rest }: Partial<Narrowing>): TimelineQuery {
  const timed = outcomeOf(run).failures.filter(({ at }) => at);
  const failure = query.to === undefined ? firstFailureOf(run) : failureNearTime(timed, query.to);
  const read = (typed: string) => (typed.trim() === '' ? undefined : readTypedTime(run, typed, failure));
  return {
    ...query,
    ...rest,
    ...(from !== undefined && { from: read(from) }),
    ...(to !== undefined && { to: read(to) }),
    ...(severity !== undefined && { severity: severity === '' ? undefined : severity }),
  };
}
