import type { AST } from '@eslint-community/regexpp';
import { SHORTEST_ANCHOR } from './literal-filter';

const MOST_SPELLINGS = 16;
const LONG_ENOUGH = 32;
// What escaping changes, so that the raw bytes may not hold it.
const UNSTABLE = /["'\\<>&]|[^ -~]/;

/** Literals of which one occurs in every match of the alternatives, or `undefined` if none is long enough. */
export function anchorsOf(alternatives: readonly AST.Alternative[]): string[] | undefined {
  const each = alternatives.map((alternative) => anchorsOfSequence(alternative.elements));
  return each.every((anchors) => anchors !== undefined) ? [...new Set(each.flat())] : undefined;
}

function anchorsOfSequence(elements: readonly AST.Element[]): string[] | undefined {
  const spellings = elements.map(spellingsOf);
  const candidates = elements.map(anchorsInside);
  for (let first = 0; first < elements.length; first++) {
    // A run that begins inside a plain literal is never better than the one that begins with it.
    if (spellings[first - 1]?.length === 1) continue;
    let run: string[] | undefined = [''];
    for (let last = first; run && last < elements.length; last++) {
      run = product(run, spellings[last]);
      if (run && spellings[last + 1]?.length !== 1) candidates.push([...new Set(run.map(longestStablePart))]);
    }
  }
  return candidates
    .filter((anchors) => anchors !== undefined)
    .filter((anchors) => anchors.every((anchor) => anchor.length >= SHORTEST_ANCHOR))
    .sort((a, b) => worth(b) - worth(a))[0];
}

function anchorsInside(element: AST.Element): string[] | undefined {
  if (element.type === 'Quantifier') return element.min > 0 ? anchorsInside(element.element) : undefined;
  return element.type === 'Group' || element.type === 'CapturingGroup' ? anchorsOf(element.alternatives) : undefined;
}

// What fills healthy logs. An anchor made of it sends many records to its pattern in vain.
const COMMON =
  /system:[\w:-]*|kube[\w-]*|https?:\/\/|controller|namespaces?|resource|container|cluster|status|request/g;

function worth(anchors: readonly string[]): number {
  return Math.min(LONG_ENOUGH, ...anchors.map((anchor) => anchor.replace(COMMON, '.').length)) - anchors.length / 2;
}

function longestStablePart(spelling: string): string {
  return spelling.split(UNSTABLE).reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** Every text that the element can match, if they are few. */
function spellingsOf(element: AST.Element): string[] | undefined {
  switch (element.type) {
    case 'Character':
      return [String.fromCodePoint(element.value).replace(/[A-Z]/, (letter) => letter.toLowerCase())];
    case 'Assertion':
      return [''];
    case 'CharacterClass':
      if (element.negate) return undefined;
      return union(element.elements.map((member) => (member.type === 'Character' ? spellingsOf(member) : undefined)));
    case 'Group':
    case 'CapturingGroup':
      return union(element.alternatives.map(({ elements }) => elements.map(spellingsOf).reduce(product, [''])));
    case 'Quantifier':
      return element.min === 0 && element.max === 1 ? union([[''], spellingsOf(element.element)]) : undefined;
    default:
      return undefined;
  }
}

function union(sets: readonly (string[] | undefined)[]): string[] | undefined {
  return sets.every((set) => set !== undefined) ? few([...new Set(sets.flat())]) : undefined;
}

function product(heads: string[] | undefined, tails: string[] | undefined): string[] | undefined {
  return heads && tails && few(heads.flatMap((head) => tails.map((tail) => head + tail)));
}

const few = (spellings: string[]) => (spellings.length <= MOST_SPELLINGS ? spellings : undefined);
