import { readBlocks } from '../formats/blocks';
import { UnreadableError } from '../formats/limits';
import { structureReaderFor } from '../formats/read-structure';
import type { Source } from '../formats/source';
import type { Structure, StructureReader } from '../formats/structure';
import type { Matcher } from '../signatures/matcher';
import { ClockHintCollector, type ClockHints } from './clock-hints';
import { ComplaintCollector, type FileComplaints } from './complaint-collector';
import type { FileTemplates, TemplateCounter } from './templates';
import { TimeIndexer, type TimeIndex } from './time-index';

/** All that is kept of one file. Plain data: it crosses from a worker. */
export interface FileScan extends TimeIndex, FileComplaints {
  readonly bytes: number;
  readonly lineCount: number;
  readonly structure: Structure;
  readonly hints: ClockHints;
  /** Only where the run was read in order to compare it. */
  readonly templates: FileTemplates | undefined;
  /** Why the scan stopped before the end. */
  readonly stopped: string | undefined;
}

interface ScanOptions {
  readonly blockBytes?: number | undefined;
  readonly counter?: TemplateCounter | undefined;
  readonly skipsStructure?: boolean | undefined;
}

/** The one streaming pass over a file. `name` is its path in the run. */
export function scanSource(
  source: Source,
  name: string,
  matcher: Matcher,
  { blockBytes, counter, skipsStructure }: ScanOptions = {},
): FileScan {
  const complaints = new ComplaintCollector(matcher, name);
  const times = new TimeIndexer();
  const hints = new ClockHintCollector();
  let structure: StructureReader | undefined;
  let stopped: string | undefined;
  try {
    readBlocks(
      source,
      {
        beginChunk(chunk) {
          // The first chunk is empty where the first line is longer than a block.
          if (chunk.text.length > 0 && !skipsStructure) structure ??= structureReaderFor(chunk);
          complaints.beginChunk(chunk);
        },
        record(record) {
          hints.record(record, times.previous);
          times.record(record);
          complaints.record(record, times.previous);
          structure?.record?.(record);
          counter?.record(record);
        },
        endBlock(extent, bytes) {
          times.endBlock(extent);
          structure?.block?.(bytes);
        },
      },
      blockBytes,
    );
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    stopped = error.message;
  }
  const index = times.finish();
  const last = index.blocks.at(-1);
  return {
    ...index,
    bytes: last ? last.offset + last.length : 0,
    lineCount: last ? last.firstLine + last.lineCount - 1 : 0,
    ...complaints.finish(),
    structure: structure?.finish() ?? {},
    hints: hints.finish(),
    templates: counter?.finish(stopped),
    stopped,
  };
}
