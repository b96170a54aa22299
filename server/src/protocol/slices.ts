import type { Link } from './core';

/** The kinds of view that show a page of a file: as it is, and with its wrappers and constant fields folded away. */
export const SLICE_KIND = 'slice';
export const READABLE_KIND = 'readable';

/** Past these, VS Code asks before it opens a remote file, and stops colouring. */
export const EDITOR_LIMITS = { bytes: 10_000_000, lines: 300_000 } as const;

/** A read-only window on a file. Its line numbers are the file's own, 1-based. */
export interface Slice {
  readonly uri: string;
  /** The file's name, without its folders. */
  readonly name: string;
  /** 0-based. */
  readonly page: number;
  readonly pages: number;
  readonly firstLine: number;
  readonly lineCount: number;
  readonly totalLines: number;
  /** The 0-based line of the document that shows the line that was asked for, or the nearest that it has. */
  readonly row: number;
}

export interface SearchHit {
  readonly line: number;
  /** Printable text around the match. */
  readonly excerpt: string;
}

export interface SearchStep {
  readonly hits: SearchHit[];
  /** The first line that has not been searched, or `null` at the end of the file. */
  readonly next: number | null;
}

/** `uri` is that of a slice or of a file on disk. */
export interface SliceRequests {
  /**
   * The slice that has this line of the file, or this page number; else the one that `uri` names, or the first. With a
   * page, `row` is a line of the document at `uri` to find again in it.
   */
  'prowlog/slice': { params: { uri: string; line?: number; page?: number; row?: number }; result: Slice };
  /** The same line in the readable view of its log. */
  'prowlog/readable': { params: Link; result: Link };
  /** The same line in the log itself. */
  'prowlog/raw': { params: Link; result: Link };
  /** Searches some megabytes from line `from` on, for up to `most` lines. Ask again with `next` for more. */
  'prowlog/searchFile': { params: { uri: string; text: string; from: number; most: number }; result: SearchStep };
}
