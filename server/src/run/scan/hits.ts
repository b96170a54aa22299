import type { Severity } from '../../formats/headers/header';
import type { TextRange } from '../../formats/locate';
import type { Stamp } from '../../formats/stamp';
import type { Captures } from '../../signatures/signature';

export interface Hit {
  readonly line: number;
  /** Its own time, or the last one before it. */
  readonly stamp: Stamp | undefined;
  readonly hasOwnTime: boolean;
  /** Possible object names in the record. */
  readonly names: readonly string[];
}

/** The records of one file that one signature leads about one subject, or that share a template. */
export interface HitGroup {
  /** Absent for a warning or error that no signature knows. */
  readonly signature: string | undefined;
  readonly subject: string | undefined;
  /** These describe the first record. */
  readonly range: TextRange;
  readonly sentence: string;
  readonly severity: Severity;
  readonly captures: Captures;
  /** The other signatures that matched it. */
  readonly context: readonly string[];
  readonly count: number;
  /** The first, the last, and a spread of those between. */
  readonly hits: readonly Hit[];
}

const MOST_HITS = 32;

/** Keeps a bounded sample of a group's hits. Dense stretches are thinned first, so a lone hit survives a storm. */
export class HitSampler {
  count = 0;
  private hits: Hit[] = [];
  private leastGap = 1;
  private lastLine = 0;
  private lastStamp: Stamp | undefined;
  private lastHasOwnTime = false;
  private lastNames: () => readonly string[] = () => [];

  add(line: number, stamp: Stamp | undefined, hasOwnTime: boolean, names: () => readonly string[]): void {
    this.count++;
    this.lastLine = line;
    this.lastStamp = stamp;
    this.lastHasOwnTime = hasOwnTime;
    this.lastNames = names;
    if (line - (this.hits.at(-1)?.line ?? -Infinity) < this.leastGap) return;
    this.hits.push({ line, stamp, hasOwnTime, names: names() });
    while (this.hits.length > MOST_HITS) {
      this.leastGap *= 2;
      let kept = -Infinity;
      this.hits = this.hits.filter((hit) => hit.line - kept >= this.leastGap && (kept = hit.line));
    }
  }

  finish(): Hit[] {
    const latest = this.hits.at(-1);
    if (!latest || latest.line === this.lastLine) return this.hits;
    return [
      ...this.hits,
      { line: this.lastLine, stamp: this.lastStamp, hasOwnTime: this.lastHasOwnTime, names: this.lastNames() },
    ];
  }
}
