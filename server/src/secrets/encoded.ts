// Text that no person can read as it stands, and that may hold anything: base64, Go's byte slices, long random words.
// Masking it costs a report no evidence.
import { before, spanOf, type Finder, type Span } from './span';

const isText = (bytes: Iterable<number>) =>
  [...bytes].every((byte) => (byte >= 32 && byte < 127) || byte === 10 || byte === 9);

export const isEncodedText = (base64: string) => isText(Buffer.from(base64, 'base64'));

/** Random letters change between upper case, lower case and digits far more often than a path or an identifier does. */
function looksRandom(word: string): boolean {
  const share = (pattern: RegExp) => (word.match(pattern)?.length ?? 0) / word.length;
  return (
    share(/[A-Z]/g) > 0.15 &&
    share(/[a-z]/g) > 0.15 &&
    share(/[A-Z]+|[a-z]+|\d+/g) > 0.45 &&
    share(/(?<=[a-z]{2})[a-z]/g) < (share(/\d/g) > 0.08 ? 0.4 : 0.26) &&
    share(/[-_/]/g) < 0.13 &&
    (word.length >= 32 || /\d/.test(word))
  );
}

/** What comes before a random word that is public: a checksum, or an ID that someone may have to look up. */
const PUBLIC_LABEL =
  /(?:\bh1|sha-?\d{1,3}|md5|hash|sum|digest|etag|fingerprint|(?:\b|[-_]|request|host|key)u?id(?:-2)?|ssh-\w+|revision|version)\W{1,6}$/i;
const PUBLIC_WORD = /^sha\d{3}-/;

function* words(pattern: RegExp, text: string, isSecret: (word: string) => boolean): Iterable<Span> {
  for (const match of text.matchAll(pattern)) {
    if (!isSecret(match[0]) || PUBLIC_WORD.test(match[0])) continue;
    // The label may stand before the longer word of which this is a part.
    const lead = before(text, match.index, 120);
    if (![lead, lead.replace(/(?<![\w+/-])[\w+/-]+$/, '')].some((each) => PUBLIC_LABEL.test(each))) yield spanOf(match);
  }
}

// After a backslash, the first letter is the `n` of a line break.
const base64: Finder = (text) =>
  words(/(?<![A-Za-z\d+/\\])[A-Za-z\d+/]{10,}={0,2}/g, text, (word) =>
    word.length >= 32 && looksRandom(word)
      ? true
      : word.length >= 12 && (word.length % 4 === 0 || word.length > 24) && isEncodedText(word),
  );

const randomWords: Finder = (text) => words(/(?<![\w\\-])[\w-]{24,}/g, text, looksRandom);

const BYTE = String.raw`(?:0x[\da-f]{1,2}|\d{1,3})\b`;
const BYTE_LIST = new RegExp(String.raw`(?<![\w.:-])${BYTE}(?:,?\s{1,80}${BYTE}|,${BYTE}){5,}`, 'g');

/** `[104 117 110 116 101 114]` spells a word. A list of ports or of CPUs, which is in order, does not. */
function* byteLists(text: string): Iterable<Span> {
  for (const match of text.matchAll(BYTE_LIST)) {
    const bytes = match[0].split(/[\s,]+/).map(Number);
    const isInOrder = bytes.every((byte, at) => byte >= (bytes[at - 1] ?? 0));
    // The last number of a list that was cut off may be cut too.
    if (isText(bytes.slice(1, -1)) && !isInOrder) yield spanOf(match);
  }
}

export const encodedFinders = [base64, randomWords, byteLists];
