import type { Episode } from '../../evidence/episode';
import type { Instant } from '../../run/clock/instant';
import type { Failure, Verdict } from '../../run/failures';
import type { Place } from '../../run/run-file';
import type { Signature } from '../../signatures/signature';

/** One link of the way from a symptom to its cause. */
export interface ChainLink extends Place {
  readonly text: string;
}

/** `likely`: tied to the failure, unlike the healthy parts of the run, and lasting. `possible`: less than that. */
export type Confidence = 'likely' | 'possible';

/** An unhealthy object that the failure waited on, and that waits on nothing further. The place shows the reason. */
export interface Stuck extends Place {
  readonly kind: string;
  readonly cluster: string | undefined;
  readonly namespace: string | undefined;
  readonly name: string;
  readonly reason: string;
}

/** A piece of evidence ranked for a failure. */
export interface Suspect extends Place {
  /** What the line says, without its header. */
  readonly text: string;
  /** The part of `text` that tells most, to be marked where the line is quoted. */
  readonly words: string | undefined;
  readonly title: string;
  readonly confidence: Confidence;
  readonly signature: Signature | undefined;
  readonly explanation: string | undefined;
  readonly next: string | undefined;
  /** The same for the same cause in another run: it holds no name, time or address. */
  readonly key: string;
  readonly at: Instant | undefined;
  readonly score: number;
  /** In plain words, the weightiest first. Those against it come last. */
  readonly reasons: readonly string[];
  /** From the failure to this suspect. Empty where nothing joins them. */
  readonly chain: readonly ChainLink[];
  /** The other places where the same cause shows. */
  readonly alsoIn: readonly Place[];
}

export interface Diagnosis {
  readonly failure: Failure;
  /** The best first. */
  readonly suspects: readonly Suspect[];
  readonly stuck: readonly Stuck[];
  /** Whose fault the leading suspect looks like, where that is known. */
  readonly looksLike: 'infrastructure' | 'product' | 'test' | undefined;
  /** What joining the dumps shows, such as a condition that turned true just before the deadline. */
  readonly facts: readonly ChainLink[];
  /** Evidence that should be there and is not. */
  readonly missing: readonly string[];
}

export interface Why {
  readonly verdict: Verdict;
  readonly notes: readonly string[];
  readonly diagnoses: readonly Diagnosis[];
  /** The same diagnoses, with those that share a message or a leading suspect together. */
  readonly groups: readonly (readonly [Diagnosis, ...Diagnosis[]])[];
  readonly flakes: readonly Failure[];
}

/** A passing run of the same job. */
export interface Baseline {
  /** Whether the passing run has the same message, about as often. */
  has(episode: Episode): boolean;
}
