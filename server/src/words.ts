// Small pieces of wording that the command line, the editor and reports share.

export const count = (number: number, noun: string, plural = `${noun}s`) =>
  `${number.toString().replace(/\B(?=(\d{3})+$)/g, ',')} ${number === 1 ? noun : plural}`;

// Control characters could drive a terminal, and direction marks could disguise a line.
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Log text with nothing in it that a terminal or a page would act on. Tabs and line feeds stay. */
export const printable = (text: string) => text.replace(UNPRINTABLE, '\ufffd');

/** JSON that is as safe to print. */
export const printableJson = (value: unknown) =>
  JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Printable text on one line. A long one loses its middle, since an error's cause is at its end. */
export function oneLine(text: string, longest = 200): string {
  const line = printable(text.replace(/\s+/g, ' ').trim());
  if (line.length <= longest) return line;
  const head = Math.floor(longest * 0.55);
  return `${wholeWords(line.slice(0, head), 'start')} … ${wholeWords(line.slice(head + 3 - longest), 'end')}`;
}

/** Keeps one side of a piece, as far as a space that is outside quotes, unless that would lose most of it. */
function wholeWords(piece: string, side: 'start' | 'end'): string {
  const words = piece.split(' ');
  for (let kept = words.length - 1; kept > 0; kept--) {
    const text = (side === 'start' ? words.slice(0, kept) : words.slice(-kept)).join(' ');
    if (text.length < piece.length / 2) break;
    if (text.split('"').length % 2 === 1) return text;
  }
  return piece;
}

/** Printable prose, in lines of about `width`. */
export function wrap(text: string, width: number): string[] {
  return oneLine(text, 4000).match(new RegExp(`\\S.{0,${Math.max(30, width) - 1}}(?= |$)|\\S+`, 'g')) ?? [];
}

/** A regular expression that matches just this text. */
export const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
