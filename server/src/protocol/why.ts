import type { Link, RunParams } from './core';

/** A stretch of one line of a page, with its look or the place that it leads to. Positions are 0-based. */
export interface PageSpan {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly style: 'heading' | 'bad' | 'good' | 'quiet' | 'link';
  readonly link?: Link;
}

export interface WhyRequests {
  /** The page that says why a run failed, or lists its unhealthy objects; and the evidence to show beside it. */
  'prowlog/page': {
    params: RunParams & { page: 'why' | 'unhealthy'; failure?: number | undefined };
    result: { page: Link; evidence: Link | null };
  };
  'prowlog/pageSpans': { params: { uri: string }; result: PageSpan[] };
}
