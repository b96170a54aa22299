// A stand-in for Google Cloud Storage and Testgrid on loopback, with latency and injected faults.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { failure, json, list, md5, media, metadata, type Answer, type StoredObject } from './bucket-api';
import { sealedEnvironment } from './bucket-environment';

interface SeenRequest {
  kind: 'list' | 'media' | 'metadata' | 'testgrid' | 'other';
  bucket: string;
  /** The object's name, a listing's prefix, or `DASHBOARD#TAB`. */
  name: string;
  url: URL;
  headers: IncomingMessage['headers'];
}

/**
 * A number is an HTTP status, and an object one with a header. A `retryAfter` of an hour is given up at once.
 * `reset` drops the connection and `hang` never answers. Halfway through the body, `cut`
 * drops it, `stall` goes silent and `short` ends as if all were well. `corrupt` changes a byte; `html` is a sign-in page.
 */
type Fault =
  | number
  | { status: number; retryAfter?: number | string; location?: string }
  | 'reset'
  | 'hang'
  | 'cut'
  | 'stall'
  | 'short'
  | 'corrupt'
  | 'html';

interface PutOptions {
  /** Stores the content compressed, with `Content-Encoding: gzip`. */
  gzipEncoded?: boolean;
  /** Like a composite object, it has no MD5. */
  composite?: boolean;
}

interface RunOptions {
  bucket?: string;
  job?: string;
  buildId?: string;
  /** Makes it a presubmit of this pull request, with its link in `pr-logs/directory`. */
  pull?: number;
}

type Files = Record<string, string | Buffer>;

export class StandInBucket {
  /** Added to each request. */
  latencyMs = 0;
  pageSize = 1000;
  readonly requests: SeenRequest[] = [];
  /** Buckets that answer only to this bearer token. */
  readonly tokens = new Map<string, string>();
  private readonly buckets = new Map<string, { objects: Map<string, StoredObject>; sorted?: string[] }>();
  private readonly tabs = new Map<string, string>();
  private faults: { fault: Fault; matches: (request: SeenRequest) => boolean; times: number }[] = [];
  private generation = 1_700_000_000_000_000;
  private readonly server = createServer((request, response) => void this.serve(request, response));
  origin = '';

  static async start(options: { latencyMs?: number; pageSize?: number } = {}): Promise<StandInBucket> {
    const standIn = Object.assign(new StandInBucket(), options);
    await once(standIn.server.listen(0, '127.0.0.1'), 'listening');
    standIn.origin = `http://127.0.0.1:${(standIn.server.address() as AddressInfo).port}`;
    return standIn;
  }

  /** Points a Prowlog process at the stand-in. Give it a `PROWLOG_CACHE_DIR` too. */
  get env() {
    return { ...sealedEnvironment(), STORAGE_EMULATOR_HOST: this.origin, PROWLOG_TESTGRID_HOST: this.origin };
  }

  put(bucket: string, name: string, content: string | Buffer, { gzipEncoded, composite }: PutOptions = {}): void {
    const plain = typeof content === 'string' ? Buffer.from(content) : content;
    const bytes = gzipEncoded ? gzipSync(plain) : plain;
    const objects = this.buckets.get(bucket)?.objects ?? new Map<string, StoredObject>();
    objects.set(name, {
      bytes,
      generation: String(++this.generation),
      md5Hash: composite ? undefined : md5(bytes),
      contentEncoding: gzipEncoded ? 'gzip' : undefined,
    });
    this.buckets.set(bucket, { objects });
  }

  /** Stores a run from files by name, or from a local folder, and gives its Prow URL. */
  putRun(source: Files | string, options: RunOptions = {}) {
    const { bucket = 'kubernetes-ci-logs', job = 'periodic-e2e', buildId = buildIdAt(Date.now()), pull } = options;
    const prefix = `${pull ? `pr-logs/pull/example_repo/${pull}` : 'logs'}/${job}/${buildId}`;
    for (const [name, content] of Object.entries(typeof source === 'string' ? readTree(source) : source)) {
      this.put(bucket, `${prefix}/${name}`, content);
    }
    if (pull) this.put(bucket, `pr-logs/directory/${job}/${buildId}.txt`, `gs://${bucket}/${prefix}`);
    const historyUrl = `https://prow.k8s.io/job-history/gs/${bucket}/${pull ? 'pr-logs/directory' : 'logs'}/${job}`;
    return { bucket, prefix, job, buildId, url: `https://prow.k8s.io/view/gs/${bucket}/${prefix}`, historyUrl };
  }

  /** Deletes the objects whose names begin with `prefix`. */
  delete(bucket: string, prefix: string): void {
    const kept = [...(this.buckets.get(bucket)?.objects ?? [])].filter(([name]) => !name.startsWith(prefix));
    this.buckets.set(bucket, { objects: new Map(kept) });
  }

