// What Ginkgo v1 and v2, Gomega, `go test` and the Go runtime print.
import { ansi, anyOf, captures, clock, coloured, goLocation, include, line, mark, re, scope, withAnsi } from './rules';
import type { Rule } from './rules';

const nodes = '(?:It|(?:Just|Report|Synchronized)?(?:Before|After)(?:Each|All|Suite)|DeferCleanup[^\\]]{0,20})';

/** A line that begins with one of `markers`, in which colour codes may stand around any space. */
const marked = (markers: string[], markScope: string, restScope?: string): Rule =>
  line(`(${coloured(anyOf(...markers))})`, [withAnsi(markScope)], 'test-details', restScope);

const failures = [
  re`(?:[•+] )?(?:\[${nodes}\] )?\[(?:FAILED|FAIL|PANICKED!?|TIMEDOUT|INTERRUPTED|ABORTED|Fail|Panic!|Timeout\.\.\.)\]`,
  re`[•+](?: Failure|! Panic|\.\.\. Timeout)`,
  re`(?:Failure|Panic|Timeout)(?= \[\d)`,
  re`Summarizing \d++ Failures?:`,
  re`FAIL!`,
  'Test Suite Failed',
  'Test Panicked',
  re`Timed out after [\d.]++s\.`,
  'Unexpected error:',
  'Expected success, but got an error:',
  re`--- FAIL:`,
  'panic:',
  '(?:fatal|runtime) error:',
  re`panic(?=\()`,
  'WARNING: DATA RACE',
];
const retries = [
  re`[↺R] \[FLAKEY TEST[^\]]*+\]`,
  re`Attempt #\d++ Failed`,
  re`P \[PENDING\]`,
  'There were additional failures detected',
  'Progress Report for Ginkgo Process',
  'Automatically polling progress:',
];
const passes = [
  re`[•+](?= \[(?:\d|SLOW TEST))`,
  re`•(?:[•SP]|${ansi})*+$`,
  re`\[${nodes}\] PASSED`,
  'SUCCESS!',
  'Test Suite Passed',
  '--- PASS:',
  'PASS$',
  re`ok(?=\x20*+\t)`,
];
const asides = [
  re`-{30}$`,
  re`-{30}(?=\e)`,
  re`={18,}`,
  re`S \[SKIPP(?:ED|ING)\]`,
  re`\[SKIPPED\]`,
  re`(?:[SP]${ansi}*+)++$`,
  '--- SKIP:',
  re`(?:>\x20Enter|<\x20Exit)(?= \[)`,
  'END STEP:',
  '=== (?:RUN|PAUSE|CONT|NAME)',
];
const section = '(?:Timeline|Report Entries|(?:Begin |End )?Captured (?:StdOut/StdErr|GinkgoWriter) Output)';
const headings = [
  'Running Suite:',
  re`(?:Will run|Ran) \d++ of \d++ [Ss]pecs`,
  `${section} >>`,
  `<< ${section}`,
  'Full Stack Trace',
  'Spec Goroutine',
  'Goroutines of Interest',
  re`goroutine \d++ (?:gp=[^\[]++)?\[[^\]]++\]:?`,
  re`(?:Previous\x20[rw]|[RW])(?:ead|rite)(?= at 0x)`,
];

export const testOutput: Rule[] = [
  line(re`(STEP${ansi}*+:)`, [withAnsi(scope.heading)], 'test-details', scope.step),
  marked(failures, mark('error'), scope.error),
  // Cyan is where a spec was skipped.
  marked([re`(?<!38;5;14m)In \[${nodes}\] at:`], scope.error),
  marked(retries, mark('warning'), scope.warning),
  marked(passes, `${scope.passed} ${scope.strong}`, scope.passed),
  marked(asides, scope.label, scope.label),
  marked(headings, scope.heading),
  marked([re`(?:At )?\[(?:${nodes}|By Step)\]`], scope.step),
  // Gomega's comparison, between the values that it dumps.
  marked(
    [re`(?:Expected|occurred|(?:not )?to (?:equal|be|have|contain|match|consist)[\w\x20<>=~]{0,40})(?=${ansi}*+$)`],
    scope.error,
  ),
  line(re`(<[^\s>][^>\n]{0,200}>):`, [scope.source], 'info-fields'),
  // A stack frame: the function on one line, its place on the next.
  line(re`(${goLocation})( \+0x\h++)?(?=[\s\e:]|$)`, [scope.source, scope.wrapper], 'info-fields'),
  {
    match: re`\G(created by )?(?:[\w./%-]{1,300}/)?[\w%-]++\.([\w.()*\[\]-]{1,300}?)(\((?:[{0.][^()\n]*+)?\)| in goroutine \d++)(?=${ansi}*+$)`,
    captures: captures(scope.label, scope.key, scope.wrapper),
  },
];

export const testDetails: Rule[] = [
  ...include('ansi'),
  { match: re`(?:@ )?\b\d\d/\d\d/\d\d ${clock}`, name: scope.time },
  { match: re`(?<![^\s\e])(?!\e)${goLocation}|(?<=\dm)/${goLocation}`, name: scope.source },
  { match: re`(?:\b|(?<=\dm))(?:0 (?:Passed|Failed|Flaked)|\d{1,9} (?:Pending|Skipped))\b`, name: scope.label },
  { match: re`\d{1,9} Passed\b`, name: scope.passed },
  { match: re`\d{1,9} Flaked\b`, name: scope.warning },
];
