// Why a step or a script ended, from what it printed: its last real error, not the wrappers and clean-up after that.
import { gistOf, sentenceOf } from '../gist';
import { isError, type Format, type Severity } from '../headers/header';
import { anyOf, onlyAnnouncesFailure, saysTestsFailed } from '../reports/announcements';
import { joined, leadingValues } from '../reports/decisive';
import { CRASH, DIAGNOSTIC, gradeOf, isVague, type ErrorGrade, type TextLine } from '../reports/error-words';
import { shortLine } from '../reports/failure';
import { programFrame } from '../reports/go-stack';
import type { StepEnding } from '../structure';
import { MAKE_FAILED } from './shell';

export interface OutputRecord {
  readonly line: number;
  readonly format: Format;
  readonly severity: Severity;
  /** Without its header. */
  readonly message: string;
}

interface OutputLine extends TextLine {
  /** Absent where no header gives one. */
  readonly level: Severity | undefined;
  readonly isStack: boolean;
}

/** The step was ended from outside, so what it printed after this is only its reaction. */
const STOPPED = anyOf(
  /^Process did not finish before \S+ timeout|^Entrypoint received interrupt/,
  /^Container \S+ exited with code \d+, reason (?!Error|Completed)|exceeded the configured timeout|^execution cancelled$/,
  /^##\[error\](?:The (?:operation was canceled|action .*has timed out|runner has received a shutdown)|.* has exceeded the maximum execution time)/,
  /^Cancelling nested steps due to timeout|^Build timed out \(|^Aborted by |^ERROR: Job failed: (?:execution took longer|canceled)/,
);
const TRACE =
  /^(?:\++[ (]|\$ |\[command\]|##\[(?:group|endgroup|debug|command)\]|\[Pipeline\] |section_(?:start|end):)/;
/** Of Java's or JavaScript's stack. */
const FRAME = /^(?:at \S+ ?\(.*\)|at \S+:\d+:\d+|\.\.\. \d+ more)$/;
const NOT_A_COMMAND =
  /^\S+ (?:\w+=|(?:exit|return|echo|printf|set|trap|local|export|true|false|cd|popd|wait|sleep)\b|'?\[|:|\w*clean_?up)/;
/** A script's trap begins, or it notes an exit status for later. */
const LEAVING =
  /^\++ (?:local )?(?:[\w:-]*(?:clean[_-]?up|tear_?down|on[_-]?exit|exit[_-]?(?:handler|trap))\w*$|(?:\w*exit_?\w*|r[cv]|ret\w*|res(?:ult)?|status)=[1-9]\d*$|exit [1-9])/i;
/** Nothing that is printed after this is the script's own. */
const EXITED =
  /^(?:##\[error\]|Error: )Process completed with exit code|^\+ EXIT_VALUE=[1-9]|^Build step '.*' marked build as failure/;
const ABOUT_GATHERING = /\b(?:to|while|error) (?:gather|collect|dump|clean)(?:ing)?\b/i;
/** Errors that come as a list, in which the first is the likeliest cause of the rest. */
const LISTS = [DIAGNOSTIC, /^npm (?:ERR!|error) [a-zA-Z\d]+ /, /^FAILED \S+::/];
const HEADING = /:$|^Execution failed for task '.*'\.$/;
const LOGFMT = /^(?:time=\S+ )?level=\w+ msg="/;
const RETRYING = /\bretry(?:ing)?\b|\btrying again\b/i;
const WRAPPERS =
  /^(?:##\[error\] *|(?:level=\w+ )?msg=|(?:#\d+ )?\d+\.\d+ +|\* could not run steps: |step \S+ failed: |\[?"\S+" \w+ steps failed: |\[?"\S+" pod "\S+" failed: |could not watch pod: |E {3,}|│ |\* )+/;

/** In lines that are no trace. The further back, the more likely that the script went on after the error. */
const REACH = { crash: 300, stated: 120, statedInMake: 60, hinted: 12, causeOfVague: 30, statedOverHinted: 20 };
const LAST_LINES = 400;
const DETAIL_LINES = 6;
const LONGEST_TEXT = 4000;

function linesOf({ line, format, severity, message }: OutputRecord): OutputLine[] {
  if (format === 'stack') return [{ text: message, line, level: undefined, isStack: true }];
  const isStructured =
    format === 'json' || format === 'logfmt' || LOGFMT.test(message) || (format === 'klog' && message.startsWith('"'));
  const texts = isStructured ? [sentenceOf(gistOf(format, message)).replace(/^msg=/, '')] : message.split('\n');
  return texts.flatMap((text, index) => {
    const level = format === 'plain' || index > 0 ? undefined : severity;
    return /^\s*(?:level=\w+)?$/.test(text)
      ? []
      : { text: text.slice(0, LONGEST_TEXT).trim(), line: line + index, level, isStack: false };
  });
}

function gradeOfLine({ text, level }: OutputLine): ErrorGrade {
  // BuildKit numbers the lines of the commands that it runs.
  const grade = gradeOf(/^#?\d/.test(text) ? text.replace(WRAPPERS, '') : text);
  if (level === undefined) return /^\W*warn(?:ing)?\b/i.test(text) ? undefined : grade;
  if (!isError(level) || onlyAnnouncesFailure(text)) return grade && 'hinted';
  // Each line of a long error is logged at its level, advice included.
  return grade ? 'stated' : 'hinted';
}

const isOutput = ({ text, isStack }: OutputLine) => !isStack && !TRACE.test(text) && !FRAME.test(text);

/** Where the command that failed ended. Errors after it come from the clean-up. */
function endOfCommand(all: readonly OutputLine[]): { end: number; isMake: boolean } {
  const exited = all.findIndex(({ text }) => EXITED.test(text));
  const lines = exited < 0 ? all : all.slice(0, exited);
  const isRetried = (at: number) => lines.slice(at + 1, at + 6).some(({ text }) => RETRYING.test(text));
  const make = lines.findIndex(
    ({ text }, at) => MAKE_FAILED.test(text) && onlyAnnouncesFailure(text) && !isRetried(at),
  );
  if (make >= 0) return { end: make, isMake: true };
  const followsError = (at: number) =>
    lines
      .slice(Math.max(0, at - REACH.hinted), at)
      .some((line) => isOutput(line) && (gradeOfLine(line) === 'stated' || saysTestsFailed(line.text)));
  const leaving = lines.findIndex(
    ({ text }, at) => at >= lines.length - LAST_LINES && LEAVING.test(text) && followsError(at) && !isRetried(at),
  );
  return { end: leaving < 0 ? lines.length : leaving, isMake: false };
}

/** `said` is the output without traces, last line first. The result is an index into it, or -1. */
function lastError(said: readonly OutputLine[], reach: number): number {
  const grades = said.slice(0, reach + REACH.causeOfVague).map(gradeOfLine);
  const find = (grade: ErrorGrade, from: number, to: number) =>
    grades.findIndex((each, at) => each === grade && at >= from && at < to && !isVague(said[at]?.text ?? ''));
  const vague = grades.findIndex((grade, at) => grade === 'stated' && at < reach && isVague(said[at]?.text ?? ''));
  let stated = find('stated', 0, vague < 0 ? reach : vague + REACH.causeOfVague);
  // A tool that fails goes on to gather logs, and often fails at that too.
  for (let earlier; ABOUT_GATHERING.test(said[stated]?.text ?? ''); stated = earlier)
    if ((earlier = find('stated', stated + 1, reach)) < 0) break;
  const hinted = find('hinted', Math.max(0, vague), Math.max(0, vague) + REACH.hinted);
  if (stated >= 0 && (hinted < 0 || stated < hinted + REACH.statedOverHinted)) {
    let first = stated;
    const isIn = (list: RegExp, line: OutputLine | undefined) =>
      line && list.test(unwrapped(line).text) && gradeOfLine(line);
    while (LISTS.some((list) => isIn(list, said[first]) && isIn(list, said[first + 1]))) first++;
    return first;
  }
  if (hinted >= 0 || vague < 0) return hinted;
  // An exit status is passed up through several wrappers, and the fullest of them says what was run.
  let fullest = vague;
  for (let at = vague; grades[at]; at++)
    if ((said[at]?.text.length ?? 0) > (said[fullest]?.text.length ?? 0)) fullest = at;
  return fullest;
}

const unwrapped = ({ text, line }: TextLine): TextLine => ({ text: text.replace(WRAPPERS, '') || text, line });

function endingAt(
  kind: StepEnding['kind'],
  said: readonly OutputLine[],
  at: number,
  location?: string,
): Omit<StepEnding, 'blamesTests'> | undefined {
  const [decisive, next] = [said[at], said[at - 1]];
  if (!decisive) return undefined;
  const isHeading = next && HEADING.test(decisive.text) && !onlyAnnouncesFailure(next.text);
  const values = leadingValues(said.slice(Math.max(0, at - 3), at).reverse());
  const below = values ? { ...values, line: decisive.line } : isHeading ? unwrapped(next) : undefined;
  const { text, line } = below ? joined(unwrapped(decisive), below) : unwrapped(decisive);
  // An error explains itself below. Anything else is explained by what led up to it.
  const around =
    kind === 'error' || kind === 'crash' ? said.slice(Math.max(0, at - 2), at + 1) : said.slice(at, at + DETAIL_LINES);
  const shown = around
    .filter(
      (each) =>
        each === decisive ||
        (!onlyAnnouncesFailure(each.text) &&
          Math.abs(each.line - decisive.line) <= (kind === 'error' || kind === 'crash' ? 2 : Infinity) &&
          !/^-+$/.test(each.text)),
    )
    .reverse();
  const detail = [...shown.map((each) => shortLine(unwrapped(each).text)), ...(location ? [`at ${location}`] : [])];
  return {
    kind,
    message: shortLine(text),
    line,
    endLine: Math.max(line, shown.at(-1)?.line ?? line),
    detail: detail.join('\n'),
    location,
  };
}

function crashEnding(lines: readonly OutputLine[], said: readonly OutputLine[]) {
  // gcc and others also say `fatal error:`, with no stack.
  const stackOf = ({ line }: OutputLine) =>
    lines.find((each) => each.isStack && each.line > line && each.line < line + 10);
  const isCrash = (line: OutputLine | undefined) =>
    line !== undefined && CRASH.test(line.text) && (!line.text.startsWith('fatal') || stackOf(line) !== undefined);
  let at = said.slice(0, REACH.crash).findIndex(isCrash);
  while (at >= 0 && isCrash(said[at + 1])) at++;
  const crash = said[at];
  return crash && endingAt('crash', said, at, stackOf(crash)?.text.split('\n').map(programFrame).find(Boolean));
}

/** Absent only if the step printed nothing. */
export function endingOf(records: readonly OutputRecord[]): StepEnding | undefined {
  const all = records.flatMap(linesOf);
  const stop = all.findIndex(({ text }) => STOPPED.test(text));
  if (stop >= 0) {
    const ending = endingAt(
      'stopped',
      all
        .slice(0, stop + 1)
        .filter(isOutput)
        .reverse(),
      0,
    );
    return ending && { ...ending, blamesTests: false };
  }
  const { end, isMake } = endOfCommand(all);
  const lines = all.slice(0, end);
  const said = lines.filter(isOutput).reverse();
  const error = lastError(said, isMake ? REACH.statedInMake : REACH.stated);
  const isClear = error >= 0 && !isVague(said[error]?.text ?? '');
  const summary = said.slice(0, REACH.stated).findIndex(({ text }) => saysTestsFailed(text));
  const ending =
    crashEnding(lines, said) ?? endingAt(isClear ? 'error' : 'vague', said, error) ?? lastLines(lines, said, summary);
  return ending && { ...ending, blamesTests: summary >= 0 };
}

/** With no error, the test runner's summary, a command that failed in silence, or the last thing printed. */
function lastLines(lines: readonly OutputLine[], said: readonly OutputLine[], summary: number) {
  if (summary >= 0) return endingAt('vague', said, summary);
  const isTelling = ({ text, isStack }: OutputLine) =>
    !isStack &&
    /\w/.test(text) &&
    !onlyAnnouncesFailure(text) &&
    (!TRACE.test(text) || (/^[+$]/.test(text) && !NOT_A_COMMAND.test(text)));
  return endingAt('last-lines', lines.slice(-LAST_LINES).filter(isTelling).reverse(), 0);
}
