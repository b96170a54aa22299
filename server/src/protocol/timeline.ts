import type { JumpList, Link, RunParams } from './core';
import type { Picture, Spot, Stretch } from './picture';

export type * from './picture';

/** The kind of view, and so the first part of the path, of a timeline document. */
export const TIMELINE_KIND = 'timeline';

/** A run, and the line of one of its documents that the user is at, if any. */
export interface AtCursor extends RunParams {
  readonly line?: number | undefined;
  /** The position of a failure among the run's, where one was chosen. */
  readonly failure?: number | undefined;
}

/** What a timeline is narrowed to. An empty value narrows nothing. */
export interface Narrowing {
  /** As a person types them. */
  readonly from: string;
  readonly to: string;
  readonly severity: '' | 'info' | 'warning' | 'error';
  readonly files: readonly string[];
  readonly text: string;
  readonly withoutRelatives: boolean;
}

export interface TimelineSettings {
  readonly narrowing: Narrowing;
  /** The window in words. */
  readonly window: string;
  readonly object: string | undefined;
  /** Windows to choose from. */
  readonly windows: readonly (Pick<Narrowing, 'from' | 'to'> & { readonly label: string })[];
  readonly logs: readonly { readonly file: string; readonly tag: string }[];
}

/** What the client draws over a timeline document. Lines are 0-based. */
export interface TimelineLayout {
  readonly lenses: readonly { readonly line: number; readonly title: string; readonly uri: string }[];
  /** For each line, where it came from. */
  readonly sources: readonly (Link | null)[];
  readonly failureLines: readonly number[];
  /** Where to begin reading. */
  readonly focus: number;
  readonly isComplete: boolean;
}

export interface Followable {
  readonly name: string;
  readonly description: string;
  readonly isUnhealthy: boolean;
}

/** Where another editor should be. */
export interface Synced {
  readonly link: Link;
  readonly covers: boolean;
  /** `0.4 s later`, or `log ends 3 min earlier`. */
  readonly distance: string;
}

export interface TimelineRequests {
  /** The address of a timeline: of `window`, else of the lines from `line` to `endLine`, else of the failure's window. */
  'prowlog/timeline': { params: AtCursor & { endLine?: number | undefined; window?: Stretch }; result: string };
  /** The address of an object's timeline or, if no name is given and none is at the cursor, the objects to choose from. */
  'prowlog/follow': {
    params: AtCursor & { character?: number | undefined; name?: string | undefined };
    result: string | Followable[];
  };
  'prowlog/timelineLayout': { params: { uri: string }; result: TimelineLayout };
  'prowlog/timelineSettings': { params: { uri: string }; result: TimelineSettings };
  /** The address of the same timeline with some things changed. */
  'prowlog/narrow': { params: { uri: string; change: Partial<Narrowing> }; result: string };
  /** A typed time in words, or why it is not one. */
  'prowlog/checkTime': { params: AtCursor & { time: string }; result: { isValid: boolean; message: string } };
  'prowlog/goToTime': { params: AtCursor & { time: string }; result: JumpList };
  /** For the status bar: a line's instant, or the time between two lines. */
  'prowlog/moment': { params: Link & { endLine: number }; result: { text: string; tooltip: string } | null };
  /** One answer for each of `others`: `null` where it is not a timed document of the same run. */
  'prowlog/sync': { params: { origin: Link; others: readonly string[] }; result: (Synced | null)[] };
  /** `isAfter`: the silence follows the line, and does not precede it. Lines may lie outside a slice. */
  'prowlog/silences': { params: { uri: string }; result: { line: number; text: string; isAfter: boolean }[] };
  'prowlog/picture': { params: AtCursor; result: Picture };
  'prowlog/spot': { params: { uri: string; spot: Spot }; result: Link };
}