  /** Adds a Testgrid tab over `BUCKET/logs/JOB`, and gives its URL. */
  putTab(dashboard: string, tab: string, gcsPrefix: string): string {
    this.tabs.set(`${dashboard}#${tab}`, gcsPrefix);
    return `https://testgrid.k8s.io/${dashboard}#${encodeURIComponent(tab)}`;
  }

  /** Spoils the next `times` requests that match: by a test, or downloads of objects whose names end so. */
  inject(fault: Fault, match: string | ((request: SeenRequest) => boolean) = () => true, times = Infinity): void {
    const matches =
      typeof match === 'string' ? ({ kind, name }: SeenRequest) => kind === 'media' && name.endsWith(match) : match;
    this.faults.push({ fault, matches, times });
  }

  /** Removes the faults and forgets the requests. */
  reset(): void {
    this.faults = [];
    this.requests.length = 0;
  }

  /** The names of the objects asked for, in order. */
  get downloads(): string[] {
    return this.requests.filter(({ kind }) => kind === 'media').map(({ name }) => name);
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = classify(new URL(incoming.url ?? '/', this.origin), incoming.headers);
    this.requests.push(request);
    const injected = this.faults.find(({ matches, times }) => times > 0 && matches(request));
    if (injected) injected.times--;
    if (this.latencyMs > 0) await sleep(this.latencyMs);
    const fault = injected?.fault;
    if (typeof fault === 'number') return send(response, failure(fault));
    if (typeof fault !== 'object') return send(response, this.answer(request), fault);
    const { status, retryAfter, location } = fault;
    response
      .writeHead(status, { ...(retryAfter && { 'retry-after': retryAfter }), ...(location && { location }) })
      .end();
  }

  private answer({ kind, bucket, name, url, headers }: SeenRequest): Answer {
    if (kind === 'testgrid') return this.table(name);
    if (kind === 'media' && !url.pathname.startsWith('/download/')) {
      return { status: 303, headers: { location: `/download${url.pathname}${url.search}` }, body: Buffer.of() };
    }
    const token = this.tokens.get(bucket);
    if (token && !headers.authorization) return failure(401, 'required');
    if (token && headers.authorization !== `Bearer ${token}`) return failure(403, 'forbidden');
    const stored = this.buckets.get(bucket);
    if (!stored) return failure(404, 'notFound');
    const describe = (key: string) => metadata(this.origin, bucket, key, stored.objects.get(key)!);
    if (kind === 'list') {
      stored.sorted ??= [...stored.objects.keys()].sort();
      return list(stored.sorted, url.searchParams, this.pageSize, describe);
    }
    const object = stored.objects.get(name);
    if (!object) return failure(404, 'notFound');
    return kind === 'media' ? media(object, headers['accept-encoding'], headers.range) : json(200, describe(name));
  }

  private table(tab: string): Answer {
    const query = this.tabs.get(tab);
    if (query === undefined) return failure(404, 'notFound');
    return json(200, { 'test-group-name': query.split('/').at(-1), query, changelists: [], timestamps: [], tests: [] });
  }
}

/** The build ID that Prow gives a run triggered at this time. */
export function buildIdAt(time: number): string {
  return String((BigInt(time - 1288834974657) << 22n) | (1n << 12n));
}

/** The files under a folder, by relative path, without Prowlog's bookkeeping. */
export function readTree(folder: string): Record<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((file) => !file.startsWith('.prowlog/'));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file))]));
}

function classify(url: URL, headers: SeenRequest['headers']): SeenRequest {
  const { pathname, searchParams } = url;
  const request = { url, headers, bucket: '', name: '' };
  const dashboard = /^\/([^/]+)\/table$/.exec(pathname)?.[1];
  if (dashboard) return { ...request, kind: 'testgrid', name: `${dashboard}#${searchParams.get('tab')}` };
  const [, bucket, name] = /^(?:\/download)?\/storage\/v1\/b\/([^/]+)\/o(?:\/([^/]+))?$/.exec(pathname) ?? [];
  if (!bucket) return { ...request, kind: 'other' };
  if (!name) return { ...request, kind: 'list', bucket, name: searchParams.get('prefix') ?? '' };
  const kind = searchParams.get('alt') === 'media' ? 'media' : 'metadata';
  return { ...request, kind, bucket, name: decodeURIComponent(name) };
}

function send(response: ServerResponse, { status, headers, body }: Answer, fault?: Fault): void {
  const half = body.subarray(0, body.length >> 1);
  switch (fault) {
    case 'hang':
      return;
    case 'reset':
      return void response.destroy();
    case 'html':
      return void response.writeHead(200, { 'content-type': 'text/html' }).end('<html>Sign in</html>');
    case 'short':
      return void response.writeHead(status, { ...headers, 'content-length': half.length }).end(half);
    case 'stall':
      return void response.writeHead(status, headers).write(half);
    case 'cut':
      return void response.writeHead(status, headers).write(half, () => response.socket?.end());
    case 'corrupt':
      return void response.writeHead(status, headers).end(body.map((byte, at) => (at === half.length ? ~byte : byte)));
    default:
      response.writeHead(status, headers).end(body);
  }
}
