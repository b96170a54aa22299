import type { Stretch } from '../../../../server/src/protocol';

const SECOND = 1000;
const DAY = 86_400 * SECOND;
const NARROWEST = SECOND;
const TICK_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200];
const TICK_GAP_PX = 84;

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
export const between = (a: number, b: number): Stretch => ({ from: Math.min(a, b), to: Math.max(a, b) });
export const holds = ({ from, to }: Stretch, time: number) => from <= time && time <= to;

const iso = (time: number) => new Date(time).toISOString();
export const dayOf = (time: number) => iso(time).slice(0, 10);
export const clockOf = (time: number) => iso(time).slice(11, 19);

/** With a margin on each side, so that nothing is drawn on the very edge. */
export function padded({ from, to }: Stretch, share: number): Stretch {
  const margin = Math.max(NARROWEST / 2, (to - from) * share);
  return { from: from - margin, to: to + margin };
}

/** The nearest stretch of about that length that lies inside `whole`. */
export function within(whole: Stretch, { from, to }: Stretch): Stretch {
  const length = Math.min(Math.max(to - from, NARROWEST), whole.to - whole.from);
  const start = clamp((from + to - length) / 2, whole.from, whole.to - length);
  return { from: start, to: start + length };
}

/** Maps the stretch of time in view to the pixels of a track. */
export class Scale {
  readonly length: number;

  constructor(
    readonly view: Stretch,
    readonly width: number,
  ) {
    this.length = view.to - view.from;
  }

  /** Times out of view are put on the edge. */
  x(time: number): number {
    return clamp(((time - this.view.from) / this.length) * this.width, 0, this.width);
  }

  timeAt(x: number): number {
    return this.view.from + clamp(x / this.width, 0, 1) * this.length;
  }

  shows({ from, to }: Stretch): boolean {
    return to >= this.view.from && from <= this.view.to;
  }

  /** Round times, in UTC. */
  ticks(): { x: number; text: string }[] {
    const least = (this.length * TICK_GAP_PX) / this.width;
    const step = (TICK_SECONDS.find((each) => each * SECOND >= least) ?? 0) * SECOND || Math.ceil(least / DAY) * DAY;
    const ticks = [];
    for (let time = Math.ceil(this.view.from / step) * step; time < this.view.to - least / 2; time += step) {
      const clock = iso(time).slice(11, step < SECOND ? 21 : step < 60 * SECOND ? 19 : 16);
      ticks.push({ x: this.x(time), text: time % DAY === 0 ? dayOf(time) : clock });
    }
    return ticks;
  }
}
