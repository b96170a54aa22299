import { withoutInvisibles } from '../../formats/invisible';
import { withoutVariables } from '../../formats/template';
import type { Run } from '../../run/run';
import type { RunFile } from '../../run/run-file';
import { Turn } from '../../turns';
import { count, printable } from '../../words';

// Past this, VS Code's diff takes longer than anyone waits.
const MOST_BYTES = 5_000_000;
const LONGEST_LINE = 10_000;

/** Of a large file only the end is shown, under a line that says so. */
function shownBlocks({ scan }: RunFile) {
  return scan.blocks.filter(({ offset, length }) => offset + length > scan.bytes - MOST_BYTES);
}

/** The file's own 1-based line for a 0-based line of its normalised text. */
export function lineOfNormalised(file: RunFile, line: number): number {
  const first = shownBlocks(file)[0]?.firstLine ?? 1;
  return first === 1 ? line + 1 : Math.max(first, first + line - 1);
}

/** A file, line for line, with marks in place of what differs in every run. */
export async function normalisedText(run: Run, file: RunFile, signal?: AbortSignal): Promise<string> {
  const blocks = shownBlocks(file);
  const leftOut = (blocks[0]?.firstLine ?? 1) - 1;
  const parts =
    leftOut > 0 ? [`… ${count(leftOut, 'earlier line')} left out: the file is too large to diff whole.`] : [];
  const turn = new Turn();
  for (const { firstLine, lineCount } of blocks) {
    const lines = run.reader(file).rawLines(firstLine, lineCount);
    parts.push(printable(withoutVariables(withoutInvisibles(lines.map(shortened).join('\n')))));
    await turn.giveWay(signal);
  }
  return `${parts.join('\n')}\n`;
}

const shortened = (line: string) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} …` : line);
