import type { Prowlog, RunSource } from '../facade';

/** Loads the download code only once a URL is given. `prowlog` reads a run's first files, to tell what should come next. */
export function bucketSource(prowlog: () => Prowlog): RunSource {
  let loading: Promise<RunSource> | undefined;
  const source = () => (loading ??= import('./bucket').then(({ runSource }) => runSource(prowlog())));
  return {
    fetch: async (...input) => (await source()).fetch(...input),
    list: async (...input) => (await source()).list(...input),
    listBefore: async (...input) => (await source()).listBefore(...input),
  };
}
