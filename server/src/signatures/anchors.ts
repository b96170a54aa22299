import type { AST } from '@eslint-community/regexpp';
import { CHEAP_ANCHOR, SHORTEST_ANCHOR } from './literal-filter';

const MOST_SPELLINGS = 16;
const LONG_ENOUGH = 32;
// What escaping changes, so that the raw bytes may not hold it.
const UNSTABLE = /["'\\<>&]|[^ -~]/;

/** Literals of which one occurs in every match of the alternatives, or `undefined` if none is long enough. */
export function anchorsOf(alternatives: readonly AST.Alternative[]): string[] | undefined {
  return unionOfAll(alternatives.map(({ elements }) => choicesOf(elements)[0]?.anchors));
}

/**
 * A second such set, from another part of the pattern. A family of signatures often shares its first anchor, and
 * the second tells its members apart before any of them is tried.
 */
export function secondAnchorsOf(alternatives: readonly AST.Alternative[]): string[] | undefined {
  const seconds = alternatives.map(({ elements }) => {
    const [best, ...rest] = choicesOf(elements);
    const isApart = ({ first, last }: Choice) => !best || last < best.first || first > best.last;
    return rest.find((choice) => isApart(choice) && choice.anchors.every((anchor) => rarity(anchor) >= CHEAP_ANCHOR))
      ?.anchors;
  });
  return unionOfAll(seconds);
}

function unionOfAll(sets: readonly (string[] | undefined)[]): string[] | undefined {
  return sets.every((set) => set !== undefined) ? [...new Set(sets.flat())] : undefined;
}

/** Anchors, and the elements that they come from. */
interface Choice {
  readonly anchors: string[];
  readonly first: number;
  readonly last: number;
}

/** The best first. */
function choicesOf(elements: readonly AST.Element[]): Choice[] {
  const spellings = elements.map(spellingsOf);
  const choices: Choice[] = [];
  elements.forEach((element, first) => {
    const inside = anchorsInside(element);
    if (inside) choices.push({ anchors: inside, first, last: first });
    // A run that begins inside a plain literal is never better than the one that begins with it.
    if (spellings[first - 1]?.length === 1) return;
    let run: string[] | undefined = [''];
    for (let last = first; run && last < elements.length; last++) {
      run = product(run, spellings[last]);
      if (run && spellings[last + 1]?.length !== 1)
        choices.push({ anchors: [...new Set(run.map(longestStablePart))], first, last });
    }
  });
  return choices
    .filter(({ anchors }) => anchors.every((anchor) => anchor.length >= SHORTEST_ANCHOR))
    .sort((a, b) => worth(b.anchors) - worth(a.anchors));
}

function anchorsInside(element: AST.Element): string[] | undefined {
  if (element.type === 'Quantifier') return element.min > 0 ? anchorsInside(element.element) : undefined;
  return element.type === 'Group' || element.type === 'CapturingGroup' ? anchorsOf(element.alternatives) : undefined;
}

// What fills healthy logs. An anchor made of it sends many records to its pattern in vain.
const COMMON =
  /system:[\w:-]*|kube[\w-]*|persistentvolume\w*|https?:\/\/|controller|namespaces?|resource|container|cluster|status|request/g;

const rarity = (anchor: string) => anchor.replace(COMMON, '.').length;

function worth(anchors: readonly string[]): number {
  return Math.min(LONG_ENOUGH, ...anchors.map(rarity)) - anchors.length / 2;
}

function longestStablePart(spelling: string): string {
  const part = spelling.split(UNSTABLE).reduce((longest, each) => (each.length > longest.length ? each : longest));
  // Without its edges, an anchor is more often the same as another pattern's.
  const trimmed = part.replace(/^[ :,]+|[ :,]+$/g, '');
  return trimmed.length >= CHEAP_ANCHOR ? trimmed : part;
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
  const all = unionOfAll(sets);
  return all && few(all);
}

function product(heads: string[] | undefined, tails: string[] | undefined): string[] | undefined {
  return heads && tails && few(heads.flatMap((head) => tails.map((tail) => head + tail)));
}

const few = (spellings: string[]) => (spellings.length <= MOST_SPELLINGS ? spellings : undefined);
