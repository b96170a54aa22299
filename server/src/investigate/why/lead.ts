import type { Episode } from '../../evidence/episode';
import { errorChainOf } from '../../formats/error-chain';
import type { Instant } from '../../run/clock/instant';
import type { Place } from '../../run/run-file';
import type { Quote } from '../../scan/quote';
import { fill, type Signature } from '../../signatures/signature';
import { oneLine } from '../../words';
import { hasAny, type Feature } from './features';
import { isWrapper } from './nature';
import type { Waypoint } from './trail';

/** How a lead is shown. `text` is the run's own words; the rest are ours. */
export interface Presentation extends Place {
  readonly text: string;
  readonly words: string | undefined;
  readonly title: string;
  readonly explanation: string | undefined;
  readonly next: string | undefined;
  readonly at: Instant | undefined;
}

/** Something that might explain a failure. */
export interface Lead {
  /** Leads with one topic become one suspect. */
  readonly topic: string;
  /** The same for the same cause in another failure or run. Two webhooks are one topic, and two causes. */
  readonly causeKey: string;
  readonly signature: Signature | undefined;
  readonly episode: Episode | undefined;
  readonly features: readonly Feature[];
  /** What it is about on the way from the failure, the deepest first. */
  readonly waypoints: readonly Waypoint[];
  /** For a call that got no answer: who should have answered. */
  readonly callees: readonly Waypoint[];
  /** Of two that score the same, the earlier is the likelier cause. */
  readonly since: number | undefined;
  /** Reads the run, so it is asked only of the few that are shown. */
  readonly present: () => Presentation;
}

export interface ScoredLead extends Lead {
  readonly score: number;
}

/** Whether something speaks against a lead's being a cause at all. */
export const isDiscounted = ({ features }: Lead) =>
  hasAny(
    features,
    'recovered',
    'afterwards',
    'alsoHealthy',
    'alsoInBaseline',
    'briefAndRoutine',
    'movedOn',
    'wasHealthy',
    'notAwaited',
    'namesake',
  );

/** Whether a lead is the report that its Pod or service keeps exiting. */
export const reportsExit = ({ episode, waypoints }: Lead) =>
  episode !== undefined && waypoints[0]?.trouble.exit === episode;

const LONGEST_TITLE = 140;

/** A wrapper such as "Reconciler error" says less than the error in it, so that error is the title. */
export function wordingOf(
  signature: Signature | undefined,
  { sentence, words, captures }: Pick<Quote, 'sentence' | 'words' | 'captures'>,
) {
  const known = isWrapper(signature, sentence) ? undefined : signature;
  return {
    text: sentence,
    words: known && words !== undefined && sentence.includes(words) ? words : innermostWords(sentence),
    title: known ? fill(known.title, captures) : oneLine(sentence, LONGEST_TITLE),
    explanation: known && fill(known.explanation, captures),
    next: signature?.next ? fill(signature.next, captures) : undefined,
  };
}

function innermostWords(sentence: string): string | undefined {
  const last = errorChainOf({ message: sentence, error: undefined }).slice(1).at(-1);
  return last !== undefined && sentence.includes(last) ? last : undefined;
}
