import type { Link, PageMark, RunParams } from './core';

export interface WhyRequests {
  /** The page that says why a run failed, or lists its unhealthy objects; and the evidence to show beside it. */
  'prowlog/page': {
    params: RunParams & { page: 'why' | 'unhealthy'; failure?: number | undefined };
    result: { page: Link; evidence: Link | null };
  };
  'prowlog/pageMarks': { params: { uri: string }; result: readonly PageMark[] };
}
