// A line of a key, or the value under a name, is known for a secret only by the text around it.
import { withoutInvisibles } from '../../formats/invisible';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { MaskedText } from '../../secrets/mask';
import { literally } from '../../words';

export interface Passage extends Place {
  readonly endLine?: number | undefined;
}

const CONTEXT_LINES = 60;
const CONTEXT_LENGTH = 100_000;
const MOST_LINES = 200;
/** A report may be one line of many megabytes. Of a line longer than three of these, three are looked at. */
const STRETCH = 40_000;

/** Some lines of a run, with enough around them to know their secrets. */
export class Surroundings {
  /** How many lines of `textNear` come before the passage. */
  readonly linesBefore: number;
  readonly ownLines: readonly string[];
  private readonly before: readonly string[];
  private readonly after: readonly string[];
  private readonly texts = new Map<string, MaskedText>();

  constructor(run: Run, { file, line, endLine = line }: Passage) {
    const read = (from: number, to: number) =>
      run
        .readerOf(file)
        ?.rawLines(from, to - from + 1)
        .map(withoutInvisibles) ?? [];
    const [first, last] = [Math.max(1, line - CONTEXT_LINES), Math.min(endLine, line + MOST_LINES)];
    const lines = read(first, last + CONTEXT_LINES);
    const before = lines.slice(0, line - first).join('\n');
    this.before = line > first ? before.slice(-CONTEXT_LENGTH).split('\n') : [];
    this.linesBefore = this.before.length;
    this.ownLines = lines.slice(line - first, last - first + 1);
    this.after = [
      lines
        .slice(last - first + 1)
        .join('\n')
        .slice(0, CONTEXT_LENGTH),
    ];
  }

  /** Of a very long line, only the part around `words` is kept, or else its start. */
  textNear(words = ''): MaskedText {
    const starts = this.ownLines.map((line) => {
      const at = line.length > 3 * STRETCH ? line.search(new RegExp(literally(words), 'i')) : 0;
      return Math.max(0, Math.floor(at / STRETCH) - 1) * STRETCH;
    });
    let text = this.texts.get(starts.join());
    if (!text) {
      const own = this.ownLines.map((line, at) => {
        const start = starts[at] ?? 0;
        const end = start + 3 * STRETCH;
        return line.slice(start, end) + (end < line.length ? ' …' : '');
      });
      this.texts.set(starts.join(), (text = new MaskedText([...this.before, ...own, ...this.after].join('\n'))));
    }
    return text;
  }
}

/** The longest piece of a text that no escaping can have changed, by which it is found in a long line. */
export const plainestPieceOf = (text: string) =>
  (text.slice(0, 2000).match(/[\w.,:=-]+(?: [\w.,:=-]+)*/g) ?? [])
    .reduce((best, piece) => (piece.length > best.length ? piece : best), '')
    .slice(0, 200);
