// The commands that download or keep runs. Import this lazily.
import { join } from 'node:path';
import prettyBytes from 'pretty-bytes';
import {
  count,
  failedClusterGlobs,
  isoTime,
  oneLine,
  printable,
  UserError,
  type Prowlog,
  type RunSource,
} from '../facade';
import {
  factsOfRun,
  isSameFolder,
  optionsFromEnvironment,
  progressInWords,
  Prow,
  requireProwUrl,
  type CachedRun,
  type FetchOptions,
  type FetchTarget,
  type RunFetch,
  type RunSummary,
} from '../prow/index';
import { runSourceOf } from '../prow/run-source';
import { print, printJson, styled, warn } from './output';
import { proxyAwareFetch } from './proxy';

export interface FetchFlags {
  readonly out?: string;
  readonly limit: number;
  readonly json?: boolean;
}

export interface RemoveFlags {
  readonly all?: boolean;
  readonly json?: boolean;
}

/** Shows progress on one line of standard error, if that is a terminal. */
class TerminalProw extends Prow {
  constructor(private readonly prefer?: FetchOptions['prefer']) {
    super({ ...optionsFromEnvironment(process.env), fetch: proxyAwareFetch(process.env) });
  }

  override fetch(target: FetchTarget, given: FetchOptions = {}): RunFetch {
    // Without a budget every file comes, and nothing is shown until then.
    const options = given.budgetBytes === undefined ? given : { prefer: this.prefer, ...given };
    const { stderr } = process;
    if (!stderr.isTTY) return super.fetch(target, options);
    const show = (text: string) => stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
    const title = `Fetching ${target.run.buildId}`;
    show(title);
    const fetching = super.fetch(target, {
      ...options,
      onProgress: (progress) => show(`${title}: ${progressInWords(progress)}`),
    });
    const clear = () => show('');
    fetching.done.then(clear, clear);
    return fetching;
  }
}

/** Reads the build log and then the reports, one at a time, until one names the failed spec's clusters. */
async function failedClustersIn(prowlog: Prowlog, folder: string, files: string[]): Promise<string[]> {
  for (const file of ['.txt', '.xml'].flatMap((ending) => files.filter((name) => name.endsWith(ending)))) {
    // A file that cannot be read is reported when the whole run is.
    const globs = await prowlog.open(join(folder, file)).then(failedClusterGlobs, () => []);
    if (globs.length > 0) return globs;
  }
  return [];
}

export const runSource = (prowlog: Prowlog): RunSource =>
  runSourceOf(new TerminalProw((folder, files) => failedClustersIn(prowlog, folder, files)), ({ warnings }) =>
    warnings.forEach(warn),
  );

export async function fetchUrl(text: string, { out, limit, json }: FetchFlags): Promise<void> {
  const [url, prow] = [requireProwUrl(text), new TerminalProw()];
  if (url.kind !== 'run') {
    const { runs, warning } = await prow.listRuns(url, { limit });
    if (warning !== undefined) warn(warning);
    if (json) printJson({ runs: runs.map(runJson) });
    else print(runLines(runs));
    if (out !== undefined)
      throw new UserError('Nothing was fetched, since this URL names many runs. Use the URL of one.');
    return;
  }
  const { folder, artifact, complete, downloaded, warnings, manifest } = await prow.fetch(url, { folder: out }).done;
  warnings.forEach(warn);
  if (json)
    printJson({ folder, complete, downloaded, artifact: artifact ?? null, unfetched: manifest.unfetched, warnings });
  else print([printable(folder)]);
  if (complete) return;
  const missing = manifest.listed ? `${count(manifest.unfetched.length, 'file')} missing` : 'not every file was listed';
  throw new UserError(`The run is incomplete: ${missing}. Run this again to resume.`);
}

function runJson({ run, url, result, startedAt, durationMs, problem }: RunSummary) {
  const started = startedAt === undefined ? null : isoTime(startedAt);
  const seconds = durationMs === undefined ? null : durationMs / 1000;
  return { job: run.job, buildId: run.buildId, url, result, started, seconds, problem: problem ?? null };
}

const RESULT_STYLE = { passed: 'green', failed: 'red', aborted: 'dim', running: 'yellow', unknown: 'dim' } as const;

function runLines(runs: readonly RunSummary[]): string[] {
  const rows = runs.map((run) => ({ run, facts: factsOfRun(run, Date.now()).slice(1).join(', ') }));
  const width = Math.max(...rows.map(({ facts }) => facts.length));
  return rows.map(
    ({ run: { result, url }, facts }) =>
      `${styled(RESULT_STYLE[result], result.padEnd(7))}  ${facts.padEnd(width)}  ${oneLine(url, 1200)}`,
  );
}

const sizeOf = (runs: readonly CachedRun[]) => runs.reduce((sum, { bytes }) => sum + bytes, 0);
const amountOf = (runs: readonly CachedRun[]) => `${count(runs.length, 'run')}, ${prettyBytes(sizeOf(runs))}`;

const cachedJson = ({ folder, job, buildId, bytes, manifest }: CachedRun) => ({
  ...{ folder, job, buildId, bytes },
  fetched: manifest?.fetchedAt ?? null,
});

export async function listCache(json = false): Promise<void> {
  const { cache } = new TerminalProw();
  const runs = await cache.usage();
  const line = ({ bytes, manifest, buildId, job }: CachedRun) =>
    printable(
      `${prettyBytes(bytes).padStart(8)}  ${manifest?.fetchedAt.slice(0, 10) ?? 'damaged   '}  ${buildId}  ${job}`,
    );
  if (json) printJson({ folder: cache.root, bytes: sizeOf(runs), runs: runs.map(cachedJson) });
  else print([...runs.map(line), styled('bold', `${amountOf(runs)} in ${cache.root}`)]);
}

/** Removes nothing unless every name is found. */
export async function removeFromCache(names: readonly string[], { all = false, json }: RemoveFlags): Promise<void> {
  if (all === names.length > 0) throw new UserError('Either name the runs to remove, or give --all.');
  const { cache } = new TerminalProw();
  const runs = await cache.usage();
  const isNamed = ({ buildId, job, folder }: CachedRun, name: string) =>
    name === buildId || name === job || isSameFolder(name, folder);
  const unknown = names.find((name) => !runs.some((run) => isNamed(run, name)));
  if (unknown !== undefined) {
    throw new UserError(
      `The cache has no run or job named ${unknown}, so nothing was removed. "prowlog cache" lists them.`,
    );
  }
  const chosen = runs.filter((run) => all || names.some((name) => isNamed(run, name)));
  for (const { folder } of chosen) await cache.remove(folder);
  if (json) printJson({ removed: chosen.map(cachedJson) });
  else print([`Removed ${amountOf(chosen)}.`]);
}
