import { compileSearch, type Found, type Search } from './expression';
import { withInnermost } from './innermost';
import { inOrderOfLead } from './lead';
import { LiteralFilter } from './literal-filter';
import type { Pattern, Rule } from './signature';

export interface Match<R extends Rule = Rule> extends Found {
  readonly rule: R;
}

// In a longer record, a pattern is tried only around its anchors, which bounds the work on any input.
const WINDOW = 4096;
const MOST_WINDOWS = 32;

/** One pattern of a rule. Its expressions are compiled on first use, since most are never needed. */
class Candidate<R extends Rule> {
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

/** Matches cleaned records against a set of rules. Every result lists the leading match first. */
export class Matcher<R extends Rule = Rule> {
  readonly filter: LiteralFilter;
  private readonly candidates: Candidate<R>[] = [];
  private readonly byAnchor: Candidate<R>[][];

  constructor(rules: readonly R[]) {
    const byAnchor = new Map<string, Candidate<R>[]>();
    for (const rule of rules) {
      for (const pattern of rule.patterns) {
        const candidate = new Candidate(rule, pattern, this.candidates.length);
        this.candidates.push(candidate);
        for (const anchor of pattern.anchors) byAnchor.set(anchor, [...(byAnchor.get(anchor) ?? []), candidate]);
      }
    }
    this.filter = new LiteralFilter([...byAnchor.keys()]);
    this.byAnchor = [...byAnchor.values()];
  }

  match(text: string, file: string): Match<R>[] {
    const anchors = this.filter.find(Buffer.from(text)).filter((_, index) => index % 2 === 1);
    return this.matchAnchored(text, file, anchors);
  }

  /** `anchors` are the numbers of the literals that the filter found in the record. */
  matchAnchored(text: string, file: string, anchors: readonly number[]): Match<R>[] {
    const candidates = new Set<Candidate<R>>();
    for (const anchor of anchors) for (const candidate of this.byAnchor[anchor] ?? []) candidates.add(candidate);
    const inOrder = [...candidates].sort((a, b) => a.order - b.order);
    return tryAll(inOrder, text, file);
  }

  /** The definition of matching, against which the filter is tested. */
  matchUnfiltered(text: string, file: string): Match<R>[] {
    return tryAll(this.candidates, text, file);
  }
}

function tryAll<R extends Rule>(candidates: readonly Candidate<R>[], text: string, file: string): Match<R>[] {
  const matches: Match<R>[] = [];
  for (const candidate of candidates) {
    // A rule's patterns are neighbours, and its first to match speaks for it.
    const match = matches.at(-1)?.rule === candidate.rule ? undefined : candidate.match(text, file);
    if (match) matches.push(match.rule.broad ? withInnermost(match, text) : match);
  }
  return matches.length < 2 ? matches : inOrderOfLead(matches, text);
}
