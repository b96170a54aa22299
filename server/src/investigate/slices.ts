import type { Run } from '../run/run';
import type { RunFile } from '../run/run-file';

// Past these, VS Code asks before it opens a remote file, and stops colouring.
const LARGEST_FILE = 10_000_000;
const MOST_LINES = 300_000;
// About 2 MB. Each page also shows a block of its neighbours, so that no line is at the very edge.
const BLOCKS_PER_PAGE = 16;
const LONGEST_LINE = 100_000;

export interface Page {
  /** 0-based. */
  readonly page: number;
  readonly pages: number;
  readonly firstLine: number;
  readonly lineCount: number;
}

/** Whether the file is shown through a read-only window rather than opened. */
export const needsSlice = ({ isText, size, scan, source }: RunFile) =>
  !('bytes' in source) && (!isText || size > LARGEST_FILE || scan.lineCount > MOST_LINES);

export function pageAt({ scan }: RunFile, wanted: number): Page {
  const pages = Math.max(1, Math.ceil(scan.blocks.length / BLOCKS_PER_PAGE));
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const firstLine = scan.blocks[page * BLOCKS_PER_PAGE - 1]?.firstLine ?? 1;
  const endLine = scan.blocks[(page + 1) * BLOCKS_PER_PAGE + 1]?.firstLine ?? scan.lineCount + 1;
  return { page, pages, firstLine, lineCount: endLine - firstLine };
}

/** The page that a line is sent to. */
export function pageOf(file: RunFile, line: number): Page {
  return pageAt(
    file,
    Math.floor(file.scan.blocks.findLastIndex(({ firstLine }) => firstLine <= line) / BLOCKS_PER_PAGE),
  );
}

export function pageText(run: Run, file: RunFile, { firstLine, lineCount }: Page): string {
  const cut = (line: string) =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} … (line cut here)` : line;
  return run.reader(file).rawLines(firstLine, lineCount).map(cut).join('\n');
}
