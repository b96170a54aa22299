// Members are stored under numbers, so no name that an archive chose ever reaches the file system.
import { on } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ReadEntry } from 'tar';
import { UnreadableError, type DecodeBudget } from './limits';

export interface Unpacked {
  readonly members: { readonly name: string; readonly path: string; size: number; readonly modified: number }[];
  /** By member name; the empty name is the archive itself. */
  readonly skipped: { readonly name: string; readonly reason: string }[];
}

type Store = (name: string, modified: Date | undefined, content: AsyncIterable<Buffer>) => Promise<void>;

async function unpack(folder: string, budget: DecodeBudget, read: (store: Store, unpacked: Unpacked) => Promise<void>) {
  const unpacked: Unpacked = { members: [], skipped: [] };
  const store: Store = async (name, modified, content) => {
    budget.addEntry();
    const path = join(folder, String(unpacked.members.length));
    const member = { name: insideName(name), path, size: 0, modified: modified?.getTime() ?? Date.now() };
    unpacked.members.push(member);
    const file = createWriteStream(path);
    await pipeline(content, budget.meter, file);
    member.size = file.bytesWritten;
  };
  try {
    await read(store, unpacked);
  } catch (error) {
    if (error instanceof UnreadableError || unpacked.members.length === 0) throw error;
    unpacked.skipped.push({ name: '', reason: `damaged archive, read in part: ${(error as Error).message}` });
  }
  return unpacked;
}

const insideName = (name: string) => posix.normalize(`/${name.replaceAll('\\', '/')}`).slice(1);

export async function unpackTar(path: string, folder: string, budget: DecodeBudget): Promise<Unpacked> {
  const { Parser } = await import('tar');
  return unpack(folder, budget, async (store, { skipped }) => {
    const parser = new Parser({ strict: true });
    const entries = on(parser, 'entry', { close: ['end'] }) as AsyncIterable<[ReadEntry]>;
    const file = createReadStream(path);
    file.pipe(parser);
    try {
      for await (const [entry] of entries) {
        if (entry.type.endsWith('File')) await store(entry.path, entry.mtime, entry);
        else {
          budget.addEntry();
          if (entry.type !== 'Directory')
            skipped.push({ name: insideName(entry.path), reason: 'a link or device in an archive' });
          entry.resume();
        }
      }
    } finally {
      file.destroy();
    }
  });
}

export async function unpackZip(path: string, folder: string, budget: DecodeBudget): Promise<Unpacked> {
  const { openPromise, getFileNameLowLevel } = await import('yauzl');
  return unpack(folder, budget, async (store) => {
    // Names are decoded here, since the library would give up on the whole archive for one with `..` in it.
    const zip = await openPromise(path, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
      if (name.endsWith('/')) budget.addEntry();
      else await store(name, entry.getLastModDate(), await zip.openReadStreamPromise(entry));
    }
  });
}
