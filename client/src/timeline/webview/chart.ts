import type { Picture, PictureMessage, PictureSpec, Stretch } from '../../../../server/src/protocol';
import { html, placed } from '../../webview/dom';
import { between, clamp, clockOf, dayOf, holds, padded, Scale, within } from './scale';
import { errorsAt, isLane, markAt, trackOf, wordsAt } from './tracks';

interface Row {
  readonly data: PictureSpec;
  readonly element: HTMLElement;
  readonly track: HTMLElement;
}

/** The rows, the axis, and the cursor that the mouse and the keyboard both move. */
export class Chart {
  readonly element = html('main', { tabindex: '0', role: 'listbox', 'aria-label': 'Logs over time' });
  readonly range = html('span', { class: 'range' });
  readonly readout = html('div', { class: 'readout', role: 'status' });
  rows: Row[] = [];
  row: Row | undefined;
  time: number;
  /** The other end of the stretch that is being selected. */
  anchor: number | undefined;
  scale: Scale;
  readonly whole: Stretch;
  private readonly axis = html('div', { class: 'track' });
  private readonly body = html('div', { class: 'rows' });
  private readonly behind = html('div', { class: 'layer' });
  private readonly cursor = html('div', { class: 'cursor' });
  private readonly earlierViews: Stretch[] = [];
  // Of 300 rows, only those on screen are drawn.
  private readonly onScreen = new Set<Row>();
  private readonly watcher = new IntersectionObserver((changes) => this.drawEntering(changes), {
    root: this.element,
    rootMargin: '200px',
  });

  constructor(
    readonly picture: Picture,
    span: Stretch,
    private readonly post: (message: PictureMessage) => void,
    private readonly onView: (view: Stretch) => void,
  ) {
    this.whole = padded(span, 0.01);
    this.scale = new Scale(this.whole, 1);
    this.time = clamp(picture.failures[0]?.to ?? picture.focus?.from ?? span.from, span.from, span.to);
    const heading = html(
      'div',
      { class: 'row axis', 'aria-hidden': 'true' },
      html('div', { class: 'label' }, 'UTC'),
      this.axis,
    );
    this.element.append(heading, this.body);
    this.filter('');
    new ResizeObserver(() => this.setView(this.scale.view)).observe(this.axis);
  }

  /** Keeps the logs whose name or path holds every word. */
  filter(text: string): void {
    const words = text.toLowerCase().split(/\s+/);
    const isKept = ({ file, label }: PictureSpec) =>
      words.every((word) => `${label} ${file}`.toLowerCase().includes(word));
    const groups = this.picture.groups.map(({ title, lanes }) => ({ title, lanes: lanes.filter(isKept) }));
    this.watcher.disconnect();
    this.onScreen.clear();
    this.rows = [];
    const sections = [{ title: '', lanes: this.picture.specs }, ...groups]
      .filter(({ lanes }) => lanes.length > 0)
      .map(({ title, lanes }) =>
        html(
          'section',
          { role: 'group', 'aria-label': title || 'Steps' },
          title && html('h2', { 'aria-hidden': 'true' }, title),
          ...lanes.map((lane) => this.addRow(lane)),
        ),
      );
    const none = groups.every(({ lanes }) => lanes.length === 0) ? [html('p', {}, 'No log has such a name.')] : [];
    this.body.replaceChildren(this.behind, ...sections, ...none, html('div', { class: 'layer' }, this.cursor));
    this.point(this.rows[0], this.time);
  }

  private addRow(data: PictureSpec): HTMLElement {
    const text = isLane(data) ? `${data.isEstimated ? '~' : ''}${data.label}` : 'Steps';
    const title = isLane(data) ? `${data.file}${data.isEstimated ? '\nIts times are estimates.' : ''}` : data.label;
    const track = html('div', { class: 'track', 'aria-hidden': 'true' });
    const attributes = { class: 'row', role: 'option', id: `row-${this.rows.length}`, 'data-file': data.file };
    // What tells two logs of one program apart comes last, so it is the first part that gives way.
    const parts = isLane(data) || this.picture.specs.length === 1 ? text.split(/(?=·)/) : [data.label];
    const label = html('div', { class: 'label', title }, ...parts.map((part) => html('span', {}, part)));
    const element = html('div', attributes, label, track);
    this.rows.push({ data, element, track });
    this.watcher.observe(element);
    return element;
  }

