/**
 * Finds many literals in one pass, ignoring ASCII case, at a cost that hardly depends on how many there are.
 *
 * It reads every fourth position only. Wherever a window of 11 bytes lies, one of its four 8-byte grams begins at
 * such a position; likewise a 4-byte gram for a window of 7. The hashes of one window's grams for each literal are
 * marked in a table, and the rare position that hits one is compared in full. A literal whose window turns out to be
 * common in the text at hand moves on to another, which changes the speed and never the result.
 */
export const SHORTEST_ANCHOR = 7;

/** From this length on, a literal raises few false alarms. */
export const CHEAP_ANCHOR = 11;

const STRIDE = 4;
const FOLD_CASE = 0x20202020;
const SHORT_BITS = 16;
const LONG_BITS = 21;
const CHAINS = 2 ** 15;
const FIRST_PATIENCE = 64;

interface Literal {
  readonly number: number;
  /** Where its text is among all the literals'. */
  readonly offset: number;
  readonly length: number;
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
const shortHash = (mixed: number) => mixed >>> (32 - SHORT_BITS);
const longHash = (before: number, mixed: number) => (mixed ^ ((before << 13) | (before >>> 19))) >>> (32 - LONG_BITS);
const bitOf = (bits: Int32Array, index: number) => ((bits[index >>> 5] ?? 0) >>> index) & 1;
const widthOf = ({ length }: Literal) => (length >= CHEAP_ANCHOR ? CHEAP_ANCHOR : SHORTEST_ANCHOR);

/** Every byte of a run passes through this loop, so it does no more than mark positions. Returns how many. */
function markPositions(
  view: DataView,
  from: number,
  to: number,
  preceding: number,
  short: Uint8Array,
  long: Int32Array,
  marked: Int32Array,
): number {
  let count = 0;
  for (let at = from, before = preceding | 0; at + STRIDE <= to; at += STRIDE) {
    const mixed = mix(view.getInt32(at, true) | FOLD_CASE);
    if ((short[shortHash(mixed)] ?? 0) | bitOf(long, longHash(before, mixed))) marked[count++] = at;
    before = mixed;
  }
  return count;
}

export class LiteralFilter {
  // Whether any gram has a hash. Both tables are small enough for a processor's cache.
  private readonly short = new Uint8Array(2 ** SHORT_BITS);
  private readonly long = new Int32Array(2 ** LONG_BITS / 32);
  // Chains of grams, by the low bits of their hashes.
  private readonly grams = new Array<Gram | undefined>(CHAINS).fill(undefined);
  private readonly marked = new Int32Array(4096);
  private readonly texts: DataView;
  private readonly restless = new Set<Literal>();

  /** `literals` are lower-case, of at least `SHORTEST_ANCHOR` bytes. */
  constructor(literals: readonly string[]) {
    const texts = Buffer.from(literals.join(''), 'latin1');
    this.texts = new DataView(texts.buffer, texts.byteOffset, texts.length);
    let offset = 0;
    literals.forEach(({ length }, number) => {
      const literal = { number, offset, length, window: 0, patience: FIRST_PATIENCE, moves: 0 };
      literal.window = (length - widthOf(literal)) >> 1;
      offset += length;
      this.add(literal);
    });
  }

  /** Pairs of an offset and the number of the literal that begins there. Those of an earlier line come first. */
  find(bytes: Buffer): number[] {
    const hits: number[] = [];
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const mixedAt = (at: number) => (at < 0 ? 0 : mix(view.getInt32(at, true) | FOLD_CASE));
    for (let from = 0; from < bytes.length; from += STRIDE * this.marked.length) {
      const to = Math.min(bytes.length, from + STRIDE * this.marked.length);
      const count = markPositions(view, from, to, mixedAt(from - STRIDE), this.short, this.long, this.marked);
      for (let index = 0; index < count; index++) {
        const at = this.marked[index] ?? 0;
        const mixed = mixedAt(at);
        const ofShort = shortHash(mixed);
        const ofLong = longHash(mixedAt(at - STRIDE), mixed);
        if (this.short[ofShort] === 1) this.confirm(~ofShort, view, at + STRIDE, hits);
        if (bitOf(this.long, ofLong) === 1) this.confirm(ofLong, view, at + STRIDE, hits);
      }
    }
    if (this.restless.size > 0) this.moveWindows();
    return hits;
  }

  /** Short grams are kept under the complement of their hash. */
  private confirm(key: number, view: DataView, gramEnd: number, hits: number[]): void {
    for (let gram = this.grams[key & (CHAINS - 1)]; gram; gram = gram.next) {
      if (gram.hash !== key) continue;
      const { literal } = gram;
      const start = gramEnd - gram.reach;
      if (this.isAt(literal, view, start)) hits.push(start, literal.number);
      else if (--literal.patience === 0) this.restless.add(literal);
    }
  }

  /** Compares four bytes at a time, from the end, where literals that share a window mostly differ. */
  private isAt({ offset, length }: Literal, view: DataView, start: number): boolean {
    if (start < 0 || start + length > view.byteLength) return false;
    for (let at = length - STRIDE; ; at = Math.max(0, at - STRIDE)) {
      if ((view.getInt32(start + at, true) | FOLD_CASE) !== this.wordAt(offset + at)) return false;
      if (at === 0) return true;
    }
  }

  private wordAt(offset: number): number {
    return this.texts.getInt32(offset, true) | FOLD_CASE;
  }

  private moveWindows(): void {
    for (const literal of this.restless) {
      const windows = literal.length - widthOf(literal) + 1;
      this.remove(literal);
      // A prime step reaches a new part of the literal at once, and every window in the end.
      literal.window = (literal.window + (windows % 5 === 0 ? 1 : 5)) % windows;
      literal.patience = FIRST_PATIENCE * 2 ** Math.min(20, Math.floor(++literal.moves / windows));
      this.add(literal);
    }
    this.restless.clear();
  }

  private gramsOf(literal: Literal): Gram[] {
    const { offset, window } = literal;
    const isLong = widthOf(literal) === CHEAP_ANCHOR;
    return [0, 1, 2, 3].map((step) => {
      const mixed = mix(this.wordAt(offset + window + step));
      const hash = isLong ? longHash(mixed, mix(this.wordAt(offset + window + step + 4))) : ~shortHash(mixed);
      return { literal, hash, reach: window + step + (isLong ? 8 : 4), next: undefined };
    });
  }

  private add(literal: Literal): void {
    for (const gram of this.gramsOf(literal)) {
      gram.next = this.grams[gram.hash & (CHAINS - 1)];
      this.setChain(gram.hash, gram);
    }
  }

  private remove(literal: Literal): void {
    const without = (gram: Gram | undefined): Gram | undefined => {
      if (gram) gram.next = without(gram.next);
      return gram?.literal === literal ? gram.next : gram;
    };
    for (const { hash } of this.gramsOf(literal)) this.setChain(hash, without(this.grams[hash & (CHAINS - 1)]));
  }

  private setChain(key: number, first: Gram | undefined): void {
    let gram = (this.grams[key & (CHAINS - 1)] = first);
    while (gram && gram.hash !== key) gram = gram.next;
    const isMarked = gram ? 1 : 0;
    if (key < 0) this.short[~key] = isMarked;
    else if (bitOf(this.long, key) !== isMarked) this.long[key >>> 5] = (this.long[key >>> 5] ?? 0) ^ (1 << key);
  }
}
