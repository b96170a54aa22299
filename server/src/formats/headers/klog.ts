import { yearlessStamp, type Stamp } from '../stamp';
import { readClock, twoDigits } from '../times';
import { endOfMatch, severityAt, type HeaderFormat } from './header';

// A log that is cut off may end inside a header.
const KLOG =
  /[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+(?:[ \t]+(?:\d+[ \t]+)?[^\s\]]*(?: \d+)?\] ?|(?: +\d+(?: \S*)?| *)(?=\n|$))/y;
const BOOTSTRAP = /[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{3}\] ?/y;

function readKlogTime(text: string, at: number): Stamp | undefined {
  return yearlessStamp(twoDigits(text, at + 1), twoDigits(text, at + 3), readClock(text, at + 6));
}

export const klog: HeaderFormat = {
  opensWith: 'IWEF',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(KLOG, text, at);
    if (end < 0) return -1;
    header.format = 'klog';
    header.severity = severityAt(text, at);
    header.stamp = readKlogTime(text, at);
    return end;
  },
};

/** Prow's old bootstrap script. Its `W` only means standard error, so it gives no severity. */
export const bootstrapPrefix: HeaderFormat = {
  opensWith: 'IWEF',
  read(text, at, _lineEnd, header) {
    const end = endOfMatch(BOOTSTRAP, text, at);
    if (end >= 0) header.stamp = readKlogTime(text, at);
    return end;
  },
};
