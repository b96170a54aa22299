import type { Readable } from 'node:stream';
import type { GetObjectCommandOutput, S3Client } from '@aws-sdk/client-s3';
import { ProwError } from '../errors';
import { notAListing, type Http } from '../http';
import { createClient, sdk, type S3Keys } from './s3-client';
import { explainS3Error, HOW_TO_NAME, isMissingObject, isRefusal } from './s3-errors';
import type { Content, ContentReader, ListQuery, Page, Store } from './store';

export interface S3Options {
  /** A run's URL does not name it, and none is guessed: Istio's runs, for one, are not at AWS. */
  endpoint?: string | undefined;
  region?: string | undefined;
  /** Asked only after a bucket has refused a request without keys. */
  keys?: () => Promise<S3Keys | undefined>;
}

/** The standard AWS variables, and then the profile in `~/.aws`. Unlike AWS's own chain, it tries no metadata address. */
export function s3OptionsFrom(variable: (name: string) => string | undefined): S3Options {
  const [accessKeyId, secretAccessKey] = [variable('AWS_ACCESS_KEY_ID'), variable('AWS_SECRET_ACCESS_KEY')];
  const sessionToken = variable('AWS_SESSION_TOKEN');
  return {
    endpoint: variable('AWS_ENDPOINT_URL_S3') ?? variable('AWS_ENDPOINT_URL'),
    region: variable('AWS_REGION') ?? variable('AWS_DEFAULT_REGION'),
    async keys() {
      if (accessKeyId && secretAccessKey)
        return { accessKeyId, secretAccessKey, ...(sessionToken && { sessionToken }) };
      const fromProfile = sdk().fromIni({ ignoreCache: true });
      return fromProfile().catch(() => undefined);
    },
  };
}

/** Servers that have no regions accept this one. */
const USUAL_REGION = 'us-east-1';
/** Keys just asked for are not asked for again: a refusal of them is final. */
const FRESH_MS = 10_000;

