type ProwErrorCode =
  /** Not a URL that can be fetched. */
  | 'url'
  /** The S3 server is not named, or wrongly. */
  | 'endpoint'
  /** Upstream has deleted the run. */
  | 'expired'
  | 'not-found'
  | 'running'
  | 'denied'
  | 'network'
  /** The server answered, with an error or with something unreadable. */
  | 'server'
  /** The bytes that came differ from the stored size or checksum. */
  | 'corrupt'
  | 'too-large'
  /** A file that was asked for did not arrive. */
  | 'incomplete'
  | 'disk'
  /** The run's folder went away during the fetch. */
  | 'removed'
  /** The folder holds something that must not be overwritten. */
  | 'folder';

/** A fault that is not a bug. Its message gives the cause and the way on, and is ready to show. */
export class ProwError extends Error {
  override readonly name = 'ProwError';

  constructor(
    readonly code: ProwErrorCode,
    message: string,
    /** Whether the same request may work a moment later. */
    readonly transient = false,
  ) {
    super(message);
  }
}

export const noSuchBucket = (name: string) =>
  new ProwError('not-found', `There is no bucket named ${name}. Check the URL.`);

export const corrupt = (what: 'size' | 'checksum') =>
  new ProwError('corrupt', `The bytes received do not match the stored ${what}. Try again.`, true);

/** The code of a system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Explains an error of the file system; any other error is returned as it is. */
export function explainDiskError(error: unknown, folder: string): unknown {
  if (!(error instanceof Error && 'syscall' in error)) return error;
  const code = systemCode(error);
  return new ProwError(
    'disk',
    code === 'ENOSPC' || code === 'EDQUOT'
      ? `The disk that holds ${folder} is full. Free some space or remove cached runs, then fetch again: the files that arrived are kept.`
      : `Cannot write to ${folder} (${error.message}). Check the folder and its permissions, or fetch into another.`,
  );
}
