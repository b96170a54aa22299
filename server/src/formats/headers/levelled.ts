// Text headers made of a time and a level word, in their many spellings.
import type { Stamp } from '../stamp';
import { DATE_TIME, epochStamp, MONTH_DAY_TIME, parseTime, readDateTime, readMonthDayTime } from '../times';
import { LEVEL_WORD, MONTH_INITIALS, severityAt, type HeaderFormat } from './header';

type TimeReader = (text: string, at: number) => Stamp | undefined;

/** `source` captures the `time` and, if the format has one, the `level`. */
function levelled(opensWith: string, source: string, readTime: TimeReader): HeaderFormat {
  const pattern = new RegExp(source, 'y');
  return {
    opensWith,
    read(text, at, _lineEnd, header) {
      pattern.lastIndex = at;
      const groups = pattern.exec(text)?.groups;
      if (!groups) return -1;
      header.format = 'text';
      header.stamp = readTime(groups['time'] ?? '', 0);
      const level = groups['level'] ?? 'INFO';
      header.severity = level === 'FAIL' ? 'error' : severityAt(level, 0);
      return pattern.lastIndex;
    },
  };
}

const LEVEL = `(?<level>${LEVEL_WORD}|${LEVEL_WORD.toLowerCase()})`;
// After a collector's time, as from `kubectl logs --timestamps`, a level word is the program's own text. The signs are
// a colon after the word, as in `panic: x`, and a time to the nanosecond or to GitHub's tenth of a microsecond.
const COLLECTED = String.raw`\S{10}T(?:\S+ +(?:panic|fatal|error|warning|FATAL|ERROR|WARN(?:ING)?|INFO):|\S{8}\.\d{7}\S+ (?! ?[A-Z]+ ))`;
const dated = (rest: string) => levelled('12', `(?!${COLLECTED})(?<time>${DATE_TIME})${rest}`, readDateTime);

export const levelledFormats: readonly HeaderFormat[] = [
  // zap's console encoder, Vault and Calico; cloud-init; OpenStack's services and cloudbase-init, with a process id.
  dated(String.raw`(?:[\t ]+\[?| - [\w.]+\[| \d+ )${LEVEL}(?:\]:?|[\t :])[\t ]*`),
  // zap's console encoder under older controller-runtime, with seconds since 1970.
  levelled('1', String.raw`(?<time>1\.\d+e\+09)[\t ]+${LEVEL}[\t ]+`, (time) => epochStamp(Number(time))),
  // etcd's capnslog.
  dated(String.raw` (?<level>[CEWNIDT]) \| `),
  // ci-operator, and logrus on a terminal.
  levelled('TDIWEFP', String.raw`(?<level>[A-Z]{4})\[(?<time>${DATE_TIME})\] ?`, readDateTime),
  // The e2e framework.
  levelled(
    MONTH_INITIALS,
    String.raw`(?<time>${MONTH_DAY_TIME}): (?:(?<level>INFO|WARNING|ERROR|FAIL): ?)?`,
    readMonthDayTime,
  ),
  // The banners of cloud-init-output.log, and the first line of a klog file.
  levelled('C', String.raw`(?=Cloud-init v\. [^\n]{1,80} at (?<time>[^\n.]{25,31})\.)`, parseTime),
  levelled('L', String.raw`(?=Log file created at: (?<time>${DATE_TIME}))`, readDateTime),
];
