// Fits marked text into a terminal's lines.
import { words, type Look, type MarkedPage, type MarkedSpan } from '../page';
import { abridged, withShortNames } from './quote';

/** Text that can be had at any length. */
export type Elastic = (longest: number) => readonly MarkedSpan[];

/** Below this, cutting leaves nothing to read. */
const SHORTEST = 30;

/** Text that loses its middle when it is cut. */
export const elastic =
  (text: string, look?: Look): Elastic =>
  (longest) => [words(abridged(text, longest), look)];

/** A statement about named things, whose names give way before its words do. */
export const statement =
  (text: string): Elastic =>
  (longest) =>
    elastic(text.length > longest ? withShortNames(text) : text)(longest);

/** Prose that loses its last sentences. */
export const sentences =
  (text: string): Elastic =>
  (longest) => {
    const end = text.length > longest ? text.lastIndexOf('. ', longest - 1) + 1 : 0;
    return elastic(end > 0 ? text.slice(0, end) : text)(longest);
  };

/** Text after a label, which is never cut. */
export const labelled =
  (label: readonly MarkedSpan[], text: Elastic): Elastic =>
  (longest) => [...label, ...text(longest)];

/** The text after `lead`, in at most `most` lines, of which the later ones are indented as far. */
export function fitted(lead: string, text: Elastic, width: number, most: number): MarkedPage {
  const room = Math.max(SHORTEST, width - lead.length);
  let longest = room * most;
  let lines = broken(text(longest), room);
  while (lines.length > most && longest > SHORTEST) lines = broken(text((longest -= 4)), room);
  return lines.slice(0, most).map((line, index) => [words(index === 0 ? lead : ' '.repeat(lead.length)), ...line]);
}

/** Breaks only at spaces, so that a long name can still be copied. */
function broken(spans: readonly MarkedSpan[], room: number): MarkedPage {
  const whole = spans.map(({ text }) => text).join('');
  return [...whole.matchAll(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, 'gu'))].map(({ 0: line, index }) =>
    between(spans, index, index + line.length),
  );
}

function between(spans: readonly MarkedSpan[], from: number, to: number): MarkedSpan[] {
  let end = 0;
  return spans.flatMap((span) => {
    const start = end;
    end += span.text.length;
    return start < to && end > from ? [{ ...span, text: span.text.slice(Math.max(0, from - start), to - start) }] : [];
  });
}
