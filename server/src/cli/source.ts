import type { RunSource } from '../facade';

/** Loads the download code only once a URL is given. */
export function bucketSource(): RunSource {
  let loading: Promise<RunSource> | undefined;
  const source = () => (loading ??= import('./bucket').then(({ runSource }) => runSource()));
  return {
    fetch: async (...input) => (await source()).fetch(...input),
    list: async (...input) => (await source()).list(...input),
    listBefore: async (...input) => (await source()).listBefore(...input),
  };
}
