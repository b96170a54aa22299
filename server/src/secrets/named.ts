// Secrets that are known by the name they are given: in flags, variables, YAML, JSON, XML, headers and sentences.
import { blockUnder, linesAfter } from './lines';
import { after, before, foundFrom, matchAt, spanOf, type Finder, type Span } from './span';
import { argumentAfter, isObjectName, looksMadeUp, standsForSecret, valueAt, whole, type Value } from './values';

const endingIn = (...names: string[]) =>
  new RegExp(
    `(?:${names.join('|').replaceAll(' ', '[-_.]?')})(?:[-_]?(?:b64|base64)(?:encoded)?|[-_]?(?:value|text|string|hash)|[-_]?\\d)?$`,
    'i',
  );

/** Which values count as secrets under each kind of name. The first kind that fits the name counts. */
const NAME_KINDS = Object.entries({
  /** Any value, with spaces too. */
  password: endingIn(
    'pass(?:word|wd| phrase|code)',
    '(?:[-_.]|store|key|db|admin|root|require)pass',
    'pwd',
    '(?:[-_.]|bind|root)pw',
  ),
  /** Any value but a clause of an error. */
  key: endingIn(
    'token',
    '(?:client|token|app|api|hmac|oauth|jwt|shared|session|consumer|signing|credential) secret',
    '(?:api|access|account|secret|private|certificate|encryption|signing|licen[cs]e|subscription|shared|storage|master|auth|unseal|activation) key',
    '(?:key|certificate) data',
    '(?:tls|client) key',
    'docker(?:configjson|cfg)',
    'client assertion',
    '(?<![a-z])(?:psk|jwt)',
    'cookie',
  ),
  /** Usually the name of a Kubernetes Secret, as in `dataSecret`. */
  object: endingIn('secret', 'credentials?', 'creds', '(?<![a-z])auth'),
  /** Usually something else, as in `key="node.kubernetes.io/not-ready"`. */
  doubtful: endingIn('key', '(?<![a-z])pat', 'session(?: id)?'),
  /** A value that looks made up, as in `GITHUB_TOKEN_RO`, but not in `TOKEN_FILE`. */
  partial: endingIn(
    '^pass',
    'authorization',
    '(?:password|token|secret)[-_](?!.*(?:file|path|dir|name|ref|ur[il]|id|ttl|type|version|hash|sum|size|length|go)$)[\\w-]+',
  ),
});

interface Name extends Span {
  readonly text: string;
  readonly kind: string;
}

const WORD = /(?<![\w.-])[\w.-]*\w/g;
const HINT = /pass|pw|token|secret|key|data|docker|assert|psk|jwt|cookie|cred|auth|pat|session/i;
/** Names that end like a secret's and hold none. */
const HARMLESS = /^OLDPWD$|(?:public|pub|idempotency|client[-_]?request|initial-cluster)[-_.]?(?:key|token)$/i;

function nameOf(word: RegExpExecArray): Name | undefined {
  const ending = word[0].slice(-60);
  if (!HINT.test(ending)) return undefined;
  const kind = NAME_KINDS.find(([, pattern]) => pattern.test(ending))?.[0];
  return kind === undefined || HARMLESS.test(ending) ? undefined : { ...spanOf(word), text: ending, kind };
}

