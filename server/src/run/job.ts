import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { timeOfBuildId } from '../build-id';
import { listAt, numberAt, parseJson, textAt, valueAt } from '../formats/json-value';
import { readRange, unlessLost } from '../formats/source';
import { SECOND } from '../formats/stamp';
import type { RunFile } from './run-file';

/** A repository that the job checked out. */
export interface Checkout {
  /** `org/repo`. */
  readonly repo: string;
  readonly commit: string | undefined;
  readonly pull: number | undefined;
  /** The Go import path that it was cloned to, where that is not its GitHub path. */
  readonly importPath: string | undefined;
}

/** Where a fetched run came from, and what of it is not on disk. */
export interface FetchRecord {
  readonly url: string | undefined;
  readonly artifactBase: string | undefined;
  readonly unfetched: readonly { readonly file: string; readonly size: number; readonly reason: string }[];
  /** False if the fetch stopped before it knew all the run's files. */
  readonly listed: boolean;
  /** Object names by local name, where the two differ. */
  readonly renamed: unknown;
}

const METADATA_FILES = ['started.json', 'finished.json', 'prowjob.json', 'podinfo.json', 'clone-records.json'] as const;
export type MetadataFile = (typeof METADATA_FILES)[number];

export const isMetadata = (name: string) => METADATA_FILES.some((each) => name.endsWith(each));

/** What Prow's metadata says of a run. */
export interface JobMetadata {
  readonly name: string | undefined;
  readonly buildId: string | undefined;
  readonly url: string | undefined;
  readonly started: number | undefined;
  readonly finished: number | undefined;
  /** In lower case. Absent while the job runs. */
  readonly result: string | undefined;
  readonly checkouts: readonly Checkout[];
  readonly origin: FetchRecord | undefined;
  readonly metadata: Partial<Record<MetadataFile, { readonly file: string; readonly value: unknown }>>;
}

const LARGEST_METADATA = 16 * 2 ** 20;
export const FETCH_RECORD = '.prowlog/run.json';

export function readJob(root: string, isLone: boolean, files: readonly RunFile[]): JobMetadata {
  return jobFrom(root, isLone, readMetadata(files));
}

/** What the metadata at the top of a folder says, before any of the run has been scanned. */
export function peekJob(root: string): JobMetadata {
  const read = (file: MetadataFile) => [file, { file, value: readJsonFile(join(root, file)) }] as const;
  return jobFrom(root, false, Object.fromEntries(METADATA_FILES.map(read)));
}

function jobFrom(root: string, isLone: boolean, metadata: JobMetadata['metadata']): JobMetadata {
  const [started, finished, prowjob] = METADATA_FILES.map((name) => metadata[name]?.value);
  const fetched = isLone ? undefined : readJsonFile(join(root, FETCH_RECORD));
  const folders = [posix.dirname(metadata['started.json']?.file ?? '.'), root].map((path) => basename(path));
  const buildId =
    textAt(fetched, 'buildId') ?? textAt(prowjob, 'status', 'build_id') ?? folders.find((name) => /^\d+$/.test(name));
  const statusTime = (key: string) => Date.parse(textAt(prowjob, 'status', key) ?? '') || undefined;
  return {
    name: textAt(prowjob, 'spec', 'job') ?? textAt(fetched, 'job'),
    buildId,
    url: textAt(fetched, 'url') ?? textAt(prowjob, 'status', 'url'),
    started: timestampOf(started) ?? statusTime('startTime') ?? timeOfBuildId(buildId) ?? startOfEnclosingRun(root),
    finished: timestampOf(finished) ?? statusTime('completionTime'),
    result: resultOf(finished, prowjob),
    checkouts: checkoutsOf(prowjob, started, metadata['clone-records.json']?.value),
    origin: fetched === undefined ? undefined : fetchRecordOf(fetched),
    metadata,
  };
}

