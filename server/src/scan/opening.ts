import type { Chunk } from '../formats/chunk';
import { clean } from '../formats/clean';
import { endOfMatch } from '../formats/headers/header';
import type { RecordCursor } from '../formats/records';

const MOST_WORDS = 16;
const LONGEST = 1000;
const MESSAGE_FIELD = /[^\n]{0,400}?(?:msg|message|log|MESSAGE|Output|requestURI)"?[=:] ?"/y;
const [QUOTE, BACKSLASH, SPACE] = [0x22, 0x5c, 0x20];

const [LETTER, NUMERAL, GAP, STOP] = [0, 1, 2, 3];
const KINDS = Uint8Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/\d/.test(character)) return NUMERAL;
  // Fields, dumps and queries follow these.
  if (/[={?]/.test(character)) return STOP;
  return /[\w.:@+%-]/.test(character) ? LETTER : GAP;
});

/**
 * The first words of a record's message, which say what kind of message it is, and a hash of them that leaves out
 * every word with a digit. One object is filled again for each record, and nothing is decoded until `text` is asked for.
 */
export class Opening {
  hash = 0;
  /** A second hash, which tells apart the few openings that share the first. */
  check = 0;
  private chunk: Chunk | undefined;
  private start = 0;
  private end = 0;

  get text(): string {
    // A word with a digit must not reach the template either, or the first record would decide it.
    const text = clean(this.chunk?.decode(this.start, this.end) ?? '');
    return text.replace(/(?<![\w.:@+%-])[\w.:@+%-]*\d[\w.:@+%-]*/g, '0');
  }

  read(record: RecordCursor): void {
    const { chunk, messageStart, format } = record;
    const isQuoted = chunk.bytes[messageStart] === QUOTE && format === 'klog';
    const from = format === 'logfmt' ? record.contentStart(0) : messageStart;
    this.chunk = chunk;
    let stoppedAt = 0;
    if (format !== 'json' && format !== 'logfmt') {
      stoppedAt = this.hashFrom(chunk.bytes, messageStart + Number(isQuoted), record.contentEnd(0), isQuoted);
      // Old klogr quotes its keys, and the message is one of them.
      const isKey = chunk.bytes[stoppedAt - 1] === QUOTE || (isQuoted && chunk.text[stoppedAt + 1] === '=');
      if (!isKey) return;
    }
    const field = endOfMatch(MESSAGE_FIELD, chunk.text, from);
    if (field >= 0) this.hashFrom(chunk.bytes, field, record.contentEnd(0), true);
    else if (stoppedAt === 0) this.hashFrom(chunk.bytes, messageStart + 1, record.contentEnd(0), false);
  }

  private hashFrom(bytes: Buffer, start: number, lineEnd: number, isQuoted: boolean): number {
    const limit = Math.min(lineEnd, start + LONGEST);
    let hash = 0;
    let check = 0;
    let word = 0;
    let hasDigit = false;
    let at = start;
    for (let words = 0; at < limit; at++) {
      const byte = bytes[at] ?? 0;
      const kind = KINDS[byte];
      if (kind === LETTER) word = (word * 31 + byte) | 0;
      else if (kind === NUMERAL) hasDigit = true;
      else {
        if (kind === STOP || (isQuoted && byte === QUOTE && bytes[at - 1] !== BACKSLASH)) break;
        if (byte === SPACE && bytes[at - 1] !== SPACE && ++words === MOST_WORDS) break;
        const mixed = (hasDigit ? 1 : word) + (byte << 20);
        hash = Math.imul(hash ^ mixed, 0x9e3779b1);
        check = Math.imul(check + mixed, 0x85ebca6b) ^ (check >>> 15);
        word = 0;
        hasDigit = false;
      }
    }
    // Thirty bits keep it a small integer, which a Map finds fastest.
    this.hash = Math.imul(hash ^ (hasDigit ? 1 : word), 0x9e3779b1) >> 2;
    this.check = check >> 2;
    this.start = start;
    this.end = at;
    return at;
  }
}
