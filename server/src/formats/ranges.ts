import type { LineRange } from './structure';

/** In order, with those that touch or overlap made one. */
export function mergedRanges(ranges: readonly LineRange[]): LineRange[] {
  const merged: { line: number; endLine: number }[] = [];
  for (const { line, endLine } of ranges.toSorted((a, b) => a.line - b.line)) {
    const last = merged.at(-1);
    if (last && line <= last.endLine + 1) last.endLine = Math.max(last.endLine, endLine);
    else merged.push({ line, endLine });
  }
  return merged;
}

export const holdsLine = (range: LineRange, line: number) => range.line <= line && line <= range.endLine;