/** The outermost of each: OpenShift's steps have metadata of their own, further down. */
function readMetadata(files: readonly RunFile[]): JobMetadata['metadata'] {
  const candidates = files
    .filter(({ name, scan }) => name.endsWith('.json') && scan.bytes <= LARGEST_METADATA)
    .filter(({ name }) => METADATA_FILES.some((known) => posix.basename(name) === known));
  const depthOf = ({ name }: RunFile) => name.split('/').length;
  const outermost = Math.min(...candidates.map(depthOf));
  const folder = posix.dirname(candidates.find((file) => depthOf(file) === outermost)?.name ?? '.');
  const read = ({ name, source, scan }: RunFile) =>
    [
      posix.basename(name),
      { file: name, value: unlessLost(source, () => parseJson(readRange(source, 0, scan.bytes).toString())) },
    ] as const;
  return Object.fromEntries(candidates.filter(({ name }) => posix.dirname(name) === folder).map(read));
}

/** Anything may lie under such a name, and a pipe would never end. */
function readJsonFile(path: string): unknown {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? parseJson(readFileSync(path, 'utf8')) : undefined;
  } catch {
    return undefined;
  }
}

function timestampOf(metadata: unknown): number | undefined {
  const seconds = Number(valueAt(metadata, 'timestamp'));
  return seconds > 0 && seconds < 2 ** 32 ? seconds * SECOND : undefined;
}

/** A file or folder opened by itself may still lie in a run, which gives it its year. */
function startOfEnclosingRun(path: string): number | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return (
    timestampOf(readJsonFile(join(parent, 'started.json'))) ??
    timeOfBuildId(basename(parent)) ??
    startOfEnclosingRun(parent)
  );
}

function resultOf(finished: unknown, prowjob: unknown): string | undefined {
  const passed = valueAt(finished, 'passed');
  const state = textAt(prowjob, 'status', 'state');
  const result =
    textAt(finished, 'result') ?? (typeof passed === 'boolean' ? (passed ? 'success' : 'failure') : undefined);
  return (result ?? (/^(?:success|failure|aborted|error)$/.test(state ?? '') ? state : undefined))?.toLowerCase();
}

function checkoutsOf(prowjob: unknown, started: unknown, cloneRecords: unknown): Checkout[] {
  const cloned = listAt(cloneRecords).map((record) => ({
    refs: valueAt(record, 'refs'),
    commit: textAt(record, 'final_sha'),
  }));
  const asked = [valueAt(prowjob, 'spec', 'refs'), ...listAt(prowjob, 'spec', 'extra_refs')].map((refs) => ({
    refs,
    commit: undefined,
  }));
  const checkouts = [...cloned, ...asked].flatMap(({ refs, commit }): Checkout[] => {
    const [org, repo] = [textAt(refs, 'org'), textAt(refs, 'repo')];
    if (org === undefined || repo === undefined) return [];
    // The final commit of a pull request is a merge that exists nowhere else.
    const tested = textAt(refs, 'pulls', 0, 'sha') ?? textAt(refs, 'base_sha') ?? commit;
    return [
      {
        repo: `${org}/${repo}`,
        commit: tested,
        pull: numberAt(refs, 'pulls', 0, 'number'),
        importPath: textAt(refs, 'path_alias'),
      },
    ];
  });
  Object.keys(valueAt(started, 'repos') ?? {}).forEach((repo, index) => {
    const written = /\b[\da-f]{40}$/.exec(textAt(started, 'repos', repo) ?? '')?.[0];
    const commit = written ?? (index === 0 ? textAt(started, 'repo-commit') : undefined);
    checkouts.push({ repo, commit, pull: Number(textAt(started, 'pull')) || undefined, importPath: undefined });
  });
  return [...new Set(checkouts.map(({ repo }) => repo))].map((repo) => {
    const same = checkouts.filter((checkout) => checkout.repo === repo);
    const first = <K extends keyof Checkout>(key: K) =>
      same.map((checkout) => checkout[key]).find((value) => value !== undefined);
    return { repo, commit: first('commit'), pull: first('pull'), importPath: first('importPath') };
  });
}

function fetchRecordOf(fetched: unknown): FetchRecord {
  return {
    url: textAt(fetched, 'url'),
    artifactBase: textAt(fetched, 'artifactBase'),
    unfetched: listAt(fetched, 'unfetched').map((entry) => ({
      file: textAt(entry, 'file') ?? '',
      size: numberAt(entry, 'size') ?? 0,
      reason: textAt(entry, 'reason') ?? '',
    })),
    listed: valueAt(fetched, 'listed') !== false,
    renamed: valueAt(fetched, 'renamed'),
  };
}
