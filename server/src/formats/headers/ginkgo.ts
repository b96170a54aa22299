import { readGinkgoTime } from '../times';
import { endOfMatch, type HeaderFormat } from './header';

const EVENT =
  /(?:END )?STEP: |> Enter \[|< Exit \[|\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED|ABORTED|SKIPPED)\] in \[|In \[[^\]\n]+\] at: |Attempt #\d+ /y;
// Up to 2.4 there is no `@`.
const TRAILING_TIME = / \d\d\/\d\d\/\d\d \d\d:\d\d:\d\d(?:\.\d+)?(?: \([\w.\xc2\xb5]+\))? *$/;
const LONGEST_TAIL = 48;

/** A step or another event of a spec's timeline. Its time, if it has one, is at the end of the line. */
export const ginkgo: HeaderFormat = {
  opensWith: 'SE><[IA',
  read(text, at, lineEnd, header) {
    if (endOfMatch(EVENT, text, at) < 0) return -1;
    const tailAt = Math.max(at, lineEnd - LONGEST_TAIL);
    const timeAt = text.slice(tailAt, lineEnd).search(TRAILING_TIME);
    header.format = 'ginkgo';
    header.stamp = timeAt < 0 ? undefined : readGinkgoTime(text, tailAt + timeAt + 1);
    header.severity = text[at] === '[' && text[at + 1] !== 'S' ? 'error' : 'info';
    return at;
  },
};

/** Ginkgo's progress marks (a bullet is three bytes), and klog's complaint, run straight into the next log line. */
export const LEADING_CLUTTER =
  /(?:\xe2\x80\xa2|[SP])+(?=[IWEF]\d{4} \d\d:|\d{4}[-/]\d\d[-/]|\{"|[A-Z][a-z]{2} [ \d]\d \d\d:)|ERROR: logging before flag\.Parse: /y;
