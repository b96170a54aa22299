import { mayBeGenerated, RANDOM_PART, RANDOM_WORD_START } from './generated-names';

const LONGEST = 400;
// A word with a digit, or one that may be generated. Most have neither, and asking `mask` about each is slow.
const VARIABLE_WORD = new RegExp(
  String.raw`(?<![\w.:@+%-])(?=[A-Za-z_.:@+%]*[\d-]|${RANDOM_WORD_START})[\w.:@+%-]*\w`,
  'g',
);
const DIGIT = /\d/;
// Words with a digit that are the same in every run.
const STEADY = /^(?:x509|ipv[46]|http2|k8s|e2e|ec2|s3|sha256|v\d(?:(?:alpha|beta)\d)?)$/i;
const STATUS = /^(?:\w*(?:code|status):)?[45]\d\d$/i;
const BEFORE_STATUS = /(?:code|status|error|response|resp|returned|got|http(?:\/[\d.]+)?)\W{0,4}$/i;
const AFTER_STATUS = /^ [A-Z][a-z]/;
const MONTH = 'Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec';
const DAY_IN_WORDS = `(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +)?(?:(?:${MONTH}) +\\d\\d?|\\d\\d? (?:${MONTH}))\\b`;
const DATE = new RegExp(`\\b${DAY_IN_WORDS}`, 'g');

function mask(word: string, at: number, text: string): string {
  if (!DIGIT.test(word)) return mayBeGenerated(word) ? '_' : word;
  if (STEADY.test(word)) return word;
  if (STATUS.test(word)) return isStatus(word, at, text) ? word : '_';
  // A Go type or an API group, such as v1.Pod or apps.k8s.io, says what the message is about.
  if (word.includes('.') && word.split('.').every((part) => STEADY.test(part) || /^[a-z]+$/i.test(part))) return word;
  return '_';
}

/** 503 tells two errors apart where it is an HTTP status, but not where it is a count or a process ID. */
function isStatus(word: string, at: number, text: string): boolean {
  const end = at + word.length;
  return BEFORE_STATUS.test(text.slice(Math.max(0, end - 20), end - 3)) || AFTER_STATUS.test(text.slice(end, end + 3));
}

/** A message with times, numbers, ids, addresses and generated names masked, so that its repeats are equal. */
export function templateOf(sentence: string): string {
  return sentence
    .slice(0, 4 * LONGEST)
    .replace(DATE, '0')
    .replace(VARIABLE_WORD, mask)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/_(?:[ ,/]+_)+/g, '_')
    .slice(0, LONGEST);
}

const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[+-]\d\d:?\d\d)?`;
const VARIABLES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(String.raw`\b([IWEF])\d{4} ${CLOCK} +(?:\d+ )?`, 'g'), '$1 <time> '],
  [new RegExp(String.raw`(?:\d{2,4}[-/]\d\d[-/]\d\d[T ]|\b${DAY_IN_WORDS}(?: \d{4})? )?${CLOCK}`, 'g'), '<time>'],
  [/[\da-f]{8}(?:[-_][\da-f]{4}){3}[-_][\da-f]{12}|\b0x[\da-f]{6,}|(?<!sha256:)\b[\da-f]{12,}\b/g, '<id>'],
  [
    /(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?|\bip(?:-\d{1,3}){4}|\b(?:[\da-f]{1,4}::?){3,7}[\da-f]{1,4}\b/g,
    '<address>',
  ],
  [/(?<![\w.-])(?:\d+(?:\.\d+)?(?:[nµum]?s|m|h))+\b|\b\d+(?:\.\d+)? seconds/g, '<duration>'],
  [new RegExp(String.raw`(?<=[a-z\d>]-|hash(?:: "?|=))${RANDOM_PART}(?![a-zA-Z\d])`, 'g'), '*'],
  [/(?<!sha256:[\da-f]{0,64}|\.go:|\d)(?:\d{4,}(?:\.\d+)?|\d+\.\d{3,})|(?<=\w\[)\d+(?=\]:)/g, '<n>'],
];

/** A gentler mask, for text that people read or that names a role: stems, versions, digests and small numbers stay. */
export function withoutVariables(text: string): string {
  return VARIABLES.reduce((masked, [pattern, mark]) => masked.replace(pattern, mark), text);
}
