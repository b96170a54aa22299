// The values of a Kubernetes Secret, whatever their keys are called: as YAML, JSON, a patch or a Go value.
import { isEncodedText } from './encoded';
import { blockUnder } from './lines';
import { after, before, foundFrom, matchAt, spanOf, textOf, type Finder, type Span } from './span';
import { valueAt, whole } from './values';

const DATA_KEY = /["']?(?<![\w./-])(string_?)?data["']?[ \t]?[:=][ \t]{0,8}/gi;
const MAP_START = /(?:\(?map\[string\][\w[\]]{1,12}(?: ?\{\})?\)? ?(?:\(len=\d+\) )?|<map\[[^>\n]{1,60}>: )?\{|map\[/y;
const MAP_KEY = /[\s,+-]{0,200}(?:\(string\) \(len=\d+\) )?[bu]?["']?[\w.-]{1,253}["']?[ \t]?[:=][ \t]{0,80}/y;
/** Go prints a string without quotes, so it runs to the next key. */
const BARE_VALUE = /(?:(?![ ,] ?[\w.-]{1,253}:)[^\r\n\]}])*?(?=,?[\]}\r\n]|[ ,] ?[\w.-]{1,253}:|$)/y;
const CLOSING_QUOTE = /["'`\]}]?\)?/y;
const YAML_KEY = /["']?[\w.-]{1,253}["']?:(?:[ \t]+|$)/my;
const LINE_END = /$/my;
const NEAR = 1500;

/** The values of a map that is written with brackets, up to the first thing that is no plain entry. */
function bracketedValues(text: string, start: number): Span[] {
  const values: Span[] = [];
  for (let at = after(MAP_KEY, text, start); at !== undefined;) {
    const value = valueAt(text, at);
    if (!value || (value.form === 'bare' && /^(?:[{[]|map\[)/.test(value.text))) break;
    const span =
      value.form === 'bare' ? { start: value.start, end: after(BARE_VALUE, text, value.start) ?? value.end } : value;
    if (!/^(?:null|nil|<nil>)$/.test(value.text)) values.push(span);
    at = after(MAP_KEY, text, value.form === 'bare' ? span.end : (after(CLOSING_QUOTE, text, span.end) ?? span.end));
  }
  return values;
}

/** The values on the lines under a key. A line that is indented further than the entries belongs to a value. */
function indentedValues(text: string, keyStart: number): Span[] {
  const block = blockUnder(text, keyStart);
  const depth = block[0]?.depth ?? 0;
  return block.flatMap((line) => {
    if (line.depth > depth) return [line];
    const start = after(YAML_KEY, text, line.start);
    if (start === undefined || /^(?:[|>][-+]?|\{\}|null)?$/.test(text.slice(start, line.end))) return [];
    const value = valueAt(text, start);
    return [value && value.form !== 'bare' ? value : { start, end: line.end }];
  });
}

/** `data` is also a ConfigMap's field, and that of many an API's answer. What is printed around it tells which. */
function ofSecret(text: string, keyStart: number, values: readonly Span[]): Span[] {
  const end = values.at(-1)?.end ?? keyStart;
  const around = before(text, keyStart, NEAR) + text.slice(end, end + NEAR);
  const isNearSecret = /(?<![a-z])secrets?\b|\bOpaque\b|kubernetes\.io\/(?:tls|dockerconfigjson|\w+-auth)/i.test(
    around,
  );
  if (isNearSecret && !/configmap/i.test(around)) return [...values];
  return values.filter((span) => {
    const value = textOf(text, span);
    const isBase64 = value.length % 4 === 0 && /^(?=.*[A-Z])[A-Za-z\d+/]+={0,2}$/.test(value);
    const isBytes = /^\s*(?:(?:0x[\da-f]+|\d+)[\s,]+){2}/.test(value);
    return isBytes || (isBase64 && (isNearSecret || isEncodedText(value)));
  });
}

function* dataValues(text: string): Iterable<Span> {
  let done = 0;
  for (const key of text.matchAll(DATA_KEY)) {
    if (key.index < done) continue;
    const { end } = spanOf(key);
    const mapStart = after(MAP_START, text, end);
    const onOneLine = () => (mapStart === undefined ? [] : bracketedValues(text, mapStart));
    const indented = matchAt(LINE_END, text, mapStart ?? end) ? indentedValues(text, key.index) : [];
    const values = indented.length > 0 ? indented : onOneLine();
    done = values.at(-1)?.end ?? done;
    yield* key[1] ? values : ofSecret(text, key.index, values);
  }
}

const PATCH_PATH = /\bpath["']?: ?["']?\/(string)?data\b[\w./~-]{0,260}["']?/gi;
const VALUE_AFTER = /,?\s{0,80}(?:["']?op["']?: ?["']?\w+["']?,?\s{0,80})?["']?value["']?: ?/y;
const VALUE_BEFORE = /\bvalue["']?: ?(?=["'][^"'\n]*["'],\s*(?:["']op["']: ?["']\w+["'],\s*)?["']?$)/;

/** `{"op":"replace","path":"/data/key","value":"…"}` */
const patchValues: Finder = (text) =>
  foundFrom(PATCH_PATH, text, (path) => {
    const lead = before(text, path.index, NEAR);
    const earlier = VALUE_BEFORE.exec(lead);
    const start =
      after(VALUE_AFTER, text, spanOf(path).end) ?? (earlier && path.index - lead.length + spanOf(earlier).end);
    if (start === null) return [];
    const value = valueAt(text, start);
    const values = text[start] === '{' ? bracketedValues(text, start + 1) : value ? [whole(text, value)] : [];
    return path[1] ? values : ofSecret(text, path.index, values);
  });

export const secretDataFinders = [dataValues, patchValues];
