import type { Source } from '../formats/source';
import type { FileScan } from '../scan/scan-source';
import type { DiskFile } from './walk';

/** A file of a run that has been scanned. */
export interface RunFile extends DiskFile {
  readonly source: Source;
  readonly scan: FileScan;
  /** Whether `path` is the user's own file and is text. Compressed files and archive members are not. */
  readonly isText: boolean;
}

/** A line of a file in a run. */
export interface Place {
  readonly file: string;
  /** 1-based. */
  readonly line: number;
}

/** The order of file names in every answer, whatever the locale. */
export const byCodePoint = (a: string, b: string) => (a < b ? -1 : Number(a > b));
export const byPlace = (a: Place, b: Place) => byCodePoint(a.file, b.file) || a.line - b.line;
