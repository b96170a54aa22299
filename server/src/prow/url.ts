// The command line loads this on every start, so it imports nothing heavy.
import { unescape as decodeLeniently } from 'node:querystring';
import {
  placeInBucket,
  placeOfJobPage,
  placeOfRunPage,
  type BucketPlace,
  type JobAddress,
  type RunAddress,
} from './address';

/** A file or folder of a run, by its object name below the run's prefix. Lines are Prow's: broken at LF only. */
export interface Artifact {
  name: string;
  line?: number;
  endLine?: number;
}

export interface RunUrl {
  kind: 'run';
  run: RunAddress;
  artifact?: Artifact;
}

export interface JobUrl {
  kind: 'job';
  job: JobAddress;
  /** The page of the history: runs older than this build ID. */
  before?: string;
}

export interface TestgridUrl {
  kind: 'testgrid';
  origin: string;
  dashboard: string;
  tab: string;
}

/** Recognised, but not something that can be fetched. The message says why, and what to paste instead. */
export interface UnsupportedUrl {
  kind: 'unsupported';
  what: keyof typeof UNSUPPORTED;
  message: string;
}

export type ProwUrl = RunUrl | JobUrl | TestgridUrl | UnsupportedUrl;

/** A URL in a line of text: `start` and `end` are UTF-16 offsets, without the punctuation around it. */
interface FoundUrl {
  start: number;
  end: number;
  url: ProwUrl;
}

const UNSUPPORTED = {
  triage: 'This is a triage page, which groups many runs. Open one of the runs that it lists and use that URL.',
  live: "This URL names a job that Prow holds in memory, and no bucket. When the job has finished, use its page's URL, which contains /view/gs/ or /view/s3/.",
  'pull-request': 'This page lists all jobs of a pull request. Open one of its runs and use that URL.',
  dashboard: "This is a Testgrid dashboard. Open one of its tabs and use that URL, which ends in # and the tab's name.",
  'prow-page': "This Prow page shows no single run or job. Open a run, or a job's history, and use that URL.",
  'not-a-run':
    "This place in a bucket is not part of a Prow run. A run's path looks like logs/JOB/ID or pr-logs/pull/REPO/PR/JOB/ID.",
};

const unsupported = (what: UnsupportedUrl['what']): UnsupportedUrl => ({
  kind: 'unsupported',
  what,
  message: UNSUPPORTED[what],
});

/** Prow's `#1:build-log.txt%3A10-20`, or `#L10-L20` or `#10` after a file's own URL. */
function artifactOf(rest: string, fragment: string): Artifact | undefined {
  const name = rest.replace(/\/+$/, '');
  for (const part of fragment.split(';')) {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Prow writes the fragment with escape().
    const value = unescape(part.replace(/^\d+:(?=.*(?::|%3A))/i, ''));
    const [, named = '', from, to = from] = /^(?:(.+):)?L?(\d{1,9})(?:-L?(\d{1,9}))?$/s.exec(value) ?? [];
    const [line, endLine] = [Math.min(Number(from), Number(to)), Math.max(Number(from), Number(to))];
    if (line > 0 && (name || named)) return { name: name || named, line, ...(endLine > line && { endLine }) };
  }
  return name ? { name } : undefined;
}

function urlOf(place: BucketPlace | undefined, fragment = '', before?: string): ProwUrl {
  if (!place) return unsupported('not-a-run');
  if ('job' in place) return { kind: 'job', job: place.job, ...(before && { before }) };
  const artifact = artifactOf(place.rest, fragment);
  return { kind: 'run', run: place.run, ...(artifact && { artifact }) };
}

/** The `BUCKET/PATH` that a storage, console, gcsweb or Gubernator URL shows, still percent-encoded. */
function storagePath(host: string, path: string): string | undefined {
  const api = /^(?:\/download)?\/storage\/v1\/b\/([^/]+)\/o(\/.+)/.exec(path);
  if (api) return api.slice(1).join('');
  if (host === 'storage.googleapis.com' || host === 'storage.cloud.google.com') return path.slice(1);
  if (host.endsWith('.storage.googleapis.com')) return host.replace(/\.storage\.googleapis\.com$/, '') + path;
  if (host === 'console.cloud.google.com') return /^\/storage\/browser\/(?:_details\/)?([^;]+)/.exec(path)?.[1];
  if (host.includes('gubernator')) return /^\/builds?\/(.+)/.exec(path)?.[1];
  return /^\/gcs\/(.+)/.exec(path)?.[1];
}

