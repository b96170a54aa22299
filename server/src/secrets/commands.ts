// Secrets that are known by their place in a command.
import { before, foundFrom, spanOf, type Finder, type Span } from './span';
import { argumentAfter, standsForSecret, valueAt, whole, type Value } from './values';

const LONGEST_COMMAND = 400;

/** The command up to an offset. It may go on over lines, after `\` or as a list. */
const commandBefore = (text: string, at: number) =>
  before(text, at + 1, LONGEST_COMMAND)
    .split(/ \| |; |&&|(?<![\\,[]\r?)\n(?![ \t]*- )/)
    .at(-1) ?? '';

/** A short flag is a password only for some programs: `mkdir -p` and `ssh -p` take none. */
const PASSWORD_FLAGS: Record<string, RegExp> = {
  '-p': /\b(?:docker|podman|buildah|nerdctl|helm|az|oc|crane|skopeo|oras|cosign|regctl|cf|\w*cli)\b[^]*\blogin\b|\bsshpass\W+$|\b(?:mongo(?:sh|dump|restore)?|7z)\b/,
  '-a': /\b(?:redis|valkey)-cli\b/,
  '-w': /\bldap[a-z]+\b/,
  '-P': /\b(?:ipmitool|sqlcmd|unzip|zip)\b/,
};
/** MySQL asks for the password unless it is joined to the flag. */
const MYSQL = /\b(?:mysql\w*|mariadb[\w-]*)\b/;

const unlessPlaceholder = (text: string, value: Value | undefined) =>
  value && !standsForSecret(value.text) ? [whole(text, value)] : [];

const shortFlags: Finder = (text) =>
  foundFrom(/(?<![\w./-])-[pawP]/g, text, (match) => {
    const flag = spanOf(match);
    const command = commandBefore(text, flag.start);
    const isJoined = /^(?:[^\s="']|["'][^\s,])/.test(text.slice(flag.end, flag.end + 2));
    const takesPassword =
      PASSWORD_FLAGS[match[0]]?.test(command) || (isJoined && match[0] === '-p' && MYSQL.test(command));
    if (!takesPassword) return [];
    return unlessPlaceholder(text, isJoined ? valueAt(text, flag.end) : argumentAfter(text, flag));
  });

/** The part of a value after its first `separator`. */
function afterSeparator(text: string, value: Value | undefined, separator: string): Span[] {
  const at = value?.text.indexOf(separator) ?? -1;
  if (!value || at < 0) return [];
  const start = value.start + at + 1;
  // In `name='two words'` the quotes are around this part only.
  if (value.form === 'bare' && /["']/.test(text.charAt(start))) return unlessPlaceholder(text, valueAt(text, start));
  return standsForSecret(value.text.slice(at + 1)) ? [] : [{ start, end: whole(text, value).end }];
}

const USER_FLAG =
  /(?<![\w./-])(?:(?:-[a-zA-Z]{0,4}[uU]|(?<=\bhttp )-a|--?(?:[a-z]{1,12}-){0,2}(?:user(?:name)?|creds|credentials?|auth|login))(?![\w-])|(?<joined>-u)(?=[\w.@-]{1,64}:))/g;
/** A user and group, a Kubernetes user, a host and port, or an address. */
const NO_PASSWORD =
  /^(?:system|kube|oidc|arn):|:\d{1,5}$|:\/\/|^[\d$]|^(?:root|nobody|nonroot):(?:root|nobody|nogroup|nonroot)$/;

/** `--user name:password` and `--creds name:password`. */
const userFlags: Finder = (text) =>
  foundFrom(USER_FLAG, text, (match) => {
    const value = match.groups?.['joined'] ? valueAt(text, spanOf(match).end) : argumentAfter(text, spanOf(match));
    if (!value?.text.includes(':')) return [];
    const command = commandBefore(text, match.index);
    const isCertain = /\bcurl\b/.test(command) || match[0].includes('cred');
    const isOwner = /\b(?:docker|podman|nerdctl)\b.*\b(?:run|exec|create)\b/.test(command);
    return isCertain || !(isOwner || NO_PASSWORD.test(value.text)) ? afterSeparator(text, value, ':') : [];
  });

/** Every `--from-literal` but a ConfigMap's. */
function* literals(text: string): Iterable<Span> {
  let isConfigMap = false;
  yield* foundFrom(/\bcreate\W{1,40}(?:(configmap|cm)|secret)\b|--from-literal\b/g, text, (match) => {
    if (match[0].startsWith('--'))
      return isConfigMap ? [] : afterSeparator(text, argumentAfter(text, spanOf(match)), '=');
    isConfigMap = match[1] !== undefined;
    return [];
  });
}

const READS_SECRET =
  /--(?:[a-z]+-)?(?:password|passphrase|token)-(?:stdin|fd)\b|--with-token\b|\b(?:chpasswd|htpasswd|sudo -S|passwd --stdin|secret (?:create|set)|vault login|kinit)\b/;
const ECHO =
  /\b(?:echo(?: -[neE]{1,2})?|printf(?: ["']?%s(?:\\n)?["']?)?) (?=\S)|<<< ?|<<-? ?["']?[A-Z]{2,20}["']?\r?\n/g;
const TRACE = /(?:^|\s)\++ /;

/** `echo x | docker login --password-stdin`. With `set -x` the shell prints the two commands as two lines, in either order. */
const piped: Finder = (text) =>
  foundFrom(ECHO, text, (match) => {
    const read = valueAt(text, spanOf(match).end);
    if (!read) return [];
    const bar = read.form === 'bare' ? read.text.indexOf('|') : -1;
    const value = bar < 0 ? read : { ...read, end: read.start + bar, text: read.text.slice(0, bar) };
    const [lineBefore = '', head = ''] = `\n${before(text, match.index, LONGEST_COMMAND)}`.split('\n').slice(-2);
    const [tail = '', lineAfter = ''] = text
      .slice(value.end, value.end + LONGEST_COMMAND)
      .replace(/\\\r?\n/g, '')
      .split('\n');
    const isPiped = /^\S*\s*\|/.test(tail);
    const isTraced = TRACE.test(head) && !/\s/.test(value.text) && tail.trim().length <= 1;
    const readers =
      match[0].startsWith('<') || head.endsWith('<(')
        ? [head]
        : isPiped
          ? [tail]
          : isTraced
            ? [lineBefore, lineAfter]
            : [];
    const isEncoded = isPiped && /^\S*\s*\| *base64\b/.test(tail);
    return isEncoded || readers.some((reader) => READS_SECRET.test(reader)) ? unlessPlaceholder(text, value) : [];
  });

/** What comes just before a secret, where no name says that it is one. */
const LEAD_IN =
  /::add-mask::|-pass(?:in|out|word)? pass:|\bIDENTIFIED (?:WITH \w+ )?BY |\bhtpasswd(?=(?: -\w+){0,3} -\w{0,4}b)(?: -\w+){1,4}(?: [^\s|>]{1,200}){1,2} (?=[^\s|>])|\bvault (?:login|operator unseal) (?!-)|\bgh secret set \S{1,100} (?:--body|-b)[ =]|\bvault kv put \S{1,200} [\w-]{1,80}=|\brabbitmqctl (?:add_user|change_password) \S{1,100} |\bmc (?:alias set|config host add)(?: \S{1,200}){3} /g;

const ledIn: Finder = (text) =>
  foundFrom(LEAD_IN, text, (match) => unlessPlaceholder(text, valueAt(text, spanOf(match).end)));

export const commandFinders = [shortFlags, userFlags, literals, piped, ledIn];
