// The mouse and the keyboard, which can each do all that the other can.
import type { Chart } from './chart';
import { clamp } from './scale';

const LEAST_DRAG_PX = 5;
const STEPS_ACROSS = 80;
const ROWS_IN_A_PAGE = 10;

export function listenToPointer(chart: Chart): void {
  const { element } = chart;
  let pressed: { x: number; time: number } | undefined;
  const rowUnder = ({ target }: Event) => chart.rows.find((row) => row.element.contains(target as Node));
  const isOnTrack = ({ target }: Event) => (target as Element).closest('.track') !== null;
  element.addEventListener('pointerdown', (event) => {
    // A press whose target is the container, and not one of its rows, is on the scroll bar.
    if (event.button !== 0 || event.target === element) return;
    chart.anchor = undefined;
    chart.point(
      rowUnder(event),
      isOnTrack(event) ? chart.timeAt(event.clientX) : (chart.picture.failures[0]?.to ?? chart.time),
    );
    pressed = { x: event.clientX, time: chart.timeAt(event.clientX) };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) => {
    const time = chart.timeAt(event.clientX);
    if (pressed && Math.abs(event.clientX - pressed.x) >= LEAST_DRAG_PX) chart.anchor = pressed.time;
    if (pressed ? chart.selection : isOnTrack(event)) chart.point(rowUnder(event) ?? chart.row, time);
  });
  element.addEventListener('pointerup', () => {
    if (pressed) choose(chart);
    pressed = undefined;
  });
  element.addEventListener('pointercancel', () => (pressed = chart.anchor = undefined));
  element.addEventListener(
    'wheel',
    (event) => {
      const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
      const { view, length, width } = chart.scale;
      const shift = (sideways / width) * length;
      if (event.ctrlKey || event.metaKey) chart.zoomBy(Math.exp(clamp(event.deltaY / 200, -0.5, 0.5)));
      else if (Math.abs(sideways) >= Math.abs(event.deltaY))
        chart.setView({ from: view.from + shift, to: view.to + shift });
      else return;
      event.preventDefault();
    },
    { passive: false },
  );
}

/** Zooms to the selection if there is one, and else opens the log. */
function choose(chart: Chart): void {
  if (chart.selection) chart.zoomTo(chart.selection);
  else chart.open();
}

export function listenToKeys(chart: Chart, find: () => void): void {
  const moveRow = (by: number) => {
    const index = chart.rows.findIndex((row) => row === chart.row);
    chart.point(chart.rows[clamp(index + by, 0, chart.rows.length - 1)], chart.time);
    chart.row?.element.scrollIntoView({ block: 'nearest' });
  };
  const moveTime = (time: number | undefined, isSelecting = false) => {
    chart.anchor = isSelecting ? (chart.anchor ?? chart.time) : undefined;
    chart.moveTo(time ?? chart.time);
  };
  const step = () => chart.scale.length / STEPS_ACROSS;
  const keys: Readonly<Record<string, (isShifted: boolean) => void>> = {
    ArrowUp: () => moveRow(-1),
    ArrowDown: () => moveRow(1),
    PageUp: () => moveRow(-ROWS_IN_A_PAGE),
    PageDown: () => moveRow(ROWS_IN_A_PAGE),
    ArrowLeft: (isShifted) => moveTime(chart.time - step(), isShifted),
    ArrowRight: (isShifted) => moveTime(chart.time + step(), isShifted),
    Home: (isShifted) => moveTime(chart.scale.view.from, isShifted),
    End: (isShifted) => moveTime(chart.scale.view.to, isShifted),
    n: () => moveTime(chart.row?.data.marks.find(({ from }) => from > chart.time)?.from),
    p: () => moveTime(chart.row?.data.marks.findLast(({ from }) => from < chart.time)?.from),
    Enter: () => choose(chart),
    Escape: () => (chart.selection ? moveTime(chart.time) : chart.zoomBack()),
    '+': () => chart.zoomBy(0.5),
    '=': () => chart.zoomBy(0.5),
    '-': () => chart.zoomBy(2),
    '0': () => chart.zoomTo(chart.whole),
    f: () => chart.zoomToFailure(),
    z: () => chart.zoomToRow(),
    t: () => chart.openTimeline(),
    '/': find,
  };
  chart.element.addEventListener('keydown', (event) => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key];
    if (!act) return;
    event.preventDefault();
    act(event.shiftKey);
  });
}
