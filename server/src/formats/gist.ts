// What a record says, without its header and its bookkeeping fields.
import { clean } from './clean';
import type { Format } from './headers/header';
import { isFromStern, stringKey, topLevelText, wrappedText } from './headers/json';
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
// JUnit's tag, or logrus' key where it quotes no message.
const MERE_OPENING = /^(?:<(?:failure|error|system-(?:out|err))(?: type="[^"]*")?(?: message="|>)|msg=)/;
// Long enough for any real message, and short enough for the patterns above to stay within the stack.
const LONGEST = 32 * 1024;

/** `message` is a record's text after its header. */
export function gistOf(format: Format, message: string): Gist {
  const text = message.slice(0, LONGEST);
  const json = format === 'json' ? gistOfJson(text) : undefined;
  if (json) return json;
  const errorField = ERROR_FIELD.exec(text);
  const error = errorField?.[1] ?? errorField?.[2];
  const said = MESSAGE_FIELD.exec(text)?.[1] ?? LEADING_MESSAGE.exec(text)?.[1] ?? text.slice(0, errorField?.index);
  return {
    message: clean(said.replace(MERE_OPENING, '')).trim(),
    error: error === undefined ? undefined : clean(error).trim(),
  };
}

const JSON_MESSAGE = stringKey('msg', 'message');
const JSON_ERROR = stringKey('err', 'error');

const ownMessageOf = (line: string) => (isFromStern(line) ? undefined : topLevelText(line, JSON_MESSAGE));

/** Keys are found in the text, which is quick, and works on a line that is cut off. */
function gistOfJson(line: string): Gist | undefined {
  const message = ownMessageOf(line);
  if (message !== undefined) {
    const error = topLevelText(line, JSON_ERROR);
    return { message: clean(message), error: error && clean(error) };
  }
  const wrapped = wrappedLineOf(line);
  if (wrapped !== undefined) return withRecordOf(wrapped, (record) => gistOf(record.format, record.message));
  const audit = line.includes('"requestURI"') ? parseJson(line) : undefined;
  const request = textAt(audit, 'requestURI');
  const error = textAt(audit, 'responseStatus', 'message');
  return request === undefined ? undefined : { message: `${textAt(audit, 'verb') ?? ''} ${request}`, error };
}

function wrappedLineOf(line: string): string | undefined {
  const wrapped = wrappedText(line);
  return wrapped === undefined ? undefined : (textAt(parseJson(`"${wrapped}"`)) ?? wrapped);
}

/** What signatures see of a record. JSON that only carries another program's line is taken off like any wrapper. */
export function textToMatch({ format, text }: { readonly format: Format; readonly text: string }): string {
  const wrapped = format === 'json' ? wrappedLineOf(text) : undefined;
  const isWrapper = wrapped !== undefined && (ownMessageOf(text) ?? topLevelText(text, JSON_ERROR)) === undefined;
  return clean(isWrapper ? wrapped.trimStart() : text);
}

/** The message and its error, as one line of prose. */
export function sentenceOf({ message, error }: Gist): string {
  if (error === undefined || error === '' || message.includes(error)) return message;
  return message === '' ? error : `${message}: ${error}`;
}
