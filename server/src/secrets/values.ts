// Where a value begins and ends, and whether it could be a secret at all.
import { linesAfter } from './lines';
import { after, matchAt, type Span } from './span';

export interface Value extends Span {
  /** Its start, which is enough to judge it by. */
  readonly text: string;
  readonly form: 'quoted' | 'bare' | 'bytes';
}

const JUDGED_LENGTH = 200;
/** What Go, Gomega, spew, Python and the shell print before a value: `[]byte(`, `<string>: `, `(len=7) `, `b`, `$`. */
const TYPE =
  /(?:<(?:\*?string|\[\]uint8)[^>\n]{0,40}>: |\((?:\*?string|\[\]uint8|len=[^)\n]{1,30})\)[ (]?|(?:\[\](?:byte|uint8|string)|string|ptr\.To|\[)[({]?(?=["'`])|\[\](?:byte|uint8)(?=\{)|[bu$&](?=["'])){0,3}/y;
const QUOTED = /"(?:[^"\\\r\n]|\\.)*|'(?:[^'\r\n]|'\\''|'"'"'|'')*|`[^`\r\n]*/y;
const BYTES = /[[{]\s*(?=(?:0x[\da-f]{1,2}|\d{1,3})[\s,\]}])(?:0x[\da-f]{1,2}|\d{1,3}|[\s,])*(?=[\]}.…]|$)/y;
/** A value without quotes ends at a space, at an escape, at a closing tag, or where the next `name=` begins. */
const BARE_CHARACTER = String.raw`(?![&;,][\w.-]{1,40}[=:]|&(?:#\w{1,4}|quot|apos|amp|[lg]t);|</|\]\]>|\\(?:[nrt"'\\\s]|u00|$))[^\s"'\x60]`;
const BARE_START = new RegExp(`(?:${BARE_CHARACTER}){1,${JUDGED_LENGTH}}`, 'y');
const CLOSING = /(?<!\[masked)[,;:.)\]}]{1,8}$/;

/** The value that begins at an offset. One that lacks its closing quote was cut off, and runs to the line's end. */
export function valueAt(text: string, at: number): Value | undefined {
  const start = after(TYPE, text, at) ?? at;
  const enclosed = matchAt(QUOTED, text, start) ?? matchAt(BYTES, text, start);
  if (enclosed) {
    const form = /^["'`]/.test(enclosed[0]) ? 'quoted' : 'bytes';
    return { start: start + 1, end: start + enclosed[0].length, text: enclosed[0].slice(1, JUDGED_LENGTH), form };
  }
  const word = matchAt(BARE_START, text, start)?.[0];
  if (word === undefined) return undefined;
  const bare = word.length < JUDGED_LENGTH ? word.replace(CLOSING, '') : word;
  return { start, end: start + bare.length, text: bare, form: 'bare' };
}

/** All of a value that was judged by its start. */
export function whole(text: string, value: Value): Span {
  if (value.form !== 'bare' || value.text.length < JUDGED_LENGTH) return value;
  let { end } = value;
  for (let next; (next = after(BARE_START, text, end)) !== undefined;) end = next;
  return { start: value.start, end };
}

const SAME_LINE = /=|["']?,?[ \t]{1,8}(?=[^\s\\])|["'],(?=["'])/y;
const LINE_END = /["']?,?[ \t]{0,8}(\\?)$/my;

/** A flag's value: after `=`, or the next word of a command, or the next item of a list on this line or the next. */
export function argumentAfter(text: string, flag: Span): Value | undefined {
  const start = after(SAME_LINE, text, flag.end) ?? nextItem(text, flag);
  const value = start === undefined ? undefined : valueAt(text, start);
  const isAnotherFlag = text[flag.end] !== '=' && /^--?[a-z][\w.-]*(?:=|$)/i.test(value?.text ?? '');
  return isAnotherFlag ? undefined : value;
}

function nextItem(text: string, flag: Span): number | undefined {
  const lineEnd = matchAt(LINE_END, text, flag.end);
  if (!lineEnd) return undefined;
  const isQuoted = /["']/.test(text.charAt(flag.start - 1));
  const next = linesAfter(text, isQuoted ? flag.start - 1 : flag.start).next().value;
  if (!next) return undefined;
  // `kubectl describe` prints each argument on a line of its own.
  const isAlone = next.depth === 0 && !/\s/.test(text.slice(next.start, next.end).trim());
  const goesOn = lineEnd[1] === '\\' || lineEnd[0].includes(',') || (next.isListItem && next.depth === 0);
  return goesOn || isAlone ? next.start : undefined;
}

const PLACEHOLDER =
  /^(?:(?:true|false|null|nil|none|EOF|map|YES|NO)(?:$|[,}[])|\d\d\/\d\d\/\d\d$|@$|[|>][-+]?$|[{[<&(]|\$[{(]|\$(?:[A-Z]+|\w*_\w*|\d)$|%[svq]$|[*xX.…-]*$|redacted|data\+omitted)/i;
const LOCATION = /^(?:https?:\/\/|~?\.{0,2}(?:\/[a-z\d._-]+){2,}|\/[a-z]*$)/;

/** Nothing, a variable's name, a mask, or the place where the secret is kept. */
export const standsForSecret = (value: string) => PLACEHOLDER.test(value) || LOCATION.test(value);

/** A Kubernetes name, perhaps with its namespace. A long run of letters and digits is more likely a key. */
export const isObjectName = (value: string) =>
  /^(?![a-z\d]{24,}$)[a-z\d][a-z\d.-]*(?:\/[a-z\d][a-z\d.-]*)?$/.test(value);

/** `hunter2`, `s3cr3t!` and `xKfPqLmZ` do. Words, numbers, times and names such as `web-0` or `TokenReview` do not. */
export function looksMadeUp(value: string): boolean {
  if (value.length < 6 || /\s/.test(value) || standsForSecret(value)) return false;
  if (/^(?:[\d.:TZ+-]+|(?:[\d.]+[hmsµn]+)+|v\d.*|[a-z\d]+(?:[./:-][a-z\d]+)+|[A-Z_]+)$/.test(value)) return false;
  return (
    (/\d/.test(value) && /[a-z]/i.test(value)) || /\w[!@#$%^*]/.test(value) || /(?:[a-z][A-Z][a-zA-Z]?){3}/.test(value)
  );
}
