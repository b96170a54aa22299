import { blankInvisibles } from '../../formats/invisible';
import { errorChainOf } from '../../formats/error-chain';
import { gistOf, sentenceOf, textToMatch } from '../../formats/gist';
import { locate, type TextRange } from '../../formats/locate';
import type { LogRecord } from '../../run/log-reader';
import type { Run } from '../../run/run';

const LONGEST_MESSAGE = 120;

/** A record's point: the words that a signature matches, else its error's root, else its message. */
export function tellingWordsOf(run: Run, record: LogRecord): string {
  const text = textToMatch(record);
  const [lead] = run.engine.matcher.match(text, record.file);
  if (lead) return text.slice(lead.start, lead.end);
  const { message, error } = gistOf(record.format, record.message);
  return (error ? errorChainOf({ message: '', error }).at(-1) : undefined) ?? message.slice(0, LONGEST_MESSAGE);
}

/** Where some of a record's words are in its raw lines. Nothing if they are how the line begins, and so need no mark. */
export function placeOfWords(run: Run, { file, line, lineCount }: LogRecord, words: string): TextRange | undefined {
  const raw = words === '' ? undefined : run.readerOf(file)?.rawLines(line, lineCount);
  const range = raw && locate(words, raw, line);
  return range?.line === line && !/[A-Za-z\d]/.test(blankInvisibles(raw?.[0]?.slice(0, range.column) ?? ''))
    ? undefined
    : range;
}

/** What a record says, without its header and its other fields. */
export const sentenceOfRecord = ({ format, message }: LogRecord) => sentenceOf(gistOf(format, message)) || message;
