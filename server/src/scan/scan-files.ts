import type { Unpacked } from '../formats/archive';
import { decode, type Decoded } from '../formats/decode';
import { UnreadableError, type Spending } from '../formats/limits';
import { feedReader } from '../formats/read-structure';
import { withColumns } from '../formats/recognise';
import { sealed, type Source } from '../formats/source';
import type { Matcher } from '../signatures/matcher';
import { scanSource, type FileScan } from './scan-source';
import { isDataFile, TemplateCounter } from './templates';

export interface ScanRequest {
  readonly name: string;
  readonly path: string;
  readonly blockBytes?: number | undefined;
  readonly willCompare?: boolean | undefined;
  /** Another thread reads its tests or objects. */
  readonly skipsStructure?: boolean | undefined;
  /** That of the archive that it came out of. */
  readonly spending?: Spending | undefined;
  /** An editor's unsaved text, read in place of the file. */
  readonly unsaved?: Uint8Array | undefined;
}

export type ScanOutcome =
  { readonly source: Source; readonly isText: boolean; readonly scan: FileScan } | Unpacked | Unreadable;

export type DecodedText = Exclude<Decoded, Unpacked>;
type Unreadable = { readonly unreadable: string };

/** Small files go to a worker in batches. A file that fails spoils only its own outcome. */
export async function scanFiles(
  files: readonly ScanRequest[],
  scratch: string,
  matcher: Matcher,
): Promise<ScanOutcome[]> {
  const outcomes: ScanOutcome[] = [];
  for (const request of files) {
    const decoded = await decodeFile(request, scratch);
    outcomes.push('source' in decoded ? scanDecoded(decoded, request, matcher) : decoded);
  }
  return outcomes;
}

export async function decodeFile(
  { path, unsaved, spending }: ScanRequest,
  scratch: string,
): Promise<Decoded | Unreadable> {
  if (unsaved) return { source: { bytes: unsaved }, isText: true };
  return decode(path, scratch, spending).catch((error: unknown) => ({ unreadable: reasonOf(error) }));
}

export function scanDecoded(
  { source: text, isText, stopped }: DecodedText,
  { name, blockBytes, willCompare, skipsStructure }: ScanRequest,
  matcher: Matcher,
): ScanOutcome {
  try {
    const source = withColumns(text);
    const counter = willCompare && !isDataFile(name) ? new TemplateCounter() : undefined;
    const scan = scanSource(source, name, matcher, { blockBytes, counter, skipsStructure });
    return { source: sealed(source, scan.bytes), isText, scan: stopped ? { ...scan, stopped } : scan };
  } catch (error) {
    return { unreadable: reasonOf(error) };
  }
}

/** What a scan that skips the structure leaves out, and from how many lines. Absent if they could not all be read. */
export function readStructure(source: Source, blockBytes: number | undefined) {
  try {
    let lines = 0;
    const structure = feedReader(source, ({ lineCount }) => (lines += lineCount), blockBytes).finish();
    return { structure, lines };
  } catch {
    return undefined;
  }
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'it does not exist, or is a link to nothing',
  ELOOP: 'a loop of links',
  ENOSPC: 'the temporary folder has no room to unpack it',
};

/** Why a file could not be read, in words that hold no temporary path. */
export function reasonOf(error: unknown): string {
  if (error instanceof UnreadableError) return error.message;
  const { code = '', message } = error as NodeJS.ErrnoException;
  // The worker pool passes on only the words of the error.
  if (message.includes('out of memory')) return 'there is not enough memory to read it';
  return REASONS[code] ?? `could not be read: ${message}`;
}
