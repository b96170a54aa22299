import type { Stamp } from '../stamp';
import { DATE_TIME, readDateTime, readGinkgoTime } from '../times';
import { endOfMatch, type HeaderFormat } from './header';

const EVENT =
  /(?:END )?STEP: |> Enter \[|< Exit \[|\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED|ABORTED|SKIPPED)\] in \[|In \[[^\]\n]+\] at: |Attempt #\d+ /y;
// Up to 2.4 there is no `@`.
const TRAILING_TIME = / \d\d\/\d\d\/\d\d \d\d:\d\d:\d\d(?:\.\d+)?(?: \([\w.\xc2\xb5]+\))? *$/my;
// `GINKGO_TIME_FORMAT` is mostly set to RFC 3339.
const TRAILING_DATE_TIME = new RegExp(String.raw` ${DATE_TIME}(?: \(\S+\))? *$`);
const LONE_TIME = /(?:@ )?\d\d\/\d\d\/\d\d \d\d:\d\d:\d\d(?:\.\d+)? *(?=\n|$)/y;
const LONGEST_TAIL = 56;

function readTrailingTime(text: string, tailAt: number, lineEnd: number): Stamp | undefined {
  let slashAt = lineEnd;
  while (slashAt > tailAt && text.charCodeAt(slashAt) !== 0x2f) slashAt--;
  const usualAt = slashAt - 'MM/DD'.length;
  if (usualAt > tailAt && endOfMatch(TRAILING_TIME, text, usualAt - 1) >= 0) return readGinkgoTime(text, usualAt);
  const tail = text.slice(tailAt, lineEnd);
  const datedAt = tail.search(TRAILING_DATE_TIME);
  return tail[datedAt - 1] === '@' ? readDateTime(tail, datedAt + 1) : undefined;
}

/** A step or another event of a spec's timeline. Its time, if it has one, is at the end of the line. */
export const ginkgo: HeaderFormat = {
  opensWith: 'SE><[IA',
  read(text, at, lineEnd, header) {
    if (endOfMatch(EVENT, text, at) < 0) return -1;
    header.format = 'ginkgo';
    header.stamp = readTrailingTime(text, Math.max(at, lineEnd - LONGEST_TAIL), lineEnd);
    header.severity = text[at] === '[' && text[at + 1] !== 'S' ? 'error' : 'info';
    return at;
  },
};

/** A step whose text ends with a line break has its time on a line of its own. */
export const loneStepTime: HeaderFormat = {
  opensWith: '@01',
  read(text, at, _lineEnd, header) {
    if (endOfMatch(LONE_TIME, text, at) < 0) return -1;
    header.format = 'text';
    header.stamp = readGinkgoTime(text, text[at] === '@' ? at + 2 : at);
    return at;
  },
};

/** Ginkgo's progress marks (a bullet is three bytes), Markdown's backticks and klog's complaint run into a log line. */
export const LEADING_CLUTTER =
  /(?:\xe2\x80\xa2|[SP`])+(?=[IWEF]\d{4} \d\d:|\d{4}[-/]\d\d[-/]|\{"|[A-Z][a-z]{2} [ \d]\d \d\d:|STEP: )|ERROR: logging before flag\.Parse: /y;
