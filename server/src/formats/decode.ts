import { closeSync, createReadStream, createWriteStream, openSync, rmSync, writeFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { Duplex, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { TextDecoderStream } from 'node:stream/web';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { filetypename } from 'magic-bytes.js';
import { unpackTar, unpackZip, type Unpacked } from './archive';
import { DecodeBudget, UnreadableError } from './limits';
import { readRange, type Source } from './source';

export type Decoded =
  | {
      readonly source: Source;
      /** Whether an editor can show the file as it is on disk. */ readonly isText: boolean;
      readonly isCutOff?: boolean;
    }
  | Unpacked;

const SNIFF_BYTES = 4096;
const STREAM_BYTES = 1024 * 1024;
const UTF8_MARK_BYTES = 3;

/** Turns a file into seekable UTF-8, or an archive into a folder, under `scratch`. Most files need nothing. */
export async function decode(path: string, scratch: string, budget = new DecodeBudget(path)): Promise<Decoded> {
  const opening = readRange({ path, start: 0 }, 0, SNIFF_BYTES);
  const encoding = getBOMEncoding(opening);
  if (encoding === 'utf-8') return { source: { path, start: UTF8_MARK_BYTES }, isText: true };
  if (encoding) return { source: { path: await transcode(path, encoding, scratch), start: 0 }, isText: true };
  // A NUL is in every archive's header, and a gzip header begins with a control character.
  if (!opening.includes(0) && opening[0] !== 0x1f && !looksBinary(opening))
    return { source: { path, start: 0 }, isText: true };
  const types = filetypename(opening);
  if (types.includes('gz')) {
    const { target, isCutOff } = await gunzip(path, scratch, budget);
    const inner = await decode(target, scratch, budget).catch((error: unknown) => {
      rmSync(target);
      throw error;
    });
    if (!('source' in inner && 'path' in inner.source && inner.source.path === target)) rmSync(target);
    return 'source' in inner ? { ...inner, isText: false, isCutOff } : inner;
  }
  if (types.includes('tar')) return unpackTar(path, await mkdtemp(join(scratch, 'tar-')), budget);
  if (types.includes('zip')) return unpackZip(path, await mkdtemp(join(scratch, 'zip-')), budget);
  if (looksBinary(opening)) throw new UnreadableError(`binary file${types[0] ? ` (${types[0]})` : ''}`);
  return { source: { path, start: 0 }, isText: false };
}

/** Serial consoles and truncated files hold NULs among good text, so only other control characters count. */
function looksBinary(opening: Buffer): boolean {
  const controls = opening.toString('latin1').match(/[\x01-\x06\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 8 && controls > opening.length / 50;
}

async function scratchFile(scratch: string): Promise<string> {
  return join(await mkdtemp(join(scratch, 'text-')), 'decoded');
}

/** A file that is cut off gives what it holds. */
async function gunzip(
  path: string,
  scratch: string,
  budget: DecodeBudget,
): Promise<{ target: string; isCutOff: boolean }> {
  const target = await scratchFile(scratch);
  budget.unwrap();
  const descriptor = openSync(target, 'w');
  // Writing at once leaves nothing in a buffer when the stream fails.
  const file = new Writable({
    write(bytes: Buffer, _encoding, done) {
      try {
        budget.spend(bytes.length);
        writeFileSync(descriptor, bytes);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
  try {
    await pipeline(
      createReadStream(path, { highWaterMark: STREAM_BYTES }),
      createGunzip({ chunkSize: STREAM_BYTES }),
      file,
    );
    return { target, isCutOff: false };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'Z_BUF_ERROR') throw error;
    return { target, isCutOff: true };
  } finally {
    closeSync(descriptor);
  }
}

async function transcode(path: string, encoding: string, scratch: string): Promise<string> {
  const target = await scratchFile(scratch);
  await pipeline(createReadStream(path), Duplex.fromWeb(new TextDecoderStream(encoding)), createWriteStream(target));
  return target;
}
