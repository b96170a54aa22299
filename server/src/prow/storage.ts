import * as z from 'zod/mini';
import { ProwError } from './errors';
import { readBody, statusError, type Http, type Reply } from './http';
import { parseJson } from './json';
import type { Credentials } from './token';

const storedObject = z.object({
  name: z.string(),
  size: z.coerce.number(),
  generation: z.optional(z.coerce.string()),
  md5Hash: z.optional(z.string()),
  contentEncoding: z.optional(z.string()),
});

/** Size and checksum describe the stored bytes, which for `contentEncoding: gzip` are not those received. */
export type StoredObject = z.infer<typeof storedObject>;

const listing = z.object({
  items: z._default(z.array(storedObject), []),
  prefixes: z._default(z.array(z.string()), []),
  nextPageToken: z.optional(z.string()),
});

export type Page = z.infer<typeof listing>;

interface ListQuery {
  prefix: string;
  delimiter?: '/';
  startOffset?: string;
  endOffset?: string;
}

const FIELDS = `nextPageToken,prefixes,items(${Object.keys(storedObject.shape).join()})`;
const MAX_PAGE_BYTES = 16 << 20;
const MAX_TEXT_BYTES = 1 << 20;

/** The JSON API's base, from a host in either convention of `STORAGE_EMULATOR_HOST`. */
export function apiBase(endpoint: string): string {
  const base = `${endpoint.includes('://') ? '' : 'http://'}${endpoint.replace(/(\/storage\/v1)?\/*$/, '')}/storage/v1`;
  if (/^https?:/.test(base) && URL.canParse(base)) return base;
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

/** Reads Google Cloud Storage through its JSON API. The only place that sends a token. */
export class Storage {
  constructor(
    readonly http: Http,
    private readonly base: string,
    private readonly credentials?: Credentials,
  ) {}

  /** The same storage, never asking for a token. */
  anonymous(): Storage {
    return new Storage(this.http, this.base);
  }

  async *list(bucket: string, query: ListQuery, signal: AbortSignal): AsyncGenerator<Page, void> {
    let pageToken: string | undefined;
    do {
      const parameters = new URLSearchParams({ ...query, fields: FIELDS, ...(pageToken && { pageToken }) });
      const path = `?${parameters.toString().replaceAll('+', '%20')}`;
      const page = await this.http.retry(
        () => this.get(bucket, path, {}, signal, (reply) => this.readPage(bucket, reply)),
        signal,
      );
      yield page;
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  /** Every page of a listing as one. */
  async listAll(bucket: string, query: ListQuery, signal: AbortSignal): Promise<Page> {
    const all: Page = { items: [], prefixes: [] };
    for await (const { items, prefixes } of this.list(bucket, query, signal)) {
      all.items.push(...items);
      all.prefixes.push(...prefixes);
    }
    return all;
  }

  /** A small object's text, or undefined if there is no such object. */
  readText(bucket: string, name: string, signal: AbortSignal): Promise<string | undefined> {
    const read = async ({ status, body }: Reply) => {
      const text = await readBody(body, MAX_TEXT_BYTES);
      return status === 404 ? undefined : text;
    };
    return this.http.retry(() => this.open(bucket, name, 0, signal, read), signal);
  }

  /** One attempt at an object's bytes. `read` sees status 200 or 404 or, if `offset` was heeded, 206 or 416. */
  open<T>(bucket: string, name: string, offset: number, signal: AbortSignal, read: (reply: Reply) => Promise<T>) {
    const headers = offset > 0 ? { range: `bytes=${offset}-` } : {};
    return this.get(bucket, `/${encodeURIComponent(name)}?alt=media`, headers, signal, read);
  }

  private async readPage(bucket: string, { status, body }: Reply): Promise<Page> {
    if (status === 404) throw new ProwError('not-found', `There is no bucket named ${bucket}. Check the URL.`);
    const page = parseJson(listing, await readBody(body, MAX_PAGE_BYTES));
    if (page) return page;
    const message = `${new URL(this.base).host} did not answer with a list of objects. A proxy or a sign-in page may be in the way.`;
    throw new ProwError('server', message, true);
  }

  private async get<T>(
    bucket: string,
    path: string,
    headers: Record<string, string>,
    signal: AbortSignal,
    read: (reply: Reply) => Promise<T>,
  ): Promise<T> {
    const url = `${this.base}/b/${encodeURIComponent(bucket)}/o${path}`;
    const send = (token: string | undefined) =>
      this.http.get(url, { ...headers, ...(token && { authorization: `Bearer ${token}` }) }, signal, async (reply) => {
        if (reply.status === 401 || reply.status === 403) return undefined;
        if (![200, 206, 404, 416].includes(reply.status)) throw statusError(url, reply.status);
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
