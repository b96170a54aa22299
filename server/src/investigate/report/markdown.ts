// Log text in a report that is pasted on GitHub, where Prow's bot reads it too.
import { oneLine, printable } from '../../words';

const JOINER = '\u2060';

const ticksFor = (text: string, fewest: number) =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), fewest));

/** Prow obeys a `/command` at the start of any line, in a fence too. An indented path is safe, and stays as it is. */
const COMMAND = /^(?=\/)|^[ \t]+(?=\/[a-z][\w-]*(?:\s|$))/gim;

/** A code block that nothing inside can end. A line that could be a command begins with an invisible joiner. */
export function fenced(text: string, language = 'text'): string {
  const body = printable(text.replace(/\r\n?/g, '\n')).replace(COMMAND, `$&${JOINER}`);
  const fence = ticksFor(body, 3);
  return `${fence}${language}\n${body.trimEnd()}\n${fence}`;
}

/** Inline code on one line, which nothing inside can end. */
export function inlineCode(text: string, longest = 300): string {
  const line = oneLine(text, longest) || ' ';
  const ticks = ticksFor(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** One line that renders as itself: no markup, link, mention, issue reference, emoji or Prow command. */
export function plainText(text: string, longest = 600): string {
  return oneLine(text, longest)
    .replace(/(?<=@)|(?<=#|\bGH-)(?=\d)|(?<=:)(?=\/\/|[\w+-]{1,40}:)|(?<=www)(?=\.)|^(?=[/=+-]|\d+[.)])/gi, JOINER)
    .replace(/[\\`*_[\]<>#!|~&$]/g, '\\$&');
}

/** A sentence of ours, in which a signature may have put a command in backticks. The rest is plain text. */
export const prose = (text: string, longest = 1000) =>
  oneLine(text, longest)
    .split(/`([^`]+)`/)
    .map((part, at) => (at % 2 ? inlineCode(part) : part.replace(/\S(?:.*\S)?/, (words) => plainText(words, longest))))
    .join('');

export const bullets = (items: readonly string[]) => items.map((item) => `- ${item}`).join('\n');

/** Paragraphs behind a summary that a click opens, or nothing if they are all empty. */
export const folded = (summary: string, paragraphs: readonly string[]) =>
  paragraphs.some(Boolean) ? [`<details><summary>${summary}</summary>`, ...paragraphs, '</details>'] : [];

export const percentEncoded = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** `label` is Markdown already. Anything but a web address gives the label alone. */
export function webLink(label: string, url: string | undefined): string {
  if (url === undefined || !/^https?:\/\//.test(url) || !URL.canParse(url)) return label;

  return `[${label}](${new URL(url).href.replace(/[()<>[\]`\\| ]/g, percentEncoded)})`;
}
