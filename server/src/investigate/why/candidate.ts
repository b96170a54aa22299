import type { Instant } from '../../run/clock/instant';
import type { Place } from '../../run/run-file';
import type { Signature } from '../../signatures/signature';
import type { KubeObject } from '../objects/index';

/** One consideration for or against a candidate. */
export interface Reason {
  readonly name?: keyof typeof POINTS;
  readonly points: number;
  readonly words: string;
}

/** Something in one file that might explain a failure. Those with one `key` become one suspect. */
export interface Candidate extends Place {
  readonly key: string;
  /** What is the same for this cause in another run, where that is more than `key`. */
  readonly identity?: string;
  /** Read only for the few that are shown. */
  readonly text: () => string;
  readonly title: string;
  readonly signature: Signature | undefined;
  readonly explanation: string | undefined;
  readonly next: string | undefined;
  readonly at: Instant | undefined;
  readonly reasons: readonly Reason[];
  /** The words in it that may be names, and the objects that it names or is a dump of. */
  readonly names: readonly string[];
  readonly objects: readonly KubeObject[];
  /** It belongs to another test, or began after the failure. */
  readonly isAside: boolean;
}

export const scoreOf = (reasons: readonly Reason[]) => reasons.reduce((sum, { points }) => sum + points, 0);

/** The whole of the ranking's arithmetic. docs/why.md explains each line. */
export const POINTS = {
  cause: 40,
  crash: 32,
  assertion: 34,
  broadCause: 26,
  unknownError: 24,
  silence: 24,
  symptom: 18,
  troubleAsInfo: 14,
  undone: 14,
  condition: 10,
  wait: 1,
  saysLess: -28,

  inFailureMessage: 30,
  leftWork: 40,
  namesItsObject: 16,
  owesWork: 16,
  inTestOutput: 10,
  inItsCluster: 10,
  objectUnhealthy: 8,
  objectAwaited: 6,
  sameMachine: 18,
  otherTest: -40,
  alsoInPassedTest: -12,
  alsoInBaseline: -30,
  perOtherFile: 2,

  endedProgram: 24,
  inWindow: 12,
  lasted: 10,
  isNew: 6,
  justBefore: 2,
  earlierInTest: -2,
  olderThanTest: -6,
  background: -8,
  recoveredInWindow: -6,
  recoveredBefore: -20,
  startUp: -18,
  routine: -24,
  afterFailure: -45,
} as const;

export const reason = (name: keyof typeof POINTS, words: string): Reason => ({ name, points: POINTS[name], words });
