import type { Place } from '../../run/run-file';
import type { Run } from '../../run/run';

/** An input that differs. A side is empty where only the other run has the setting. */
export interface Change {
  readonly what: string;
  readonly red: string;
  readonly green: string;
  /** The page that lists the commits between the two. */
  readonly link?: string | undefined;
  readonly inRed?: Place | undefined;
  readonly inGreen?: Place | undefined;
}

/** A message that one run has and the other lacks, or has far less often. The place is its best example. */
export interface Difference extends Place {
  readonly text: string;
  readonly count: number;
  readonly otherCount: number;
  readonly kind: 'cause' | 'symptom' | 'error' | 'warning' | 'info';
  readonly signature: string | undefined;
  readonly title: string | undefined;
  /** Why it may not matter. */
  readonly note: string | undefined;
  /** The first in each other file that has it. */
  readonly alsoIn: readonly Place[];
}

/** The place is in the red run. Times are in milliseconds. */
export interface SlowerStep extends Place {
  readonly test: string;
  /** Absent where the report has no steps, and the whole test is meant. */
  readonly step: string | undefined;
  readonly red: number;
  readonly green: number;
}

/** Each list has the most telling first. */
export interface Comparison {
  readonly red: Run;
  readonly green: Run;
  /** What weakens the comparison, as sentences. */
  readonly notes: readonly string[];
  readonly changes: readonly Change[];
  readonly onlyInRed: readonly Difference[];
  readonly onlyInGreen: readonly Difference[];
  readonly slowerSteps: readonly SlowerStep[];
  readonly skipped: readonly { readonly run: 'red' | 'green'; readonly file: string; readonly reason: string }[];
}
