import type { Quote } from '../../protocol/answer';
import { oneLine } from '../../words';

/** A longer mark would single nothing out. */
const LONGEST_MARK = 160;

/** Whether a suspect's title is just its text without the middle. */
export function isCutLine({ title, text }: { readonly title: string; readonly text: string }): boolean {
  const [line, parts] = [oneLine(text, Infinity), title.split(' … ')];
  return parts.length > 1 && parts.every((part) => line.includes(part.trim()));
}

/** A line on one line, split at its telling words if it holds them. */
export function quoteOf(text: string, telling: string | undefined): Quote {
  const [line, words] = [oneLine(text, Infinity), oneLine(telling ?? '', Infinity)];
  const start = words === '' || words.length > LONGEST_MARK ? -1 : line.indexOf(words);
  if (start < 0) return { before: line, words: '', after: '' };
  return { before: line.slice(0, start), words, after: line.slice(start + words.length) };
}

const CUT = '…';
const LONG_NAME = /[\w./:@-]{28,}/g;
const DIGEST = /\b([\da-f]{12})[\da-f]{20,}\b/g;
/** How far a cut may move to fall between two words. */
const SLACK = 16;

/** A path is known by its end, and a domain by its start: `…/manager:dev`, `mutation.awsmachine…`. */
export function withShortNames(text: string): string {
  return text.replace(LONG_NAME, (name) =>
    name.includes('/') ? name.replace(/^.+\/(?=.)/, `${CUT}/`) : name.replace(/^([^.]+\.[^.]+)\..+/, `$1${CUT}`),
  );
}

/** At most `longest` characters. Digests are shortened first, and then whole words go from the middle. */
export function abridged(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const line = text.replace(DIGEST, `$1${CUT}`);
  if (line.length <= longest) return line;
  const room = longest - ` ${CUT} `.length;
  const [head, tail] = [line.slice(0, Math.ceil(room * 0.55) + 1), line.slice(-Math.floor(room * 0.45) - 1)];
  const [end, start] = [head.lastIndexOf(' '), tail.indexOf(' ')];
  const kept = [
    head.slice(0, end > 0 && end >= head.length - SLACK ? end : -1),
    tail.slice(start >= 0 && start < SLACK ? start + 1 : 1),
  ];
  return kept.join(` ${CUT} `);
}

/** At most `longest` characters of a quote. The telling words are the last to go. */
export function shortened(quote: Quote, longest: number): Quote {
  const { before, words, after } = quote;
  if (before.length + words.length + after.length <= longest) return quote;
  if (words === '') return { ...quote, before: abridged(before, longest) };
  const kept = abridged(words, longest - 2 * CUT.length);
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
