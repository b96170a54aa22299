/** The characters that Kubernetes uses for generated names. */
export const NAME_ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';

/** A seeded source of numbers and names. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** Uniform in [0, 1). */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  between = (low: number, high: number) => low + this.next() * (high - low);
  int = (low: number, high: number) => Math.floor(this.between(low, high + 1));
  pick = <T>(items: ArrayLike<T>) => items[this.int(0, items.length - 1)] as T;
  text = (alphabet: string, length: number) => Array.from({ length }, () => this.pick(alphabet)).join('');
  hex = (length: number) => this.text('0123456789abcdef', length);
  uid = () => `${this.hex(8)}-${this.hex(4)}-4${this.hex(3)}-${this.pick('89ab')}${this.hex(3)}-${this.hex(12)}`;

  /** What the API server appends to a generateName. */
  suffix = () => this.text(NAME_ALPHABET, 5);
  /** A pod-template-hash. */
  hash = () => this.text('456789bcdf', 10);
  /** What Cluster API's tests append to namespaces and clusters. */
  testSuffix = () => this.text('0123456789abcdefghijklmnopqrstuvwxyz', 6);
}
