import { appendFileSync, createReadStream, createWriteStream, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { filetypename } from 'magic-bytes.js';
import { unpackTar, unpackZip, type Unpacked } from './archive';
import { decompress } from './decompress';
import { withoutFrames } from './docker-stream';
import { LIMITS, refuse, spendingOf, type Spending } from './limits';
import { packingOf } from './packing';
import { readRange, type Source } from './source';

export type Decoded =
  | {
      readonly source: Source;
      /** Whether an editor can show the file as it is on disk. */ readonly isText: boolean;
      /** Why the text is only a part of the file's. */
      readonly stopped?: string | undefined;
    }
  | Unpacked;

const SNIFF_BYTES = 4096;
const SAMPLE_BYTES = 256 * 1024;
const STREAM_BYTES = 1024 * 1024;
const UTF8_MARK_BYTES = 3;
// UTF-16 with no mark, as `iconv -t UTF-16LE` writes it. An editor knows it by the same sign, and numbers its lines so.
const UNMARKED_UTF16 = [
  ['utf-16le', /^(?:[\t-~]\0){16}/],
  ['utf-16be', /^(?:\0[\t-~]){16}/],
] as const;

/**
 * Turns a file into seekable UTF-8, or an archive into a folder, under `scratch`. Most files need nothing.
 * `spending` is that of the archive that the file came out of.
 */
export async function decode(path: string, scratch: string, spending?: Spending, layers = 0): Promise<Decoded> {
  const source = { path, start: 0 };
  const opening = readRange(source, 0, SNIFF_BYTES);
  const text = opening.toString('latin1');
  const encoding = getBOMEncoding(opening) ?? UNMARKED_UTF16.find(([, sign]) => sign.test(text))?.[0];
  if (encoding === 'utf-8') return { source: { path, start: UTF8_MARK_BYTES }, isText: true };
  if (encoding) return atNewPath(scratch, (target) => transcode(path, encoding, target));
  const isBinary = looksBinary(text);
  const packing = packingOf(opening);
  // A NUL is in every archive's header.
  if (!packing && !opening.includes(0) && !isBinary) return { source, isText: true };
  const spent = spending ?? spendingOf(statSync(path).size);
  if (packing) {
    if (layers >= LIMITS.nesting) refuse(`is compressed more than ${LIMITS.nesting} times over`);
    return atNewPath(scratch, async (target) => {
      let stopped;
      if (packing === 'docker') unframe(path, target);
      else stopped = await decompress(packing, path, target, spent);
      const inner = await decode(target, scratch, spent, layers + 1);
      if (!('source' in inner && 'path' in inner.source && inner.source.path === target)) rmSync(target);
      if ('source' in inner) return { ...inner, isText: false, stopped: stopped ?? inner.stopped };
      if (stopped && !inner.skipped.some(({ name }) => name === '')) inner.skipped.push({ name: '', reason: stopped });
      return inner;
    });
  }
  const types = filetypename(opening);
  if (types.includes('tar')) return inNewFolder(scratch, (folder) => unpackTar(path, folder, spent));
  if (types.includes('zip')) return inNewFolder(scratch, (folder) => unpackZip(path, folder, spent));
  if (isBinary && !holdsLines(source)) refuse(`binary file${types[0] ? ` (${types[0]})` : ''}`);
  return { source, isText: false };
}

/** Serial consoles and truncated files hold NULs among good text, so only other control characters count. */
function looksBinary(opening: string): boolean {
  const controls = opening.match(/[\x01-\x06\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 8 && controls > opening.length / 50;
}

/** A serial console may begin with line noise or a firmware's screen codes, and still be a log. */
function holdsLines(source: Source): boolean {
  const sample = readRange(source, 0, SAMPLE_BYTES).toString('latin1');
  const lines = (sample.match(/[\t -~]{20,}[\r\n]?/g) ?? []).filter((run) => /[\r\n]$/.test(run));
  return lines.length >= 3 && lines.join('').length > sample.length / 10;
}

/** What is refused halfway takes no room afterwards. */
async function atNewPath(scratch: string, write: (target: string) => Promise<Decoded>): Promise<Decoded> {
  try {
    mkdirSync(scratch, { recursive: true, mode: 0o700 });
  } catch (error) {
    refuse(`the temporary folder cannot be written to (${(error as NodeJS.ErrnoException).code ?? ''})`);
  }
  const target = join(scratch, crypto.randomUUID());
  return write(target).catch((error: unknown) => {
    rmSync(target, { recursive: true, force: true, maxRetries: 3 });
    throw error;
  });
}

const inNewFolder = (scratch: string, write: (folder: string) => Promise<Decoded>) =>
  atNewPath(scratch, (folder) => {
    mkdirSync(folder);
    return write(folder);
  });

/** A run can hold thousands of such files, mostly small, for which streams would cost more than the work. */
function unframe(path: string, target: string): void {
  const { size } = statSync(path);
  function* pieces() {
    for (let at = 0; at < size; at += STREAM_BYTES)
      yield readRange({ path, start: 0 }, at, Math.min(STREAM_BYTES, size - at));
  }
  for (const text of withoutFrames(pieces())) appendFileSync(target, text);
}

async function transcode(path: string, encoding: string, target: string): Promise<Decoded> {
  const { TextDecoderStream } = await import('node:stream/web');
  await pipeline(createReadStream(path), Duplex.fromWeb(new TextDecoderStream(encoding)), createWriteStream(target));
  return { source: { path: target, start: 0 }, isText: true };
}
