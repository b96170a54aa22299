import { RE2JS } from 're2js';
import type { Captures, Rule } from './signature';

export interface Found {
  readonly start: number;
  readonly end: number;
  readonly captures: Captures;
}

// Linear time is still time per instruction and character.
const MOST_INSTRUCTIONS = 2000;

export type Search = (text: string) => Found | undefined;

/** Built-in expressions are checked when the catalogue is built. A team's own run in linear time instead. */
export function compileSearch(source: string, rule: Pick<Rule, 'custom' | 'ignoreCase'>): Search {
  return rule.custom ? linearSearch(source, rule.ignoreCase) : nativeSearch(source, rule.ignoreCase);
}

function nativeSearch(source: string, ignoreCase = false): Search {
  const expression = new RegExp(source, ignoreCase ? 'i' : '');
  return (text) => {
    const match = expression.exec(text);
    return match ? { start: match.index, end: match.index + match[0].length, captures: match.groups ?? {} } : undefined;
  };
}

function linearSearch(source: string, ignoreCase = false): Search {
  const expression = RE2JS.compile(RE2JS.translateRegExp(source), ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
  if (expression.programSize() > MOST_INSTRUCTIONS) throw new SyntaxError('This expression is too large.');
  const names = Object.keys(expression.namedGroups());
  return (text) => {
    const matcher = expression.matcher(text);
    if (!matcher.find()) return undefined;
    const captures = Object.fromEntries(names.map((name) => [name, matcher.group(name) ?? undefined]));
    return { start: matcher.start(), end: matcher.end(), captures };
  };
}
