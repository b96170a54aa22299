// Each library is loaded when a file first needs it.
import { closeSync, createReadStream, openSync, writeFileSync, type ReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { checkRatio, refuse, spendBytes, UnreadableError, type Spending } from './limits';
import type { Compression } from './packing';

/** Calls `write` as soon as there is output, so that an error thrown there stops a bomb at once. */
type Codec = (input: ReadStream, write: (bytes: Uint8Array) => void) => Promise<void>;

const OUTPUT_BYTES = 1024 * 1024;

const CODECS: Readonly<Record<Compression, Codec>> = {
  async gzip(input, write) {
    const inflater = createGunzip({ chunkSize: OUTPUT_BYTES });
    // A listener leaves nothing in a buffer when the stream fails.
    inflater.on('data', (bytes: Buffer) => {
      try {
        write(bytes);
      } catch (error) {
        inflater.destroy(error as Error);
      }
    });
    // The pipeline ends once the input is taken, which can be before zlib finds that it was cut off.
    await Promise.all([pipeline(input, inflater), finished(inflater)]);
  },
  async xz(input, write) {
    const { XzReadableStream } = await import('xz-decompress');
    for await (const bytes of new XzReadableStream(Readable.toWeb(input) as ReadableStream<Uint8Array>)) write(bytes);
  },
  async zstd(input, write) {
    const decoder = new (await import('fzstd')).Decompress(write);
    for await (const bytes of input) decoder.push(bytes as Buffer);
    decoder.push(new Uint8Array(0), true);
  },
  async bzip2(input, write) {
    const { default: unbzip2 } = await import('unbzip2-stream');
    await pipeline(input, unbzip2().on('data', write));
  },
};

/** A file that is cut off or damaged gives what came before. The result then says so. */
export async function decompress(
  compression: Compression,
  path: string,
  target: string,
  spending: Spending,
): Promise<string | undefined> {
  const descriptor = openSync(target, 'w');
  const input = createReadStream(path);
  let written = 0;
  try {
    await CODECS[compression](input, (bytes) => {
      // Against what has been read so far, so that a large bomb is refused as soon as a small one.
      checkRatio((written += bytes.length), input.bytesRead);
      spendBytes(spending, bytes.length);
      writeFileSync(descriptor, bytes);
    });
    return undefined;
  } catch (error) {
    if (error instanceof UnreadableError || 'syscall' in (error as Error)) throw error;
    // Only zlib tells the two apart.
    const { code } = error as NodeJS.ErrnoException;
    const trouble = code === 'Z_BUF_ERROR' ? 'cut-off' : compression === 'gzip' ? 'damaged' : 'cut-off or damaged';
    if (written > 0) return `a ${trouble} ${compression} file; read up to there`;
    refuse(
      `${trouble} ${compression} file${compression === 'xz' ? ', or one with a SHA-256 check or a filter, which is not read' : ''}`,
    );
  } finally {
    input.destroy();
    closeSync(descriptor);
  }
}
