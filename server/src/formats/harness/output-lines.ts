// A step's output as lines of plain words, each with how much it says of an error.
import { gistOf, sentenceOf } from '../gist';
import { isError, type Format, type Severity } from '../headers/header';
import { onlyAnnouncesFailure } from '../reports/announcements';
import { gradeOf, type ErrorGrade, type TextLine } from '../reports/error-words';

export interface OutputRecord {
  readonly line: number;
  readonly format: Format;
  readonly severity: Severity;
  /** Without its header. */
  readonly message: string;
}

export interface OutputLine extends TextLine {
  /** Absent where no header gives one. */
  readonly level: Severity | undefined;
  /** It is a goroutine's whole stack. */
  readonly isStack: boolean;
}

/** A command as the shell or the harness echoes it, or a mark of the harness. */
export const TRACE =
  /^(?:\++[ (]|\$ |\[command\]|##\[(?:group|endgroup|debug|command)\]|\[Pipeline\] |section_(?:start|end):)/;
/** Of Java's or JavaScript's stack. */
const FRAME = /^(?:at \S+ ?\(.*\)|at \S+:\d+:\d+|\.\.\. \d+ more)$/;
/** A flag and what it does, in the usage text that follows a wrong argument. */
const USAGE = /^(?:-\w, )?--[\w-]+(?: \w+)? {2,}\S/;
const LOGFMT = /^(?:time=\S+ )?level=\w+ msg="/;
/** Or an event of `go test -json` that carries no output. */
const EMPTY = /^\s*(?:level=\w+)?$|^\{"(?:Time":"[^"]+",")?Action":"/;
const WRAPPERS = new RegExp(
  `^(?:${[
    // Actions, logrus, BuildKit, pytest, Terraform, and a list.
    String.raw`##\[error\] *|(?:level=\w+ )?msg=|(?:#\d+ )?\d+\.\d+ +|E {3,}|│ |\* `,
    // The layers of ci-operator's errors.
    String.raw`could not run steps: |step \S+ failed: |\[?"\S+" (?:\w+ steps|pod "\S+") failed: |could not watch pod: `,
  ].join('|')})+`,
);
const LONGEST_TEXT = 4000;

export function linesOf({ line, format, severity, message }: OutputRecord): OutputLine[] {
  if (format === 'stack') return [{ text: message, line, level: undefined, isStack: true }];
  const isStructured =
    format === 'json' || format === 'logfmt' || LOGFMT.test(message) || (format === 'klog' && message.startsWith('"'));
  const texts = isStructured ? [sentenceOf(gistOf(format, message))] : message.split('\n');
  return texts.flatMap((text, index) => {
    const level = format === 'plain' || index > 0 ? undefined : severity;
    return EMPTY.test(text)
      ? []
      : { text: text.slice(0, LONGEST_TEXT).trim(), line: line + index, level, isStack: false };
  });
}

const DIFF_HEADING = /^diff (?:--git|-\w+) /;
const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,\d+)? @@/;
const DIFF_FRAME = /^(?:index \w+\.\.|--- |\+\+\+ |(?:new|deleted) file mode |\\ No newline)/;

/** The code in a diff is no event, whatever its words. Only each file's heading stays. */
export function withoutDiffBodies(lines: readonly OutputLine[]): OutputLine[] {
  let isInDiff = false;
  // A hunk's header counts its old lines, and each added line makes it one longer.
  let lastLineOfHunk = -Infinity;
  return lines.filter(({ text, line }) => {
    const hunk = isInDiff ? HUNK.exec(text) : null;
    if (hunk) lastLineOfHunk = line + Number(hunk[1] ?? 1);
    else if (isInDiff && line <= lastLineOfHunk + 1 && text.startsWith('+')) lastLineOfHunk++;
    if (line <= lastLineOfHunk || (isInDiff && DIFF_FRAME.test(text))) return false;
    isInDiff = DIFF_HEADING.test(text);
    return true;
  });
}

/** What a program said, as against a trace or a stack. */
export const isSaid = ({ text, isStack }: OutputLine) =>
  !isStack && !TRACE.test(text) && !FRAME.test(text) && !USAGE.test(text);

export const unwrapped = ({ text, line }: TextLine): TextLine => ({ text: text.replace(WRAPPERS, '') || text, line });

export function gradeOfLine({ text, level }: OutputLine): ErrorGrade {
  // BuildKit numbers the lines of the commands that it runs.
  const grade = gradeOf(/^#?\d/.test(text) ? text.replace(WRAPPERS, '') : text);
  if (level === undefined) return /^\W*warn(?:ing)?\b/i.test(text) ? undefined : grade;
  if (!isError(level) || onlyAnnouncesFailure(text)) return grade && 'hinted';
  // Each line of a long error is logged at its level, advice included.
  return grade ? 'stated' : 'hinted';
}
