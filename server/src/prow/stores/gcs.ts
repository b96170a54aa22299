import * as z from 'zod/mini';
import { corrupt, noSuchBucket, ProwError } from '../errors';
import { notAListing, readBody, statusError, type Http, type Reply } from '../http';
import { parseJson } from '../json';
import { MAX_PAGE_BYTES, type Content, type ContentReader, type ListQuery, type Page, type Store } from './store';
import type { Credentials } from './token';

const storedObject = z.object({
  name: z.string(),
  size: z.coerce.number(),
  generation: z.optional(z.coerce.string()),
  md5Hash: z.optional(z.string()),
  contentEncoding: z.optional(z.string()),
});

const listing = z.object({
  items: z._default(z.array(storedObject), []),
  prefixes: z._default(z.array(z.string()), []),
  nextPageToken: z.optional(z.string()),
});

const FIELDS = `nextPageToken,prefixes,items(${Object.keys(storedObject.shape).join()})`;

/** The service's root, from a host in either convention of `STORAGE_EMULATOR_HOST`. */
function rootOf(endpoint: string): string {
  const root = `${endpoint.includes('://') ? '' : 'http://'}${endpoint.replace(/(\/storage\/v1)?\/*$/, '')}`;
  if (/^https?:/.test(root) && URL.canParse(root)) return root;
  throw new ProwError(
    'url',
    `The storage endpoint ${JSON.stringify(endpoint)} is not an HTTP address. Set STORAGE_EMULATOR_HOST to one like http://localhost:4443, or unset it.`,
  );
}

function denied(bucket: string, signedIn: boolean): ProwError {
  const cause = signedIn
    ? `Your gcloud account may not read the bucket ${bucket}. Ask its owners for the role Storage Object Viewer, or change account with "gcloud auth login".`
    : `The bucket ${bucket} is private, or its name is wrong. If you have access, install gcloud, run "gcloud auth login" and try again; signing in to Prow is not enough.`;
  const moved =
    bucket === 'test-platform-results' ? " OpenShift's newer runs are in test-platform-results-public." : '';
  return new ProwError('denied', cause + moved);
}

function contentOf(name: string, offset: number, { status, headers, body }: Reply): Content | undefined {
  if (status === 404) return undefined;
  if (status === 416) throw corrupt('size');
  const header = (key: string) => headers.get(key) ?? undefined;
  const [generation, size] = [header('x-goog-generation'), header('x-goog-stored-content-length')];
  const md5Hash = /md5=([^,\s]+)/.exec(header('x-goog-hash') ?? '')?.[1];
  const contentEncoding = header('x-goog-stored-content-encoding') ?? header('content-encoding');
  const packedBytes = header('content-encoding') === 'gzip' ? header('content-length') : undefined;
  return {
    object: generation && size ? { name, generation, size: Number(size), md5Hash, contentEncoding } : undefined,
    offset: status === 206 ? offset : 0,
    body,
    packedBytes: packedBytes === undefined ? undefined : Number(packedBytes),
  };
}

/** Google Cloud Storage, through its JSON API. The only place that sends gcloud's token. */
export class GcsStore implements Store {
  private readonly root: string;

  /** Without credentials, it never asks for a token. */
  constructor(
    private readonly http: Http,
    endpoint: string,
    private readonly credentials?: Credentials,
  ) {
    this.root = rootOf(endpoint);
  }

  page(bucket: string, query: ListQuery, pageToken: string | undefined, signal: AbortSignal): Promise<Page> {
    const parameters = new URLSearchParams({ ...query, fields: FIELDS, ...(pageToken && { pageToken }) });
    const url = `${this.root}/storage/v1/b/${encodeURIComponent(bucket)}/o?${parameters.toString().replaceAll('+', '%20')}`;
    return this.get(bucket, url, {}, signal, async ({ status, body }) => {
      if (status === 404) throw noSuchBucket(bucket);
      const page = parseJson(listing, await readBody(body, MAX_PAGE_BYTES));
      if (page) return page;
      throw notAListing(url);
    });
  }

  open<T>(bucket: string, name: string, offset: number, signal: AbortSignal, read: ContentReader<T>): Promise<T> {
    // Without `/download`, Google may answer with a redirect to it.
    const url = `${this.root}/download/storage/v1/b/${encodeURIComponent(bucket)}/o/${encodeURIComponent(name)}?alt=media`;
    const headers = offset > 0 ? { range: `bytes=${offset}-` } : {};
    return this.get(bucket, url, headers, signal, async (reply) => {
      // A reply that is read to its end leaves the connection open for the next request.
      if (reply.status === 404) await readBody(reply.body, MAX_PAGE_BYTES);
      return read(contentOf(name, offset, reply));
    });
  }

  publicUrl(bucket: string): string {
    return `https://storage.googleapis.com/${bucket}`;
  }

  private async get<T>(
    bucket: string,
    url: string,
    headers: Record<string, string>,
    signal: AbortSignal,
    read: (reply: Reply) => Promise<T>,
  ): Promise<T> {
    const send = (token: string | undefined) =>
      this.http.get(url, { ...headers, ...(token && { authorization: `Bearer ${token}` }) }, signal, async (reply) => {
        if (reply.status === 401 || reply.status === 403) return undefined;
        if (![200, 206, 404, 416].includes(reply.status)) throw statusError(url, reply.status, reply.headers);
        return { value: await read(reply) };
      });
    const token = await this.credentials?.tokenFor(bucket);
    const first = await send(token);
    if (first) return first.value;
    const renewed = await this.credentials?.renew(bucket, token, signal);
    const second = renewed && (await send(renewed));
    if (second) return second.value;
    throw denied(bucket, Boolean(renewed ?? token));
  }
}
