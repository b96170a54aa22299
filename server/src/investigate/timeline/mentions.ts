import type { Chunk } from '../../formats/chunk';
import { blankInvisibles } from '../../formats/invisible';
import type { Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';
import { Names, type Mention } from './names';
import { TimelinePage } from './page';
import { Timeline } from './timeline';

interface Mentions {
  readonly mentions: readonly (Place & Mention)[];
  /** What had to go for the rest to be no more than was asked for. */
  readonly leftOut: 'relatives' | 'later ones' | undefined;
}

/** The lines of an object's timeline, with where the name stands in each. */
export async function mentionsOf(run: Run, object: string, most: number, signal?: AbortSignal): Promise<Mentions> {
  const read = (withoutRelatives: boolean) =>
    new TimelinePage(new Timeline(run, { object, withoutRelatives }), {}, most).fill(undefined, signal);
  const wide = await read(false);
  const page = wide.hasLater && wide.timeline.subject?.hasRelatives ? await read(true) : wide;
  const leftOut = page.hasLater ? 'later ones' : wide.hasLater ? 'relatives' : undefined;
  const own = new Names(page.timeline.subject?.objects.map(({ name }) => name) ?? []);
  const rawLines = rawLineReader(run);
  const mentions = page.entries.flatMap(({ file: name, line, lineCount }) => {
    const file = run.file(name);
    if (!file) return [];
    const found = rawLines(file, line, lineCount).flatMap((raw, offset) => {
      const text = blankInvisibles(raw);
      const range = own.firstIn(text) ?? page.timeline.subject?.namesIn(file).firstIn(text);
      return range ? [{ file: name, line: line + offset, ...range }] : [];
    });
    // A condition's line does not name its object.
    return found[0] ?? { file: name, line, column: 0, length: 0 };
  });
  return { mentions, leftOut };
}

/** Keeps each file's latest block, where the next line that is asked for usually is. */
function rawLineReader(run: Run) {
  const latest = new Map<RunFile, { index: number; chunk: Chunk }>();
  return (file: RunFile, line: number, count: number) => {
    const reader = run.reader(file);
    const index = reader.blockAt(line);
    const known = latest.get(file);
    const chunk = known?.index === index ? known.chunk : reader.chunkOf(index);
    latest.set(file, { index, chunk });
    return chunk.rawLines(line, count);
  };
}
