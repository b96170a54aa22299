// Members are stored under numbers, so no name that an archive chose ever reaches the file system.
import { on } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ReadEntry } from 'tar';
import { spendBytes, spendEntries, UnreadableError, type Spending } from './limits';

export interface Unpacked {
  readonly members: { readonly name: string; readonly path: string; size: number; readonly modified?: number }[];
  /** By member name; the empty name is the archive itself. */
  readonly skipped: { readonly name: string; readonly reason: string }[];
  readonly spending: Spending;
}

type Store = (name: string, modified: Date | undefined, content: AsyncIterable<Buffer>) => Promise<void>;

const LONGEST_NAME = 4096;
const TAR_BLOCK = 512;

async function unpack(folder: string, spending: Spending, read: (store: Store, unpacked: Unpacked) => Promise<void>) {
  const unpacked: Unpacked = { members: [], skipped: [], spending };
  const store: Store = async (name, modified, content) => {
    const path = join(folder, String(unpacked.members.length));
    // Reproducible archives date every member 1970 or 1980, which says nothing of a log's year.
    const isDated = modified !== undefined && modified.getFullYear() > 1980;
    const member = { name: insideName(name), path, size: 0, ...(isDated && { modified: modified.getTime() }) };
    unpacked.members.push(member);
    const file = createWriteStream(path);
    await pipeline(content, file).finally(() => (member.size = file.bytesWritten));
  };
  try {
    await read(store, unpacked);
  } catch (error) {
    if (error instanceof UnreadableError || unpacked.members.length === 0) throw error;
    unpacked.skipped.push({ name: '', reason: `damaged archive, read in part: ${(error as Error).message}` });
  }
  return unpacked;
}

const insideName = (name: string) => posix.normalize(`/${name.replaceAll('\\', '/')}`).slice(1, LONGEST_NAME);

/** A hard link is relative to the archive, and a symbolic one to its own folder. */
const targetOf = ({ type, path, linkpath = '' }: ReadEntry) =>
  insideName(type === 'Link' ? linkpath : posix.join(posix.dirname(path), linkpath));

export async function unpackTar(path: string, folder: string, spending: Spending): Promise<Unpacked> {
  const { Parser, list } = await import('tar');
  // Counting is far quicker than writing, so a refusal comes first.
  list({ file: path, sync: true, onReadEntry: () => spendEntries(spending, 1) });
  return unpack(folder, spending, async (store, { members, skipped }) => {
    const links: ReadEntry[] = [];
    const parser = new Parser({ strict: true });
    const entries = on(parser, 'entry', { close: ['end'] }) as AsyncIterable<[ReadEntry]>;
    parser.on('ignoredEntry', (entry: ReadEntry) =>
      skipped.push({
        name: insideName(entry.path),
        reason: `a kind of archive entry that is not read (${entry.type})`,
      }),
    );
    const file = createReadStream(path);
    file.pipe(parser);
    try {
      for await (const [entry] of entries) {
        if (entry.type.endsWith('File')) await store(entry.path, entry.mtime, entry);
        else {
          if (entry.type !== 'Directory') links.push(entry);
          entry.resume();
        }
      }
      if (file.bytesRead % TAR_BLOCK !== 0) throw new Error('it is cut off');
    } finally {
      file.destroy();
      // troubleshoot.sh gives each Pod's log a second name. Nothing is missed where the first is read.
      const names = new Set(members.map(({ name }) => name));
      for (const link of links.filter((each) => !names.has(targetOf(each))))
        skipped.push({ name: insideName(link.path), reason: 'a link or device in an archive' });
    }
  });
}

export async function unpackZip(path: string, folder: string, spending: Spending): Promise<Unpacked> {
  const { openPromise, getFileNameLowLevel } = await import('yauzl');
  return unpack(folder, spending, async (store, { skipped }) => {
    // Names are decoded here, since the library would give up on the whole archive for one with `..` in it.
    const zip = await openPromise(path, { decodeStrings: false, autoClose: false });
    try {
      spendEntries(spending, zip.entryCount);
      for await (const entry of zip.eachEntry()) {
        const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
        if (name.endsWith('/')) continue;
        // The library holds each member to the size that it declares.
        spendBytes(spending, entry.uncompressedSize);
        try {
          await store(name, entry.getLastModDate(), await zip.openReadStreamPromise(entry));
        } catch (error) {
          skipped.push({ name: insideName(name), reason: `could not be unpacked: ${(error as Error).message}` });
        }
      }
    } finally {
      zip.close();
    }
  });
}
