import { posix } from 'node:path';
import prettyBytes from 'pretty-bytes';
import { URI } from 'vscode-uri';
import { count, groupBy, oneLine, type Run } from '../../facade';
import { paged, type Node } from './node';

type Unfetched = Run['unfetched'][number];

/** Longer lists are split by folder. */
const MOST_UNGROUPED = 12;

export function unreadNodes(run: Run): Node[] {
  const { unfetched } = run;
  const remote = new Set(unfetched.map(({ file }) => file));
  const skipped = run.skipped.filter(({ file }) => !remote.has(file));
  return [...unfetchedNodes(URI.file(run.root).toString(), unfetched), ...skippedNodes(run, skipped)];
}

function skippedNodes(run: Run, skipped: Run['skipped']): Node[] {
  const row = ({ file, reason }: Run['skipped'][number]): Node => ({
    key: file,
    label: file === '.' ? 'More files' : oneLine(file),
    description: oneLine(reason),
    tooltip: `${oneLine(file, 400)}\n\n${oneLine(reason, 400)}`,
    place: run.file(file) && { file, line: 1 },
  });
  if (skipped.length === 0) return [];
  const description = String(skipped.length);
  return [{ key: 'unread', label: 'Not read', description, icon: ['eye-closed'], children: () => paged(skipped, row) }];
}

const amountOf = (files: readonly Unfetched[]) =>
  `${count(files.length, 'file')} · ${prettyBytes(files.reduce((sum, { size }) => sum + size, 0))}`;

function unfetchedNodes(uri: string, files: readonly Unfetched[]): Node[] {
  if (files.length === 0) return [];
  // What follows a colon, such as the error of a download, differs from file to file.
  const byReason = () =>
    paged([...groupBy(files, ({ reason }) => reason.replace(/:.*/s, ''))], ([reason, alike]) => ({
      ...groupNode(uri, reason, alike, 0),
      label: oneLine(reason.charAt(0).toUpperCase() + reason.slice(1)),
    }));
  const row = { key: 'unfetched', label: 'Not fetched', description: amountOf(files), kind: 'unfetched' };
  return [{ ...row, icon: ['cloud'], children: byReason }];
}

/** `depth` is how many folders of the files' paths the rows above already show. */
function groupNode(uri: string, key: string, files: readonly Unfetched[], depth: number): Node {
  const all = (): Node => ({
    key: '/all',
    label: `Fetch these ${count(files.length, 'file')}`,
    kind: 'unfetched',
    icon: ['cloud-download'],
    command: { name: 'prowlog.fetchFiles', arguments: [uri, files.map(({ file }) => file)] },
  });
  return {
    key,
    label: oneLine(key),
    description: amountOf(files),
    kind: 'unfetched',
    icon: ['folder-opened'],
    children: () => [...(files.length > 1 ? [all()] : []), ...rowsOf(uri, files, depth)],
  };
}

const foldersOf = ({ file }: Unfetched) => file.split('/').slice(0, -1);

/** Splits a long list at the first folder in which its paths differ. */
function rowsOf(uri: string, files: readonly Unfetched[], shown: number): Node[] {
  const fileRow = (file: Unfetched) => fileNode(uri, file, foldersOf(file).slice(shown).join('/'));
  if (files.length <= MOST_UNGROUPED) return files.map(fileRow);
  const split = (depth: number) => groupBy(files, (file) => foldersOf(file)[depth]);
  let depth = shown;
  while (split(depth).size === 1 && !split(depth).has(undefined)) depth++;
  const rows = [...split(depth)].flatMap(([folder, inside]): (() => Node)[] => {
    if (folder === undefined || inside.length === 1) return inside.map((file) => () => fileRow(file));
    return [() => ({ ...groupNode(uri, `${folder}/`, inside, depth + 1), label: oneLine(folder) })];
  });
  return paged(rows, (row) => row());
}

function fileNode(uri: string, { file, size, reason }: Unfetched, folder: string): Node {
  return {
    key: file,
    label: oneLine(posix.basename(file)),
    description: [prettyBytes(size), oneLine(folder)].filter(Boolean).join(' · '),
    tooltip: `${oneLine(file, 400)}\n\nNot fetched: ${oneLine(reason, 400)}\nClick to fetch it.`,
    kind: 'unfetched',
    icon: ['cloud-download'],
    command: { name: 'prowlog.fetchFiles', arguments: [uri, [file]] },
  };
}
