import { InvalidArgumentError, type Command } from 'commander';
import type { FetchFlags, RemoveFlags } from './bucket';

// The download code is loaded only when it is needed.
const bucket = () => import('./bucket');

export function addFetch(program: Command): void {
  program
    .command('fetch <url>')
    .description("download a whole run and print its folder, or list the runs of a job's history or Testgrid tab")
    .option('--out <dir>', "the run's folder (by default, in the cache)")
    .option('--limit <runs>', 'how many runs to list', parseCount, 20)
    .option('--json', 'print one JSON value')
    .action(async (url: string, flags: FetchFlags) => (await bucket()).fetchUrl(url, flags));

  const cache = program.command('cache').description('list or remove the fetched runs in the cache');
  cache
    .command('list', { isDefault: true })
    .description('list the cached runs and their sizes')
    .option('--json', 'print one JSON value')
    .action(async ({ json }: { json?: boolean }) => (await bucket()).listCache(json));
  cache
    .command('remove [runs...]')
    .description('delete cached runs, each named by its build ID, its job or its folder')
    .option('--all', 'delete every cached run')
    .option('--json', 'print one JSON value')
    .action(async (names: string[], flags: RemoveFlags) => (await bucket()).removeFromCache(names, flags));
}

function parseCount(written: string): number {
  if (!/^[1-9]\d{0,2}$/.test(written)) throw new InvalidArgumentError('Give a number from 1 to 999.');
  return Number(written);
}
