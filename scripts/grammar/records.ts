// Wrappers, and the formats that give each record a severity.
import { ansi, anyOf, clock, isoTime, line, mark, re, record, scope, severities, timeOf, withAnsi } from './rules';
import type { Rule, Severity } from './rules';

const month = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const syslogTime = re`${month} [ \d]?\d ${clock}`;
/** `short-full` and `short-unix`. */
const journalTime = re`[MTWFS][a-z]{2} \d{4}-\d\d-\d\d ${clock} \S{3,5}|\d{10}\.\d{6}`;
const sternTime = re`\d\d-\d\d ${clock}`;
const klogHeader = (letters: string) => re`[${letters}]\d{4} ${clock}`;

const letters: Record<Severity, string> = { error: 'EF', warning: 'W', info: 'I' };
const words: Record<Severity, string> = {
  error: 'ERROR|ERRO|FATAL|FATA|D?PANIC|CRITICAL|FAIL',
  warning: 'WARNING|WARN',
  info: 'INFO|DEBUG|DEBU|TRACE|NOTICE',
};

/** Only near the start of a line: nesting costs time, and a line of nothing but timestamps would nest without end. */
const wrapper = (pattern: string, ...parts: string[]) => line(`(?<!.{400})${pattern}`, parts, 'record');

/** What may stand before a record. Each leads to the same rules again, so they nest in any order. */
export const wrappers: Rule[] = [
  wrapper(re`((?:[ \t]*+${ansi}++)++)[ \t]*+`, scope.ansi),
  // The timeline document: time, source and a bar.
  wrapper(
    re`(?:(~${clock})|(${clock})) ([^│\n]{1,200})(│) ?`,
    `${scope.time} emphasis.prowlog`,
    scope.time,
    scope.step,
    scope.wrapper,
  ),
  wrapper(re`[ \t]++`),
  wrapper(re`(${isoTime}) (std(?:out|err) [PF])(?: |$)`, scope.time, scope.wrapper),
  // GitLab's stream.
  wrapper(re`(${isoTime}) ([\da-f]{2}[OE](?:\+|(?= |$))) ?`, scope.time, scope.wrapper),
  wrapper(
    re`(${syslogTime}|${isoTime}|${journalTime}) ([\w.-]++ (?:[\w.@()/-]++\[\d++\]|kernel|systemd|sudo):) ?`,
    scope.time,
    scope.wrapper,
  ),
  wrapper(re`(\w++\.go:\d++:) `, scope.source),
  // Prow's bootstrap marks all of standard error with W, so its letter says nothing.
  wrapper(re`(${klogHeader('IWEF')}\]) ?`, scope.time),
  wrapper(
    re`(${anyOf(re`${syslogTime}:?`, isoTime, sternTime, clock, re`\[(?:${isoTime}|${clock}| *+\d++\.\d++)\]`)})(?:[ \t]|$|(?=\e))`,
    scope.time,
  ),
  // The job and step of `gh run view --log`.
  wrapper(re`([^\t]{1,200}\t[^\t]{0,200}\t)\x{feff}?(?=\d{4}-\d\d-\d\dT)`, scope.wrapper),
  // Compose's container. A table has more bars.
  wrapper(re`(\w[\w.-]++ ++\|)(?: |$)(?![^|{"]{0,80}\|)`, scope.wrapper),
  // stern's namespace, Pod and container could be prose, so a header must follow.
  wrapper(
    re`((?:[a-z\d.-]++ )??[a-z\d.]++-[a-z\d.-]++ [a-z\d.-]++ )(?=${klogHeader('IWEF')}|\{"|time="|panic: |\d{4}-\d\d-\d\dT${clock}\S*+[\t ]|${sternTime})`,
    scope.wrapper,
  ),
];

function klog(severity: Severity): Rule {
  return line(
    // The timeline leaves out the time and the process id.
    re`([${letters[severity]}](?:\d{4}|(?<=│ .)))(?: (${clock}) ++(\d++))? ([^\s\]]++\]) ?`,
    [mark(severity), timeOf(severity), scope.wrapper, scope.source],
    `${severity}-message`,
    scope[severity],
  );
}

/** A level in words: zap's console, logrus, ci-operator, the e2e frameworks, cloud-init and capnslog. */
function levelWord(severity: Severity): Rule {
  const word = anyOf(words[severity]);
  const level = anyOf(
    re`${word}${ansi}*+(?:[:!]|(?=[\s\[])|$)`,
    re`(?i:${word})(?::(?=[\s\e])|(?=\t))`,
    re`\[(?i:${word})\]:?`,
    re`[${severity === 'error' ? 'EC' : severity === 'info' ? 'IND' : 'W'}] \|`,
  );
  return record(
    severity,
    re`(?:- (\w++\.py))?(${level})(\[(?:${isoTime}|\d++)\])?`,
    scope.source,
    withAnsi(mark(severity)),
    timeOf(severity),
  );
}

/** JSON and logfmt say their level somewhere along the line. */
function levelField(severity: 'error' | 'warning'): Rule {
  const word = `(?i:${words[severity]})`;
  const json = anyOf(
    re`"(?:level|severity)": ?"${word}"`,
    re`"(?:log|MESSAGE|message)":"${klogHeader(letters[severity])}`,
    re`"PRIORITY":"${severity === 'error' ? '[0-3]' : '4'}"`,
    ...(severity === 'error' ? [re`"responseStatus":\{.{0,2000}?"code":5\d\d\}`] : []),
  );
  const logfmt = re`(?:(?:time|ts|t|caller)=(?:"[^"]*+"|\S++) ){0,2}(?:level|lvl)=${word}\b`;
  return record(severity, re`(?=\{(?=").*?${json}|${logfmt})`);
}

export const records: Rule[] = [
  ...severities.map(klog),
  levelField('error'),
  levelField('warning'),
  // klog's JSON has no level: an error is a record without a verbosity.
  record('error', re`(?=\{"ts":\d[\d.]*+,(?!.*?"(?:v|level)":).*\}\s*$)`),
  record('info', re`(?=\{"|time=)`),
];

export const levels: Rule[] = [
  ...severities.map(levelWord),
  record(
    'error',
    re`(?=Error from server|rpc error:|make(?:\[\d++\])?: \*\*\*|Traceback \(most recent|Kernel panic|Out of memory:|!!! )`,
  ),
  record('warning', '(?=Retrying with backoff)'),
  line(
    re`(?=-- (?:Boot|Reboot|No entries|(?:Journal|Logs) begin)|Log file created at:|\[[\d.]++\w* blob data\])`,
    [],
    'ansi',
    scope.wrapper,
  ),
  // What a program printed in red, such as the name of a failed spec.
  record('error', re`(?<=\e\[(?:31|91|38;5;9)m|\e\[(?:91|38;5;9)m\e\[1m)(?=.)`),
];
