/** Size and checksum describe the stored bytes, which for `contentEncoding: gzip` are not those received. */
export interface StoredObject {
  name: string;
  size: number;
  /** Changes whenever the object is replaced. */
  generation?: string | undefined;
  /** In base64. */
  md5Hash?: string | undefined;
  contentEncoding?: string | undefined;
}

export interface ListQuery {
  prefix: string;
  delimiter?: '/';
  /** Only names from this one on. */
  startOffset?: string;
  /** Only names before this one. */
  endOffset?: string;
}

export interface Page {
  items: StoredObject[];
  /** With a delimiter, the folders: each a whole name that ends in it. */
  prefixes: string[];
  nextPageToken?: string | undefined;
}

/** An object on its way. */
export interface Content {
  /** What the reply says of the object, if it does. An upload may have replaced the one that was listed. */
  object: StoredObject | undefined;
  /** Where the body starts in the object: at the offset that was asked for, or at 0. */
  offset: number;
  /** Inflated, if the object is stored with `Content-Encoding: gzip`. */
  body: AsyncIterable<Uint8Array>;
  /** How many bytes of gzip the body is inflated from, if that happens on this side and the reply gives the number. */
  packedBytes: number | undefined;
}

/** Is given nothing if there is no such object. The connection is given up when it returns. */
export type ContentReader<T> = (content: Content | undefined) => Promise<T>;

/** A service that holds buckets. Each call is one attempt, and fails with a `ProwError`. */
export interface Store {
  page(bucket: string, query: ListQuery, pageToken: string | undefined, signal: AbortSignal): Promise<Page>;
  open<T>(bucket: string, name: string, offset: number, signal: AbortSignal, read: ContentReader<T>): Promise<T>;
  /** The URL under which anyone who may read the bucket finds its objects, without a trailing slash. */
  publicUrl(bucket: string): string;
}

/** A listing's page is far smaller. */
export const MAX_PAGE_BYTES = 16 << 20;
