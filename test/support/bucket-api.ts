// The parts of Google Cloud Storage's JSON API that the stand-in bucket answers, as functions of its objects.
import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';

export interface StoredObject {
  /** The stored bytes. */
  bytes: Buffer;
  generation: string;
  md5Hash: string | undefined;
  contentEncoding: 'gzip' | undefined;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

export const md5 = (bytes: Buffer) => createHash('md5').update(bytes).digest('base64');

export function json(status: number, value: unknown): Answer {
  const body = Buffer.from(JSON.stringify(value));
  return { status, body, headers: { 'content-type': 'application/json', 'content-length': String(body.length) } };
}

export function failure(code: number, reason = 'backendError'): Answer {
  return json(code, { error: { code, message: reason, errors: [{ domain: 'global', reason, message: reason }] } });
}

export function metadata(origin: string, bucket: string, name: string, object: StoredObject) {
  const { bytes, generation, md5Hash, contentEncoding } = object;
  return {
    kind: 'storage#object',
    bucket,
    name,
    size: String(bytes.length),
    generation,
    md5Hash,
    contentEncoding,
    updated: '2026-01-01T00:00:00.000Z',
    mediaLink: `${origin}/download/storage/v1/b/${bucket}/o/${encodeURIComponent(name)}?generation=${generation}&alt=media`,
  };
}

/** Keeps what `fields` names, such as `nextPageToken,items(name,size)`. */
function project(page: Record<string, unknown>, fields: string) {
  const pick = (value: object, keys: string[]) =>
    Object.fromEntries(Object.entries(value).filter(([key]) => keys.includes(key)));
  const itemFields = /items\((.*?)\)/.exec(fields)?.[1].split(',');
  const items = (page.items as object[] | undefined)?.map((item) => (itemFields ? pick(item, itemFields) : item));
  return pick({ ...page, items }, fields.replace(/\(.*?\)/, '').split(','));
}

/** One page of a listing. `names` is in ascending order. An empty result has neither `items` nor `prefixes`. */
export function list(names: string[], query: URLSearchParams, pageSize: number, describe: (name: string) => object) {
  const [prefix, delimiter, start, end, token, fields] = [
    'prefix',
    'delimiter',
    'startOffset',
    'endOffset',
    'pageToken',
    'fields',
  ].map((key) => query.get(key) ?? '');
  const found = new Map<string, 'item' | 'prefix'>();
  for (const name of names) {
    if (!name.startsWith(prefix) || name < start || (end && name >= end)) continue;
    const cut = delimiter ? name.indexOf(delimiter, prefix.length) : -1;
    found.set(cut < 0 ? name : name.slice(0, cut + delimiter.length), cut < 0 ? 'item' : 'prefix');
  }
  const after = Buffer.from(token, 'base64').toString();
  const remaining = [...found].filter(([name]) => name > after);
  const shown = remaining.slice(0, Math.min(pageSize, Number(query.get('maxResults') ?? Infinity)));
  const ofKind = (wanted: string) => shown.filter(([, kind]) => kind === wanted).map(([name]) => name);
  const page = {
    kind: 'storage#objects',
    ...(ofKind('item').length > 0 && { items: ofKind('item').map(describe) }),
    ...(ofKind('prefix').length > 0 && { prefixes: ofKind('prefix') }),
    ...(shown.length < remaining.length && { nextPageToken: Buffer.from(shown.at(-1)![0]).toString('base64') }),
  };
  return json(200, fields ? project(page, fields) : page);
}

/** An object's bytes: transcoded, with any range ignored, for a client that does not accept its encoding. */
export function media(object: StoredObject, acceptEncoding = '', range = ''): Answer {
  const { bytes, generation, md5Hash, contentEncoding } = object;
  const headers = {
    'x-goog-generation': generation,
    'x-goog-stored-content-length': String(bytes.length),
    'x-goog-stored-content-encoding': contentEncoding ?? 'identity',
    ...(md5Hash && { 'x-goog-hash': `md5=${md5Hash}` }),
  };
  if (contentEncoding && !acceptEncoding.includes('gzip')) return { status: 200, headers, body: gunzipSync(bytes) };
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  if (from && Number(from) >= bytes.length) return failure(416, 'requestedRangeNotSatisfiable');
  const body = from ? bytes.subarray(Number(from), to ? Number(to) + 1 : undefined) : bytes;
  return {
    status: from ? 206 : 200,
    body,
    headers: {
      ...headers,
      'content-length': String(body.length),
      ...(contentEncoding && { 'content-encoding': contentEncoding }),
      ...(from && { 'content-range': `bytes ${from}-${Number(from) + body.length - 1}/${bytes.length}` }),
    },
  };
}
