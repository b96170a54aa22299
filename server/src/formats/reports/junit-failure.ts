// A JUnit failure that is not in the words of Ginkgo 2: a Go test's log, a step's output, or a plain message.
import { Chunk } from '../chunk';
import type { OutputRecord } from '../harness/output-lines';
import { endingOf } from '../harness/step-ending';
import { visitRecords } from '../records';
import type { LineRange, StepEnding, TestFailure } from '../structure';
import { isVague, type TextLine } from './error-words';
import { failureOf, LOCATION, unprintedFailure } from './failure';
import { GoTest } from './go-test-case';
import { REPORT_LIMITS } from './limits';
import { visitQuotedLines, type Line } from './line';

export type Attributes = Partial<Record<string, string>>;

/** An element of a test case that holds text. */
export interface Part {
  readonly line: number;
  endLine: number;
  readonly name: string;
  readonly attributes: Attributes;
  text: string;
}

const SAYS_NOTHING = /^(?:Failed|Failure|Error|)$/i;
const GO_LOG = /^(?:=== RUN |[ \t]*--- FAIL: |[ \t]+[\w.-]+\.go:\d+: |panic: )/m;
/** A place in the source, other than that in the header of a klog line which the message quotes. */
const PLACE = /(?<![\w./@-]|\.\d{6} +\d+ )[\w./@-]{1,300}\.go:\d+/;
/** The output of a package whose `TestMain` failed. */
const PACKAGE_FAILED = /^FAIL\t\S+\t[\d.]+s$/m;
const GO_FRAMING = /=== (?:RUN|PAUSE|CONT|NAME) /y;
/** Past this many lines, a text with no failure's words at its start is a log, whose end tells most. */
const LONGEST_MESSAGE = 30;

/** Writers escape line breaks or keep them, so a line of the text is on its own line of the file or on the last. */
export const lineIn = ({ line, endLine }: LineRange, index: number) => Math.min(line + index, endLine);

export const visitPart = (part: Part, visit: (line: Line) => void) => {
  visitQuotedLines(part.text, (index) => lineIn(part, index), visit);
};

/** Why the step ended whose output the part holds. */
export function endingIn(part: Part): StepEnding | undefined {
  const records: OutputRecord[] = [];
  visitRecords(new Chunk(Buffer.from(part.text), 0), ({ line, format, severity, message }) =>
    records.push({ line, format, severity, message }),
  );
  const ending = endingOf(records);
  return ending && { ...ending, line: lineIn(part, ending.line), endLine: lineIn(part, ending.endLine) };
}

export function failureOfEnding(range: LineRange, ending: StepEnding): TestFailure {
  const { message, detail, location } = ending;
  return {
    line: range.line,
    endLine: range.endLine,
    message,
    decisiveLine: ending.line,
    detail,
    location,
    stamp: undefined,
    node: undefined,
    waited: undefined,
  };
}

function goFailure(part: Part): TestFailure | undefined {
  const test = new GoTest('', { number: part.line, stamp: undefined });
  visitPart(part, (line) => {
    if (!line.opensWith(GO_FRAMING)) test.add(line);
  });
  return test.failure();
}

function messageFailure(part: Part, stated: string, node: string | undefined): TestFailure {
  const { line, endLine } = part;
  const lines: TextLine[] = [];
  let stamp: TestFailure['stamp'];
  const [text = ''] = part.text.split(/There were additional failures|^-{30}$/m, 1);
  const statedLines = stated.split('\n', REPORT_LIMITS.bodyLines).map((each) => ({ text: each, line }));
  if (!text.includes(stated)) lines.push(...statedLines);
  visitPart({ ...part, text }, (each) => {
    if (each.format === 'text' && lines.length < 3) stamp ??= each.stamp;
    if (lines.length < REPORT_LIMITS.bodyLines) lines.push({ text: each.text, line: each.number });
  });
  const texts = lines.map((each) => each.text).filter(Boolean);
  const location = texts.findLast((each) => LOCATION.test(each)) ?? PLACE.exec(texts.slice(0, 3).join(' '))?.[0];
  const whole = failureOf({ line, endLine, lines, stamp, node, location });
  // pytest and others put the point in the attribute, and source code first in the text.
  const point = failureOf({ line, endLine, lines: statedLines });
  if (!isVague(point.message) && !whole.detail.startsWith(point.detail.split('\n', 1)[0] ?? '')) {
    const decisiveLine = lines.findLast((each) => each.text.includes(point.message))?.line ?? line;
    return { ...whole, message: point.message, decisiveLine, detail: point.detail };
  }
  const ending = stated === '' && texts.length > LONGEST_MESSAGE && looksLikeLog(texts) ? endingIn(part) : undefined;
  return ending && ending.kind !== 'last-lines' ? failureOfEnding(part, ending) : whole;
}

const looksLikeLog = (texts: readonly string[]) =>
  !texts.slice(0, 3).some((text) => /^\d+ [a-z]|\.go:\d+|fail|error|expected|timed out/i.test(text));

/** `outputs` are the case's `system-err` and `system-out`, which hold the reason where the failure is empty. */
export function plainFailure(part: Part, outputs: readonly Part[], node: string | undefined): TestFailure {
  const attribute = part.attributes['message']?.trim() ?? '';
  const stated = SAYS_NOTHING.test(attribute) ? '' : attribute;
  const isGoLog = (each: Part) =>
    GO_LOG.test(each.text) && !/^\s*(?:fail \[|\/\S+\.go:\d+$)/m.test(each.text.slice(0, 300));
  const ofPackage = !isGoLog(part) && PACKAGE_FAILED.test(part.text) ? endingIn(part) : undefined;
  const own = isGoLog(part) ? goFailure(part) : ofPackage && failureOfEnding(part, ofPackage);
  const failure =
    own ?? (isGoLog(part) && stated === '' ? unprintedFailure({ ...part, node }) : messageFailure(part, stated, node));
  if (!isVague(failure.message)) return failure;
  const printed = outputs.flatMap((output) => {
    const ending = isGoLog(output) ? undefined : endingIn(output);
    const isTelling = ending && (ending.kind !== 'last-lines' || failure.isUnprinted);
    return (isTelling ? failureOfEnding(output, ending) : isGoLog(output) ? goFailure(output) : undefined) ?? [];
  });
  return printed.find(({ message }) => !isVague(message)) ?? failure;
}
