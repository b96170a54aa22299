import { gistOf, sentenceOf } from '../formats/gist';
import type { Format, Severity } from '../formats/headers/header';
import { locate, wholeLine, type TextRange } from '../formats/locate';
import { withRecordOf } from '../formats/records';
import { withInnermost } from '../signatures/innermost';
import type { Match } from '../signatures/matcher';
import type { Captures } from '../signatures/signature';

/** One record, as it is shown. */
export interface Quote {
  readonly range: TextRange;
  /** What it says, without its header and its bookkeeping fields. */
  readonly sentence: string;
  /** The words that its signature matched. */
  readonly words: string | undefined;
  readonly severity: Severity;
  readonly captures: Captures;
}

interface Quotable {
  readonly line: number;
  readonly format: Format;
  readonly severity: Severity;
  readonly message: string;
}

const LONGEST_SENTENCE = 1200;
const [BEFORE_MATCH, AFTER_MATCH] = [60, 200];
const LONGEST_CAPTURE = 300;
const ELEMENT = '(?:failure|error|system-out|system-err)';
const XML_TEXT = new RegExp(`&#(?:xA|10);|</${ELEMENT}>|<${ELEMENT}[ >]`);
const OPENING_TAG = new RegExp(String.raw`^.*<${ELEMENT}\b(?:[^>]*>(?:<!\[CDATA\[)?|[^>]* message=")`);
const LINE_END = new RegExp(String.raw`\n|(?:\]\]>)?</${ELEMENT}>|"(?: type="[^"]*")?/?>`);

/** `text` is what `match` was found in. */
export function quoteOf(record: Quotable, rawLines: readonly string[], text: string, match: Match | undefined): Quote {
  const words = match && text.slice(match.start, match.end);
  const captures = Object.entries(match ? withInnermost(match, text).captures : {}).map(
    ([name, value]) => [name, value?.slice(0, LONGEST_CAPTURE)] as const,
  );
  const gist = sentenceOf(gistOf(record.format, record.message)).slice(0, LONGEST_SENTENCE);
  // The matching words may lie in another field, or far into a long line.
  const isElsewhere = words && !words.split('":"').some((part) => gist.includes(part.slice(-40)));
  return {
    range: words === undefined ? wholeLine(rawLines[0] ?? '', record.line) : locate(words, rawLines, record.line),
    sentence:
      (match && lineOfElement(match, text, record.message)) ??
      (match && isElsewhere ? excerptAround(match, text) : gist),
    words: words?.slice(0, LONGEST_SENTENCE),
    severity: record.severity,
    captures: Object.fromEntries(captures),
  };
}

/** A report keeps a whole log in one element, with its line breaks escaped. Only the line with the match is shown. */
function lineOfElement({ start, end }: Match, text: string, raw: string): string | undefined {
  if (!XML_TEXT.test(raw)) return undefined;
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const line =
    before
      .slice(before.lastIndexOf('\n') + 1)
      .slice(-LONGEST_SENTENCE / 2)
      .replace(OPENING_TAG, '') +
    text.slice(start, end) +
    (after.split(LINE_END, 1)[0] ?? '');
  return withRecordOf(line.trim(), ({ format, message }) => sentenceOf(gistOf(format, message)))?.slice(
    0,
    LONGEST_SENTENCE,
  );
}

function excerptAround({ start, end }: Match, text: string): string {
  const lineStart = text.length > LONGEST_SENTENCE ? text.lastIndexOf('\n', start) + 1 : 0;
  const isFarIn = end + AFTER_MATCH - lineStart > LONGEST_SENTENCE && start - lineStart > BEFORE_MATCH;
  const excerpt = text.slice(isFarIn ? start - BEFORE_MATCH : lineStart, end + AFTER_MATCH);
  return `${isFarIn ? '… ' : ''}${excerpt}`.slice(0, LONGEST_SENTENCE);
}
