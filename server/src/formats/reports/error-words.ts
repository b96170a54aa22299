// How much one line says of an error, judged by its words alone.
import { anyOf, onlyAnnouncesFailure } from './announcements';

/** A line of text, and the line of the file that it is on. */
export interface TextLine {
  readonly text: string;
  readonly line: number;
}

/** `stated`: it calls itself an error, as `Error: no such image` does. `hinted`: it only has an error's words. */
export type ErrorGrade = 'stated' | 'hinted' | undefined;

/** A compiler's or linter's complaint: `a.go:3:2: undefined: y`. */
export const DIAGNOSTIC =
  /^(?:vet: )?[^\s:]+\.[a-z]{1,5}(?::\d+:\d+:? (?!warning|note)|:\d+: (?:fatal )?error|\(\d+,\d+\): error)/;
export const CRASH = /^(?:panic: |fatal error: |thread '[^']*'(?: \(\d+\))? panicked at )/;

const STATED = anyOf(
  CRASH,
  DIAGNOSTIC,
  /^(?:##\[error\]|\[?(?:ERROR|FATAL|FAILED|FAIL)\b|E {3}|E: |X [A-Z]|❌|!!! |npm (?:ERR!|error) |fail \[|expect\(|[EF]\d{4} \d\d:)/,
  /^(?:│ )?(?:[\w./@-]{1,60}: ){0,2}(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?:\[\w+\])?(?::| [a-zA-Z])/,
  /^(?:Caused by: )?[\w.$]*(?:Error|Exception)(?: \[\w+\])?: |\blevel=(?:error|fatal)\b|^curl: \(\d+\)|^g?make(?:\[\d+\])?: \*\*\* /,
  /^(?:[Ff]ailed|[Uu]nable) to |^(?:[Cc]ould not|[Cc]ouldn't|[Cc]annot) |^The connection to the server |^Container \S+ exited with code/,
  /^\S+: (?:line )?\d+: .*(?:not found|No such file or directory|Permission denied|unbound variable|syntax error|Killed|Segmentation fault)/,
  /^(?:[A-Z][a-z]+ error: |Execution failed for task )/,
  /: command not found$|^(?:Killed|Segmentation fault)\b|^signal: \w+|\b(?:[Gg]iving|gave) up\W*$/,
);
// Not as part of a path, a flag or a name: `github.com/pkg/errors` and `--fail-fast` are no errors.
const HINTED = new RegExp(
  String.raw`(?<![\w/.-])(?:errors?|err|fail(?:s|ed|ures?|ing)?|fatal|unable|cannot|can't|(?:could|did|does|is|was|were|are|has|have)(?: not|n't)|` +
    String.raw`unexpected(?:ly)?|(?:unknown|unrecognized) (?:\w+ )?(?:flag|option|command|argument)s?|invalid|incorrect|mismatch|wrong|denied|refused|unreachable|forbidden|unauthorized|not (?:found|ready|available|equal|running|healthy)|` +
    String.raw`no (?:such|space)|timed out|timeout (?:waiting|after|expired)|i/o timeout|exceeded|expected|want(?:ed)?|missing|never|broken|out of date|killed|non-zero exit)(?![\w/-]|\.\w)`,
  'i',
);
const HARMLESS = new RegExp(
  String.raw`\b(?:0|no|without|expected) (?:errors?|fail)|\b(?:err|errors?|failed|failures)[=:] ?(?:0\b|<?nil|null|""|false)|as expected|\(ignored\)|\bignoring\b|` +
    String.raw`^(?:waiting|successfully|running|checking|verifying|ensuring|skipping|\(dbg\) (?:run|done))\b[^:]*(?::(?!.*(?:error|fail))|$)`,
  'i',
);
const VAGUE = anyOf(
  /\bexit(?:ed with)?(?: exit)? (?:status|code):? ?\d+\W*$|\bnon-zero (?:exit )?(?:code|status):? \d+\W*$|[Nn]on-zero exit: .*exit status \d+/,
  /^\W*(?:(?:[Ee]rror|ERROR): )?(?:[\w-]+ ){0,3}(?:[Ff]ail(?:ed|ure)|FAIL(?:ED)?|[Ee]rror|ERROR)\W*$|^failed (?:in step|during) \S+$|^error: could not compile |^Failed to compile\.$/,
  /^Expected (?:not )?to be (?:empty|nil)$|^Expected (?:false|true) (?:not )?to (?:be (?:true|false)|equal (?:true|false))$|^(?:Error: )?Should be (?:true|false)$|^assert False$/,
  /^(?:\w+ ){1,2}failed to (?:complete|finish|start|run)\W*$|\berror (?:usually|often|can|may) (?:happens?|occurs?)\b/,
  /^race detected during|^test executed panic\(nil\)|^\*\*\* \S+ FAILED|; no message was printed$|\b[Ss]ee (?:above|below|the logs?|logs?)\b/,
);
/** `dialing the host: connection refused: exit status 1` does name a cause. */
const CAUSE_BEFORE_STATUS =
  / (?:refused|denied|forbidden|unauthorized|unreachable|not found|no such \w+|no space|exceeded|already (?:exists|in use))\b[\w ]{0,30}: exit status \d+$/i;
const RAN_OUT_OF_TIME =
  /(?:timed out waiting for the condition|context deadline exceeded|context canceled|would exceed context deadline)\W*$|^[Tt]ime(?:d )?out (?:after|waiting|while)\b/;

const LONGEST = 600;

export function gradeOf(message: string): ErrorGrade {
  const text = message.slice(0, LONGEST).trim();
  const isStated = STATED.test(text);
  if ((!isStated && !HINTED.test(text)) || onlyAnnouncesFailure(message)) return undefined;
  if (isStated) return text.endsWith('(ignored)') ? undefined : 'stated';
  return HARMLESS.test(text) ? undefined : 'hinted';
}

/** It names no cause, as `Error: exit status 1` and `Expected false to be true` do not. */
export function isVague(message: string): boolean {
  const end = message.slice(-LONGEST).trim();
  return (VAGUE.test(end) && !CAUSE_BEFORE_STATUS.test(end)) || onlyAnnouncesFailure(message);
}

/** It says at most what was awaited, and not what kept it. */
export const ranOutOfTime = (message: string) => RAN_OUT_OF_TIME.test(message.slice(-LONGEST).trim());
