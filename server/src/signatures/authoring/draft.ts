import { dump } from 'js-yaml';
import { gistOf, sentenceOf } from '../../formats/gist';
import type { Format } from '../../formats/headers/header';
import { templateOf } from '../../formats/template';
import { MASK, MaskedText } from '../../secrets/mask';
import { literally, oneLine } from '../../words';
import { cleanedRecords } from '../samples';
import type { Definition } from '../schema';
import { checkSignatureFile } from './check';

export const NEW_FILE = `# Your own signatures. "Make a signature from this line", a quick fix in any log, adds one here.
signatures:
`;

interface LoggedRecord {
  readonly format: Format;
  readonly text: string;
  readonly message: string;
}

/** Text to put in place of a part of the file, given by offsets. */
interface Insertion {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const MOST_WORDS = 24;
const LONGEST_SAMPLE = 4000;

/**
 * Adds a signature for the record to the end of a file's list, or says why that cannot be done. The file is shared, so
 * secrets are masked. Some are known only by the record's `surroundings`, as a `value:` is by the `name:` above it.
 */
export function appendSignature(
  yaml: string,
  { format, text, message }: LoggedRecord,
  usedIds: readonly string[],
  surroundings = new MaskedText(text),
): Insertion | string {
  const record = { format, text: surroundings.maskExcerpt(text), message: surroundings.maskExcerpt(message) };
  const before = checkSignatureFile(yaml);
  const ids = [...usedIds, ...before.signatures.map(({ signature }) => signature.id)];
  const draft = draftsOf(record, ids).find(
    (each) => checkSignatureFile(dump({ signatures: [each] })).mistakes.length === 0,
  );
  if (!draft) return 'This line has too few fixed words to make a signature from.';
  const insertion = insertionOf(yaml, dump([draft], { lineWidth: -1 }));
  const after = checkSignatureFile(yaml.slice(0, insertion.start) + insertion.text + yaml.slice(insertion.end));
  return after.signatures.length === before.signatures.length + 1
    ? insertion
    : 'The signature file must be valid YAML, with its signatures as an indented list, before one can be added.';
}

/** Best first: the message with its error, then each alone, then the whole record. */
function draftsOf({ format, text, message }: LoggedRecord, usedIds: readonly string[]): Definition[] {
  const gist = gistOf(format, message);
  const sample = text.slice(0, LONGEST_SAMPLE);
  const [said, error] = [generalised(gist.message), generalised(gist.error ?? '')];
  const patterns = [said && error && `${said}.*${error}`, error, said, generalised(cleanedRecords(sample)[0] ?? '')];
  const sentence = sentenceOf(gist);
  return patterns.filter(Boolean).map((pattern) => ({
    id: idOf(sentence, usedIds),
    role: 'cause',
    title: oneLine(sentence.replace(/[{}]/g, ''), 80) || 'Say what happened',
    pattern,
    explanation: 'Say what this means.',
    next: 'Say what to look at next.',
    samples: { match: [sample] },
  }));
}

/** The first words as an expression, in which quoted names, numbers, addresses, generated names and secrets may vary. */
function generalised(message: string): string {
  const words = message.split('\n', 1)[0]?.match(/"[^" ]*"|\[masked\]|[\w.:@+%/-]*\w|\s+|./g) ?? [];
  const parts = words.slice(0, 2 * MOST_WORDS).map((word) => {
    if (word === MASK) return '.+';
    if (/^".*"$/.test(word)) return '"[^"]*"';
    return /\w/.test(word) && templateOf(word) !== word ? '\\S+' : literally(word);
  });
  return parts.join('').trim();
}

function idOf(sentence: string, usedIds: readonly string[]): string {
  const words = templateOf(sentence.replace(/"[^" ]*"|\[masked\]/g, '')).match(/[a-z]{3,}/gi) ?? ['signature'];
  const stem = words.slice(0, 4).join('-').toLowerCase();
  let id = stem;
  for (let number = 2; usedIds.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

/** Keeps the file's indentation, line ends and comments. */
function insertionOf(yaml: string, item: string): Insertion {
  const lineEnd = yaml.includes('\r\n') ? '\r\n' : '\n';
  const insert = (start: number, end: number, head: string, margin = '  ') => ({
    ...{ start, end },
    text: (head + item.replace(/^(?=.)/gm, margin)).replaceAll('\n', lineEnd),
  });
  const breakAt = (offset: number) => (offset === 0 || yaml[offset - 1] === '\n' ? '' : '\n');
  const key = /^signatures:( *\[ *\])?/m.exec(yaml);
  if (!key) return insert(yaml.length, yaml.length, `${breakAt(yaml.length)}${yaml ? 'signatures:\n' : NEW_FILE}`);
  const start = key.index + key[0].length;
  if (key[1]) return insert(start - key[1].length, start, '\n');
  const list = yaml.slice(start).split(/(?<=\n)(?=\w|\.\.\.)/, 1)[0] ?? '';
  const end = start + list.length;
  const margin = /^( *)-\s/m.exec(list)?.[1];
  return insert(end, end, breakAt(end) + (margin === undefined ? '' : '\n'), margin);
}
