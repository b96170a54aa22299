// What follows from the time at the cursor: the status bar, synced editors and typed times. Also a log's silences.
import {
  clockTime,
  distanceInWords,
  distanceToFailure,
  duration,
  failureNear,
  firstFailureOf,
  instantInWords,
  inTurns,
  neighbourIn,
  readTypedTime,
  silencesOf,
  TIME_EXAMPLES,
  UserError,
  whyOf,
  type Instant,
  type LogRecord,
  type Run,
} from '../../facade';
import { SLICE_KIND, type AtCursor, type Synced } from '../../protocol';
import type { Context } from '../context';
import { jumpListOf } from '../jumps';
import { viewAddressOf } from '../views';
import { recordAt, type Workspace } from '../workspace';
import { isTimeline } from './address';
import { lineNearest, type Pages } from './pages';

/** A log that ends less than this before the failure has not fallen silent. */
const EARLY_END_MS = 60_000;

interface TimedLine {
  readonly run: Run;
  readonly record: LogRecord;
  readonly instant: Instant;
}

export async function timedLineAt(workspace: Workspace, { uri, line }: AtCursor): Promise<TimedLine | undefined> {
  const at = uri === undefined || line === undefined ? undefined : await workspace.locate({ uri, line });
  const record = at && recordAt(at);
  return at && record?.instant && { run: at.run, record, instant: record.instant };
}

/** The run that a request means, and the failure that the user is nearest to. */
export async function runAndFailure(workspace: Workspace, cursor: AtCursor) {
  const run = await workspace.require(cursor).soFar();
  const here = await timedLineAt(workspace, cursor);
  const chosen = cursor.failure === undefined ? undefined : whyOf(run).diagnoses[cursor.failure]?.failure;
  return { run, here, failure: chosen ?? (here && failureNear(run, here.record)) ?? firstFailureOf(run) };
}

export function serveCursor({ channel, workspace }: Context, pages: Pages): void {
  channel.handle('prowlog/moment', async ({ uri, line, endLine }) => {
    const first = await timedLineAt(workspace, { uri, line });
    const last = endLine === line ? undefined : await timedLineAt(workspace, { uri, line: endLine });
    return first ? (last ? lengthInWords(first.instant, last.instant) : momentInWords(first)) : null;
  });
  channel.handle('prowlog/sync', async ({ origin, others }) => {
    const here = await timedLineAt(workspace, origin);
    const isOfRun = (uri: string) => workspace.ownerOf(uri) === workspace.ownerOf(origin.uri);
    const sync = async (uri: string) => {
      if (!here || !isOfRun(uri)) return null;
      return (await (isTimeline(uri) ? syncTimeline(pages, uri, here) : syncLog(workspace, uri, here))) ?? null;
    };
    return Promise.all(others.map(sync));
  });
  channel.handle('prowlog/silences', async ({ uri }) => {
    // Only files and slices get these marks. Other views show silences in their own text.
    const top =
      (viewAddressOf(uri)?.kind ?? SLICE_KIND) !== SLICE_KIND ? undefined : await workspace.locate({ uri, line: 0 });
    return top ? silencesIn(top.run, top.file).map((mark) => ({ ...mark, line: mark.line - top.line })) : [];
  });
  channel.handle('prowlog/checkTime', async (params) => {
    const { run, failure } = await runAndFailure(workspace, params);
    try {
      const instant = { time: readTypedTime(run, params.time, failure) };
      const words = [instantInWords(instant), failure && distanceToFailure(instant, failure)];
      return { isValid: true, message: words.filter(Boolean).join(' · ') };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { isValid: false, message: params.time.trim() === '' ? `Write ${TIME_EXAMPLES}.` : error.message };
    }
  });
  channel.handle('prowlog/goToTime', async (params) => {
    const { run, failure, here } = await runAndFailure(workspace, params);
    const list = await inTurns(jumpListOf(workspace, run, { time: readTypedTime(run, params.time, failure) }));
    const isHere = ({ file }: { file: string }) => Number(file === here?.record.file);
    return { ...list, targets: list.targets.toSorted((a, b) => isHere(b) - isHere(a)) };
  });
}

function momentInWords({ run, record, instant }: TimedLine) {
  const failure = failureNear(run, record);
  const distance = failure && distanceToFailure(instant, failure);
  const tooltip = [
    instantInWords(instant),
    distance,
    instant.of && `The time of ${instant.of}`,
    instant.estimate && `Estimated from ${instant.estimate.from}`,
  ];
  const text = [`${instant.estimate ? '~' : ''}${clockTime(instant.time)} UTC`, distance?.replace(/,.*/, '')];
  return { text: text.filter(Boolean).join(' · '), tooltip: tooltip.filter(Boolean).join('\n') };
}

function lengthInWords(first: Instant, last: Instant) {
  const about = (first.estimate ?? last.estimate) ? 'about ' : '';
  const backwards = last.time < first.time ? ', backwards' : '';
  return {
    text: `${about}${duration(last.time - first.time)} selected${backwards}`,
    tooltip: `From ${instantInWords(first)}\nto ${instantInWords(last)}`,
  };
}

async function syncLog(workspace: Workspace, uri: string, here: TimedLine): Promise<Synced | undefined> {
  const top = await workspace.locate({ uri, line: 0 });
  const log = top?.run.logs.find(({ file }) => file.name === top.file);
  const neighbour = log && neighbourIn(log, here.instant.time);
  if (!top || !neighbour) return undefined;
  const { line } = top.file === here.record.file ? here.record : neighbour.record;
  // A large file that the user opened whole stays whole.
  const link = (await workspace.linkWithin(uri, { file: top.file, line })) ?? { uri, line: line - 1 };
  return { link, covers: neighbour.covers, distance: distanceInWords(neighbour) };
}

async function syncTimeline(pages: Pages, uri: string, { record, instant }: TimedLine): Promise<Synced | undefined> {
  const lines = await pages.linesOf(uri);
  const own = lines.findIndex(({ source }) => source?.file === record.file && source.line === record.line);
  const line = own >= 0 ? own : lineNearest(lines, instant.time);
  const times = lines.flatMap(({ source }) => source?.time ?? []);
  const time = line === undefined ? undefined : lines[line]?.source?.time;
  if (line === undefined || time === undefined) return undefined;
  const covers = times.some((each) => each <= instant.time) && times.some((each) => each >= instant.time);
  const distance = distanceInWords({ record, covers, distance: time - instant.time }).replace(/^log/, 'page');
  return { link: { uri, line }, covers, distance };
}

function silencesIn(run: Run, file: string) {
  const log = run.logs.find((each) => each.file.name === file);
  if (!log?.span) return [];
  const marks = silencesOf(log).map(({ line, text }) => ({ line, text, isAfter: false }));
  const { at, window } = firstFailureOf(run) ?? {};
  const early = at && window && log.span.to >= window.from ? at.time - log.span.to : 0;
  const text = `ends ${duration(early)} before the failure`;
  return early < EARLY_END_MS ? marks : [...marks, { line: log.file.scan.lineCount, text, isAfter: true }];
}
