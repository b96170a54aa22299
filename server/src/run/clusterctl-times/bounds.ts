// Bounds for lines of which only the order, some pauses and a few outside facts are known.
import { ATTEMPT, RETRY } from '../../formats/clusterctl';
import { SECOND } from '../../formats/stamp';
import type { Interval } from '../clock/instant';
import type { Entry } from './transcript';

/** The time from one entry to the next. */
export interface Gap {
  readonly least: number;
  readonly usual: number;
  readonly most: number;
}

/** What something else in the run says of the entry at `index`. */
export interface Fact {
  readonly index: number;
  readonly earliest?: number;
  readonly latest?: number;
  readonly likely?: number;
}

// clusterctl sleeps 0.5 s after a failed write, 1.5 times longer after each further one, plus up to 40%.
const FIRST_BACKOFF = 500;
const BACKOFF_FACTOR = 1.5;
const JITTER = 0.4;
/** A sleep on a busy test machine ends late. */
const OVERSLEEP = SECOND;
const READ_BACKOFF: Gap = { least: 250, usual: 500, most: Infinity };
const REQUEST: Gap = { least: 0, usual: 100, most: Infinity };
const REMARK: Gap = { least: 0, usual: 40, most: Infinity };

/** The gap after each entry. */
export function gapsOf(entries: readonly Entry[]): Gap[] {
  let attempt: string | undefined;
  let tries = 0;
  // An excerpt may begin after some tries, which makes the sleeps longer than they seem.
  let isCountKnown = false;
  return entries.map(({ message }, index) => {
    if (ATTEMPT.test(message)) {
      if (message !== attempt) [tries, isCountKnown] = [0, attempt !== undefined || isAnnounced(entries[index - 1])];
      attempt = message;
      tries++;
      return REQUEST;
    }
    if (!RETRY.test(message)) return REMARK;
    if (attempt === undefined || entries[index + 1]?.message !== attempt) return READ_BACKOFF;
    const least = FIRST_BACKOFF * BACKOFF_FACTOR ** (tries - 1);
    const most = isCountKnown ? least * (1 + JITTER) + OVERSLEEP : Infinity;
    return { least, usual: least * (1 + JITTER / 2), most };
  });
}

const isAnnounced = (previous: Entry | undefined) => previous !== undefined && !RETRY.test(previous.message);

/** The tightest bounds that follow, or `undefined` if the facts contradict each other. */
export function boundsOf(window: Interval, gaps: readonly Gap[], facts: readonly Fact[]): Interval[] | undefined {
  const bounds = gaps.map((gap) => ({ ...window, gap }));
  for (const { index, earliest = -Infinity, latest = Infinity } of facts) {
    const own = bounds[index];
    if (own) [own.from, own.to] = [Math.max(own.from, earliest), Math.min(own.to, latest)];
  }
  bounds.reduce((before, own) => {
    own.from = Math.max(own.from, before.from + before.gap.least);
    own.to = Math.min(own.to, before.to + before.gap.most);
    return own;
  });
  bounds.reduceRight((after, own) => {
    own.from = Math.max(own.from, after.from - own.gap.most);
    own.to = Math.min(own.to, after.to - own.gap.least);
    return own;
  });
  return bounds.every(({ from, to }) => from <= to) ? bounds : undefined;
}

/** One time for each entry, in order: at the usual pace, stretched to pass through the facts' likely times. */
export function likelyTimes(bounds: readonly Interval[], gaps: readonly Gap[], facts: readonly Fact[]): number[] {
  let elapsed = 0;
  const paced = gaps.map(({ usual }) => (elapsed += usual) - usual);
  const within = (index: number, time: number) =>
    Math.min(Math.max(time, bounds[index]?.from ?? time), bounds[index]?.to ?? time);
  const pins = [{ pace: 0, time: within(0, -Infinity) }];
  for (const { index, likely } of facts.toSorted((a, b) => a.index - b.index)) {
    const pin = { pace: paced[index] ?? 0, time: within(index, likely ?? NaN) };
    const last = pins.at(-1) ?? pin;
    if (pin.pace > last.pace && pin.time >= last.time) pins.push(pin);
  }
  let passed = 0;
  return paced.map((pace, index) => {
    if (pace >= (pins[passed + 1]?.pace ?? Infinity)) passed++;
    const [before = { pace, time: NaN }, after] = pins.slice(passed, passed + 2);
    const stretch = after ? (after.time - before.time) / (after.pace - before.pace) : 1;
    return within(index, before.time + (pace - before.pace) * stretch);
  });
}
