import { readdir } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RUN_MARKERS } from '../formats/recognise';
import { NOT_ARTIFACTS } from './walk';

// A checkout's source holds the very messages that signatures match, so it is never scanned as a run.
const CHECKOUT_MARKERS = ['go.mod', 'package.json', 'Cargo.toml', 'pyproject.toml', 'pom.xml', 'Makefile'];
const ARTIFACT_FOLDER = /^(?:_?artifacts|must-gather.*)$/;
const MOST_FOLDERS = 20_000;

/** The runs of a workspace folder: each outermost folder with a run's markers, or else the folder itself. */
export async function findRuns(workspace: string): Promise<string[]> {
  const marked: string[] = [];
  const unmarked: string[] = [];
  const folders = [workspace];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    if (
      entries.some(({ name }) => RUN_MARKERS.includes(name) || name.endsWith('-build-log.txt')) ||
      isFetched(folder)
    ) {
      marked.push(folder);
      continue;
    }
    for (const { name } of entries.filter((entry) => entry.isDirectory() && !NOT_ARTIFACTS.has(entry.name))) {
      if (ARTIFACT_FOLDER.test(name) && !unmarked.some((outer) => folder.startsWith(outer)))
        unmarked.push(join(folder, name));
      if (folders.length < MOST_FOLDERS && name !== 'vendor') folders.push(join(folder, name));
    }
  }
  const isCheckout = CHECKOUT_MARKERS.some((name) => existsSync(join(workspace, name)));
  if (!isCheckout) return marked.length > 0 ? marked.sort() : [workspace];
  return [...marked, ...unmarked.filter((folder) => !marked.some((run) => run.startsWith(folder)))].sort();
}

export const isFetched = (folder: string) => existsSync(join(folder, '.prowlog/run.json'));

/** The run of a file that was opened by itself: the outermost marked folder above it, or the file alone. */
export function runAround(file: string): string {
  let run = file;
  for (let folder = dirname(file); dirname(folder) !== folder; folder = dirname(folder)) {
    // A stray build-log.txt does not make a downloads folder a run.
    if (existsSync(join(folder, 'started.json')) || isFetched(folder)) run = folder;
  }
  return run;
}
