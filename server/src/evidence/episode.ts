import type { Condition } from '../formats/structure';
import type { FileKind } from '../run/file-kind';
import type { KubeObject } from '../run/objects/object-index';
import type { RunFile } from '../run/run-file';
import type { Complaint } from '../scan/tallies';
import type { Test } from '../run/tests';
import type { Signature, Tag } from '../signatures/signature';
import type { Program } from './programs';
import type { Subjects } from './subjects';

/** Hits of one tally: those from `start` up to `end` in the file's columns. */
export interface Stretch {
  readonly source: RunFile;
  readonly complaint: Complaint;
  readonly start: number;
  readonly end: number;
}

/** One complaint about one object, from first to last, however many files hold a copy. */
export interface Episode extends Subjects {
  /**
   * Its records, file by file. The file that a person would open comes first, such as `kubelet.log` before
   * `journal.log`. The others hold copies, or later records.
   */
  readonly stretches: readonly [Stretch, ...Stretch[]];
  /** The files that hold its stretches, each once. */
  readonly sources: readonly RunFile[];
  readonly fileKind: FileKind;
  readonly signature: Signature | undefined;
  /** The same for the same complaint about any object, in any run. */
  readonly kind: string;
  /** Every word in it that may be a name. */
  readonly mentions: readonly string[];
  readonly program: Program | undefined;
  /** The test that printed it, or else those whose names it holds or is filed under. */
  readonly tests: readonly Test[];
  /** A record that several files hold counts once. */
  readonly count: number;
  /** Ascending. Empty where its records have no time. */
  readonly times: ArrayLike<number>;
  /** In a dump: the condition or event that holds it. */
  readonly state: DumpedState | undefined;
}

export interface DumpedState {
  readonly condition: Condition | undefined;
  readonly object: KubeObject | undefined;
  /** An event, or a condition that no longer holds, tells of the past. */
  readonly isPast: boolean;
}

export const hasTag = (signature: Signature | undefined, ...tags: Tag[]) =>
  signature?.tags?.some((tag) => tags.includes(tag)) === true;

export const firstTimeOf = ({ times }: Episode): number | undefined => times[0];
export const lastTimeOf = ({ times }: Episode): number | undefined => times[times.length - 1];