const versionIn = (etag: string | undefined) => etag?.replace(/^W\/|"/g, '');

function contentOf(name: string, offset: number, reply: GetObjectCommandOutput): Content {
  const { ETag, ContentLength, ContentRange, ContentEncoding, ServerSideEncryption = 'AES256' } = reply;
  const generation = versionIn(ETag);
  const size = ContentRange ? Number(ContentRange.split('/')[1]) : ContentLength;
  // The tag is an MD5 unless the object was uploaded in parts (it then ends in `-N`) or encrypted with a managed key.
  const md5 = ServerSideEncryption === 'AES256' ? /^[\da-f]{32}$/i.exec(generation ?? '')?.[0] : undefined;
  const md5Hash = md5 && Buffer.from(md5, 'hex').toString('base64');
  const contentEncoding = ContentEncoding?.includes('gzip') ? 'gzip' : undefined;
  return {
    object: generation && size !== undefined ? { name, size, generation, md5Hash, contentEncoding } : undefined,
    offset: ContentRange ? offset : 0,
    body: reply.Body as Readable,
    packedBytes: contentEncoding && ContentLength,
  };
}

/** S3, and servers that speak its protocol. */
export class S3Store implements Store {
  private anonymous: S3Client | undefined;
  private signed: { client: Promise<S3Client | undefined>; askedAt: number } | undefined;
  private readonly privateBuckets = new Set<string>();

  constructor(
    private readonly http: Http,
    private readonly options: S3Options,
    private readonly now: () => number,
  ) {}

  async page(bucket: string, query: ListQuery, pageToken: string | undefined, signal: AbortSignal): Promise<Page> {
    const { prefix, delimiter, startOffset = '', endOffset } = query;
    const input = {
      ...{ Bucket: bucket, Prefix: prefix, Delimiter: delimiter, ContinuationToken: pageToken },
      // S3 has only a lower bound, and leaves that name out. So ask from just before it, and apply both here.
      StartAfter: startOffset.slice(0, -1) || undefined,
    };
    const reply = await this.ask(bucket, signal, (client) =>
      client.send(new (sdk().ListObjectsV2Command)(input), { abortSignal: signal }),
    );
    if (reply?.Name === undefined) throw notAListing(this.endpoint());
    const items = (reply.Contents ?? []).map(({ Key = '', Size = 0, ETag }) => ({
      name: Key,
      size: Size,
      generation: versionIn(ETag),
    }));
    const prefixes = (reply.CommonPrefixes ?? []).map(({ Prefix = '' }) => Prefix);
    const isPast = (name: string) => endOffset !== undefined && name >= endOffset;
    const isWithin = (name: string) => name >= startOffset && !isPast(name);
    const hasEnded = !reply.IsTruncated || items.some(({ name }) => isPast(name)) || prefixes.some(isPast);
    return {
      items: items.filter(({ name }) => isWithin(name)),
      prefixes: prefixes.filter(isWithin),
      nextPageToken: hasEnded ? undefined : reply.NextContinuationToken,
    };
  }

  async open<T>(bucket: string, name: string, offset: number, signal: AbortSignal, read: ContentReader<T>): Promise<T> {
    // The name is the URL's path, where `a/../b` would be another object, perhaps of another bucket.
    if (/(^|\/)\.\.?(\/|$)/.test(name)) throw new ProwError('not-found', 'No URL can ask S3 for a name with "..".');
    const input = { Bucket: bucket, Key: name, Range: offset > 0 ? `bytes=${offset}-` : undefined };
    const reply = await this.ask(bucket, signal, (client) =>
      client.send(new (sdk().GetObjectCommand)(input), { abortSignal: signal }),
    );
    try {
      return await read(reply && contentOf(name, offset, reply));
    } finally {
      (reply?.Body as Readable | undefined)?.destroy();
    }
  }

  publicUrl(bucket: string): string {
    return `${this.endpoint()}/${bucket}`;
  }

  private endpoint(): string {
    const { endpoint } = this.options;
    if (endpoint === undefined) {
      throw new ProwError(
        'endpoint',
        `This run is stored in S3, and its URL does not say on which server. ${HOW_TO_NAME}, to that server's address, such as https://s3.us-east-1.amazonaws.com. The Prow site's owners know it.`,
      );
    }
    const url = URL.parse(endpoint);
    if (url && /^https?:$/.test(url.protocol)) return (url.origin + url.pathname).replace(/\/+$/, '');
    throw new ProwError(
      'endpoint',
      `The S3 endpoint is not an HTTP address. ${HOW_TO_NAME}, to one like https://HOST.`,
    );
  }

  /** Undefined if there is no such object. */
  private async ask<T>(bucket: string, signal: AbortSignal, send: (client: S3Client) => Promise<T>) {
    const endpoint = this.endpoint();
    let signed = this.privateBuckets.has(bucket) ? await this.signed?.client : undefined;
    try {
      return await send(signed ?? (this.anonymous ??= this.createClient())).catch(async (error: unknown) => {
        const renewed = isRefusal(error) ? await this.renew(bucket) : undefined;
        if (!renewed || renewed === signed) throw error;
        return send((signed = renewed));
      });
    } catch (error) {
      signal.throwIfAborted();
      if (isMissingObject(error)) return undefined;
      throw explainS3Error(error, endpoint, bucket, signed !== undefined);
    }
  }

  /** After a refusal. Requests that are refused together share one question. */
  private renew(bucket: string): Promise<S3Client | undefined> {
    if (!this.signed || this.now() - this.signed.askedAt > FRESH_MS) {
      const client = Promise.resolve(this.options.keys?.()).then((keys) => keys && this.createClient(keys));
      this.signed = { client, askedAt: this.now() };
    }
    this.privateBuckets.add(bucket);
    return this.signed.client;
  }

  private createClient(keys?: S3Keys): S3Client {
    return createClient(this.http, this.endpoint(), this.options.region ?? USUAL_REGION, keys);
  }
}
