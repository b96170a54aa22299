import { DATE_TIME, readDateTime } from '../times';
import { severityAt, type HeaderFormat } from './header';

// Quotes are escaped where the line sits inside a JSON wrapper.
const LOGFMT = new RegExp(
  String.raw`(?:level=(\w+) )?(?:time|ts|t)=\\?"?(${DATE_TIME})\\?"?(?: caller=\S+)?(?: (?:level|lvl)=(\w+))? ?|level=(\w+) `,
  'y',
);

export const logfmt: HeaderFormat = {
  opensWith: 'tl',
  read(text, at, _lineEnd, header) {
    LOGFMT.lastIndex = at;
    const match = LOGFMT.exec(text);
    if (!match) return -1;
    header.format = 'logfmt';
    header.stamp = match[2] === undefined ? undefined : readDateTime(match[2], 0);
    header.severity = severityAt(match[1] ?? match[3] ?? match[4] ?? 'info', 0);
    return LOGFMT.lastIndex;
  },
};
