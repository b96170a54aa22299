import { Chunk } from '../formats/chunk';
import { textToMatch } from '../formats/gist';
import { visitRecords } from '../formats/records';

/** The cleaned records of a piece of log text, as patterns see them. */
export function cleanedRecords(text: string): string[] {
  const records: string[] = [];
  visitRecords(new Chunk(Buffer.from(text), 1), (record) => records.push(textToMatch(record)));
  return records;
}
