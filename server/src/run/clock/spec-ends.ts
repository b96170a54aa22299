// Ginkgo prints a spec when it has ended, so nothing below it was written before then. Its last timed line may be much
// earlier: the time of its failure is repeated after its clean-up, and parallel specs are printed one after another.
import type { Structure } from '../../formats/structure';
import type { FileClock } from './file-clock';
import type { Instant } from './instant';

export class SpecEnds {
  /** In order of line, each with the latest time that is known by then. */
  private readonly ends: { line: number; time: number }[] = [];

  constructor({ report, spans = [], isDocument }: Structure, clock: FileClock) {
    const specs = (report?.specs ?? []).map(({ endLine, end }) => ({ endLine, stamp: end }));
    // A suite's own nodes are not specs, but their headings have spans.
    const known = report && !isDocument ? [...specs, ...spans] : [];
    let latest = -Infinity;
    for (const { endLine, stamp } of known.sort((a, b) => a.endLine - b.endLine)) {
      if (stamp === undefined) continue;
      latest = Math.max(latest, clock.timeOf(stamp, endLine) ?? latest);
      if (latest > -Infinity) this.ends.push({ line: endLine, time: latest });
    }
  }

  /** The last end above a line. */
  above(line: number): { line: number; time: number } | undefined {
    let [low, high] = [0, this.ends.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.ends[middle]?.line ?? line) < line) low = middle + 1;
      else high = middle;
    }
    return this.ends[low - 1];
  }

  /** What an untimed line follows: the timed line at `timedLine`, or the specs that have ended since, if that is later. */
  before(line: number, timedLine: number, timed: Instant | undefined, after: Instant | undefined): Instant | undefined {
    const end = this.above(line);
    if (!end || !timed || end.line < timedLine || end.time <= timed.time) return timed;
    // Where times go back, the line may well open the next of several parallel specs.
    return after && after.time < end.time ? timed : { time: end.time, of: 'the end of the specs above' };
  }
}
