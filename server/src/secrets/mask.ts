import { commandFinders } from './commands';
import { encodedFinders } from './encoded';
import { layersOf } from './layers';
import { namedSecrets } from './named';
import { secretDataFinders } from './secret-data';
import { shapeFinders } from './shapes';
import { textOf, type Finder, type Span } from './span';
import { looksMadeUp } from './values';
import { vendorTokens } from './vendors';

export const MASK = '[masked]';

const FINDERS: Finder[] = [
  vendorTokens,
  ...shapeFinders,
  namedSecrets,
  ...commandFinders,
  ...secretDataFinders,
  ...encodedFinders,
];

interface Secret extends Span {
  /** As it reads without the escapes around it. */
  readonly value: string;
}

function secretsIn(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const layer of layersOf(text)) {
    for (const span of FINDERS.flatMap((find) => [...find(layer.text)])) {
      const [start, end] = [layer.originalOffset(span.start), layer.originalOffset(span.end)];
      const value = textOf(layer.text, span);
      if (end > start && !value.startsWith(MASK.slice(1, -1)) && value !== MASK) secrets.push({ start, end, value });
    }
  }
  return secrets;
}

const PIECE = 6;
const LONGEST_REPEAT = 200;
const MOST_ALIKE = 8;

/** Where secrets that are known from one place stand again, as `hunter2` does in a traced `[ -z hunter2 ]`. */
function* repeats(text: string, secrets: readonly Secret[]): Iterable<Span> {
  const byStart = new Map<string, Set<string>>();
  for (const { value } of secrets) {
    // A password such as `postgres` is also a word of the evidence.
    if (value.length > LONGEST_REPEAT || !looksMadeUp(value)) continue;
    const alike = byStart.get(value.slice(0, PIECE)) ?? new Set();
    if (alike.size < MOST_ALIKE) byStart.set(value.slice(0, PIECE), alike.add(value));
  }
  for (let start = 0; byStart.size > 0 && start < text.length; start++) {
    for (const value of byStart.get(text.slice(start, start + PIECE)) ?? []) {
      if (text.startsWith(value, start)) yield { start, end: start + value.length };
    }
  }
}

/** Each line of a secret gets a mask of its own. */
function withMasks(text: string, spans: readonly Span[]): string {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  const parts = merged.map(
    (span, at) => text.slice(merged[at - 1]?.end, span.start) + textOf(text, span).replace(/\S[^\r\n]*/g, MASK),
  );
  return parts.join('') + text.slice(merged.at(-1)?.end);
}

/** Replaces tokens, keys and passwords with `[masked]`, and keeps every line break. It takes linear time. */
export const maskSecrets = (text: string) => new MaskedText(text).masked;

const WORD = /[A-Za-z\d+/]{4,}/g;
const piecesOf = (word: string) => Array.from({ length: word.length - 3 }, (_, at) => word.slice(at, at + 4));

/** A text with its secrets masked, which can also mask what was drawn from it. */
export class MaskedText {
  readonly masked: string;
  private readonly secrets: readonly Secret[];
  private words: { readonly shown: Set<string>; readonly secretPieces: Set<string> } | undefined;

  constructor(readonly original: string) {
    this.secrets = secretsIn(original);
    this.masked = withMasks(original, [...this.secrets, ...repeats(original, this.secrets)]);
  }

  /** An excerpt may have lost the name that marked a secret, or have been shortened in the middle of one. */
  maskExcerpt(excerpt: string): string {
    const own = secretsIn(excerpt);
    const { shown, secretPieces } = (this.words ??= {
      shown: new Set(this.masked.match(WORD)),
      secretPieces: new Set(this.secrets.flatMap(({ value }) => value.match(WORD) ?? []).flatMap(piecesOf)),
    });
    const fragments = [...excerpt.matchAll(WORD)]
      .filter(([word]) => !shown.has(word) && piecesOf(word).every((piece) => secretPieces.has(piece)))
      .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
    return withMasks(excerpt, [...own, ...repeats(excerpt, [...own, ...this.secrets]), ...fragments]);
  }
}
