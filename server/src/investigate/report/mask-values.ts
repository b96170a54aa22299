// Secrets that are known by the name they are given: in flags, variables, YAML, JSON, headers and queries.

export const MASK = '[masked]';

const anyOf = (...names: string[]) => names.join('|').replaceAll(' ', '[-_.]?');

const PASSWORD = anyOf('pass(?:word|wd| phrase)', '(?<=[-_.])pass', 'pwd');
const SENSITIVE = anyOf(
  PASSWORD,
  'token',
  'secret(?: (?:value|text|string))?',
  'credentials?',
  '(?:api|access|account|secret|private|certificate|encryption|signing|license|subscription|shared|storage|master) key',
  '(?:key|certificate) data',
  'tls key',
  'docker(?:configjson|cfg)',
  '(?<![a-z])auth',
  'cookie',
);
const NAME = String.raw`(?:${SENSITIVE})(?:[-_]?(?:b64|base64)(?:encoded)?)?`;
const QUOTE = String.raw`\\{0,15}["']|&(?:quot|#34);`;
/** A longer value is judged by its start, so that a line of nothing but names takes linear time. */
const JUDGED_LENGTH = 200;
// A value in quotes runs to the same quote, escaped as deeply. Without one, the line was cut off.
const VALUE = String.raw`(?<quote>${QUOTE})(?<quoted>[^\r\n]*?)(?=(?<!\\)\k<quote>|$)|(?<bare>(?:(?![&;,][\w.-]{1,40}[=:])[^\s"'\\]){1,${JUDGED_LENGTH}})`;

const ASSIGNED = new RegExp(
  String.raw`${NAME}(?:${QUOTE})?[ \t]{0,40}(?<sign>:=|=>|[:=])[ \t]{0,80}(?:\[(?=\\*"))?(?:${VALUE})`,
  'gim',
);
const FLAG = new RegExp(
  String.raw`(?<![\w-])--?[\w-]{0,40}?${NAME}(?:(?:${QUOTE}),)?[ \t]{1,4}(?!-)(?:${VALUE})`,
  'gim',
);
const NAME_THEN_VALUE = new RegExp(
  String.raw`\bname(?:${QUOTE})?: ?(?:${QUOTE})?[\w.-]{0,60}?${NAME}(?:${QUOTE})?[,\s]{1,80}(?:${QUOTE})?value(?:${QUOTE})?: ?(?:${VALUE})`,
  'gim',
);
const YAML_ENTRY = new RegExp(String.raw`^[ \t]*(?:- )?[\w.-]{0,60}?(?:${PASSWORD}): +([^\s"'|>{[].*)`, 'gim');
const YAML_BLOCK = new RegExp(String.raw`^( *)[\w.-]{0,60}?${NAME}: *[|>][-+]?((?:\r?\n\1 .*)+)`, 'gim');
const IS_PASSWORD = new RegExp(`(?:${PASSWORD})$`, 'i');

const PLACEHOLDER =
  /^(?:(?:true|false|null|nil|none|EOF)(?:$|[,}])|\d\d\/\d\d\/\d\d$|@$|[|>][-+]?$|[{[<&(]|\$[{(]|\$[A-Z_]+$|[*xX]+$|redacted|data\+omitted)/i;
const LOCATION = /^(?:https?:\/\/|~?\.{0,2}(?:\/[a-z\d._-]+){2,}|\/[a-z]*$)/;
const OBJECT_NAME = /^(?![a-z\d]{24,}$)[a-z\d][a-z\d.-]*(?:\/[a-z\d][a-z\d.-]*)?$/;
/** `secret`, `dataSecret` and `credentials` usually name a Kubernetes Secret; `clientSecret` never does. */
const NAMES_AN_OBJECT =
  /(?<!(?:client|token|app|api|hmac|oauth|jwt|shared|session)[-_.]?)(?:secret|credentials?|auth)$/i;

interface Assignment {
  readonly name: string;
  readonly value: string;
  /** Whether it reads as a clause of an error, as in `failed to get token: connection refused`. */
  readonly isProse: boolean;
}

function isSecret({ name, value, isProse }: Assignment): boolean {
  if (value === '' || isProse || LOCATION.test(value)) return false;
  if (IS_PASSWORD.test(name) && /^[{[<&(][^\s"]*[^\s\]}>),:]$/.test(value)) return true;
  if (PLACEHOLDER.test(value)) return false;
  return !(NAMES_AN_OBJECT.test(name) && !/^[A-Z_\d]+$/.test(name) && OBJECT_NAME.test(value));
}

/** A value without quotes ends before the punctuation or bracket around it. */
const CLOSING = /(?<!\[masked)[,;:.)\]}]{1,8}$/;

function assignmentOf({ 0: match, groups = {}, index, input }: RegExpExecArray): Assignment & { start: number } {
  const { sign, quoted, bare = '' } = groups;
  const end = index + match.length;
  const start = end - (quoted ?? bare).length;
  const value = quoted ?? bare.replace(CLOSING, '');
  const before = input.slice(Math.max(0, index - 60), start).replace(/&(?:quot|#34);/g, '"');
  const [, lead, name = ''] = /(\w )?([\w.-]+)\W*(?:value\W*)?$/i.exec(before) ?? [];
  const goesOn = /^ +[^\s#]/.test(input.slice(end, end + 8));
  const isWord = quoted === undefined && sign === ':' && /^(?:[A-Za-z][a-z]*|x509|\d{3})$/.test(value);
  const follows = lead !== undefined;
  return { name, value, start, isProse: isWord && (IS_PASSWORD.test(name) ? goesOn && follows : goesOn || follows) };
}

function endOfWord(text: string, start: number): number {
  const word = /[^\s"'\\]*/y;
  word.lastIndex = start;
  return start + (word.exec(text)?.[0].length ?? 0);
}

function maskAssigned(text: string, pattern: RegExp): string {
  const search = new RegExp(pattern);
  let [masked, done] = ['', 0];
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const assignment = assignmentOf(match);
    // A value that is no secret may hold one.
    search.lastIndex = assignment.start;
    if (!isSecret(assignment)) continue;
    masked += text.slice(done, assignment.start) + MASK;
    const isCut = match.groups?.['bare']?.length === JUDGED_LENGTH;
    const end = isCut ? endOfWord(text, assignment.start) : assignment.start + assignment.value.length;
    search.lastIndex = done = end;
  }
  return masked + text.slice(done);
}

/** Keeps every line break. */
export function maskNamedValues(text: string): string {
  const yaml = text
    .replace(
      YAML_BLOCK,
      (match, _indent, block: string) => match.slice(0, -block.length) + block.replace(/\S.*/g, MASK),
    )
    .replace(YAML_ENTRY, (match, value: string) =>
      PLACEHOLDER.test(value) || LOCATION.test(value) ? match : match.slice(0, -value.length) + MASK,
    );
  return [NAME_THEN_VALUE, ASSIGNED, FLAG].reduce(maskAssigned, yaml);
}
