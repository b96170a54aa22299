import { styleText } from 'node:util';
import {
  count,
  oneLine,
  printable,
  printableJson,
  wrap,
  type Place,
  type Run,
  type Look,
  type MarkedPage,
  type MarkedSpan,
} from '../facade';

type Style = Parameters<typeof styleText>[0];

/** Makes any text safe to print, and colours it where the terminal allows. */
export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, printable(text)) : printable(text);
}

/** Lines that came through `styled`, `oneLine` or `printable`. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([printableJson(value)]);
}

export function warn(message: string): void {
  process.stderr.write(`prowlog: ${printable(message)}\n`);
}

export const placeText = ({ file, line }: Place) => styled('cyan', `${oneLine(file, 400)}:${line}`);

const WIDEST = 110;
export const terminalWidth = () => Math.min(WIDEST, process.stdout.columns || WIDEST);

/** Prose, wrapped under an indent. */
export function wrapped(text: string, indent: number): string[] {
  return wrap(text, terminalWidth() - indent).map((line) => ' '.repeat(indent) + line);
}

const STYLES: Record<Look, Style> = {
  heading: ['bold', 'underline'],
  strong: 'bold',
  faint: 'dim',
  bad: 'red',
  alarm: ['red', 'inverse'],
  doubtful: 'yellow',
  good: 'green',
  log: [],
};

export function printPage(page: MarkedPage): void {
  const show = ({ text, look, place }: MarkedSpan) => styled(place ? 'cyan' : STYLES[look ?? 'log'], text);
  print(page.map((line) => line.map(show).join('').trimEnd()));
}

const MOST_SKIPPED = 10;

/** Ends every answer for people, so that none hides what was not read. */
export function skippedLines({ skipped }: Pick<Run, 'skipped'>, most = MOST_SKIPPED): string[] {
  if (skipped.length === 0) return [];
  const listed = skipped.slice(0, most).map(({ file, reason }) => `  ${oneLine(file, 400)}: ${oneLine(reason)}`);
  const rest = skipped.length - listed.length;
  return [
    '',
    styled('bold', `Not read, or not in full: ${count(skipped.length, 'file')}`),
    ...listed,
    ...(rest > 0 ? [`  and ${rest} more`] : []),
  ];
}
