// An answer as lines of marked text, which a terminal and an editor each show in their own way.
import type { Place } from '../run/run-file';
import { oneLine, wrap } from '../words';

/** `alarm` is `bad` on a filled ground, for a single character that must stand out. */
export type Look = 'heading' | 'strong' | 'faint' | 'bad' | 'alarm' | 'doubtful' | 'good' | 'log';

export interface MarkedSpan {
  /** Printable, and on one line. */
  readonly text: string;
  readonly look?: Look | undefined;
  /** A line of the run whose folder is `root`. */
  readonly place?: (Place & { readonly root: string }) | undefined;
  /** The text is not the place's path, and so is not shortened. */
  readonly isLabelled?: boolean;
  readonly url?: string | undefined;
  /** A run that a click opens in Prowlog: its URL or its folder, and its name for a tooltip. */
  readonly run?: { readonly location: string; readonly name: string } | undefined;
}

export type MarkedPage = readonly (readonly MarkedSpan[])[];

/** Our own words, with their spaces. */
export const words = (text: string, look?: Look): MarkedSpan => ({ text, look });

/** Anything that holds a run's text. */
export const quoted = (text: string, look?: Look, longest = 300): MarkedSpan => ({
  text: oneLine(text, longest),
  look,
});

export const placed = (root: string, { file, line }: Place): MarkedSpan => ({
  text: `${oneLine(file, 400)}:${line}`,
  place: { root, file, line },
});

export const linked = (text: string, url: string | undefined): MarkedSpan => ({
  text: oneLine(text, 400),
  url: url?.startsWith('https://') ? url : undefined,
});

export interface PageOptions {
  readonly width: number;
  /** Limits each list. */
  readonly most: number;
}

/** A heading and the first `most` items, or nothing if there are none. */
export function section<T>(
  title: string,
  items: readonly T[],
  most: number,
  linesOf: (item: T) => MarkedPage,
): MarkedPage {
  if (items.length === 0) return [];
  const rest = items.length > most ? [[words(`  and ${items.length - most} more`, 'faint')]] : [];
  return [
    [],
    [words(title, 'heading'), words(` (${items.length})`, 'faint')],
    ...items.slice(0, most).flatMap(linesOf),
    ...rest,
  ];
}

/** Breaks the lines that end in long text, and indents what follows as far as that text. */
export function wrapped(page: MarkedPage, width: number): MarkedPage {
  return page.flatMap((line) => {
    const [lead, last] = [line.slice(0, -1), line.at(-1)];
    const indent = lead.reduce((sum, { text }) => sum + text.length, 0);
    if (!last || last.place || last.url || last.run || indent > width / 3 || indent + last.text.length <= width)
      return [line];
    return wrap(last.text, width - indent).map((text, index) => [
      ...(index === 0 ? lead : [words(' '.repeat(indent))]),
      { ...last, text },
    ]);
  });
}
