// `t.Log` and `t.Error` print alike, so the entry that failed a Go test is known only by its words and its place.
import type { Stamp } from '../stamp';
import type { TestFailure } from '../structure';
import { templateOf } from '../template';
import { joined } from './decisive';
import { gradeOf, isVague, ranOutOfTime, type TextLine } from './error-words';
import { failureOf } from './failure';

/** One call of `t.Log` or `t.Error`, or something else printed as a whole, such as a panic. */
export interface Entry {
  readonly line: number;
  endLine: number;
  readonly lines: TextLine[];
  readonly stamp: Stamp | undefined;
  location?: string | undefined;
}

const ASSERTION =
  /^(?:Error Trace:|Expected$|Unexpected error:$|Expected success, but|(?:Timed out|Failed) after [\d.]+s\.$|assertion failed: )/;
const KUTTL_STEP = /^failed in step \S+$/;
/** What kuttl and Chainsaw log of their own work, in columns. */
const PROGRESS_COLUMNS = /^(?:\| )?\d\d:\d\d:\d\d \| /;
const CHAINSAW_ERROR = /^\| [^]*\| ERROR +\|/;
const CHAINSAW_OBJECT = /\| (\S+ @ \S+)$/;
/** The columns, `=== ERROR`, and one line. */
const CHAINSAW_ONE_LINER = 3;
const CLEAN_UP =
  /^\*\*\* \S+ FAILED|post-mortem|: showing logs for |^(?:clean(?:ing)? ?up|tear(?:ing)? ?down|dumping|collecting|gathering)\b/i;
const ABOUT_CLEAN_UP = /\b(?:clean(?:ing)? ?up|tear ?down|to (?:delete|destroy|dump|collect|gather))\b/i;
/** What a test's deferred functions say as they undo its work. */
const UNDOING = /^(?:delet|remov|destroy|stopp|shutt|clos|uninstall)(?:ing|ed)\b/i;
const SUCCESS = /^Successfully (?:waited|connected)\b/;
const RETRY = /\b(?:retrying|will retry|trying again|still waiting|not \w+ yet)\b/i;
/** One of an object's conditions, which a test lists after it has failed. */
const CONDITION = /^\w+=(?:True|False|Unknown)\b/;
const LIST_ITEM = /^ *[-*] /;

const openingOf = ({ lines }: Entry) => lines.find(({ text }) => text !== '')?.text ?? '';

/** A wait's message, with the last error that it met: `web should be ready: deployments "web" not found`. */
function withLastError(wait: Entry, last: Entry | undefined): TestFailure {
  const failure = failureOf(wait);
  if (!last) return failure;
  const error = failureOf(last);
  const { text, line } = joined(
    { text: failure.message, line: wait.line },
    { text: error.message.replace(LIST_ITEM, ''), line: error.decisiveLine },
  );
  const [upper, lower] = error.line < failure.line ? [error, failure] : [failure, error];
  const detail = `${upper.detail}\n${lower.detail}`;
  return { ...failure, line: upper.line, endLine: lower.endLine, message: text, decisiveLine: line, detail };
}

/** kuttl prints the step, then each object's diff and the error that sums it up. Before 0.5 the step came last. */
function kuttlFailure(entries: readonly Entry[]): TestFailure | undefined {
  const at = entries.findIndex((entry) => KUTTL_STEP.test(openingOf(entry)));
  const step = entries[at];
  if (!step) return undefined;
  const isError = (entry: Entry) => !PROGRESS_COLUMNS.test(openingOf(entry)) && !openingOf(entry).startsWith('--- ');
  const error = entries.slice(at + 1).find(isError) ?? entries.slice(0, at).findLast(isError) ?? step;
  if (!isVague(openingOf(error))) return failureOf(error);
  // A command failed, and its output is among the columns.
  const printed = entries.slice(0, at).map((entry) => ({ ...entry, lines: entry.lines.map(withoutColumns) }));
  const stepStart = printed.findLastIndex((entry) => openingOf(entry).startsWith('starting test step'));
  const said = printed.slice(stepStart + 1).filter((entry) => !/^(?:test step|running command)/.test(openingOf(entry)));
  return withLastError(
    error,
    said.findLast((entry) => gradeOf(openingOf(entry))),
  );
}

const withoutColumns = ({ text, line }: TextLine) => ({ text: text.replace(/^[\d:]{8} \| \S+ \| /, ''), line });

