// From a failure as printed to the few lines that say what went wrong.
import { DAY, HOUR, MINUTE, SECOND, type Stamp } from '../stamp';
import type { LineRange, TestFailure, TimedSpan } from '../structure';
import { MONTH_DAY_TIME } from '../times';
import { REPORT_LIMITS } from './limits';

export const LOCATION = /^(?:\S+|[^|]{1,80} \| \S+)\.go:\d+$/;

const STACK = /^(?:Full Stack Trace|goroutine \d+ \[.*)$/;
// Gomega's `<type | address>: value`.
const VALUE = /^<(?!nil>)[^\n]{1,300}?>:(?: |$)/;
const PREAMBLE = new RegExp(
  String.raw`^(?:Failure recorded during attempt \d+:$|${MONTH_DAY_TIME}: (?:FAIL: )?|\[(?:FAILED|PANICKED)\] )`,
);
const EXPECTATION = /^Expected(?! success| error| an error)\b/;
const MATCHER = /^(?:not )?to [a-z<>=]/;
const TRAILER = /^(?:occurred|In \[[^\]]+\] at: .*|There were additional failures detected.*)$/;
const ERROR_FIELD = /^(?:s|msg|Message|message): "(.+)",?$/;
const WAIT = /\b(?:[Tt]imed out|Failed|Context was cancelled(?: \(.*\))?) after ((?:[\d.]+(?:h|ms|m|s))+)/;
const UNITS: Readonly<Record<string, number>> = { y: 365 * DAY, d: DAY, h: HOUR, m: MINUTE, s: SECOND, ms: 1 };

/** Milliseconds of a duration as Go or kubectl prints it. */
export function parseDuration(text: string): number {
  let total = 0;
  for (const [, count, unit = ''] of text.matchAll(/([\d.]+)([a-z]+)/g)) total += Number(count) * (UNITS[unit] ?? 0);
  return Math.round(total);
}

/** Whether Gomega begins to dump a structure on this line. */
export const opensDump = (text: string) => /^(?:<.*>: )?[{[]$/.test(text);

/** The index of the last line of the dump that opens at `at`. Brackets count, since pasting can flatten indentation. */
function endOfDump(lines: readonly string[], at: number): number {
  for (let index = at, depth = 0; index < lines.length; index++) {
    const text = lines[index]?.trim() ?? '';
    // Gomega cuts a long dump short, and closes no bracket.
    if (text.startsWith('Learn more here: https://onsi.github.io/gomega')) return index;
    if (/^[}\]],?$/.test(text)) depth--;
    else if (text.endsWith('{') || text.endsWith('[')) depth++;
    if (depth <= 0) return index;
  }
  return lines.length - 1;
}

function endOfStack(lines: readonly string[], at: number): number {
  const blank = lines.findIndex((line, index) => index > at && line.trim() === '');
  return blank < 0 ? lines.length : blank;
}

function tellingLines(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let dumpedError: string | undefined;
  for (let index = 0; index < lines.length; index++) {
    const text = (lines[index] ?? '').trim().replace(PREAMBLE, '');
    if (opensDump(text)) {
      const end = endOfDump(lines, index);
      for (; index < end; index++) dumpedError ??= ERROR_FIELD.exec(lines[index]?.trim() ?? '')?.[1];
    } else if (STACK.test(text)) index = endOfStack(lines, index);
    else if (!TRAILER.test(text) && !LOCATION.test(text)) {
      const value = text.replace(VALUE, '').replace('<nil>: nil', 'nil');
      // Gomega spreads "Expected 0 to equal 4" over four lines.
      const last = kept.at(-1) ?? '';
      const continues = EXPECTATION.test(last) && (value !== text || MATCHER.test(text));
      if (value !== '') kept.push(continues ? `${kept.pop() ?? ''} ${value}` : value);
    }
  }
  // Some errors are printed only inside their dump.
  const error = dumpedError?.replaceAll('\\"', '"');
  const opening = error?.split('\\')[0]?.slice(0, 40) ?? '';
  if (error !== undefined && !kept.some((text) => text.includes(opening))) kept.push(error);
  return kept;
}

function messageOf(lines: readonly string[]): string {
  const { messageLines, messageLineLength } = REPORT_LIMITS;
  const kept = tellingLines(lines);
  // A long message ends with its innermost error or its expectation.
  if (kept.length > messageLines) kept.splice(messageLines - 4, kept.length - messageLines + 1, '…');
  return kept
    .map((text) => (text.length > messageLineLength ? `${text.slice(0, messageLineLength)}…` : text))
    .join('\n');
}

export interface PrintedFailure extends LineRange {
  readonly lines: readonly string[];
  readonly stamp?: Stamp | undefined;
  readonly node?: string | undefined;
  readonly location?: string | undefined;
}

export function failureOf({ line, endLine, lines, stamp, node, location }: PrintedFailure): TestFailure {
  const message = messageOf(lines);
  const wait = WAIT.exec(message)?.[1];
  const waited = wait === undefined ? undefined : parseDuration(wait);
  if (message === '') return unprintedFailure({ line, endLine, stamp, node, location });
  return { line, endLine, message, stamp, node, location, waited };
}

export function unprintedFailure(mark: Omit<PrintedFailure, 'lines'>, what = 'Failed'): TestFailure {
  const { line, endLine, stamp, node, location } = mark;
  const message = `${what}${node ? ` in [${node}]` : ''}${location ? ` at ${location}` : ''}; no message was printed`;
  return { line, endLine, message, stamp, node, location, waited: undefined, isUnprinted: true };
}

export function failureSpans(failures: readonly TestFailure[]): TimedSpan[] {
  return failures.flatMap(({ line, endLine, stamp }) =>
    stamp === undefined ? [] : [{ line, endLine, stamp, of: 'the failure' }],
  );
}
