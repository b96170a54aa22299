import picomatch from 'picomatch';

/** A file of a run: its local path, with `/` separators, and its size in the bucket. */
export interface RunFile {
  file: string;
  size: number;
}

/**
 * Says what to fetch. A number is the file's stage, lowest first; a string is the reason for leaving it out;
 * undefined leaves it out and keeps the reason that an earlier fetch gave.
 */
export type Plan<T extends RunFile = RunFile> = (file: T) => number | string | undefined;

/** The stage that has the network to itself, starts before the listing ends, and is outside the budget. */
export const FIRST = 0;
const SECOND = 1;

/** A budget that holds most runs whole. */
export const DEFAULT_BUDGET_BYTES = 500_000_000;

export const NOT_FETCHED_YET = 'not fetched yet';
export const PAST_BUDGET = 'past the size budget';

const METADATA = /^(started|finished|prowjob|podinfo|clone-records)\.json$/;
const BUILD_LOG = /^[^/]*build-log\.txt$/;
const JUNIT = /(^|\/)junit[^/]*\.xml$/;
const STEP_LOG = /^[^/]+$|(^|\/)(build-log|ginkgo-log)\.txt$/;
const MANAGEMENT_CLUSTER = /^artifacts\/clusters\/bootstrap\//;
const METRICS = /(^|\/)(metrics\/|metrics[^/]*\.(txt|json|prom)$|prometheus[^/]*\.tar$)/i;
const BINARY =
  /\.(tar|tgz|zip|xz|bz2|zst|7z|jar|exe|dll|so|bin|test|img|iso|qcow2|rpm|deb|db|etl|dmp|core|pcap|pprof|prof|png|jpe?g|gif|mp4|webm|pdf)(\.gz)?$/i;

export const isBuildLog = (file: string) => BUILD_LOG.test(file);

/** Metadata and JUnit: enough to know what failed. */
export const resultsOnly: Plan = ({ file }) => (METADATA.test(file) || JUNIT.test(file) ? FIRST : undefined);

/** Metadata, JUnit and the build log. */
export const essentialsOnly: Plan = (file) => (isBuildLog(file.file) ? FIRST : resultsOnly(file));

/** Just these files, whatever their size. */
export function exactly(files: readonly string[]): Plan {
  const wanted = new Set(files);
  return ({ file }) => (wanted.has(file) ? FIRST : undefined);
}

/** The essentials, then the steps' logs, then the management cluster, then the rest. Binaries and metrics are left out. */
export function usefulFirst(): Plan {
  return (runFile) => {
    const { file } = runFile;
    if (essentialsOnly(runFile) === FIRST) return FIRST;
    if (METRICS.test(file)) return 'metrics';
    if (BINARY.test(file)) return 'binary file or archive';
    if (STEP_LOG.test(file)) return SECOND;
    return MANAGEMENT_CLUSTER.test(file) ? 2 : 3;
  };
}

/** Every file, in the order of `usefulFirst`. */
export function wholeRun(): Plan {
  const useful = usefulFirst();
  return (file) => {
    const stage = useful(file);
    return typeof stage === 'number' ? stage : 4;
  };
}

/** The same files, with those that match a glob (such as the failed spec's clusters) in the second stage. */
export function preferring<T extends RunFile>(plan: Plan<T>, globs: string[]): Plan<T> {
  const isPreferred = picomatch(globs, { dot: true, windows: false });
  return (runFile) => {
    const stage = plan(runFile);
    return typeof stage === 'number' && stage > SECOND && isPreferred(runFile.file) ? SECOND : stage;
  };
}

export interface Staged<T> {
  item: T;
  stage: number;
}

/** Applies a plan. Within a stage, files stay as listed: a mix of sizes keeps both the network and the disk busy. */
export function schedule<T extends RunFile>(files: T[], plan: Plan<T>) {
  const leftOut = new Map<T, string>();
  const wanted: Staged<T>[] = [];
  for (const item of files) {
    const stage = plan(item);
    if (typeof stage === 'number') wanted.push({ item, stage });
    else if (stage !== undefined) leftOut.set(item, stage);
  }
  return { wanted: wanted.sort((a, b) => a.stage - b.stage), leftOut };
}