function recogniseTestgrid({ origin, pathname, hash }: URL): ProwUrl {
  const dashboard = decodeLeniently(pathname.split('/')[1] ?? '');
  const tab = decodeLeniently(hash.slice(1).split('&')[0] ?? '');
  return dashboard && tab && tab !== 'Summary'
    ? { kind: 'testgrid', origin, dashboard, tab }
    : unsupported('dashboard');
}

/** `gs`, `gcs` and no scheme at all mean Google Cloud Storage. */
const providerOf = (scheme = '') => (scheme.toLowerCase() === 's3' ? 's3' : undefined);

function recogniseWeb(url: URL): ProwUrl | undefined {
  const { hostname: host, pathname: path, origin } = url;
  const fragment = url.hash.slice(1);
  const stored = storagePath(host, path);
  if (/^k8s-(triage|gubernator\/triage)(\/|$)/.test(stored ?? '')) return unsupported('triage');
  if (host === 'go.k8s.io' && path.startsWith('/triage')) return unsupported('triage');
  if (stored !== undefined) return urlOf(placeInBucket(decodeLeniently(stored)), fragment);
  const browsed = /^\/s3\/(.+)/.exec(path)?.[1];
  if (browsed) return urlOf(placeInBucket(decodeLeniently(browsed), { provider: 's3' }), fragment);
  const [, page, scheme, shown = ''] = /^\/(view|job-history)\/(?:(gc?s|s3)\/)?(.+)/.exec(path) ?? [];
  const site = { deck: origin, provider: providerOf(scheme) } as const;
  if (page === 'view' && scheme) return urlOf(placeOfRunPage(decodeLeniently(shown), site), fragment);
  // Prow's page begins with this run.
  const newest = /^\d{1,19}$/.exec(url.searchParams.get('buildId') ?? '')?.[0];
  const before = newest && String(BigInt(newest) + 1n);
  if (page === 'job-history') return urlOf(placeOfJobPage(decodeLeniently(shown), site), '', before);
  if (/^\/(view\/prowjob\/|log\?(.*&)?job=|prowjob\?prowjob=)/.test(path + url.search)) return unsupported('live');
  if (/^\/pr-history\/?$/.test(path) || (host.includes('gubernator') && path.startsWith('/pr/'))) {
    return unsupported('pull-request');
  }
  if (/^(k8s-)?testgrid\./.test(host)) return recogniseTestgrid(url);
  return host.startsWith('prow.') ? unsupported('prow-page') : undefined;
}

function recognise(text: string): ProwUrl | undefined {
  // Such a path is literal: it has no escapes and no query.
  const [, scheme, native, fragment] = /^(gs|s3):\/\/([^#]*)#?(.*)/i.exec(text) ?? [];
  if (native !== undefined) return urlOf(placeInBucket(native, { provider: providerOf(scheme) }), fragment);
  return URL.canParse(text) ? recogniseWeb(new URL(text)) : undefined;
}

/** Ends a candidate at the first bracket that it did not open, and before punctuation that ends a sentence. */
function withoutPunctuation(candidate: string): string {
  let depth = 0;
  let end = candidate.length;
  for (const { 0: bracket, index } of candidate.matchAll(/[()[\]{}]/g)) {
    depth += '([{'.includes(bracket) ? 1 : -1;
    if (depth >= 0) continue;
    end = index;
    break;
  }
  while (end > 0 && ".,:;!?'*_~".includes(candidate.charAt(end - 1))) end--;
  return candidate.slice(0, end);
}

// A comma or a bracket before the next URL ends this one, as in a list or in Markdown's [URL](URL).
const CANDIDATE = /(?:https?|gs|s3):\/\/(?:(?![,;(](?:https?|gs|s3):\/\/)[^\s\x00-\x1f\x7f<>"`\\|“”’…]){1,4096}/gi;

function findAll(text: string): FoundUrl[] {
  return [...text.matchAll(CANDIDATE)].flatMap(({ 0: candidate, index: start }) => {
    const trimmed = withoutPunctuation(candidate);
    const url = recognise(trimmed);
    return url ? [{ start, end: start + trimmed.length, url }] : [];
  });
}

/** The URLs in a line of a log that name a run, something in one, or a job. */
export function findProwUrls(line: string): FoundUrl[] {
  return findAll(line).filter(({ url }) => url.kind !== 'unsupported');
}

/** Reads pasted text: a URL, with or without its scheme, or prose around one. Undefined if none is recognised. */
export function parseProwUrl(text: string): ProwUrl | undefined {
  const urls = findAll(text.replace(/^\s*(?=[\w-]+(\.[\w-]+)+\/)/, 'https://')).map(({ url }) => url);
  return urls.find((url) => url.kind !== 'unsupported') ?? urls[0];
}
