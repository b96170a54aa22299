// What the page and the extension say to each other.
import type { AnswerPage, Chosen, Source } from '../../../server/src/protocol';

export type Action = 'report' | 'timeline' | 'picture' | 'compare' | 'history' | 'objects' | 'prow';

/** A line, and the words to show of it: one line may hold a whole report. */
export type Destination = Source & { readonly words?: string | undefined };

export type FromPage =
  | { readonly kind: 'ready' | 'retry' }
  | { readonly kind: 'choose'; readonly chosen: Chosen }
  | { readonly kind: 'open'; readonly source: Destination; readonly keepsFocus: boolean }
  | { readonly kind: 'act'; readonly action: Action };

/** What brings the page back after a reload. */
export interface Address {
  /** Of the run. */
  readonly uri: string;
  readonly chosen?: Chosen | undefined;
}

export type ToPage = { readonly address: Address } & ({ readonly page: AnswerPage } | { readonly problem: string });
