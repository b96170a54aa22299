// Keys and values inside a record, whether klog's, klogr's, logfmt's, clusterctl's or JSON's.
import { ansi, anyOf, captures, include, mark, re, scope, timeOf, type Rule, type Severity } from './rules';

const quoted = re`"(?:[^"\\\e\n]++|\\.)*+"`;
const bare = re`[^\s\e"{}\[\],]++`;
const anyName = re`[\w@.][\w./-]{0,80}`;

/** A JSON key must follow a brace or a comma, or `get "name": not found` would hold one. */
const key = (name: string) =>
  anyOf(re`(?<![\w./"\\?&%=-])${name}=`, re`"${name}"=`, re`(?<=[{,]|[{,] |  )"${name}": ?`);

/** A string that may be cut off or hold colour codes. */
const openString = (name: string, start: string, ...parts: string[]): Rule => ({
  begin: `${start}(")`,
  end: '"|$',
  beginCaptures: captures(...parts, name),
  name,
  patterns: include('ansi', 'escape'),
});

const field = (name: string, valueScope: string): Rule => ({
  match: `(${key(name)})(${quoted}|${bare})`,
  captures: captures(scope.key, valueScope),
});

export function fields(severity: Severity): Rule[] {
  const message = anyOf('msg', 'message', 'MESSAGE', 'log');
  const error = anyOf('err', 'error', '[Cc]ause');
  // A cause is often logged at info level, so its error stands out there too.
  const errorScope = severity === 'error' ? scope.error : scope.warning;
  return [
    ...include('ansi'),
    // Passes over prose in one step, where each pattern below would be tried at every character.
    { match: re`\G(?:[^="\e\n ]*+ |[^="\e\n ]++$)++` },
    // One pattern, because each costs a pass over the line. Its groups are the kinds of value.
    {
      match: anyOf(
        re`(${key(message)})(?:${quoted})`,
        re`(${key('(?:level|severity)')})("?[A-Za-z]++"?)`,
        re`(${key('(?:ts|time|timestamp)')})(${quoted}|${bare})`,
        re`(${key('(?:caller|file|source)')})(${quoted}|${bare})`,
      ),
      captures: captures(scope.key, scope.key, mark(severity), scope.key, timeOf(severity), scope.key, scope.source),
    },
    openString(scope[severity], `(${key(message)})`, scope.key),
    openString(errorScope, `(${key(error)})(?!""|"<nil>")`, scope.key),
    field(anyName, scope.value),
    openString(scope.value, `(${key(anyName)})`, scope.key),
    { match: re`${key(anyName)}|(?<=\dm)${anyName}(?=${ansi}=)`, name: scope.key },
  ];
}

/** klog's quoted message, which may hold what looks like a key. */
export const quotedMessage: Rule = { match: re`\G${quoted}(?![=:])` };

/** A run of backslashes is dimmed as one, so that the quotes of a nested error can be read. */
export const escape: Rule = {
  match: re`((?:\\\\)*+\\)[^\e\n]|((?:\\\\)++)`,
  captures: captures(scope.escape, scope.escape),
};
