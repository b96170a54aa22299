import { closeSync, openSync, readSync } from 'node:fs';
import type { ColumnsName } from './headers/columns';

interface FileSource {
  readonly path: string;
  readonly start: number;
  /** How the text ended when it was scanned. A file that has only grown still has these bytes there. */
  readonly seal?: { readonly offset: number; readonly text: string };
}

/** Seekable UTF-8 text: a file, or text that an editor has not saved. Plain data, so that a worker can take it. */
export type Source = (FileSource | { readonly bytes: Uint8Array }) & {
  /** What a tool such as stern put before each of its lines. */
  readonly columns?: ColumnsName | undefined;
};

const SEAL_BYTES = 256;

interface OpenSource extends Disposable {
  /** Fills `into` from `offset` and returns how many bytes there were. */
  read(into: Buffer, offset: number): number;
}

/** A sealed file that has been replaced or removed is an error, since its index would point at the wrong lines. */
export function openSource(source: Source): OpenSource {
  if ('bytes' in source) {
    const bytes = Buffer.from(source.bytes.buffer, source.bytes.byteOffset, source.bytes.length);
    return { read: (into, offset) => (offset < bytes.length ? bytes.copy(into, 0, offset) : 0), [Symbol.dispose]() {} };
  }
  const descriptor = openSync(source.path, 'r');
  const open: OpenSource = {
    read: (into, offset) => readSync(descriptor, into, 0, into.length, source.start + offset),
    [Symbol.dispose]: () => closeSync(descriptor),
  };
  try {
    const { seal } = source;
    if (!seal || readFrom(open, seal.offset, seal.text.length).toString('latin1') === seal.text) return open;
    throw new Error(`${source.path} was replaced after it was scanned`);
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

export function isIntact(source: Source): boolean {
  try {
    openSource(source)[Symbol.dispose]();
    return true;
  } catch {
    return false;
  }
}

/** What `read` gives, or nothing if it fails because its source was replaced or removed. */
export function unlessLost<T>(source: Source, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isIntact(source)) throw error;
    return undefined;
  }
}

/** The source as it is now, with the `length` that was scanned. */
export function sealed(source: Source, length: number): Source {
  if ('bytes' in source) return source;
  const offset = Math.max(0, length - SEAL_BYTES);
  return { ...source, seal: { offset, text: readRange(source, offset, length - offset).toString('latin1') } };
}

export function readRange(source: Source, offset: number, length: number): Buffer {
  using open = openSource(source);
  return readFrom(open, offset, length);
}

function readFrom(open: OpenSource, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, open.read(bytes, offset));
}
