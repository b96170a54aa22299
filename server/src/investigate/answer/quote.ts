import type { Quote } from '../../protocol/answer';
import { oneLine } from '../../words';

/** A line on one line, split at its telling words if it holds them. */
export function quoteOf(text: string, telling: string | undefined): Quote {
  const [line, words] = [oneLine(text, Infinity), oneLine(telling ?? '', Infinity)];
  const start = words === '' ? -1 : line.indexOf(words);
  if (start < 0) return { before: line, words: '', after: '' };
  return { before: line.slice(0, start), words, after: line.slice(start + words.length) };
}

const CUT = '…';

/** At most `longest` characters of a quote. The telling words are the last to go. */
export function shortened(quote: Quote, longest: number): Quote {
  const { before, words, after } = quote;
  if (before.length + words.length + after.length <= longest) return quote;
  if (words === '') return { ...quote, before: oneLine(before, longest) };
  const kept = oneLine(words, longest - 2 * CUT.length);
  const room = longest - kept.length;
  // Each side has half of the room, and whatever the other does not need.
  const forBefore = Math.min(before.length, Math.max(Math.ceil(room / 2), room - after.length));
  const forAfter = room - forBefore;
  return {
    before: before.length <= forBefore ? before : CUT + before.slice(before.length - forBefore + CUT.length),
    words: kept,
    after: after.length <= forAfter ? after : after.slice(0, forAfter - CUT.length) + CUT,
  };
}
