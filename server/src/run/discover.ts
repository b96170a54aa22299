import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isOurLog, OPENING_BYTES, RUN_MARKERS } from '../formats/recognise';
import { readRange } from '../formats/source';
import { FETCH_RECORD } from './job';
import { NOT_ARTIFACTS, nameWithin } from './walk';

// A checkout's source holds the very messages that signatures match, so it is never scanned as a run.
const CHECKOUT_MARKERS = ['go.mod', 'package.json', 'Cargo.toml', 'pyproject.toml', 'pom.xml', 'Makefile'];
// `kind export logs` writes this beside the nodes' folders.
const KIND_MARKER = 'kind-version.txt';
const ARTIFACT_FOLDER = /^(?:_?artifacts|(?:must-gather|support-bundle).*)$/;
const MAYBE_A_LOG = /\.(?:log|txt)(?:\.\w+)?$|^[^.]+$/;
const SURELY_AN_ARTIFACT = /^junit.*\.xml$|^(?:kubelet|manager|containerd|clusterctl-move)\.log/;
const MOST_FOLDERS = 20_000;
const MOST_SNIFFED = 200;

/** The runs of a workspace folder: each outermost folder with a run's markers, or else the folder, if it holds logs. */
export async function findRuns(workspace: string): Promise<string[]> {
  const marked: string[] = [];
  const unmarked: string[] = [];
  const exports: string[] = [];
  const folders = [workspace];
  let [holdsLogs, sniffed] = [false, 0];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    if (entries.some(({ name }) => RUN_MARKERS.includes(name) || (name === '.prowlog' && isFetched(folder)))) {
      marked.push(folder);
      continue;
    }
    if (folder !== workspace && entries.some(({ name }) => name === KIND_MARKER)) exports.push(folder);
    for (const entry of entries) {
      const { name } = entry;
      const path = join(folder, name);
      if (entry.isFile())
        holdsLogs ||=
          SURELY_AN_ARTIFACT.test(name) || (MAYBE_A_LOG.test(name) && sniffed++ < MOST_SNIFFED && isLog(path));
      if (!entry.isDirectory() || NOT_ARTIFACTS.has(name) || name === 'vendor') continue;
      // A support bundle may hold only dumps.
      holdsLogs ||= name === 'cluster-resources';
      if (ARTIFACT_FOLDER.test(name) && !unmarked.some((outer) => isWithin(outer, path))) unmarked.push(path);
      if (folders.length < MOST_FOLDERS) folders.push(path);
    }
  }
  const isCheckout = CHECKOUT_MARKERS.some((name) => existsSync(join(workspace, name)));
  if (!isCheckout) return marked.length > 0 || !holdsLogs ? [...marked, ...exports].sort() : [workspace];
  const withLogs = await Promise.all(
    unmarked.filter((folder) => !marked.some((run) => isWithin(folder, run))).map(findRuns),
  );
  return [...marked, ...withLogs.flat()].sort();
}

const isWithin = (folder: string, path: string) => nameWithin(folder, path) !== undefined;

function isLog(path: string): boolean {
  try {
    return isOurLog(readRange({ path, start: 0 }, 0, OPENING_BYTES));
  } catch {
    return false;
  }
}

export const isFetched = (folder: string) => existsSync(join(folder, FETCH_RECORD));

/** The run of a file that was opened by itself: the outermost marked folder above it, or the file alone. */
export function runAround(file: string): string {
  let run = file;
  for (let folder = dirname(file); dirname(folder) !== folder; folder = dirname(folder)) {
    // A stray build-log.txt does not make a downloads folder a run.
    if (['started.json', KIND_MARKER].some((name) => existsSync(join(folder, name))) || isFetched(folder)) run = folder;
  }
  return run;
}
