import { errorChainOf } from '../../formats/error-chain';
import { gistOf, sentenceOf, textToMatch } from '../../formats/gist';
import { locate, type TextRange } from '../../formats/locate';
import type { LogRecord } from '../../run/log-reader';
import type { Run } from '../../run/run';

const LONGEST_MESSAGE = 120;

/** Where a record's point is: the words that a signature matches, else its error's root, else its message. */
export function tellingWordsAt(run: Run, record: LogRecord): TextRange | undefined {
  const text = textToMatch(record);
  const [lead] = run.engine.matcher.match(text, record.file);
  const { message, error } = gistOf(record.format, record.message);
  const root = error ? errorChainOf({ message: '', error }).at(-1) : undefined;
  // A line without a header says all that it says from its start.
  const isBare = record.format === 'ginkgo' || (record.format === 'plain' && !record.instant);
  const words = lead ? text.slice(lead.start, lead.end) : (root ?? (isBare ? '' : message.slice(0, LONGEST_MESSAGE)));
  const raw = words === '' ? undefined : run.readerOf(record.file)?.rawLines(record.line, record.lineCount);
  return raw && locate(words, raw, record.line);
}

/** What a record says, without its header and its other fields. */
export const sentenceOfRecord = ({ format, message }: LogRecord) => sentenceOf(gistOf(format, message)) || message;
