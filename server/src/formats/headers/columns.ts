// Prefixes that could be prose, such as stern's `web-0 nginx `. One line cannot tell, so the file's opening decides.
import { REPLICA_SUFFIX } from '../generated-names';
import { stampOf } from '../stamp';
import { readClock } from '../times';
import { endOfMatch, type Header, type HeaderFormat } from './header';

interface Columns {
  /** What stands before each line. */
  readonly pattern: RegExp;
  /** A line that hardly anything else writes. */
  readonly proof: RegExp;
  /** What the columns say: who wrote the line, or when. */
  readonly says?: 'writer' | 'time';
}

const LINES_SAMPLED = 100;
const NAME = String.raw`[a-z\d][a-z\d.-]{0,252}`;
const HYPHENATED_NAME = String.raw`[a-z\d.]{1,63}-${NAME}`;
const DEPLOYMENT_POD = String.raw`${NAME}${REPLICA_SUFFIX}`;
const SPACE = String.raw`(?: |(?=\n|$))`;
const COMPOSE = String.raw`\w[\w.-]{0,127} {1,80}\|${SPACE}`;
const CLOCK = String.raw`[0-2]\d:\d\d:\d\d`;
const GH = String.raw`[^\t\n]{1,300}\t[^\t\n]{0,300}\t`;
/** How a program's line, or a collector's time, begins and prose does not go on. */
const LINE_OPENING = [
  String.raw`[IWEF]\d{4} ${CLOCK}\.\d`,
  String.raw`\{"(?:level|ts|time)"|time="\d|level=\w+ `,
  String.raw`\d{4}-\d\d-\d\dT${CLOCK}(?:\.\d{9}|\S*\t[A-Za-z]{4})|\d\d-\d\d ${CLOCK} `,
  String.raw`panic: |goroutine \d+ \[|Running Suite: | *STEP: |=== RUN `,
].join('|');

const columns = (pattern: string, proof: string, says?: Columns['says']): Columns => ({
  pattern: new RegExp(pattern, 'y'),
  proof: new RegExp(`^(?:${proof})`, 'm'),
  ...(says && { says }),
});

/** stern announces each container with `+ pod › container`. The `›` is three bytes. */
const stern = (namespace: string) =>
  columns(
    `${namespace}${NAME} ${NAME}${SPACE}`,
    String.raw`${namespace}${NAME} ${NAME} (?:${LINE_OPENING})|\+ ${namespace}${NAME} \xe2\x80\xba |${namespace}(${DEPLOYMENT_POD} ${NAME} ).*\n${namespace}\1`,
    'writer',
  );

// In the order in which they are tried.
const COLUMNS = {
  // `gh run view --log`: the job, the step, and then the runner's time. A step's log begins with a byte-order mark.
  gh: columns(GH, String.raw`${GH}(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT${CLOCK}\.\d+Z `),
  compose: columns(
    COMPOSE,
    String.raw`${COMPOSE}(?:${LINE_OPENING})|Attaching to \w|([\w.-]+ +\| )[^|\n]*\n\1[^|\n]*$`,
    'writer',
  ),
  sternWithNamespace: stern(`${NAME} `),
  stern: stern(''),
  // Jenkins' Timestamper puts one space after the time, or two in a Pipeline, which `timeOfDayPrefix` reads anywhere.
  // It may show the time since the build began, which is no time of day.
  jenkinsElapsed: columns(String.raw`${CLOCK}\.\d{3}${SPACE}`, String.raw`00:00:0\d\.\d{3} \S`),
  jenkinsPipelineElapsed: columns(String.raw`${CLOCK}\.\d{3}${SPACE} ?`, String.raw`00:00:0\d\.\d{3} `),
  jenkins: columns(String.raw`${CLOCK}(?:\.\d{3})?${SPACE}`, String.raw`${CLOCK}(?:\.\d{3})? \S`, 'time'),
};

export type ColumnsName = keyof typeof COLUMNS;

/** The columns that most lines of a file's opening have. `opening` holds one character per byte. */
export function columnsIn(opening: string): ColumnsName | undefined {
  // stern's announcements may outnumber the lines that follow them.
  const lines: string[] = [];
  for (const [line] of opening.matchAll(/[^\n]+/g)) {
    if (!/^[+-] /.test(line) && lines.push(line) === LINES_SAMPLED) break;
  }
  return (Object.keys(COLUMNS) as ColumnsName[]).find((name) => {
    const { pattern, proof } = COLUMNS[name];
    let misses = 0;
    return (
      !lines.some((line) => endOfMatch(pattern, line, 0) < 0 && ++misses > lines.length / 2) && proof.test(opening)
    );
  });
}

/** Returns where the line goes on after its columns, which is `at` if it has none. */
export function readColumns(name: ColumnsName, text: string, at: number, header: Header): number {
  const { pattern, says } = COLUMNS[name];
  const end = endOfMatch(pattern, text, at);
  if (end < 0) return at;
  if (says === 'writer') header.writer = writerIn(text.slice(at, end));
  if (says === 'time') header.stamp = stampOf('timeOfDay', readClock(text, at));
  return end;
}

const writerIn = (prefix: string) => prefix.replace('|', '').trimEnd();

const AMONG_OTHER_LINES = new RegExp(
  `(?:(?:${NAME} )??${HYPHENATED_NAME} ${NAME} |${COMPOSE})(?=${LINE_OPENING})`,
  'y',
);

/** A line of stern or Compose in some other output, as in a build log. Only what follows shows that it is a prefix. */
export const writerPrefix: HeaderFormat = {
  opensWith: 'abcdefghijklmnopqrstuvwxyz',
  read(text, at, lineEnd, header) {
    // The pattern is slow, and most lines that come here are YAML, whose first word ends with a colon.
    let wordEnd = at;
    while (wordEnd < lineEnd && text.charCodeAt(wordEnd) !== 0x20 && text.charCodeAt(wordEnd) !== 0x3a) wordEnd++;
    if (text[wordEnd] !== ' ') return -1;
    const end = endOfMatch(AMONG_OTHER_LINES, text, at);
    if (end >= 0) header.writer = writerIn(text.slice(at, end));
    return end;
  },
};
