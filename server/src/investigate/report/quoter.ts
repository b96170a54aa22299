import { homedir } from 'node:os';
import { withoutInvisibles } from '../../formats/chunk';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { MaskedText, maskSecrets } from '../../secrets/mask';
import { count, oneLine } from '../../words';
import { artifactUrlOf } from './links';
import { fenced, inlineCode, webLink } from './markdown';

/** A line of a key, or the value under a name, is known for a secret only by the lines around it. */
const CONTEXT_LINES = 60;
const MOST_LINES = 200;
const LONGEST_LINE = 900;

export interface Passage extends Place {
  readonly endLine?: number | undefined;
}

interface Surroundings {
  /** The number of the first line. */
  readonly first: number;
  readonly text: MaskedText;
}

/** Some lines of a run with enough around them to know their secrets. */
export function surroundingsOf(run: Run, { file, line, endLine = line }: Passage): Surroundings {
  const first = Math.max(1, line - CONTEXT_LINES);
  const last = Math.min(endLine, line + MOST_LINES) + CONTEXT_LINES;
  const lines = run.readerOf(file)?.rawLines(first, last - first + 1) ?? [];
  return { first, text: new MaskedText(withoutInvisibles(lines.join('\n'))) };
}

/** Takes a run's text into a report, without secrets or the paths of this computer. */
export class Quoter {
  private readonly surroundings = new Map<string, Surroundings>();

  constructor(
    private readonly run: Run,
    private readonly isMasking: boolean,
  ) {}

  /** Text that was drawn from a place, and perhaps cut there in the middle of a secret. */
  text(text: string, from?: Passage): string {
    const plain = withoutInvisibles(text);
    if (!this.isMasking) return this.withoutLocalPaths(plain);
    return this.withoutLocalPaths((from && this.around(from).text.maskExcerpt(plain)) ?? maskSecrets(plain));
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

  /** The link to some lines, and the lines in a fence. */
  quote(passage: Passage, mostLines: number): string {
    const { text, first } = this.around(passage);
    const wanted = (passage.endLine ?? passage.line) - passage.line + 1;
    const lines = this.withoutLocalPaths(this.isMasking ? text.masked : text.original)
      .split('\n')
      .slice(passage.line - first)
      .slice(0, Math.min(wanted, mostLines))
      .map((line) => (line.length > LONGEST_LINE ? oneLine(line, LONGEST_LINE) : line));
    if (wanted > mostLines) lines.push(`… ${count(wanted - mostLines, 'more line')}`);
    return `${this.link(passage)}\n\n${fenced(lines.join('\n'))}`;
  }

  private around(passage: Passage): Surroundings {
    const key = `${passage.line} ${passage.endLine ?? ''} ${passage.file}`;
    let found = this.surroundings.get(key);
    if (!found) this.surroundings.set(key, (found = surroundingsOf(this.run, passage)));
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
