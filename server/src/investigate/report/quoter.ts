import { homedir } from 'node:os';
import { withoutInvisibles } from '../../formats/invisible';
import type { Run } from '../../run/run';
import { layersOf } from '../../secrets/layers';
import { MASK, maskSecrets, type MaskedText } from '../../secrets/mask';
import { count } from '../../words';
import { quoteOf, shortened } from '../answer/quote';
import { artifactUrlOf } from './links';
import { fenced, inlineCode, plainText, webLink } from './markdown';
import { plainestPieceOf, Surroundings, type Passage } from './surroundings';

const LONGEST_LINE = 900;
const MOST_SAID_LINES = 25;

const lettersOf = (text: string) => text.replace(/[^\p{L}\d]+/gu, '');

export function cutAround(line: string, telling?: string, longest = LONGEST_LINE): string {
  if (line.length <= longest) return line;
  const { before, words, after } = shortened(quoteOf(line, telling), longest);
  return before + words + after;
}

/** Takes a run's text into a report, without secrets or the paths of this computer. */
export class Quoter {
  private readonly surroundings = new Map<string, Surroundings>();
  private readonly written = new Map<MaskedText, string>();

  constructor(
    readonly run: Run,
    private readonly isMasking: boolean,
  ) {}

  /** Text that was drawn from a place, and perhaps cut there in the middle of a secret. */
  text(text: string, from?: Passage): string {
    const plain = withoutInvisibles(text);
    if (!this.isMasking) return this.withoutLocalPaths(plain);
    return this.withoutLocalPaths(
      (from && this.around(from).textNear(plainestPieceOf(plain)).maskExcerpt(plain)) ?? maskSecrets(plain),
    );
  }

  /** An address, unless it holds a secret: masked, it would lead nowhere. */
  url(url: string | undefined): string | undefined {
    return url !== undefined && this.isMasking && maskSecrets(url) !== url ? undefined : url;
  }

  /** `file:line`, as a link where the run's bucket is known. A link can do with a shorter `name` for the file. */
  link(passage: Passage, name = passage.file): string {
    const url = this.url(artifactUrlOf(this.run, passage.file, passage));
    return webLink(inlineCode(this.text(`${url ? name : passage.file}:${passage.line}`), 400), url);
  }

  /** Lines of a file, as they may be shown. Of a very long one, only the part around the `telling` words. */
  lines(passage: Passage, telling?: string): string[] {
    const around = this.around(passage);
    const text = around.textNear(telling);
    const lines = this.withoutLocalPaths(this.isMasking ? text.masked : text.original).split('\n');
    return lines.slice(around.linesBefore, around.linesBefore + around.ownLines.length);
  }

  /** Some lines in a fence, and the link to them. A long line is cut around its `telling` words. */
  quote(passage: Passage, mostLines: number, telling?: string): string {
    const left = (passage.endLine ?? passage.line) - passage.line + 1 - mostLines;
    const lines = this.lines(passage, telling && plainestPieceOf(telling))
      .slice(0, mostLines)
      .map((line) => cutAround(line, telling));
    return `${fenced(lines.join('\n'))}\n\n${this.link(passage)}${left > 0 ? `, and ${count(left, 'more line')}` : ''}`;
  }

  /** Whether the file has this text, which came through `text`, apart from its spacing and escapes. */
  isWritten(text: string, from: Passage, near = text): boolean {
    const source = this.around(from).textNear(plainestPieceOf(near));
    let written = this.written.get(source);
    if (written === undefined) {
      const layers = [...layersOf(this.withoutLocalPaths(source.original))];
      this.written.set(source, (written = layers.map((layer) => lettersOf(layer.text)).join(' ')));
    }
    return text
      .replaceAll(MASK, '…')
      .split('…')
      .every((piece) => written.includes(lettersOf(piece)));
  }

  /** Paragraphs for a message that came through `text`. Only what the file says is fenced, and never our own words. */
  said(message: string, from: Passage): string[] {
    const all = message.split('\n').filter((line) => line.trim() !== '');
    const runs: { isWritten: boolean; lines: string[] }[] = [];
    for (const line of all.slice(0, MOST_SAID_LINES)) {
      const [isWritten, last] = [this.isWritten(line, from, message) || this.isWritten(line, from), runs.at(-1)];
      if (last?.isWritten === isWritten) last.lines.push(line);
      else runs.push({ isWritten, lines: [line] });
    }
    const paragraphs = runs.map(({ isWritten, lines }) =>
      isWritten ? fenced(lines.map((line) => cutAround(line)).join('\n')) : plainText(lines.join(' '), LONGEST_LINE),
    );
    return all.length > MOST_SAID_LINES
      ? [...paragraphs, `And ${count(all.length - MOST_SAID_LINES, 'more line')}.`]
      : paragraphs;
  }

  private around(passage: Passage): Surroundings {
    const key = `${passage.line} ${passage.endLine ?? ''} ${passage.file}`;
    let found = this.surroundings.get(key);
    if (!found) this.surroundings.set(key, (found = new Surroundings(this.run, passage)));
    return found;
  }

  private withoutLocalPaths(text: string): string {
    const shorten = (whole: string, folder: string, short: string) =>
      whole.replaceAll(folder, (match, at: number) => {
        const isWholePath = !/[\w.]/.test(whole[at - 1] ?? '') && !/[\w-]/.test(whole[at + match.length] ?? '');
        return isWholePath && folder.length > 1 ? short : match;
      });
    return shorten(shorten(text, this.run.root, '.'), homedir(), '~');
  }
}
