// Why a step or a script ended, from what it printed: its last real error, not the wrappers and clean-up after that.
import { anyOf, onlyAnnouncesFailure, saysTestsFailed } from '../reports/announcements';
import { joined, leadingValues } from '../reports/decisive';
import { CRASH, DIAGNOSTIC, isVague, type ErrorGrade } from '../reports/error-words';
import { shortLine } from '../reports/failure';
import { programFrame } from '../reports/go-stack';
import type { StepEnding } from '../structure';
import { endOfCommand } from './command-end';
import {
  gradeOfLine,
  isSaid,
  linesOf,
  TRACE,
  unwrapped,
  withoutDiffBodies,
  type OutputLine,
  type OutputRecord,
} from './output-lines';

/** Lines from the last to the first, so that an index is a distance from the end. */
type Backwards = readonly OutputLine[];
type Ending = Omit<StepEnding, 'blamesTests'>;

/** The step was ended from outside, so what it printed after this is only its reaction. */
const STOPPED = anyOf(
  /^Process did not finish before \S+ timeout|^Entrypoint received interrupt/,
  /^Container \S+ exited with code \d+, reason (?!Error|Completed)|exceeded the configured timeout|^execution cancelled$/,
  /^##\[error\](?:The (?:operation was canceled|action .*has timed out|runner has received a shutdown)|.* has exceeded the maximum execution time)/,
  /^Cancelling nested steps due to timeout|^Build timed out \(|^Aborted by |^ERROR: Job failed: (?:execution took longer|canceled)/,
);
/** A traced line that cannot be what failed: an assignment, a test, or one of the shell's own commands. */
const NOT_A_COMMAND =
  /^\S+ (?:\w+=|(?:exit|return|echo|printf|set|trap|local|export|true|false|cd|popd|wait|sleep)\b|'?\[|:|\w*clean_?up)/;
export const ABOUT_GATHERING =
  /\b(?:to|while|error) (?:gather|collect|dump|clean|analyze)(?:ing)?\b|\blogs (?:were|could) not (?:be )?(?:collected|gathered)/i;
/** Errors that come as a list, in which the first is the likeliest cause of the rest. */
const LISTS = [DIAGNOSTIC, /^npm (?:ERR!|error) [a-zA-Z\d]+ /, /^FAILED \S+::/];
const HEADING = /:$|^Execution failed for task '.*'\.$/;

/** How many lines back each thing is looked for. The further back, the likelier that the script went on after it. */
const REACH = { crash: 300, stated: 120, statedInMake: 60, hinted: 12, causeOfVague: 30, statedOverHinted: 20 };
const LINES_BELOW = 2;
const LINES_ABOVE = 5;
const STACK_DISTANCE = 10;

/** The index of the last error that names a cause, or else of one that gives only an exit status, or -1. */
function lastError(said: Backwards, reach: number): number {
  const all = said.slice(0, reach + REACH.causeOfVague);
  // A tool that fails goes on to gather logs, and often fails at that too.
  const own = all.map((line) => (ABOUT_GATHERING.test(line.text) ? undefined : gradeOfLine(line)));
  const grades = own.slice(0, reach).includes('stated') ? own : all.map(gradeOfLine);
  const textAt = (at: number) => said[at]?.text ?? '';
  const find = (grade: ErrorGrade, from: number, to: number) =>
    grades.findIndex((each, at) => each === grade && at >= from && at < to && !isVague(textAt(at)));
  const vague = grades.findIndex((grade, at) => grade === 'stated' && at < reach && isVague(textAt(at)));
  const hinted = find('hinted', Math.max(0, vague), Math.max(0, vague) + REACH.hinted);
  const stated = find('stated', 0, vague < 0 ? reach : vague + REACH.causeOfVague);
  if (stated >= 0 && (hinted < 0 || stated < hinted + REACH.statedOverHinted)) return firstOfList(said, stated);
  if (hinted >= 0 || vague < 0) return hinted;
  // An exit status is passed up through several wrappers, and the fullest of them says what was run.
  let fullest = vague;
  for (let at = vague; grades[at]; at++) if (textAt(at).length > textAt(fullest).length) fullest = at;
  return fullest;
}

function firstOfList(said: Backwards, last: number): number {
  const isIn = (list: RegExp, line: OutputLine | undefined) =>
    line && list.test(unwrapped(line).text) && gradeOfLine(line);
  let first = last;
  while (LISTS.some((list) => isIn(list, said[first]) && isIn(list, said[first + 1]))) first++;
  return first;
}

function endingAt(kind: Ending['kind'], said: Backwards, at: number, location?: string): Ending | undefined {
  const decisive = said[at];
  if (!decisive) return undefined;
  const isTelling = ({ text }: OutputLine) => !onlyAnnouncesFailure(text) && !/^-+$/.test(text);
  const after = said
    .slice(Math.max(0, at - LINES_BELOW), at)
    .filter(isTelling)
    .reverse();
  const values = leadingValues(after);
  const rest = values ? { ...values, line: decisive.line } : HEADING.test(decisive.text) ? after[0] : undefined;
  const { text, line } = rest ? joined(unwrapped(decisive), unwrapped(rest)) : unwrapped(decisive);
  // After an error or a crash, the details are in the lines below it. For any other ending, the lines above tell more.
  const shown =
    kind === 'error' || kind === 'crash'
      ? [decisive, ...after.filter((each) => each.line <= decisive.line + LINES_BELOW)]
      : [
          ...said
            .slice(at + 1, at + 1 + LINES_ABOVE)
            .filter(isTelling)
            .reverse(),
          decisive,
        ];
  const detail = [...shown.map((each) => shortLine(unwrapped(each).text)), ...(location ? [`at ${location}`] : [])];
  const endLine = Math.max(line, shown.at(-1)?.line ?? line);
  return { kind, message: shortLine(text), line, endLine, detail: detail.join('\n'), location };
}

function crashEnding(lines: readonly OutputLine[], said: Backwards): Ending | undefined {
  const stackOf = ({ line }: OutputLine) =>
    lines.find((each) => each.isStack && each.line > line && each.line < line + STACK_DISTANCE);
  // gcc and others also say `fatal error:`, with no stack.
  const isCrash = (line: OutputLine | undefined) =>
    line !== undefined && CRASH.test(line.text) && (!line.text.startsWith('fatal') || stackOf(line) !== undefined);
  let at = said.slice(0, REACH.crash).findIndex(isCrash);
  while (at >= 0 && isCrash(said[at + 1])) at++;
  const crash = said[at];
  return crash && endingAt('crash', said, at, stackOf(crash)?.text.split('\n').map(programFrame).find(Boolean));
}

/** With no error, a command that failed in silence, or the last thing printed. */
function lastLines(lines: readonly OutputLine[]): Ending | undefined {
  const isCommand = (text: string) => /^[+$]/.test(text) && !NOT_A_COMMAND.test(text);
  const isTelling = ({ text, isStack }: OutputLine) =>
    !isStack && /\w/.test(text) && (TRACE.test(text) ? isCommand(text) : !onlyAnnouncesFailure(text));
  return endingAt('last-lines', lines.slice(-REACH.crash).filter(isTelling).reverse(), 0);
}

/** Absent only if the step printed nothing. */
export function endingOf(records: readonly OutputRecord[]): StepEnding | undefined {
  const all = withoutDiffBodies(records.flatMap(linesOf));
  const stop = all.findIndex(({ text }) => STOPPED.test(text));
  const { end, isMake } = stop < 0 ? endOfCommand(all) : { end: stop + 1, isMake: false };
  const lines = all.slice(0, end);
  const said = lines.filter(isSaid).reverse();
  const error = lastError(said, isMake ? REACH.statedInMake : REACH.stated);
  const summary = said.slice(0, REACH.stated).findIndex(({ text }) => saysTestsFailed(text));
  const ending =
    (stop < 0 ? crashEnding(lines, said) : endingAt('stopped', said, 0)) ??
    endingAt(isVague(said[error]?.text ?? '') ? 'vague' : 'error', said, error) ??
    endingAt('vague', said, summary) ??
    lastLines(lines);
  return ending && { ...ending, blamesTests: summary >= 0 };
}
