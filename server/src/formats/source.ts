import { closeSync, openSync, readSync } from 'node:fs';

/** Seekable UTF-8 text: a file, or text that an editor has not saved. Plain data, so that a worker can take it. */
export type Source = { readonly path: string; readonly start: number } | { readonly bytes: Uint8Array };

export interface OpenSource extends Disposable {
  /** Fills `into` from `offset` and returns how many bytes there were. */
  read(into: Buffer, offset: number): number;
}

export function openSource(source: Source): OpenSource {
  if ('bytes' in source) {
    const bytes = Buffer.from(source.bytes.buffer, source.bytes.byteOffset, source.bytes.length);
    return { read: (into, offset) => (offset < bytes.length ? bytes.copy(into, 0, offset) : 0), [Symbol.dispose]() {} };
  }
  const descriptor = openSync(source.path, 'r');
  return {
    read: (into, offset) => readSync(descriptor, into, 0, into.length, source.start + offset),
    [Symbol.dispose]: () => closeSync(descriptor),
  };
}

export function readRange(source: Source, offset: number, length: number): Buffer {
  using open = openSource(source);
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, open.read(bytes, offset));
}
