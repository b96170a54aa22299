import { endOfMatch, type HeaderFormat, type Severity } from './header';

const GOROUTINE = /goroutine \d+ (?:gp=\S+ m=\S+ (?:mp=\S+ )?)?\[[^\]\n]+\]:?(?=\n|$)/y;
const FRAME = /(?:created by [^\n]+|[\w./*()[\]{},$@%-]+\([^\n]*\)|\.\.\.\d* ?\w*[ .]frames elided\.\.\.)(?=\n|$)/y;

export const goroutine: HeaderFormat = {
  opensWith: 'g',
  read(text, at, _lineEnd, header) {
    if (endOfMatch(GOROUTINE, text, at) < 0) return -1;
    header.format = 'stack';
    return at;
  },
};

/** Whether the line names a function of a Go stack, which is not indented as its file is. */
export function isStackFrame(text: string, at: number): boolean {
  return endOfMatch(FRAME, text, at) >= 0;
}

const FATAL = /(?:panic|fatal error|fatal|FATAL|Fatal)[:[]/y;
const ERROR =
  /(?:[\w./-]{1,40}: )?(?:ERROR|Error|error)(?::| from | execution | response )|ERRO\[|\[(?:ERROR|FAILED|PANICKED|TIMEDOUT)|--- FAIL|E: |!!! |make(?:\[\d+\])?: \*\*\*|Retrying with backoff /y;
const WARNING = /(?:WARNING|Warning|warning)[: ]|WARN[:[ ]|\[WARN|W: /y;
const ANY_SEVERITY = new RegExp([ERROR, WARNING, FATAL].map((each) => each.source).join('|'), 'y');

/** A line with no header may still open with a word that gives its severity. */
export function plainSeverity(text: string, at: number): Severity {
  if (endOfMatch(ANY_SEVERITY, text, at) < 0) return 'info';
  if (endOfMatch(ERROR, text, at) >= 0) return 'error';
  return endOfMatch(WARNING, text, at) >= 0 ? 'warning' : 'fatal';
}
