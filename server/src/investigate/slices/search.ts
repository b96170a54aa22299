import { Chunk } from '../../formats/chunk';
import type { SearchHit, SearchStep } from '../../protocol/slices';
import type { Run } from '../../run/run';
import type { RunFile } from '../../run/run-file';
import { mentionPattern } from '../../scan/mentions';
import { Turn } from '../../turns';
import { oneLine } from '../../words';
import { blocksThatMayHold } from '../timeline/sift';

// About 15 MB for each worker: few enough that results show at once, and that a cancelled search stops at once.
const BLOCKS_PER_LANE = 128;
const [BYTES_BEFORE, BYTES_AFTER] = [40, 160];

interface Search {
  /** Plain text within one line. ASCII case and colour codes are ignored. */
  readonly text: string;
  readonly from: number;
  readonly most: number;
}

/** One step of a search through a file. Workers find the blocks that hold the text, and only those are read here. */
export async function searchStep(run: Run, file: RunFile, search: Search, signal?: AbortSignal): Promise<SearchStep> {
  const { from, most } = search;
  // Text that was selected in the file has its colour codes, which must go from both sides.
  const text = new Chunk(Buffer.from(search.text), 1).bytes.toString();
  if (text === '' || text.includes('\n')) return { hits: [], next: null };
  const [reader, { executor }, { blocks }] = [run.reader(file), run.engine, file.scan];
  const first = Math.max(0, reader.blockAt(from));
  const lanes = Array.from({ length: executor.lanes }, (_, lane) => {
    const start = first + lane * BLOCKS_PER_LANE;
    const ofLane = blocks.slice(start, start + BLOCKS_PER_LANE).map((_block, at) => ({ index: start + at }));
    return blocksThatMayHold(run, file, ofLane, [text]);
  });
  const hits: SearchHit[] = [];
  const [found, turn] = [await Promise.all(lanes), new Turn()];
  for (const { index } of found.flat()) {
    for (const hit of hitsIn(reader.chunkOf(index), text)) {
      if (hit.line < from) continue;
      if (hits.length >= most) return { hits, next: hit.line };
      hits.push(hit);
    }
    await turn.giveWay(signal);
  }
  return { hits, next: blocks[first + lanes.length * BLOCKS_PER_LANE]?.firstLine ?? null };
}

function* hitsIn(chunk: Chunk, text: string): Generator<SearchHit> {
  const pattern = mentionPattern([text]);
  if (!pattern.test(chunk.text)) return;
  for (const [index, line] of chunk.text.split('\n').entries()) {
    const at = line.search(pattern);
    if (at < 0) continue;
    const [start, end] = [Math.max(0, at - BYTES_BEFORE), at + BYTES_AFTER];
    // The cuts may fall inside a character.
    const around = Buffer.from(line.slice(start, end), 'latin1')
      .toString()
      .replace(/^\ufffd+|\ufffd+$/g, '');
    const excerpt = `${start > 0 ? '…' : ''}${oneLine(around)}${end < line.length ? '…' : ''}`;
    yield { line: chunk.firstLine + index, excerpt };
  }
}
