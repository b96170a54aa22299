import { pageUrl } from './address';
import { requireProwUrl, type Prow } from './client';
import { ProwError } from './errors';
import { DEFAULT_BUDGET_BYTES, resultsOnly, usefulFirst, wholeRun } from './plan';
import type { FetchOptions, FetchResult } from './types';

const PLANS = {
  results: () => ({ plan: resultsOnly }),
  useful: (budgetBytes: number) => ({ plan: usefulFirst(), budgetBytes }),
  all: () => ({ plan: wholeRun() }),
} satisfies Record<string, (budgetBytes: number) => FetchOptions>;

function requireRun(text: string) {
  const url = requireProwUrl(text);
  if (url.kind === 'run') return url;
  throw new ProwError(
    'url',
    'This URL names a list of runs, and one run is needed. Open a run from it and use that URL.',
  );
}

/** The facade's `RunSource`, for the command line and the editor alike. */
export function runSourceOf(
  prow: Prow,
  onFetched: (result: FetchResult) => void = () => undefined,
  budgetBytes = DEFAULT_BUDGET_BYTES,
) {
  return {
    async fetch(url: string, wanted: keyof typeof PLANS, signal?: AbortSignal) {
      const result = await prow.fetch(requireRun(url), { ...PLANS[wanted](budgetBytes), signal }).done;
      onFetched(result);
      return result.folder;
    },
    async list(text: string, limit: number, signal?: AbortSignal) {
      const url = requireProwUrl(text);
      if (url.kind === 'run') return null;
      const runs = await prow.listRuns(url, { limit, signal });
      return runs.map(({ run, result, startedAt }) => ({
        url: pageUrl(run),
        job: run.job,
        buildId: run.buildId,
        result,
        startedAt,
      }));
    },
    async nearestPassing(url: string, signal?: AbortSignal) {
      const passing = await prow.nearestPassing(requireRun(url).run, signal);
      return passing ? pageUrl(passing.run) : null;
    },
  };
}
