// What the history's page and the extension tell each other.
import type { HistoryPage, HistoryQuestion, RunPlace } from '../../../server/src/protocol';

/** The page keeps this, so that after a reload it shows again with no request. */
export interface Shown {
  readonly question: HistoryQuestion;
  readonly page: HistoryPage;
}

export type FromPage =
  | { readonly kind: 'ready' | 'refresh' | 'causes' }
  | { readonly kind: 'open' | 'browse'; readonly url: string }
  | { readonly kind: 'compare'; readonly red: string; readonly green: string }
  | { readonly kind: 'reveal'; readonly place: RunPlace };
