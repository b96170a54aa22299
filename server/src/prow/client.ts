import envPaths from 'env-paths';
import { Cache, isSameFolder } from './cache';
import { ProwError } from './errors';
import { Fetch, type FetchContext } from './fetch';
import { listRuns, type Listing } from './history';
import { Http, type HttpOptions } from './http';
import { addressOf, objectNameOf, requireManifest } from './manifest';
import { Storage } from './storage';
import { GcsStore } from './stores/gcs';
import { S3Store, s3OptionsFrom, type S3Options } from './stores/s3';
import { Credentials, gcloudToken, type TokenProvider } from './stores/token';
import type { FetchOptions, FetchTarget, RunFetch } from './types';
import { parseProwUrl, type JobUrl, type ProwUrl, type RunUrl, type TestgridUrl, type UnsupportedUrl } from './url';

/** The outside world. `optionsFromEnvironment` gives the real one. */
export interface ProwOptions extends Pick<HttpOptions, 'fetch'>, Partial<Omit<HttpOptions, 'fetch'>> {
  /** Google's, or an emulator's, with or without `/storage/v1`. */
  endpoint: string;
  /** Asked in place of the host in a Testgrid URL. */
  testgridEndpoint?: string | undefined;
  token: TokenProvider;
  s3?: S3Options;
  now: () => number;
  cacheRoot: string;
  /** The most that one gzip file may unpack to. */
  maxDecodedBytes?: number;
}

export function optionsFromEnvironment(env: NodeJS.ProcessEnv): ProwOptions {
  const setting = (name: string) => (env[name] === '' ? undefined : env[name]);
  return {
    // Looked up at each call: VS Code replaces the global to apply its proxy settings.
    fetch: (input, init) => fetch(input, init),
    endpoint: setting('STORAGE_EMULATOR_HOST') ?? 'https://storage.googleapis.com',
    testgridEndpoint: setting('PROWLOG_TESTGRID_HOST'),
    token: gcloudToken,
    s3: s3OptionsFrom(setting),
    now: Date.now,
    cacheRoot: setting('PROWLOG_CACHE_DIR') ?? envPaths('prowlog', { suffix: '' }).cache,
  };
}

/** Like `parseProwUrl`, with an error for all that cannot be fetched. */
export function requireProwUrl(text: string): Exclude<ProwUrl, UnsupportedUrl> {
  const url = parseProwUrl(text);
  if (url && url.kind !== 'unsupported') return url;
  const unknown =
    "This is not the URL of a Prow run, a job's history or a Testgrid tab. A run's looks like https://prow.k8s.io/view/gs/BUCKET/logs/JOB/ID.";
  throw new ProwError('url', url?.message ?? unknown);
}

interface ListOptions {
  /** By default, 20. */
  limit?: number | undefined;
  signal?: AbortSignal | undefined;
}

const never = () => new AbortController().signal;

/** Runs and job histories from Prow's buckets. Make one and share it: it limits requests and holds the token. */
export class Prow {
  readonly cache: Cache;
  private readonly context: FetchContext;
  private readonly underWay = new Set<Fetch>();

  constructor(private readonly options: ProwOptions) {
    const { fetch, now, stallMs = 20_000, retries = 4, retryDelayMs = 150, maxDecodedBytes = 4e9 } = options;
    const http = new Http({ fetch, stallMs, retries, retryDelayMs });
    const storage = new Storage(http, {
      gcs: new GcsStore(http, options.endpoint, new Credentials(options.token, now)),
      anonymousGcs: new GcsStore(http, options.endpoint),
      s3: new S3Store(http, options.s3 ?? {}, now),
    });
    this.cache = new Cache(options.cacheRoot);
    this.context = { storage, cache: this.cache, now, maxDecodedBytes, patienceMs: stallMs / 4 };
  }

  /** Starts fetching a run. A parsed run URL is a target, and so is a `RunSummary`. */
  fetch(target: FetchTarget, options: FetchOptions = {}): RunFetch {
    const fetching = new Fetch(this.context, target, options);
    const forget = () => this.underWay.delete(fetching);
    this.underWay.add(fetching);
    fetching.done.then(forget, forget);
    return fetching;
  }

  /** Cancels the fetches into a folder, and resolves when they write no more. */
  async stopFetching(folder: string): Promise<void> {
    const fetches = [...this.underWay].filter((fetching) => isSameFolder(fetching.folder, folder));
    for (const fetching of fetches) fetching.cancel();
    await Promise.allSettled(fetches.map(({ done }) => done));
  }

  /** Fetches more of a run that is on disk. */
  fetchMore(folder: string, options: Omit<FetchOptions, 'folder'> = {}): RunFetch {
    return this.fetch({ run: addressOf(requireManifest(folder)) }, { ...options, folder });
  }

  /** Fetches one file that was left out, named as in `unfetched`. Resolves as soon as it is on disk. */
  async fetchFile(folder: string, file: string, options: Pick<FetchOptions, 'onFile' | 'onProgress' | 'signal'> = {}) {
    const manifest = requireManifest(folder);
    const target = { run: addressOf(manifest), artifact: { name: objectNameOf(manifest, file) } };
    const landed = new AbortController();
    const signal = AbortSignal.any([landed.signal, options.signal ?? never()]);
    const { opened, done } = this.fetch(target, { ...options, folder, plan: () => undefined, signal });
    if ((await opened).artifact) {
      // The rest of the listing is not needed.
      landed.abort();
      await Promise.allSettled([done]);
      return;
    }
    const { artifact, warnings } = await done;
    if (!artifact) throw new ProwError('incomplete', `${file} was not fetched. ${warnings.join(' ')}`);
  }

  /** The latest runs of a job or a Testgrid tab, or the runs before a run. */
  listRuns(url: JobUrl | TestgridUrl | RunUrl, { limit = 20, signal = never() }: ListOptions = {}): Promise<Listing> {
    const origin = this.options.testgridEndpoint?.replace(/\/+$/, '');
    return listRuns(this.context, url.kind === 'testgrid' && origin ? { ...url, origin } : url, limit, signal);
  }
}
