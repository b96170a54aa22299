import { requireProwUrl, type Prow } from './client';
import { ProwError } from './errors';
import type { Listing } from './history';
import type { Manifest } from './manifest';
import { DEFAULT_BUDGET_BYTES, resultsOnly, usefulFirst, wholeRun } from './plan';
import { finishedCopyOf, pullOf, type RunSummary } from './run-summary';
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

function listingOf({ runs, warning }: Listing) {
  const remoteRunOf = ({ run, url, result, startedAt, problem, isUnread, copy }: RunSummary) => {
    const { job, buildId } = run;
    return { url, job, buildId, pull: pullOf(run), result, startedAt, problem, isUnread, copy };
  };
  return { runs: runs.map(remoteRunOf), warning };
}

/** The facade's `RunSource`, for the command line and the editor alike. */
export function runSourceOf(
  prow: Prow,
  onFetched: (result: FetchResult) => void = () => undefined,
  budgetBytes = DEFAULT_BUDGET_BYTES,
) {
  return {
    async fetch(url: string, wanted: keyof typeof PLANS, signal?: AbortSignal) {
      const target = requireRun(url);
      const copy = wanted === 'results' ? finishedCopyOf(prow.cache, target.run) : undefined;
      if (copy && hasAllResults(copy.manifest)) return copy.folder;
      const result = await prow.fetch(target, { ...PLANS[wanted](budgetBytes), signal }).done;
      onFetched(result);
      return result.folder;
    },
    async list(text: string, limit: number, signal?: AbortSignal) {
      const url = requireProwUrl(text);
      return url.kind === 'run' ? null : listingOf(await prow.listRuns(url, { limit, signal }));
    },
    async listBefore(url: string, limit: number, signal?: AbortSignal) {
      return listingOf(await prow.listRuns(requireRun(url), { limit, signal }));
    },
  };
}

const hasAllResults = ({ listed, unfetched }: Manifest) =>
  listed && unfetched.every((file) => resultsOnly(file) === undefined);
