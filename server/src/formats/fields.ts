// A record's message, and the keys and values that follow it, in klog, logfmt, zap, clusterctl and JSON alike.
import { clean } from './clean';
import type { Format } from './headers/header';
import { isObject, parseJson, textAt } from './json-value';
import { withRecordOf } from './records';

export interface Field {
  readonly key: string;
  /** Without its quotes and escapes. Only a value that was written over several lines has line feeds. */
  readonly value: string;
  /** How many lines below the record's first it begins. */
  readonly offset: number;
}

export interface Fielded {
  /** All that is not a field. It has line feeds where it was written over several lines. */
  readonly message: string;
  readonly fields: readonly Field[];
}

const QUOTED = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
// klog lets a key have spaces, as `worker count` has.
const KEY = String.raw`"?([\w@][\w./ -]{0,62})"?=`;
// A bare value, such as `[a b]` or `{"ID":1}`, goes on to the next key.
const FIELD = new RegExp(
  String.raw` ?${KEY}(?:(${QUOTED})(?= |$)|<\n([^]*?)\n >|((?:${QUOTED}|[^\n])*?)(?= "?[\w@][\w./-]{0,62}"?=|$))`,
  'my',
);
const LEADING_MESSAGE = new RegExp(`^${QUOTED}(?= |$)`, 'm');
// In prose, `size=3 exceeds the limit` is no field. clusterctl quotes its values.
const FIRST_QUOTED_FIELD = /(?:^| )(?="?[\w@][\w./-]{0,62}"?=")/;
/** A longer record is not taken apart, which keeps the patterns above quick. */
const LONGEST = 32 * 1024;

const MESSAGE_KEYS = ['msg', 'message'];
/** They say what a record's header says. */
const HEADER_KEY = /^(?:ts|time|Time|@?timestamp|level|lvl|severity|caller|v|stream|__\w+)$/;
const WRAPPER_KEYS = ['log', 'MESSAGE', 'Output'];

/** `text` is a record's text after its header. */
export function fieldsOf(format: Format, text: string): Fielded {
  const fielded = text.length > LONGEST ? undefined : format === 'json' ? ofJson(text) : ofText(format, text);
  if (!fielded) return { message: text, fields: [] };
  const said = fielded.message === '' ? fielded.fields.find(({ key }) => MESSAGE_KEYS.includes(key)) : undefined;
  const isHeader = ({ key }: Field) => format !== 'klog' && HEADER_KEY.test(key);
  return {
    message: said?.value ?? fielded.message,
    fields: fielded.fields.filter((field) => field !== said && !isHeader(field)),
  };
}

function ofText(format: Format, text: string): Fielded | undefined {
  if (format === 'ginkgo' || format === 'stack') return undefined;
  // zap's console puts its fields last, as JSON.
  const zapAt = format === 'text' ? text.indexOf('\t{"') : -1;
  const zap = zapAt < 0 ? undefined : parseJson(text.slice(zapAt));
  if (isObject(zap)) return { message: text.slice(0, zapAt), fields: fieldsOfObject(zap) };
  const quoted = text.startsWith('"') && format !== 'plain' ? LEADING_MESSAGE.exec(text) : null;
  const leading = quoted?.index === 0 ? quoted[0] : undefined;
  const start = leading?.length ?? (format === 'logfmt' ? 0 : text.split('\n', 1)[0]?.search(FIRST_QUOTED_FIELD));
  if (start === undefined || start < 0) return undefined;
  const fields: Field[] = [];
  let [end, offset] = [start, 0];
  FIELD.lastIndex = start;
  for (let found; (found = FIELD.exec(text)); end = FIELD.lastIndex) {
    const [whole, key = '', inQuotes, lines, bare = ''] = found;
    const reference = bare.startsWith('{"') ? referenceIn(parseJson(bare)) : undefined;
    fields.push({
      key,
      value: lines ?? reference ?? (inQuotes === undefined ? bare : clean(inQuotes.slice(1, -1))),
      offset,
    });
    if (lines !== undefined) offset += whole.split('\n').length - 1;
  }
  const rest = text.slice(end);
  // Prose that merely quotes a value goes on after it.
  const isStructured = format === 'logfmt' || (leading !== undefined && fields.length > 0);
  if (!isStructured && !/^ *(?:\n|$)/.test(rest)) return undefined;
  return { message: (leading === undefined ? text.slice(0, start) : clean(leading.slice(1, -1))) + rest, fields };
}

function ofJson(text: string): Fielded | undefined {
  const object = parseJson(text);
  if (!isObject(object)) return undefined;
  const hasMessage = MESSAGE_KEYS.some((key) => key in object);
  const wrapped = hasMessage ? undefined : WRAPPER_KEYS.map((key) => textAt(object, key)).find(Boolean);
  if (wrapped !== undefined) return withRecordOf(wrapped, ({ format, message }) => fieldsOf(format, message));
  const request = textAt(object, 'requestURI');
  if (request === undefined) return { message: '', fields: fieldsOfObject(object) };
  // An audit event: who asked for what, and how it was answered.
  const { code, message: err } = isObject(object['responseStatus']) ? object['responseStatus'] : {};
  const told = { code, err, user: textAt(object, 'user', 'username'), stage: object['stage'] };
  return { message: `${textAt(object, 'verb') ?? ''} ${request}`, fields: fieldsOfObject(told) };
}

function fieldsOfObject(object: Record<string, unknown>): Field[] {
  return Object.entries(object).flatMap(([key, value]) =>
    value === undefined ? [] : [{ key, value: valueInWords(value), offset: 0 }],
  );
}

const REFERENCE_KEY = /^(?:name|namespace|kind|uid|apiVersion|resourceVersion|fieldPath)$/;

/** A reference to an object reads `namespace/name`, as klog writes it in text. */
function referenceIn(value: unknown): string | undefined {
  const name = textAt(value, 'name');
  const isReference =
    isObject(value) && name !== undefined && Object.keys(value).every((key) => REFERENCE_KEY.test(key));
  return isReference ? [textAt(value, 'namespace'), name].filter(Boolean).join('/') : undefined;
}

const valueInWords = (value: unknown) =>
  typeof value === 'string' ? clean(value) : (referenceIn(value) ?? JSON.stringify(value));
