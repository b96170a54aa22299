// Which line of a failure's message decided it.
import { anyOf } from './announcements';
import { CRASH, DIAGNOSTIC, gradeOf, isVague, type TextLine } from './error-words';

/** What Gomega, testify and Ginkgo print between the test's own words and the error. */
const BEFORE_ERROR = anyOf(
  /^(?:Unexpected error|Expected error|Expected success, but got an error|(?:Error: )?Received unexpected error):$/,
  /^The (?:function|matcher) passed to \w+ (?:failed at \S+ with|returned the following error|.* unexpected .*):$/,
  /^Told to (?:stop trying|try again) after \S+$|failure was recorded in the \w+ node before it exited:$/,
);
const EXPECTATION = /^(?:Expected\b|Error: (?:Not equal|Should|Condition never|An error is expected|"))/;
const SAYS_NOTHING = anyOf(
  /^(?:Timed out|Failed|Context was cancelled(?: \(.*\))?) after [\d.hms]+$/,
  /^(?:Std(?:Out|Err)>|(?:Command )?[Ss]td(?:out|err):|(?:--|\*\*) \/?std(?:out|err) (?:--|\*\*)|error:|=== \w+|Diff:)$/,
  /^\W*$|^# \S+(?: \[\S+\])?$|^Failed to compile \S+:$|^Traceback \(most recent|^\*\*\* NON-BLOCKING FAILURE: /,
);
/** `3 pods failed to start`, above the list of them. */
const COUNT = /^(?:[Ff]ound )?\d+ [a-z]/;
/** Chainsaw names the object on a line of its own, and then each field that differs. */
const FIELD_ERROR = /^\* \S.*: (?:Invalid value|Required value|Internal error|Not found|Forbidden)/;
/** The line with which a Kubernetes component exits. */
const FATAL = /^F\d{4} \d\d:/;
/** go-cmp's `(-want +got):`, and a line under it that differs. */
const DIFF_HEADING = /\(-\w+,? \+\w+\):?$|\bdiff:$/i;
const CHANGE = /^[-+]\s+\S/;
/** A verbose command's own log. */
const CHATTER = /^[IW]\d{4} \d\d:/;
/** More lines than this are a command's log, whose end tells most. */
const LONGEST_MESSAGE = 20;
const LONGEST_LEAD = 400;
const LONGEST_EXPECTATION = 160;
const VALUE = /^(?:(?:got|want|expected|actual|received)\b|(?:condition|reason|message): ).{1,300}$/i;
const MOST_VALUES = 3;
const LONGEST_HEADING = 120;
const LONGEST_MERE_HEADING = 60;
const MOST_NESTED_LINES = 500;

/** `b`, after the words that lead up to it where those add something. */
export function joined(a: TextLine | undefined, b: TextLine): TextLine {
  const lead = a?.text.replace(/[\s.:]+$/, '') ?? '';
  if (lead.includes(b.text)) return a ?? b;
  if (lead === '' || b.text.includes(lead)) return b;
  return { ...b, text: `${lead.length > LONGEST_LEAD ? `${lead.slice(0, LONGEST_LEAD)} …` : lead}: ${b.text}` };
}

/** The short fields right under a line, such as `got: 1` and `want: 2`, which complete it. */
export function leadingValues(lines: readonly TextLine[]): TextLine | undefined {
  const end = lines.findIndex(({ text }, at) => at === MOST_VALUES || !VALUE.test(text));
  const values = lines.slice(0, end < 0 ? undefined : end);
  const last = values.at(-1);
  return last && { line: last.line, text: values.map(({ text }) => text).join(', ') };
}

const isTelling = ({ text }: TextLine) => !isVague(text) && !(text.endsWith(':') && text.length < LONGEST_MERE_HEADING);

/** The first item of a counted list. One that ends in a colon, as a container that restarted does, has its log below. */
function firstOfCounted(count: TextLine, item: TextLine, rest: readonly TextLine[]): TextLine {
  const fatal = item.text.endsWith(':') ? rest.find(({ text }) => FATAL.test(text)) : undefined;
  if (fatal) return joined(item, fatal);
  return count.text.length < LONGEST_HEADING && gradeOf(item.text) !== 'stated' ? joined(count, item) : item;
}

/** Of a command's output, the last error is the one that ended it. One that gives only a status may quote more below. */
function errorAmong(lines: readonly TextLine[]): TextLine | undefined {
  const isStated = ({ text }: TextLine) => gradeOf(text) === 'stated';
  const telling = lines.filter(isTelling);
  const stated = telling.findLast(isStated);
  const hinted = telling.filter(({ text }) => gradeOf(text));
  if (stated || lines.length <= LONGEST_MESSAGE) return stated ?? hinted[0] ?? telling[0];
  const closing = lines.findLastIndex(isStated);
  return (closing < 0 ? undefined : lines.slice(closing).find(isTelling)) ?? hinted.at(-1) ?? telling[0];
}

/** People put the point first. A heading or an exit status leaves it to the clearest error below. */
function pointOf(lines: readonly TextLine[]): TextLine | undefined {
  const [first, ...rest] = lines;
  if (!first) return undefined;
  if (CRASH.test(first.text) || DIAGNOSTIC.test(first.text)) return first;
  const certain = lines.find(({ text }) => CRASH.test(text) || FIELD_ERROR.test(text));
  if (certain) return { ...certain, text: certain.text.replace(/^\* /, '') };
  const changes = DIFF_HEADING.test(first.text) ? rest.filter(({ text }) => CHANGE.test(text)).slice(0, 2) : [];
  if (changes.length > 0)
    return joined(first, { line: first.line, text: changes.map(({ text }) => text.replace(/\s+/g, ' ')).join(' ') });
  const isHeading = /[:[]$/.test(first.text) || COUNT.test(first.text) || first.text === 'Test Panicked';
  const values = leadingValues(rest);
  if (values && gradeOf(values.text) !== 'stated' && !isVague(first.text)) return joined(first, values);
  if (!isHeading && !isVague(first.text)) return first;
  const item = rest.find(isTelling);
  if (item && COUNT.test(first.text)) return firstOfCounted(first, item, rest);
  const below = errorAmong(rest.filter(({ text }) => !CHATTER.test(text))) ?? item;
  if (!below) return first;
  const leadsUp = isHeading && (first.text.length < LONGEST_HEADING ? below === rest[0] : gradeOf(first.text));
  return leadsUp && gradeOf(below.text) !== 'stated' ? joined(first, below) : below;
}

/**
 * `lines` are trimmed, and without dumps and stacks. The test's own words and the error under them make one line:
 * `Failed to get the Pod: connection refused`.
 */
export function decisiveOf(lines: readonly TextLine[]): TextLine | undefined {
  const said = lines.filter(({ text }) => !SAYS_NOTHING.test(text));
  const border = said.findIndex(({ text }) => BEFORE_ERROR.test(text) || EXPECTATION.test(text));
  const opening = said[border];
  if (!opening) return pointOf(said) ?? lines[0];
  const words = pointOf(said.slice(0, border));
  const rest = said.slice(border + 1);
  if (BEFORE_ERROR.test(opening.text)) {
    const error = decisiveOf(rest.slice(0, MOST_NESTED_LINES));
    return error && !(words && isVague(error.text) && error.text.startsWith('Expected'))
      ? joined(words, error)
      : (words ?? opening);
  }
  const expectation = opening.text.endsWith(':') ? withValues(opening, rest) : opening;
  if (expectation.text === 'Expected')
    return joined(words, decisiveOf(rest.slice(0, MOST_NESTED_LINES)) ?? expectation);
  if (!words) return expectation;
  return isVague(expectation.text) || expectation.text.length > LONGEST_EXPECTATION
    ? words
    : { ...joined(words, expectation), line: words.line };
}

/** testify prints the two values under `Not equal:`. */
function withValues(heading: TextLine, below: readonly TextLine[]): TextLine {
  const values = below.slice(0, 2).filter(({ text }, at) => at === 0 || /^actual\b/.test(text));
  return { ...heading, text: `${heading.text} ${values.map(({ text }) => text).join(', ')}`.trim() };
}
