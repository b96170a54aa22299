import { EDITOR_LIMITS } from '../../protocol/slices';
import type { Run } from '../../run/run';
import type { RunFile } from '../../run/run-file';

// A page passes through the extension host in one piece, and a larger one can block it for over 50 ms.
const PAGE = { bytes: 1_000_000, lines: 100_000 };
// More than a screenful of each neighbour, so that no line is at the very edge and turning the page loses nobody's place.
const OVERLAP_LINES = 200;
const OVERLAP_BLOCKS = 4;
const LONGEST_LINE = 100_000;

interface Page {
  /** 0-based. */
  readonly page: number;
  readonly pages: number;
  readonly firstLine: number;
  readonly lineCount: number;
}

/** Whether the file is shown through a read-only window rather than opened. */
export const needsSlice = ({ isText, size, scan, source }: RunFile) =>
  !('bytes' in source) && (!isText || size > EDITOR_LIMITS.bytes || scan.lineCount > EDITOR_LIMITS.lines);

/** The block at which each page's own lines begin. These stay where they are as a file grows. */
function startsOf({ scan }: RunFile): number[] {
  const starts = [0];
  let start = { offset: 0, firstLine: 1 };
  scan.blocks.forEach((block, index) => {
    if (block.offset - start.offset < PAGE.bytes && block.firstLine - start.firstLine < PAGE.lines) return;
    starts.push(index);
    start = block;
  });
  return starts;
}

export function pageAt(file: RunFile, wanted: number): Page {
  const starts = startsOf(file);
  const page = Math.max(0, Math.min(wanted, starts.length - 1));
  const lineOf = (block: number) => file.scan.blocks[block]?.firstLine ?? (block <= 0 ? 1 : file.scan.lineCount + 1);
  const [from = 0, to = file.scan.blocks.length] = starts.slice(page);
  // Where lines are long, a few blocks of overlap are enough.
  const firstLine = Math.max(lineOf(from) - OVERLAP_LINES, lineOf(from - OVERLAP_BLOCKS));
  const endLine = Math.min(lineOf(to) + OVERLAP_LINES, lineOf(to + OVERLAP_BLOCKS));
  return { page, pages: starts.length, firstLine, lineCount: endLine - firstLine };
}

/** The page that a line is sent to. */
export function pageOf(file: RunFile, line: number): Page {
  const page = startsOf(file).findLastIndex((block) => (file.scan.blocks[block]?.firstLine ?? 1) <= line);
  return pageAt(file, page);
}

export function pageText(run: Run, file: RunFile, { firstLine, lineCount }: Page): string {
  const cut = (line: string) =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} … (line cut here)` : line;
  return run.reader(file).rawLines(firstLine, lineCount).map(cut).join('\n');
}
