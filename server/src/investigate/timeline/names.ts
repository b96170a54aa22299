import { endOfMatch } from '../../formats/headers/header';
import { literally } from '../../words';

// An escape such as `\n` or `%2F` ends in a letter, yet a name can begin after it.
const NAME_BEGINS = /(?<![A-Za-z\d-])|(?<=\\[nt]|%[\dA-F]{2}|\\u00[\da-f]{2})/y;
// A dot may follow, as in `service.namespace.svc` and an Event's name, but not one more part of a version or address.
const NAME_ENDS = /(?![A-Za-z\d]|-[A-Za-z\d]|(?<=\d)\.\d{1,3}(?![\da-f]))/y;

const holdsAt = (pattern: RegExp, text: string, at: number) => endOfMatch(pattern, text, at) >= 0;

export interface Mention {
  /** 0-based, as the editor counts. */
  readonly column: number;
  readonly length: number;
}

/** Finds names where they stand whole: `web` is not in `web-1` or `cobweb`. */
export class Names {
  /** Every mention begins with one of these. A Deployment's name stands for those of its thousand Pods. */
  readonly stems: string[] = [];
  private readonly names: ReadonlySet<string>;
  private readonly lengths: readonly number[];
  private readonly pattern: RegExp;

  constructor(names: Iterable<string>) {
    this.names = new Set(names);
    for (const name of [...this.names].sort()) if (!name.startsWith(this.stems.at(-1) ?? '\0')) this.stems.push(name);
    this.lengths = [...new Set([...this.names].map(({ length }) => length))].sort((a, b) => b - a);
    this.pattern = new RegExp(this.stems.map(literally).join('|') || '(?!)', 'g');
  }

  firstIn(text: string, counts: (mention: Mention) => boolean = () => true): Mention | undefined {
    this.pattern.lastIndex = 0;
    for (let found; (found = this.pattern.exec(text)); this.pattern.lastIndex = found.index + 1) {
      const at = found.index;
      const isWhole = (length: number) =>
        holdsAt(NAME_ENDS, text, at + length) && this.names.has(text.slice(at, at + length));
      const length = holdsAt(NAME_BEGINS, text, at) ? this.lengths.find(isWhole) : undefined;
      if (length !== undefined && counts({ column: at, length })) return { column: at, length };
    }
    return undefined;
  }
}
