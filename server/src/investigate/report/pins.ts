import { withoutInvisibles } from '../../formats/invisible';
import { pinnedText, type Pin } from '../../protocol/report';
import type { Run } from '../../run/run';
import { byPlace, type Place } from '../../run/run-file';
import type { Quoter } from './quoter';
import type { Passage } from './surroundings';

const MOST_PINNED_LINES = 40;
/** How far a pinned line is looked for once the file has changed. */
const FARTHEST_MOVE = 5000;

export function pinnedTextAt(run: Run, { file, line }: Place): string {
  return pinnedText(withoutInvisibles(run.readerOf(file)?.rawLines(line, 1)[0] ?? ''));
}

/** Where a pinned line is now: the nearest line with its text. Absent if it is gone. */
export function placeOfPin(run: Run, { file, line, texts }: Omit<Pin, 'run'>): Place | undefined {
  const reader = run.readerOf(file);
  if (!reader) return undefined;
  const isPinned = (each: string) => texts?.includes(pinnedText(withoutInvisibles(each))) ?? true;
  if (reader.rawLines(line, 1).some(isPinned)) return { file, line };
  const first = Math.max(1, line - FARTHEST_MOVE);
  const [nearest] = reader
    .rawLines(first, 2 * FARTHEST_MOVE)
    .flatMap((each, at) => (texts && isPinned(each) ? [first + at] : []))
    .sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  return nearest === undefined ? undefined : { file, line: nearest };
}

/** Adjacent lines are quoted together. */
export function pinnedParagraphs(quoter: Quoter, pins: readonly Place[]): string[] {
  const passages: (Passage & { endLine: number })[] = [];
  for (const { file, line } of pins.filter((pin) => quoter.run.file(pin.file)).sort(byPlace)) {
    const last = passages.at(-1);
    if (last?.file === file && line <= last.endLine + 1 && line - last.line < MOST_PINNED_LINES) last.endLine = line;
    else passages.push({ file, line, endLine: line });
  }
  return passages.map((passage) => quoter.quote(passage, MOST_PINNED_LINES));
}
