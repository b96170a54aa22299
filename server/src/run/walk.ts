import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { isSignatureFile } from '../signatures/custom';
import { reasonOf } from '../scan/scan-files';

export interface DiskFile {
  /** Its path in the run, with `/` separators. */
  readonly name: string;
  readonly path: string;
  readonly size: number;
  readonly modified: number;
}

export interface Skipped {
  readonly file: string;
  readonly reason: string;
}

interface Listing {
  readonly files: DiskFile[];
  readonly skipped: Skipped[];
}

/** Our own bookkeeping, an editor's settings, and what belongs to a checkout rather than to a run. */
export const NOT_ARTIFACTS: ReadonlySet<string> = new Set(['.prowlog', '.vscode', '.git', 'node_modules']);

/** For a name in an archive, which is not walked. */
export const isArtifact = (name: string) =>
  !isSignatureFile(name) &&
  !name
    .split('/')
    .slice(0, -1)
    .some((folder) => NOT_ARTIFACTS.has(folder));

/** `path` relative to `folder` with `/` separators, or `undefined` if it lies outside. */
export function nameWithin(folder: string, path: string): string | undefined {
  const name = relative(folder, path);
  return name === '..' || name.startsWith(`..${sep}`) || isAbsolute(name) ? undefined : name.replaceAll(sep, '/');
}

/** Lists a run's files: all below a folder, or a lone file. Throws only if `root` itself cannot be read. */
export async function listFiles(root: string): Promise<Listing> {
  const listing: Listing = { files: [], skipped: [] };
  const rootStats = statSync(root);
  if (!rootStats.isDirectory()) {
    if (!rootStats.isFile()) throw new Error('it is neither a file nor a folder');
    return {
      files: [{ name: basename(root), path: root, size: rootStats.size, modified: rootStats.mtimeMs }],
      skipped: [],
    };
  }
  const realRoot = realpathSync(root);
  const folders = [''];
  for (let folder, visited = 0; (folder = folders.pop()) !== undefined;) {
    // Synchronous calls are several times faster; pausing now and then keeps a server answering.
    for (const entry of entriesOf(root, folder, listing)) {
      if (++visited % 500 === 0) await new Promise(setImmediate);
      const name = folder + entry.name;
      if (isSignatureFile(name)) continue;
      if (!entry.isDirectory()) addFile(name, join(root, name), entry.isSymbolicLink() ? realRoot : undefined, listing);
      else if (!NOT_ARTIFACTS.has(entry.name)) folders.push(`${name}/`);
    }
  }
  return listing;
}

function entriesOf(root: string, folder: string, listing: Listing) {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true });
  } catch (error) {
    if (folder === '') throw error;
    listing.skipped.push({ file: folder.slice(0, -1), reason: reasonOf(error) });
    return [];
  }
}

/** `linkRoot` is given for a link, which must stay inside it. */
function addFile(name: string, path: string, linkRoot: string | undefined, { files, skipped }: Listing): void {
  try {
    if (linkRoot !== undefined && nameWithin(linkRoot, realpathSync(path)) === undefined) {
      skipped.push({ file: name, reason: 'a link that leads out of the run' });
      return;
    }
    const stats = statSync(path);
    if (stats.isFile()) files.push({ name, path, size: stats.size, modified: stats.mtimeMs });
    else
      skipped.push({
        file: name,
        reason: stats.isDirectory() ? 'a link to a folder that is read under its own name' : 'not a regular file',
      });
  } catch (error) {
    skipped.push({ file: name, reason: name.includes('\ufffd') ? 'its name is not UTF-8' : reasonOf(error) });
  }
}
