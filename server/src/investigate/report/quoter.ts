import { homedir } from 'node:os';
import { withoutInvisibles } from '../../formats/chunk';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { count, oneLine } from '../../words';
import { artifactUrlOf } from './links';
import { fenced, inlineCode, webLink } from './markdown';
import { maskSecrets } from './mask';
import { MASK } from './mask-values';

/** A line of a key, or the value under a name, is known for a secret only by the lines around it. */
const CONTEXT_LINES = 60;
const LONGEST_LINE = 900;
const WORD = /[\w+/~]{6,}/g;

export interface Passage extends Place {
  readonly endLine?: number | undefined;
}

/** Takes a run's text into a report, without secrets or the paths of this computer. */
export class Quoter {
  private readonly surroundings = new Map<string, { raw: string; masked: string }>();

  constructor(
    private readonly run: Run,
    private readonly isMasking: boolean,
  ) {}

  /** Text that was drawn from a place, and perhaps cut there in the middle of a secret. */
  text(text: string, from?: Passage): string {
    const safe = this.safe(text);
    if (!from) return safe;
    const { raw, masked } = this.around(from);
    const kept = new Set(masked.match(WORD));
    const secrets = (raw.match(WORD) ?? []).filter((word) => !kept.has(word));
    return safe.replace(WORD, (word) =>
      !masked.includes(word) && secrets.some((secret) => secret.includes(word)) ? MASK : word,
    );
  }

  /** `file:line`, as a link where the run's bucket is known. A link can do with a shorter `name` for the file. */
  link(passage: Passage, name = passage.file): string {
    const url = artifactUrlOf(this.run, passage.file, passage);
    return webLink(inlineCode(this.safe(`${url ? name : passage.file}:${passage.line}`), 400), url);
  }

  /** The link to some lines, and the lines in a fence. */
  quote(passage: Passage, mostLines: number): string {
    const { masked, first } = this.around(passage);
    const wanted = (passage.endLine ?? passage.line) - passage.line + 1;
    const lines = this.withoutLocalPaths(masked)
      .split('\n')
      .slice(passage.line - first)
      .slice(0, Math.min(wanted, mostLines))
      .map((line) => (line.length > LONGEST_LINE ? oneLine(line, LONGEST_LINE) : line));
    if (wanted > mostLines) lines.push(`… ${count(wanted - mostLines, 'more line')}`);
    return `${this.link(passage)}\n\n${fenced(lines.join('\n'))}`;
  }

  private around({ file, line, endLine = line }: Passage) {
    const first = Math.max(1, line - CONTEXT_LINES);
    const last = Math.min(endLine, line + CONTEXT_LINES) + CONTEXT_LINES;
    const key = `${first} ${last} ${file}`;
    let texts = this.surroundings.get(key);
    if (!texts) {
      const lines = this.run.readerOf(file)?.rawLines(first, last - first + 1) ?? [];
      const raw = withoutInvisibles(lines.join('\n'));
      this.surroundings.set(key, (texts = { raw, masked: this.isMasking ? maskSecrets(raw) : raw }));
    }
    return { first, ...texts };
  }

  private safe(text: string): string {
    const plain = withoutInvisibles(text);
    return this.withoutLocalPaths(this.isMasking ? maskSecrets(plain) : plain);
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
