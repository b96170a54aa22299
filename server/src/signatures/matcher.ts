import { append } from '../group';
import { compileSearch, type Found, type Search } from './expression';
import { inOrderOfLead } from './lead';
import { CHEAP_ANCHOR, LiteralFilter } from './literal-filter';
import type { Pattern, Rule } from './signature';

export interface Match<R extends Rule = Rule> extends Found {
  readonly rule: R;
}

// In a longer record, a pattern is tried only around its anchors, which bounds the work on any input.
const WINDOW = 4096;
const MOST_WINDOWS = 32;

/** One pattern of a rule. Its expressions are compiled on first use, since most are never needed. */
class Candidate<R extends Rule> {
  /** The pattern's second anchors, if the filter looks for them. */
  also: readonly string[] | undefined;
  private search: Search | undefined;
  private unless: Search | undefined;
  private files: Search | undefined;

  constructor(
    readonly rule: R,
    readonly pattern: Pattern,
    readonly order: number,
  ) {}

  match(text: string, file: string): Match<R> | undefined {
    const { rule } = this;
    const search = (this.search ??= compileSearch(this.pattern.source, rule));
    const found = text.length > 2 * WINDOW ? this.searchAroundAnchors(search, text) : search(text);
    if (!found) return undefined;
    if (rule.unless !== undefined) {
      const around = text.slice(Math.max(0, found.start - 2 * WINDOW), found.end + 2 * WINDOW);
      if ((this.unless ??= compileSearch(rule.unless, rule))(around)) return undefined;
    }
    if (rule.files !== undefined && !(this.files ??= compileSearch(rule.files, rule))(file)) return undefined;
    return { rule, start: found.start, end: found.end, captures: found.captures };
  }

  private searchAroundAnchors(search: Search, text: string): Found | undefined {
    const anchors = new RegExp(this.pattern.anchors.map((anchor) => anchor.replace(/\W/g, '\\$&')).join('|'), 'gi');
    for (let tried = 0; tried < MOST_WINDOWS && anchors.test(text); tried++) {
      const from = Math.max(0, anchors.lastIndex - WINDOW);
      const found = search(text.slice(from, anchors.lastIndex + WINDOW));
      if (found) return { start: from + found.start, end: from + found.end, captures: found.captures };
      anchors.lastIndex += WINDOW / 2;
    }
    return undefined;
  }
}

/** The candidates of one sequence of anchors. A storm repeats a few sequences, so each is worked out once. */
interface Shortlist<R extends Rule> {
  readonly seen: readonly string[];
  readonly candidates: readonly Candidate<R>[];
  readonly longer: Map<number, Shortlist<R>>;
}

const FAMILY = 3;
const MOST_SHORTLISTS = 20_000;

/** Whether a rule leads only where no other matches. */
const isFallback = ({ broad, over }: Rule) => broad === true && over === undefined;

/** Matches cleaned records against a set of rules. Every result lists the leading match first. */
export class Matcher<R extends Rule = Rule> {
  readonly filter: LiteralFilter;
  private readonly candidates: Candidate<R>[] = [];
  private readonly byAnchor = new Map<string, Candidate<R>[]>();
  private readonly anchors: string[];
  private readonly noAnchors: Shortlist<R> = { seen: [], candidates: [], longer: new Map() };
  private shortlists = 0;

  constructor(rules: readonly R[]) {
    for (const rule of rules.toSorted((a, b) => Number(isFallback(a)) - Number(isFallback(b)))) {
      for (const pattern of rule.patterns) {
        const candidate = new Candidate(rule, pattern, this.candidates.length);
        this.candidates.push(candidate);
        for (const anchor of pattern.anchors) append(this.byAnchor, anchor, candidate);
      }
    }
    // Every literal slows the filter a little, so only a family of patterns, or a weak anchor, is worth a second one.
    const isWeak = (anchor: string) =>
      anchor.length < CHEAP_ANCHOR || (this.byAnchor.get(anchor)?.length ?? 0) >= FAMILY;
    for (const candidate of this.candidates.filter(({ pattern }) => pattern.also && pattern.anchors.some(isWeak))) {
      candidate.also = candidate.pattern.also;
      for (const anchor of candidate.also ?? []) append(this.byAnchor, anchor, candidate);
    }
    this.anchors = [...this.byAnchor.keys()];
    this.filter = new LiteralFilter(this.anchors);
  }

  /** The lead and all its context. */
  match(text: string, file: string): Match<R>[] {
    return tryAll(this.shortlistIn(text).candidates, text, file);
  }

  shortlistIn(text: string): Shortlist<R> {
    const hits = this.filter.find(Buffer.from(text));
    return this.shortlistOf(hits, 0, hits.length);
  }

  /** The patterns worth trying on a record in which the filter found `hits[from, to)`. */
  shortlistOf(hits: readonly number[], from: number, to: number): Shortlist<R> {
    let shortlist = this.noAnchors;
    for (let at = from; at < to; at += 2) shortlist = this.withAnchor(shortlist, hits[at + 1] ?? 0);
    return shortlist;
  }

  /** The same lead as `match`, without trying fallbacks where something specific leads. */
  matchAmong(shortlist: Shortlist<R>, text: string, file: string): Match<R>[] {
    const matches: Match<R>[] = [];
    let areFallbacksDue = false;
    for (const candidate of shortlist.candidates) {
      if (!areFallbacksDue && isFallback(candidate.rule)) {
        const ordered = inOrderOfLead(matches, text);
        if (ordered[0] && !ordered[0].rule.broad) return ordered;
        areFallbacksDue = true;
      }
      tryCandidate(candidate, text, file, matches);
    }
    return inOrderOfLead(matches, text);
  }

  private withAnchor(shortlist: Shortlist<R>, number: number): Shortlist<R> {
    let longer = shortlist.longer.get(number);
    if (longer) return longer;
    const anchor = this.anchors[number] ?? '';
    longer = shortlist;
    if (!shortlist.seen.includes(anchor)) {
      const seen = [...shortlist.seen, anchor];
      const isSeen = (each: string) => seen.includes(each);
      const isDue = ({ pattern, also }: Candidate<R>) => pattern.anchors.some(isSeen) && (also?.some(isSeen) ?? true);
      const candidates = new Set([...shortlist.candidates, ...(this.byAnchor.get(anchor) ?? []).filter(isDue)]);
      longer = { seen, candidates: [...candidates].sort((a, b) => a.order - b.order), longer: new Map() };
    }
    if (this.shortlists++ < MOST_SHORTLISTS) shortlist.longer.set(number, longer);
    return longer;
  }

  /** The definition of matching, against which the filter is tested. */
  matchUnfiltered(text: string, file: string): Match<R>[] {
    return tryAll(this.candidates, text, file);
  }
}

function tryAll<R extends Rule>(candidates: readonly Candidate<R>[], text: string, file: string): Match<R>[] {
  const matches: Match<R>[] = [];
  for (const candidate of candidates) tryCandidate(candidate, text, file, matches);
  return inOrderOfLead(matches, text);
}

/** A rule's patterns are neighbours, and its first to match speaks for it. */
function tryCandidate<R extends Rule>(candidate: Candidate<R>, text: string, file: string, matches: Match<R>[]): void {
  const match = matches[matches.length - 1]?.rule === candidate.rule ? undefined : candidate.match(text, file);
  if (match) matches.push(match);
}
