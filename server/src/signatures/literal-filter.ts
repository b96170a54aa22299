/**
 * Finds many literals in one pass, ignoring ASCII case, at a cost that hardly depends on how many there are.
 *
 * It reads every fourth position only. Wherever a literal of 11 bytes lies, one of its four 8-byte grams begins at
 * such a position; likewise a 4-byte gram for a literal of 7. The grams' hashes are bits in a table, and the rare
 * position that hits one is compared in full.
 */
export const SHORTEST_ANCHOR = 7;

const STRIDE = 4;
const LONG_WINDOW = 11;
const FOLD_CASE = 0x20202020;
const TABLE_BITS = 20;

interface Gram {
  readonly literal: number;
  readonly folded: Uint8Array;
  /** From the start of the literal to the end of this gram. */
  readonly reach: number;
}

const shortHash = (word: number) => Math.imul(word, 0x9e3779b1) >>> (32 - TABLE_BITS);
const longHash = (before: number, word: number) => shortHash(Math.imul(before, 0x85ebca6b) + word);

export class LiteralFilter {
  private readonly table = new Int32Array(2 ** TABLE_BITS / 32);
  private readonly grams = new Map<number, Gram[]>();

  /** `literals` are lower-case ASCII, of at least `SHORTEST_ANCHOR` bytes. */
  constructor(literals: readonly string[]) {
    literals.forEach((text, literal) => {
      const folded = Buffer.from(text, 'latin1');
      folded.forEach((byte, at) => (folded[at] = byte | 0x20));
      const isLong = folded.length >= LONG_WINDOW;
      const window = rarestWindow(text, isLong ? LONG_WINDOW : SHORTEST_ANCHOR);
      for (let at = window; at < window + STRIDE; at++) {
        const word = folded.readInt32LE(at);
        const hash = isLong ? longHash(word, folded.readInt32LE(at + 4)) : shortHash(word);
        this.table[hash >>> 5] = (this.table[hash >>> 5] ?? 0) | (1 << hash);
        this.grams.set(hash, [...(this.grams.get(hash) ?? []), { literal, folded, reach: at + (isLong ? 8 : 4) }]);
      }
    });
  }

  /** Pairs of an offset and the number of the literal that begins there. Those of an earlier line come first. */
  find(bytes: Buffer): number[] {
    const hits: number[] = [];
    const { table } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let end = STRIDE, before = 0, length = bytes.length; end <= length; end += STRIDE) {
      const word = view.getInt32(end - STRIDE, true) | FOLD_CASE;
      const short = shortHash(word);
      const long = longHash(before, word);
      if (((table[short >>> 5] ?? 0) >>> short) & 1) this.confirm(short, bytes, end, hits);
      if (((table[long >>> 5] ?? 0) >>> long) & 1) this.confirm(long, bytes, end, hits);
      before = word;
    }
    return hits;
  }

  private confirm(hash: number, bytes: Buffer, gramEnd: number, hits: number[]): void {
    for (const { literal, folded, reach } of this.grams.get(hash) ?? []) {
      const start = gramEnd - reach;
      if (start < 0 || start + folded.length > bytes.length) continue;
      let same = 0;
      while (same < folded.length && ((bytes[start + same] ?? 0) | 0x20) === folded[same]) same++;
      if (same === folded.length) hits.push(start, literal);
    }
  }
}

// Words that fill healthy logs. A window that avoids them is compared in full less often.
const COMMON_WORDS =
  /kube(?:rnetes|let)?|k8s|apiserver|controller|namespaces?|request|response|resource|container|cluster|service|failed to|error|version|status|system|machine|authoriz|schedul|object|update|creat|delet|name|time|pods?|node|user|http|list|watch|code|sync|tion|ing /g;

function rarestWindow(literal: string, width: number): number {
  const masked = literal.replace(COMMON_WORDS, (word) => '\0'.repeat(word.length));
  let best = 0;
  for (let at = 0, rarity = 0, bestRarity = -1; at < masked.length; at++) {
    if (masked[at] !== '\0') rarity++;
    if (at >= width && masked[at - width] !== '\0') rarity--;
    if (at >= width - 1 && rarity > bestRarity) [best, bestRarity] = [at - width + 1, rarity];
  }
  return best;
}
