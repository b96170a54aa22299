// A real fetching process, for the tests that kill one and for the benchmark.
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { StandInBucket } from './bucket';

const PROGRAM = `
  import { existsSync, readFileSync } from 'node:fs';
  import { optionsFromEnvironment, Prow, requireProwUrl } from '../../server/src/prow';
  const [url, folder] = process.argv.slice(2);
  const fetching = new Prow(optionsFromEnvironment(process.env)).fetch(requireProwUrl(url), { folder });
  fetching.opened.then(() => process.send({ event: 'opened' }));
  fetching.done.then(({ complete }) => {
    // On Linux, maxRSS starts from the parent's.
    const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
    const kilobytes = /VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
    process.send({ event: 'done', peakBytes: kilobytes * 1024 });
    process.exitCode = complete ? 0 : 1;
  });
`;

/** Bundles the program into `directory`, as the product is bundled, and gives a function that starts it. */
export function buildFetcher(directory: string) {
  const outfile = join(directory, 'fetcher.cjs');
  const stdin = { contents: PROGRAM, resolveDir: __dirname };
  buildSync({ stdin, outfile, bundle: true, platform: 'node', external: ['./aws-sdk'] });
  return (bucket: StandInBucket, url: string, folder: string) =>
    fork(outfile, [url, folder], {
      execArgv: [],
      env: { ...process.env, ...bucket.env, PROWLOG_CACHE_DIR: join(directory, 'cache') },
    });
}
