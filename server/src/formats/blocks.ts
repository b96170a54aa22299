import { Chunk, endOfWholeLines, startOfLineBefore } from './chunk';
import { LIMITS, UnreadableError } from './limits';
import { visitClosedRecords, type RecordCursor } from './records';
import { openSource, type Source } from './source';

/** Whole records of a source, which can be read again without what precedes them. */
export interface BlockExtent {
  readonly offset: number;
  readonly length: number;
  readonly firstLine: number;
  readonly lineCount: number;
}

interface BlockVisitor {
  /** Comes before the chunk's records. Its last lines may come again in the next chunk. */
  beginChunk?(chunk: Chunk): void;
  record(record: RecordCursor): void;
  /** `bytes` are the block's own, as in the file, and are valid only during the call. */
  endBlock?(block: BlockExtent, bytes: Buffer): void;
}

const SMALLEST_BLOCK = 24 * 1024;
// Above this, a block's text would not die young in the heap.
const LARGEST_BLOCK = 120 * 1024;
const USUAL_BLOCKS = 40_000;

/** A jump parses a block of every log, so blocks are as small as the memory for a run's index allows. */
export function blockBytesFor(runBytes: number): number {
  return Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, Math.ceil(runBytes / USUAL_BLOCKS)));
}

/** Streams a source once, cutting it into blocks at record borders. */
export function readBlocks(source: Source, visitor: BlockVisitor, blockBytes = LARGEST_BLOCK): void {
  using open = openSource(source);
  const usual = Buffer.allocUnsafe(blockBytes);
  const visit = (record: RecordCursor) => visitor.record(record);
  for (let buffer = usual, offset = 0, firstLine = 1; ;) {
    const filled = buffer.subarray(0, open.read(buffer, offset));
    const atEnd = filled.length < buffer.length;
    const raw = atEnd ? filled : filled.subarray(0, endOfWholeLines(filled));
    const chunk = new Chunk(raw, firstLine, source.columns);
    visitor.beginChunk?.(chunk);
    const last = visitClosedRecords(chunk, visit);
    let length = raw.length;
    let lineCount = Math.max(0, last.line - firstLine);
    if (atEnd) {
      if (last.lineCount > 0) visit(last);
      lineCount += last.lineCount;
    } else {
      for (let held = 0; held < last.lineCount; held++) length = startOfLineBefore(raw, length);
    }
    if (length > 0) visitor.endBlock?.({ offset, length, firstLine, lineCount }, raw.subarray(0, length));
    if (atEnd) return;
    if (length === 0 && buffer.length >= LIMITS.recordBytes) {
      throw new UnreadableError(
        `line ${firstLine} is longer than ${LIMITS.recordBytes / 2 ** 20} MiB; read up to there`,
      );
    }
    buffer = length > 0 ? usual : Buffer.allocUnsafe(Math.min(buffer.length * 4, LIMITS.recordBytes));
    offset += length;
    firstLine += lineCount;
  }
}
