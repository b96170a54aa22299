import { createHash, type Hash } from 'node:crypto';
import { closeSync, createReadStream, createWriteStream, openSync, readSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import prettyBytes from 'pretty-bytes';
import type { BucketAddress } from './address';
import { corrupt, ProwError, systemCode } from './errors';
import { partialKey, RESUMABLE_BYTES, type Partials } from './partials';
import type { Storage } from './storage';
import type { Content, StoredObject } from './stores/store';

interface Download {
  storage: Storage;
  bucket: BucketAddress;
  object: StoredObject;
  partials: Partials;
  /** The most that gzip may expand to. */
  maxDecodedBytes: number;
  /** How large the file is about to be. */
  onBytes: (received: number) => void;
  signal: AbortSignal;
}

/** A whole, checked file that is not yet under its real name. */
export interface Downloaded {
  path: string;
  version: string;
}

/** Differs whenever an object's content does. */
export function versionOf({ generation, md5Hash, size }: StoredObject): string {
  return generation ?? `${size}/${md5Hash ?? ''}`;
}

const tooLarge = (limit: number) =>
  new ProwError('too-large', `It unpacks to more than ${prettyBytes(limit)}. Download it with gcloud if you trust it.`);

async function hashOfFile(path: string): Promise<Hash> {
  const hash = createHash('md5');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash;
}

/** The object that a reply holds: an upload may have replaced the listed one, and S3 lists no checksum or encoding. */
function servedObject(listed: StoredObject, { object }: Content): StoredObject {
  if (!object || !listed.generation) return listed;
  if (object.generation !== listed.generation) return object;
  const { md5Hash = object.md5Hash, contentEncoding = object.contentEncoding } = listed;
  return { ...listed, md5Hash, contentEncoding };
}

/** `fetch` inflates a cut-off gzip without complaint, so the reply must show that it held the whole. */
function isWholeEncoded({ object, packedBytes }: Content, size: number): boolean {
  return packedBytes === undefined ? object !== undefined : packedBytes === size;
}

/** Writes the content after the bytes before it, which `path` holds, and checks the whole. */
async function receive(download: Download, content: Content, path: string, hash: Hash): Promise<string> {
  const { offset } = content;
  const served = servedObject(download.object, content);
  const { size, md5Hash } = served;
  // Such an object arrives inflated. Its stored checksum says nothing then, but gzip has its own.
  const inflated = served.contentEncoding === 'gzip';
  const isSameVersion = content.object ? versionOf(served) === versionOf(download.object) : md5Hash !== undefined;
  if (offset > 0 && (inflated || !isSameVersion)) throw corrupt('size');
  let received = offset;
  // Writes are synchronous, so that chunks cannot pile up in memory when the disk is slower than the network.
  const file = openSync(path, offset > 0 ? 'a' : 'w');
  try {
    for await (const chunk of content.body) {
      received += chunk.length;
      if (inflated && received > download.maxDecodedBytes) throw tooLarge(download.maxDecodedBytes);
      if (!inflated && received > size) throw corrupt('size');
      download.onBytes(received);
      download.signal.throwIfAborted();
      if (!inflated) hash.update(chunk);
      writeFileSync(file, chunk);
    }
  } finally {
    closeSync(file);
  }
  // A server may also compress, just for the way, an object that is stored plain.
  if (received !== size && !(inflated && isWholeEncoded(content, size))) throw corrupt('size');
  if (!inflated && md5Hash && hash.digest('base64') !== md5Hash) throw corrupt('checksum');
  return versionOf(served);
}

/** Only a version or a checksum can show that two parts belong together, and gzip cannot be inflated from its middle. */
function isResumable({ size, generation, md5Hash, contentEncoding }: StoredObject): boolean {
  return size > RESUMABLE_BYTES && Boolean(generation ?? md5Hash) && contentEncoding !== 'gzip';
}

const keyOf = (object: StoredObject) => partialKey(object.name, versionOf(object));

/** Fills `path`, continuing what is there or was set aside, and gives the object's version. */
async function attempt(download: Download, path: string): Promise<string> {
  const { storage, bucket, object, partials, signal } = download;
  const kept = isResumable(object) ? partials.resume(keyOf(object), path) : 0;
  const offset = kept < object.size ? kept : 0;
  const hashOfKept = offset > 0 ? await hashOfFile(path) : undefined;
  try {
    return await storage.open(bucket, object.name, offset, signal, (content) => {
      if (!content) throw new ProwError('not-found', 'It is no longer in the bucket.');
      return receive(download, content, path, content.offset > 0 && hashOfKept ? hashOfKept : createHash('md5'));
    });
  } catch (error) {
    const interrupted = signal.aborted || (error instanceof ProwError && ['network', 'server'].includes(error.code));
    if (!interrupted) partials.discard(path);
    throw error;
  }
}

function startsAsGzip(path: string): boolean {
  const head = Buffer.alloc(2);
  const file = openSync(path, 'r');
  try {
    readSync(file, head);
  } finally {
    closeSync(file);
  }
  return head.readUInt16BE() === 0x1f8b;
}

/** Gives the path of the unpacked file or, if the gzip is damaged, of the bytes as they are stored. */
async function unpack(
  { partials, object, maxDecodedBytes, onBytes, signal }: Download,
  packed: string,
): Promise<string> {
  const unpacked = partials.create(`unpacked:${object.name}`);
  async function* limit(chunks: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > maxDecodedBytes) throw tooLarge(maxDecodedBytes);
      onBytes(size);
      yield chunk;
    }
  }
  try {
    const output = createWriteStream(unpacked, { fd: openSync(unpacked, 'w') });
    await pipeline(createReadStream(packed), createGunzip({ chunkSize: 1 << 16 }), limit, output, { signal });
  } catch (error) {
    partials.discard(unpacked);
    if (systemCode(error)?.startsWith('Z_')) return packed;
    partials.discard(packed);
    throw error;
  }
  partials.discard(packed);
  return unpacked;
}

/** Downloads one object, with retries. Gzip is unpacked, unless the object's name says that it is gzip. */
export async function downloadObject(download: Download): Promise<Downloaded> {
  const { storage, object, partials, signal } = download;
  let path = partials.create(keyOf(object));
  try {
    const version = await storage.http.retry(() => attempt(download, path), signal);
    if (!/\.(t?gz|gzip)$/i.test(object.name) && startsAsGzip(path)) path = await unpack(download, path);
    signal.throwIfAborted();
    return { path, version };
  } catch (error) {
    if (isResumable(object)) partials.setAside(path);
    else partials.discard(path);
    throw error;
  }
}
