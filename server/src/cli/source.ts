import type { RunSource } from '../facade';
import { warn } from './output';

/** Loads the download code only once a URL is given. */
export function bucketSource(): RunSource {
  const load = async () => {
    const [{ optionsFromEnvironment, Prow }, { runSourceOf }] = await Promise.all([
      import('../prow/client'),
      import('../prow/run-source'),
    ]);
    return runSourceOf(new Prow(optionsFromEnvironment(process.env)), ({ warnings }) => warnings.forEach(warn));
  };
  let loading: Promise<RunSource> | undefined;
  const source = () => (loading ??= load());
  return {
    fetch: async (...input) => (await source()).fetch(...input),
    list: async (...input) => (await source()).list(...input),
    nearestPassing: async (...input) => (await source()).nearestPassing(...input),
  };
}
