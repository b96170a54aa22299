/**
 * Finds many literals in one pass, ignoring ASCII case, at a cost that hardly depends on how many there are.
 *
 * It reads every fourth position only. Wherever a window of 11 bytes lies, one of its four 8-byte grams begins at
 * such a position; likewise a 4-byte gram for a window of 7. The hashes of one window's grams for each literal are
 * bits in a table, and the rare position that hits one is compared in full. A literal whose window turns out to be
 * common in the text at hand moves on to another, which changes the speed and never the result.
 */
export const SHORTEST_ANCHOR = 7;

const STRIDE = 4;
const LONG_WINDOW = 11;
const FOLD_CASE = 0x20202020;
const TABLE_BITS = 20;
const FIRST_PATIENCE = 64;

interface Literal {
  readonly number: number;
  readonly folded: Buffer;
  window: number;
  /** How many more false alarms it may raise before its window moves. */
  patience: number;
  moves: number;
}

interface Gram {
  readonly literal: Literal;
  readonly hash: number;
  /** From the start of the literal to the end of this gram. */
  readonly reach: number;
  next: Gram | undefined;
}

const mix = (word: number) => Math.imul(word, 0x9e3779b1);
const shortHash = (mixed: number) => mixed >>> (32 - TABLE_BITS);
const longHash = (before: number, mixed: number) => shortHash(mixed ^ ((before << 13) | (before >>> 19)));
const widthOf = ({ folded }: Literal) => (folded.length >= LONG_WINDOW ? LONG_WINDOW : SHORTEST_ANCHOR);

export class LiteralFilter {
  // Two tables, so that every word of the text does not also hit the long grams' bits by chance.
  private readonly short = new Int32Array(2 ** TABLE_BITS / 32);
  private readonly long = new Int32Array(2 ** TABLE_BITS / 32);
  private readonly grams = new Map<number, Gram>();
  private readonly restless = new Set<Literal>();

  /** `literals` are lower-case, of at least `SHORTEST_ANCHOR` bytes. */
  constructor(literals: readonly string[]) {
    literals.forEach((text, number) => {
      const folded = Buffer.from(text, 'latin1');
      for (let at = 0; at < folded.length; at++) folded[at] = text.charCodeAt(at) | 0x20;
      const literal = { number, folded, window: 0, patience: FIRST_PATIENCE, moves: 0 };
      literal.window = (folded.length - widthOf(literal)) >> 1;
      this.add(literal);
    });
  }

  /** Pairs of an offset and the number of the literal that begins there. Those of an earlier line come first. */
  find(bytes: Buffer): number[] {
    const hits: number[] = [];
    const { short, long } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let end = STRIDE, before = 0, length = bytes.length; end <= length; end += STRIDE) {
      const mixed = mix(view.getInt32(end - STRIDE, true) | FOLD_CASE);
      const ofShort = shortHash(mixed);
      const ofLong = longHash(before, mixed);
      if (((short[ofShort >>> 5] ?? 0) >>> ofShort) & 1) this.confirm(~ofShort, bytes, end, hits);
      if (((long[ofLong >>> 5] ?? 0) >>> ofLong) & 1) this.confirm(ofLong, bytes, end, hits);
      before = mixed;
    }
    if (this.restless.size > 0) this.moveWindows();
    return hits;
  }

  /** Short grams are kept under the complement of their hash. */
  private confirm(key: number, bytes: Buffer, gramEnd: number, hits: number[]): void {
    for (let gram = this.grams.get(key); gram; gram = gram.next) {
      const { literal } = gram;
      const { folded } = literal;
      const start = gramEnd - gram.reach;
      let same = 0;
      if (start >= 0 && start + folded.length <= bytes.length) {
        // Literals that share a window mostly differ at one end or the other.
        const last = folded.length - 1;
        if (((bytes[start + last] ?? 0) | 0x20) === folded[last]) {
          while (same < folded.length && ((bytes[start + same] ?? 0) | 0x20) === folded[same]) same++;
        }
      }
      if (same === folded.length) hits.push(start, literal.number);
      else if (--literal.patience === 0) this.restless.add(literal);
    }
  }

  private moveWindows(): void {
    for (const literal of this.restless) {
      const windows = literal.folded.length - widthOf(literal) + 1;
      this.remove(literal);
      // A prime step reaches a new part of the literal at once, and every window in the end.
      literal.window = (literal.window + (windows % 5 === 0 ? 1 : 5)) % windows;
      literal.patience = FIRST_PATIENCE * 2 ** Math.min(20, Math.floor(++literal.moves / windows));
      this.add(literal);
    }
    this.restless.clear();
  }

  private gramsOf(literal: Literal): Gram[] {
    const { folded, window } = literal;
    const isLong = widthOf(literal) === LONG_WINDOW;
    return [0, 1, 2, 3].map((step) => {
      const mixed = mix(folded.readInt32LE(window + step));
      const hash = isLong ? longHash(mixed, mix(folded.readInt32LE(window + step + 4))) : ~shortHash(mixed);
      return { literal, hash, reach: window + step + (isLong ? 8 : 4), next: undefined };
    });
  }

  private add(literal: Literal): void {
    for (const gram of this.gramsOf(literal)) {
      gram.next = this.grams.get(gram.hash);
      this.setChain(gram.hash, gram);
    }
  }

  private remove(literal: Literal): void {
    const without = (gram: Gram | undefined): Gram | undefined => {
      if (gram) gram.next = without(gram.next);
      return gram?.literal === literal ? gram.next : gram;
    };
    for (const { hash } of this.gramsOf(literal)) this.setChain(hash, without(this.grams.get(hash)));
  }

  private setChain(key: number, first: Gram | undefined): void {
    const [table, hash] = key < 0 ? [this.short, ~key] : [this.long, key];
    const others = (table[hash >>> 5] ?? 0) & ~(1 << hash);
    table[hash >>> 5] = first ? others | (1 << hash) : others;
    if (first) this.grams.set(key, first);
    else this.grams.delete(key);
  }
}
