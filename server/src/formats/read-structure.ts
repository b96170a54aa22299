import { readBlocks } from './blocks';
import { Chunk } from './chunk';
import { isDescribeOutput, readDescribeOutput } from './dumps/describe';
import { documentReader, wholeTextReader, withoutPasteMarks } from './dumps/documents';
import { eventsLogReader, isEventsLog } from './dumps/events-log';
import { objectsReader } from './dumps/lists';
import { isObjectJson, isObjectYaml } from './dumps/objects';
import { withColumns } from './recognise';
import { visitRecords, type RecordVisitor } from './records';
import { isGinkgoJson, readGinkgoJson } from './reports/ginkgo-json';
import { isJUnit, JUnitReader } from './reports/junit';
import { TestLogReader } from './reports/test-log';
import type { Source } from './source';
import type { StructureReader, StructureReaderFactory } from './structure';

export { specKey } from './reports/spec-name';

export const structureReaderFor: StructureReaderFactory = (opening) => {
  const text = withoutPasteMarks(opening.text);
  if (isJUnit(text)) return new JUnitReader();
  if (isGinkgoJson(text)) return documentReader('JSON', readGinkgoJson);
  if (isObjectJson(text)) return objectsReader('JSON');
  if (isEventsLog(text)) return eventsLogReader();
  if (isDescribeOutput(text)) return wholeTextReader('describe output', readDescribeOutput);
  if (isObjectYaml(text)) return objectsReader('YAML');
  return new TestLogReader();
};

/** Shows a whole input to its reader, outside a scan, and returns the reader to be finished. */
export function feedReader(input: Source | Chunk, alsoVisit?: RecordVisitor, blockBytes?: number): StructureReader {
  let reader: StructureReader | undefined;
  const beginChunk = (chunk: Chunk) => {
    if (chunk.text !== '') reader ??= structureReaderFor(chunk);
  };
  const record: RecordVisitor = (each) => {
    reader?.record?.(each);
    alsoVisit?.(each);
  };
  const endBlock = (_block: unknown, bytes: Buffer) => reader?.block?.(bytes);
  if (input instanceof Chunk) {
    beginChunk(input);
    visitRecords(input, record);
    endBlock(input, input.raw);
  } else readBlocks(withColumns(input), { beginChunk, record, endBlock }, blockBytes);
  return reader ?? new TestLogReader();
}
