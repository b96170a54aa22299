import type { Account, Answer } from './answer';
import type { PageMark, RunParams } from './core';

/** One of a run's failures. As files land its index may change, so the name decides where it is given. */
export interface Chosen {
  readonly index: number;
  readonly name?: string | undefined;
}

/** All that the page "Why did this fail?" shows. */
export interface AnswerPage {
  /** The run's path, for `RunPlace`. */
  readonly root: string;
  /** Short enough for a tab. */
  readonly title: string;
  readonly answer: Answer;
  /** Of the chosen failure, or else the first kind's. Absent if nothing failed. */
  readonly account: Account | undefined;
  /** The run's page in Prow. */
  readonly url: string | undefined;
  readonly hasHistory: boolean;
  readonly hasTimes: boolean;
  readonly hasObjects: boolean;
}

export interface WhyRequests {
  /** The answer as far as the run has been read. `uri` is the run's own. With `reopens`, it need not be open. */
  'prowlog/answer': { params: { uri: string; chosen?: Chosen | undefined; reopens?: boolean }; result: AnswerPage };
  /** Whether a run failed or, like a kind export, has no verdict but a likely cause. It answers as soon as it knows. */
  'prowlog/hasFailed': { params: RunParams; result: boolean };
  /** The URI of the list of a run's unhealthy objects. */
  'prowlog/unhealthy': { params: RunParams; result: string };
  'prowlog/pageMarks': { params: { uri: string }; result: readonly PageMark[] };
}