function chainsawFailure(entries: readonly Entry[]): TestFailure | undefined {
  const at = entries.findIndex((entry) => CHAINSAW_ERROR.test(openingOf(entry)));
  const body = (entry: Entry) => ({ ...entry, lines: entry.lines.slice(1) });
  const [error, before] = [entries[at], entries[at - 1]];
  if (!error) return undefined;
  const failure = failureOf(error.lines.length > 1 ? body(error) : error);
  // "actual resource not found" leaves it to the last column to say which.
  const object = error.lines.length === CHAINSAW_ONE_LINER ? CHAINSAW_OBJECT.exec(openingOf(error))?.[1] : undefined;
  if (!isVague(failure.message) || !before || before.lines.length < 2)
    return object ? { ...failure, message: `${object}: ${failure.message}` } : failure;
  // A script failed, and what it printed is the entry above.
  return failureOf({ ...before, endLine: error.endLine, lines: [...error.lines.slice(1), ...before.lines.slice(1)] });
}

function assertionFailure(entries: readonly Entry[]): TestFailure | undefined {
  const at = entries.findIndex(({ lines }) => lines.some(({ text }) => ASSERTION.test(text)));
  const [assertion, before] = [entries[at], entries[at - 1]];
  if (!assertion) return undefined;
  const has = (pattern: RegExp) => assertion.lines.some(({ text }) => pattern.test(text));
  const lacksCause = has(/^Timed out after |Condition never satisfied/) && !has(/error:$|failed at \S+ with:$/);
  return withLastError(assertion, lacksCause && before && gradeOf(openingOf(before)) ? before : undefined);
}

/** The first of the last errors in a row before the clean-up. An error that a wait repeats is only its last error. */
function plainFailure(entries: readonly Entry[]): TestFailure | undefined {
  const openings = entries.map(openingOf);
  const shapes = openings.map(templateOf);
  const isError = (at: number) => {
    const text = openings[at] ?? '';
    return gradeOf(text) !== undefined && !CLEAN_UP.test(text) && !CONDITION.test(text);
  };
  const isPoll = (at: number) =>
    RETRY.test(openings[at] ?? '') || shapes[at] === shapes[at - 1] || shapes[at] === shapes[at + 1];
  // The errors right above a wait's success were only those of its polls.
  const errors: number[] = [];
  for (const [at, text] of openings.entries()) {
    if (isError(at)) errors.push(at);
    else if (SUCCESS.test(text)) for (let above = at - 1; errors.at(-1) === above; above--) errors.pop();
  }
  const firstError = errors.find((at) => !isPoll(at)) ?? 0;
  const cleanUp = openings.findIndex((text, at) => at > firstError && CLEAN_UP.test(text));
  const end = cleanUp < 0 ? entries.length : cleanUp;
  const own = errors.filter((at) => at < end && (at <= firstError || !ABOUT_CLEAN_UP.test(openings[at] ?? '')));
  const last = own.at(-1);
  if (last === undefined || (isPoll(last) && last < end - 1)) {
    const isOwn = (text: string, at: number) => at < end && !UNDOING.test(text);
    const final = openings.some(isOwn) ? openings.findLastIndex(isOwn) : end - 1;
    const entry = entries[final];
    return entry && withLastError(entry, last === final - 1 ? entries[last] : undefined);
  }
  const row = own.filter((at, index) => last - at === own.length - 1 - index);
  const decided = row.filter((at) => !isPoll(at));
  const wait = decided.findLast((at) => ranOutOfTime(openings[at] ?? ''));
  const cause = (at: number) => {
    const text = openings[at] ?? '';
    return !ranOutOfTime(text) && !isVague(text) && !text.endsWith(':');
  };
  const chosen = wait ?? decided[0] ?? last;
  const lastError =
    wait === undefined
      ? row.findLast((at) => at < chosen && decided.length > 0)
      : (row.find((at) => at > wait && LIST_ITEM.test(openings[at] ?? '')) ??
        row.find((at) => at > wait && cause(at)) ??
        row.findLast((at) => at < wait && cause(at)));
  const entry = entries[chosen];
  return entry && withLastError(entry, lastError === undefined ? undefined : entries[lastError]);
}

/** `fatal` is a log line with which the test's process ended. */
export function failureAmong(entries: readonly Entry[], fatal: Entry | undefined): TestFailure | undefined {
  return (
    kuttlFailure(entries) ??
    chainsawFailure(entries) ??
    assertionFailure(entries) ??
    (fatal ? failureOf(fatal) : plainFailure(entries))
  );
}
