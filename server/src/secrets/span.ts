/** A part of a text, by offsets. `end` is the first offset after it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Looks for one kind of secret. It must take time in proportion to the text. */
export type Finder = (text: string) => Iterable<Span>;

export const spanOf = (match: RegExpExecArray): Span => ({ start: match.index, end: match.index + match[0].length });

export const textOf = (text: string, { start, end }: Span) => text.slice(start, end);

/** The match of a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text) ?? undefined;
}

/** The offset after a sticky pattern, if it matches there. */
export function after(pattern: RegExp, text: string, at: number): number | undefined {
  const match = matchAt(pattern, text, at);
  return match && at + match[0].length;
}

/** The text just before an offset. Looking back only so far keeps a search linear. */
export const before = (text: string, at: number, most: number) => text.slice(Math.max(0, at - most), at);

/** Reads from each match of a global pattern, and goes on after what was found there, so that nothing is read twice. */
export function* foundFrom(
  pattern: RegExp,
  text: string,
  read: (match: RegExpExecArray) => readonly Span[],
): Iterable<Span> {
  for (let match = matchAt(pattern, text, 0); match;) {
    const found = read(match);
    yield* found;
    match = matchAt(pattern, text, Math.max(spanOf(match).end, found.at(-1)?.end ?? 0));
  }
}
