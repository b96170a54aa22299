// What is drawn in one row, and what is said of a time in it.
import type { PictureLane, PictureMark, PictureSpec, Stretch } from '../../../../server/src/protocol';
import { html, placed, svg } from '../../webview/dom';
import { clockOf, dayOf, holds, type Scale } from './scale';

const COLUMN_PX = 3;
const HEIGHT = 100;
/** A lone error among a thousand records is still half the lane's height. */
const LEAST_HEIGHT = { records: 15, errors: 55 };
const MARK_REACH_PX = 6;
const LEAST_LABEL_PX = 110;

export const isLane = (row: PictureSpec): row is PictureLane => 'bins' in row;

/** With its date, unless all that is in view is on that day. */
function timeWords(time: number, { view }: Scale): string {
  const isPlain = [view.from, view.to].every((end) => dayOf(end) === dayOf(time));
  return isPlain ? clockOf(time) : `${dayOf(time)} ${clockOf(time)}`;
}

export function trackOf(row: PictureSpec, scale: Scale): Element[] {
  return isLane(row) ? [...quietOf(row, scale), densityOf(row, scale), ...findingsOf(row, scale)] : stepsOf(row, scale);
}

function stepsOf({ marks }: PictureSpec, scale: Scale): Element[] {
  return marks
    .filter((step) => scale.shows(step))
    .map(({ from, to, level, text }) => {
      const [left, right] = [scale.x(from), scale.x(to)];
      return placed(html('div', { class: `step ${level}` }, right - left > 30 ? text : ''), left, right);
    });
}

/** Bars of records and of errors. Heights are roots of the share of the lane's peak, so that a trickle still shows. */
function densityOf({ bins, binWidth, span, isEstimated }: PictureLane, scale: Scale): Element {
  const columns = Array.from({ length: Math.ceil(scale.width / COLUMN_PX) + 1 }, () => ({ records: 0, errors: 0 }));
  for (const [start, records, errors] of bins) {
    const bin = {
      from: Math.max(start, Math.min(span.from, start + binWidth)),
      to: Math.min(start + binWidth, span.to),
    };
    if (!scale.shows(bin)) continue;
    const first = Math.floor(scale.x(bin.from) / COLUMN_PX);
    const covered = columns.slice(first, Math.max(first + 1, Math.round(scale.x(bin.to) / COLUMN_PX)));
    for (const column of covered) {
      column.records += records;
      column.errors += errors;
    }
  }
  const peak = Math.max(4, ...columns.map(({ records }) => records));
  const bars = (key: 'records' | 'errors') =>
    columns
      .map((column, index) => {
        const share = column[key] / column.records;
        const height = Math.round(Math.max(LEAST_HEIGHT[key], share * HEIGHT * Math.sqrt(column.records / peak)));
        return column[key] > 0 ? `M${index * COLUMN_PX} ${HEIGHT}v${-height}h${COLUMN_PX}v${height}z` : '';
      })
      .join('');
  const chart = svg('svg', {
    class: isEstimated ? 'density estimated' : 'density',
    viewBox: `0 0 ${scale.width} ${HEIGHT}`,
    preserveAspectRatio: 'none',
  });
  chart.append(
    svg('path', { class: 'records', d: bars('records') }),
    svg('path', { class: 'errors', d: bars('errors') }),
  );
  return chart;
}

/** The stretch that the log covers, its silences, and where it ends. */
function quietOf({ span, silences }: PictureLane, scale: Scale): Element[] {
  const [start, end] = [scale.x(span.from), scale.x(span.to)];
  const note = (left: number, right: number, kind: string, text: string) =>
    placed(html('div', { class: kind }, right - left > LEAST_LABEL_PX ? text : ''), left, right);
  return [
    ...(scale.shows(span) ? [placed(html('div', { class: 'covered' }), start, end)] : []),
    ...silences
      .filter((gap) => scale.shows(gap))
      .map(({ from, to, text }) => note(scale.x(from), scale.x(to), 'silence', text)),
    ...(end < scale.width ? [note(end, scale.width, 'ended', `ends ${timeWords(span.to, scale)}`)] : []),
    ...(span.from > scale.view.to ? [note(0, scale.width, 'unbegun', `begins ${timeWords(span.from, scale)}`)] : []),
  ];
}

const WEIGHT = { info: 0, warning: 1, error: 2 };

function findingsOf({ marks }: PictureLane, scale: Scale): Element[] {
  return marks
    .filter((mark) => scale.shows(mark))
    .sort((a, b) => WEIGHT[a.level] - WEIGHT[b.level])
    .map(({ from, to, level }) => {
      const kind = `mark ${level}${from < scale.view.from ? ' earlier' : ''}`;
      return placed(html('div', { class: kind }), scale.x(from), scale.x(to));
    });
}

/** The step that holds a time, or the finding that begins at it. */
export function markAt(row: PictureSpec, time: number, scale: Scale): PictureMark | undefined {
  const exact = row.marks.find(({ from }) => from === time);
  if (exact) return exact;
  if (!isLane(row)) return row.marks.findLast((step) => holds(step, time));
  const distance = ({ from }: PictureMark) => Math.abs(scale.x(from) - scale.x(time));
  return row.marks
    .filter((mark) => holds(scale.view, mark.from) && distance(mark) <= MARK_REACH_PX)
    .sort((a, b) => WEIGHT[b.level] - WEIGHT[a.level] || distance(a) - distance(b))[0];
}

/** The stretch of the nearest red bar within reach of a time. */
export function errorsAt(row: PictureSpec, time: number, scale: Scale): Stretch | undefined {
  if (!isLane(row)) return undefined;
  const x = scale.x(time);
  const distance = ({ from, to }: Stretch) => Math.max(0, scale.x(from) - x, x - scale.x(to));
  return row.bins
    .flatMap(([from, , errors]) => (errors > 0 ? [{ from, to: from + row.binWidth }] : []))
    .filter((bar) => scale.shows(bar) && distance(bar) <= MARK_REACH_PX)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function wordsAt(row: PictureSpec, time: number, scale: Scale): string {
  const mark = markAt(row, time, scale);
  if (mark) return mark.text;
  if (!isLane(row)) return 'no step';
  if (time < row.span.from) return `the log begins at ${timeWords(row.span.from, scale)}`;
  if (time > row.span.to) return `the log ended at ${timeWords(row.span.to, scale)}`;
  const lasting = row.marks.find((each) => each.level !== 'info' && holds(each, time));
  const silence = row.silences.find((gap) => holds(gap, time));
  const x = scale.x(time);
  const near = { from: scale.timeAt(x - COLUMN_PX) - row.binWidth, to: scale.timeAt(x + COLUMN_PX) };
  const bins = row.bins.filter(([start]) => holds(near, start));
  const [records, errors] = [1 as const, 2 as const].map((index) => bins.reduce((sum, bin) => sum + bin[index], 0));
  const counts = `records near: ${records ?? 0}${errors ? `, errors: ${errors}` : ''}`;
  return [silence?.text ?? counts, lasting?.text].filter(Boolean).join(' · ');
}
