import type { Found } from './expression';
import type { Rule } from './signature';

type RuleMatch = Found & { readonly rule: Rule };

const SPECIFIC_TIER = { noise: 0, cause: 1, symptom: 2 };
const BROAD_TIER = { cause: 3, symptom: 4, noise: 5 };
// Where a record that quotes a program's output passes to its next line: the lines may have been joined by spaces.
const NEW_STATEMENT = /\n| \[(?:ERROR |WARNING |[a-z-]+\] )| [IWEF]\d{4} \d\d:| error execution phase /;
const LONGEST_STATEMENT = 1000;

const roleOf = (rule: Rule) => rule.patterns[0]?.ranksAs ?? rule.role;

function tier(rule: Rule): number {
  return rule.broad ? BROAD_TIER[roleOf(rule)] : SPECIFIC_TIER[roleOf(rule)] - (rule.custom ? 3 : 0);
}

/** Sorts the matches of one record, the leading one first. */
export function inOrderOfLead<M extends RuleMatch>(matches: M[], text: string): M[] {
  if (matches.length < 2) return matches;
  const specific = matches.filter(({ rule }) => !rule.broad);
  const noise = specific.filter(({ rule }) => roleOf(rule) === 'noise');
  // A record may quote several lines of output, and noise on one line must not hide a failure on another. In kubeadm's
  // `[WARNING Swap]: … [ERROR ImagePull]: …`, the failed pull leads.
  const isSeparate = (match: M) => !noise.includes(match) && noise.every((each) => areApart(each, match, text));
  const separate = noise.length > 0 ? specific.filter(isSeparate) : [];
  const isOverruled = ({ rule }: M) => Number(matches.some((other) => other.rule.over?.includes(rule.id)));
  const isContext = (match: M) => Number(separate.length > 0 && !separate.includes(match));
  return matches.toSorted(
    (a, b) =>
      isContext(a) - isContext(b) ||
      isOverruled(a) - isOverruled(b) ||
      tier(a.rule) - tier(b.rule) ||
      b.end - a.end ||
      a.start - b.start,
  );
}

function areApart(a: Found, b: Found, text: string): boolean {
  const [from, to] = [Math.min(a.end, b.end), Math.max(a.start, b.start)];
  if (from > to) return false;
  // The later match may itself begin with the mark of a new statement.
  const mark = to - from > LONGEST_STATEMENT ? 0 : text.slice(from, to + 30).search(NEW_STATEMENT);
  return mark >= 0 && from + mark <= to;
}