function isSecret({ text: name, kind }: Name, { text: value, form }: Value): boolean {
  if (form === 'bytes') return kind !== 'doubtful' || value.length > 40;
  // A bracket usually opens a placeholder or a structure, but not in `(hunter2` or in Go's `X-Api-Key:[hunter2]`.
  const isAfterBracket =
    /^(?:[{[(]|[<&](?![a-z]+$))[^\s"{[:=]*[^\s"{[:=\]}>),]$/.test(value) && !standsForSecret(value.slice(1));
  if (isAfterBracket && (kind === 'password' || kind === 'key')) return true;
  if (standsForSecret(value)) return false;
  const isVariable = /^[A-Z_\d]+$/.test(name);
  if (kind === 'object')
    return isVariable || !isObjectName(value) || (looksMadeUp(value) && !/secret|cred|cert|tls/.test(value));
  if (kind === 'partial') return name !== 'PASS' && looksMadeUp(value);
  if (kind === 'doubtful')
    return /^[\w+=-]+$/.test(value) && looksMadeUp(value) && value.length >= (isVariable ? 8 : 20);
  return true;
}

const judged = (text: string, name: Name, value: Value | undefined): Span[] =>
  value && isSecret(name, value) ? [whole(text, value)] : [];

const SIGN = /["']?\]?[ \t]{0,40}(:=|=>|[:=](?![:=]))[ \t]{0,80}/y;
const BLOCK_SCALAR = /(?:[|>][-+]?\d?)?[ \t]{0,8}$/my;
const REST_OF_LINE = /[^\s"'](?:(?! #|(?<!;) \w+=).)*/y;
const ENTRY = /["']?[\w./-]{1,80}["']?:(?!\S)/y;

/** `password=x`, `"password": "x"`, and YAML's `password: |` with the lines under it. */
function assigned(text: string, name: Name): Span[] | undefined {
  const sign = matchAt(SIGN, text, name.end);
  if (!sign) return undefined;
  const start = spanOf(sign).end;
  const lead = before(text, name.start, 80);
  const isEntry = sign[1] === ':' && /(?:^|[\r\n])[ \t]*(?:[+-] *)?$|\S {2,}(?:- )?$/.test(lead);
  const header = sign[1] === ':' ? matchAt(BLOCK_SCALAR, text, start) : undefined;
  if (header) return underKey(text, name, header[0].trim() !== '');
  // `password= user=a` gives no password.
  if (sign[0].startsWith('= ')) return [];
  const value = valueAt(text, start);
  if (value?.form === 'bare' && sign[1] === ':') {
    const goesOn = /^ +[^\s#]/.test(text.slice(value.end, value.end + 8));
    if (/^\d+ bytes/.test(text.slice(start, start + 16))) return [];
    const isWholeLine = /^(?:set-)?cookie$/i.test(name.text)
      ? value.text.includes('=')
      : isEntry && name.kind === 'password';
    if (isWholeLine && !standsForSecret(value.text))
      return [{ start, end: after(REST_OF_LINE, text, start) ?? value.end }];
    // A clause of an error, as in `failed to get token: connection refused` or `no token: AccessDenied: not allowed`.
    const isWord = /^(?:[a-z]+|(?:[A-Z][a-z]{2,})+|x509|\d{3})$/.test(value.text) && sign[0].endsWith(' ');
    const follows = /\w[ /]$/.test(lead);
    if (isWord && (name.kind === 'password' ? goesOn && follows : goesOn || follows || name.kind === 'object'))
      return [];
    if (follows && name.kind !== 'password' && /^[A-Z][A-Za-z]+\d*: /.test(text.slice(start, start + 80))) return [];
  }
  return judged(text, name, value);
}

function underKey(text: string, name: Name, isScalar: boolean): Span[] {
  if (name.kind === 'doubtful' || name.kind === 'partial') return [];
  if (isScalar) return blockUnder(text, name.start);
  const next = linesAfter(text, name.start).next().value;
  if (!next || matchAt(ENTRY, text, next.start)) return [];
  const value = valueAt(text, next.start);
  const isAlone = value && next.end - whole(text, value).end <= 2;
  return isAlone && (next.depth > 0 || looksMadeUp(value.text)) ? judged(text, name, value) : [];
}

/** `--password x`. A flag that only switches something on, as `--with-token` does, has no value. */
function flagged(text: string, name: Name): Span[] | undefined {
  if (text[name.start] !== '-' || /^--?(?:no|with|ask|use|show|skip|enable|disable)-/.test(name.text)) return undefined;
  const value = argumentAfter(text, name);
  // `flag --token is required`
  if (value?.form === 'bare' && /^(?:is|or|and|flag|option|must|was|has|to|string|[|<>]+)$/.test(value.text)) return [];
  return judged(text, name, value);
}

const TAG_END = /["']?(?: [^<>\n]{0,200})?>\s{0,80}(?:<value>)?(?:<!\[CDATA\[)?/iy;
const ELEMENT_TEXT = /(?:(?!\]\]>)[^<\r\n])*/y;
const CLOSING_TAG = /(?:\]\]>)?\s{0,80}<\//y;

/** `<password>x</password>` or `<entry key="password">x</entry>`. With no closing tag it may be a usage text. */
function inElement(text: string, name: Name): Span[] | undefined {
  if (!/<(?:\w+:|(?:entry|property|param\w*|setting) (?:key|name)=["'])?$/.test(before(text, name.start, 30)))
    return undefined;
  const start = after(TAG_END, text, name.end);
  if (start === undefined || text[start - 2] === '/') return undefined;
  const end = after(ELEMENT_TEXT, text, start) ?? start;
  const value: Value = { start, end, text: text.slice(start, end).trimEnd(), form: 'quoted' };
  const isValue = matchAt(CLOSING_TAG, text, end) !== undefined || looksMadeUp(value.text);
  // Kubernetes objects are not written in XML, so `<secret>` names none.
  return isValue ? judged(text, name.kind === 'object' ? { ...name, kind: 'key' } : name, value) : [];
}

const NAME_LABEL = /["']?\b(?:parameter)?(?:name|key)["']?[ \t]?[:=][ \t]{0,8}["']?$/i;
const VALUE_LABEL = /["']?(?:parameter)?value["']?[ \t]?[:=][ \t]{0,8}/iy;
const VALUE_FIRST = /\bvalue["']?[ \t]?[:=][ \t]?(?=(?:"[^"\n]*"|'[^'\n]*'|[^\s"']+),?\s*$)/i;
const PAIR_GAP = /["']?,?[ \t]{0,8}/y;

/** `name: DB_PASSWORD` beside `value: x`, as in a container's environment or a report's properties. */
function paired(text: string, name: Name): Span[] | undefined {
  const label = NAME_LABEL.exec(before(text, name.start, 30));
  if (!label) return undefined;
  const labelStart = name.start - label[0].length;
  const gapEnd = after(PAIR_GAP, text, name.end) ?? name.end;
  const next = /[\r\n]/.test(text.charAt(gapEnd)) ? linesAfter(text, labelStart).next().value : undefined;
  const start = after(VALUE_LABEL, text, next?.start ?? gapEnd);
  if (start !== undefined) {
    const value = valueAt(text, start);
    if (next && value?.form === 'bare' && /^[|>][-+]?$/.test(value.text))
      return underKey(text, { ...name, start: next.start }, true);
    const isYaml = next && value?.form === 'bare' && !text.slice(next.start, next.end).endsWith(',');
    return judged(text, name, isYaml ? { ...value, end: next.end, form: 'quoted' } : value);
  }
  const lead = before(text, labelStart, 200);
  const first = VALUE_FIRST.exec(lead);
  return first ? judged(text, name, valueAt(text, labelStart - lead.length + spanOf(first).end)) : undefined;
}

const LINKING_WORDS = /["']?,?[ \t]{1,40}(?:(?:is|was|set to|to|of|for (?:user )?\S{1,60}(?: is)?|\d):? )?/y;

/** `the password is x`, `using token x`, `aws configure set aws_secret_access_key x`, and .netrc's `login a password x`. */
function spoken(text: string, name: Name): Span[] {
  const start = name.kind === 'password' || name.kind === 'key' ? after(LINKING_WORDS, text, name.end) : undefined;
  const value = start === undefined ? undefined : valueAt(text, start);
  if (!value || /^[\w.-]+[=:]/.test(value.text.replace(/=+$/, ''))) return [];
  const lead = before(text, name.start, 80);
  const isCertain =
    /\b(?:login \S+\s+|(?:configure|config) set (?:\S*:)?|ENV )$/.test(lead) ||
    (lead.endsWith('{') && /^[A-Z_\d]+$/.test(name.text)) ||
    (name.kind === 'password' && /\bis: $|\t$/.test(text.slice(name.end, start))) ||
    name.text === 'requirepass' ||
    (value.form === 'quoted' && /^password$/i.test(name.text) && /^ (?:is )?$/.test(text.slice(name.end, start)));
  const isLikely = looksMadeUp(value.text) && (name.kind === 'password' || value.text.length >= 10);
  return isCertain || isLikely ? judged(text, name, value) : [];
}

export const namedSecrets: Finder = (text) =>
  foundFrom(WORD, text, (word) => {
    const name = nameOf(word);
    if (!name) return [];
    return (
      assigned(text, name) ?? flagged(text, name) ?? inElement(text, name) ?? paired(text, name) ?? spoken(text, name)
    );
  });
