// What a record says, without its header and its bookkeeping fields.
import { clean } from './clean';
import type { Format } from './headers/header';
import { WRAPPED_LINE_KEYS } from './headers/json';
import { parseJson, textAt } from './json-value';
import { withRecordOf } from './records';

export interface Gist {
  readonly message: string;
  /** The value of `err`, `error` or `cause`. */
  readonly error: string | undefined;
}

const QUOTED = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)(?:"|$)`;
const LEADING_MESSAGE = new RegExp(String.raw`^(?:\[\w+\] )?${QUOTED}(?= [\w"]|$)`);
const MESSAGE_FIELD = new RegExp(String.raw`(?:^| )"?msg"?=${QUOTED}`);
const ERROR_FIELD = new RegExp(String.raw`(?:^| )"?(?:err|error|[Cc]ause)"?=(?:${QUOTED}|<\n([^]*?)(?:\n >|$))`);
// Long enough for any real message, and short enough for the patterns above to stay within the stack.
const LONGEST = 32 * 1024;

/** `message` is a record's text after its header. */
export function gistOf(format: Format, message: string): Gist {
  const json = format === 'json' ? gistOfJson(parseJson(message)) : undefined;
  if (json) return json;
  const text = message.slice(0, LONGEST);
  const errorField = ERROR_FIELD.exec(text);
  const error = errorField?.[1] ?? errorField?.[2];
  const said = MESSAGE_FIELD.exec(text)?.[1] ?? LEADING_MESSAGE.exec(text)?.[1] ?? text.slice(0, errorField?.index);
  return { message: clean(said).trim(), error: error === undefined ? undefined : clean(error).trim() };
}

function gistOfJson(value: unknown): Gist | undefined {
  const first = (...keys: string[]) => keys.map((key) => textAt(value, key)).find((text) => text !== undefined);
  const wrapped = first(...WRAPPED_LINE_KEYS);
  if (wrapped !== undefined) return withRecordOf(wrapped, (record) => gistOf(record.format, record.message));
  const request = first('requestURI');
  const message = request === undefined ? first('msg', 'message') : `${first('verb') ?? ''} ${request}`;
  const error = first('err', 'error') ?? textAt(value, 'responseStatus', 'message');
  return message === undefined ? undefined : { message: clean(message), error: error && clean(error) };
}

/** The message and its error, as one line of prose. */
export function sentenceOf({ message, error }: Gist): string {
  if (error === undefined || error === '' || message.includes(error)) return message;
  return message === '' ? error : `${message}: ${error}`;
}