  private drawEntering(changes: readonly IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of changes) {
      const row = this.rows.find(({ element }) => element === target);
      if (!row) continue;
      if (isIntersecting) this.onScreen.add(row);
      else this.onScreen.delete(row);
      row.track.replaceChildren(...(isIntersecting ? trackOf(row.data, this.scale) : []));
    }
  }

  setView(wanted: Stretch): void {
    const view = within(this.whole, wanted);
    const scale = (this.scale = new Scale(view, Math.max(1, this.axis.clientWidth)));
    this.onView(view);
    const ticks = scale.ticks();
    const failures = this.picture.failures.filter((failure) => scale.shows(failure));
    const bands = (label: string) =>
      failures.map(({ from, to, message }) => {
        const kind = `band${holds(view, to) ? ' failed' : ''}`;
        const [left, right] = [scale.x(from), scale.x(to)];
        return placed(html('div', { class: kind, title: message }, right - left > 80 ? label : ''), left, right);
      });
    this.axis.replaceChildren(
      ...bands('failed wait'),
      ...ticks.map(({ x, text }) => placed(html('div', { class: 'tick' }, text), x)),
    );
    this.behind.replaceChildren(...ticks.map(({ x }) => placed(html('div', { class: 'grid' }), x)), ...bands(''));
    for (const { track, data } of this.onScreen) track.replaceChildren(...trackOf(data, scale));
    const endDay = dayOf(view.to) === dayOf(view.from) ? '' : `${dayOf(view.to)} `;
    this.range.textContent = `${dayOf(view.from)} ${clockOf(view.from)} to ${endDay}${clockOf(view.to)}`;
    this.point(this.row, clamp(this.time, view.from, view.to));
  }

  /** A zoom that `zoomBack` undoes. */
  zoomTo(view: Stretch): void {
    this.earlierViews.push(this.scale.view);
    this.anchor = undefined;
    this.setView(view);
  }

  zoomBack(): void {
    this.setView(this.earlierViews.pop() ?? this.whole);
  }

  /** Keeps the cursor where it is on screen. */
  zoomBy(factor: number): void {
    const { from, to } = this.scale.view;
    this.setView({ from: this.time - (this.time - from) * factor, to: this.time + (to - this.time) * factor });
  }

  zoomToFailure(): void {
    const [failure] = this.picture.failures;
    if (!failure) return;
    this.time = failure.to;
    this.zoomTo(padded({ from: Math.min(failure.from, failure.to - 30_000), to: failure.to }, 0.1));
  }

  zoomToRow(): void {
    if (this.row && isLane(this.row.data)) this.zoomTo(padded(this.row.data.span, 0.03));
  }

  get selection(): Stretch | undefined {
    return this.anchor === undefined ? undefined : between(this.anchor, this.time);
  }

  timeAt(clientX: number): number {
    return this.scale.timeAt(clientX - this.axis.getBoundingClientRect().left);
  }

  point(row: Row | undefined, time: number): void {
    this.row?.element.removeAttribute('aria-selected');
    [this.row, this.time] = [row, time];
    row?.element.setAttribute('aria-selected', 'true');
    this.element.setAttribute('aria-activedescendant', row?.element.id ?? '');
    const { from, to } = this.selection ?? between(time, time);
    this.cursor.style.width = '0';
    placed(this.cursor, this.scale.x(from), this.scale.x(to));
    const here = row ? [html('b', {}, row.data.label), html('span', {}, wordsAt(row.data, time, this.scale))] : [];
    this.readout.replaceChildren(
      html('time', {}, from < to ? `${clockOf(from)} to ${clockOf(to)}` : clockOf(time)),
      ...here,
    );
  }

  /** Moves the cursor, and the view along with it where it would leave that. */
  moveTo(wanted: number): void {
    const { from, to } = this.scale.view;
    this.time = clamp(wanted, this.whole.from, this.whole.to);
    const shift = this.time - clamp(this.time, from, to);
    const margin = Math.sign(shift) * this.scale.length * 0.1;
    if (shift === 0) this.point(this.row, this.time);
    else this.setView({ from: from + shift + margin, to: to + shift + margin });
  }

  open(): void {
    if (!this.row) return;
    const { data } = this.row;
    const [mark, errorsIn] = [markAt(data, this.time, this.scale), errorsAt(data, this.time, this.scale)];
    // A harmless line that lies near a red bar is not what a click on the bar means.
    const isMeant = mark && (!errorsIn || mark.level !== 'info' || mark.from === this.time);
    this.post({
      kind: 'open',
      spot: { file: data.file, time: this.time, line: isMeant ? mark.line : undefined, errorsIn },
    });
  }

  openTimeline(): void {
    this.post({ kind: 'timeline', window: this.selection ?? this.scale.view });
  }
}
