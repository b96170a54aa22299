import type { AST } from '@eslint-community/regexpp';

// A few repeats, as in `(\d+\.){3}`, count as that many copies.
const FEW = 4;

/**
 * The most repeats on one way through the expression that can end in many places and still go on. A backtracking
 * engine tries every combination of those ends, so its worst case is a polynomial of this degree.
 */
export function forksOf(node: AST.Pattern | AST.Element): number {
  if (node.type === 'Pattern' || node.type === 'Group' || node.type === 'CapturingGroup') {
    return Math.max(...node.alternatives.map(({ elements }) => elements.reduce((sum, each) => sum + forksOf(each), 0)));
  }
  if (node.type !== 'Quantifier') return 0;
  if (node.max <= FEW) return node.max * forksOf(node.element);
  // Each turn of a repeated group could be a choice.
  if (!isOneCharacter(node.element)) return Infinity;
  const repeated = new RegExp(node.element.raw, 'i');
  return node.min === node.max || isPinned(followersOf(node), repeated) ? 0 : 1;
}

const isOneCharacter = ({ type }: AST.Node) => type.startsWith('Character');

/** What has to match after a node, to the end of the expression. */
function followersOf(node: AST.Node): AST.Element[] {
  const { parent } = node;
  if (!parent) return [];
  const siblings = parent.type === 'Alternative' ? parent.elements.filter(({ start }) => start >= node.end) : [];
  const again = parent.type === 'Quantifier' && parent.max > 1 ? [parent] : [];
  return [...siblings, ...again, ...followersOf(parent)];
}

/** Whether, before any other repeat, the match ends or needs a character that the repeat cannot take. */
function isPinned([next, ...rest]: readonly AST.Element[], repeated: RegExp): boolean {
  if (!next) return true;
  if (next.type === 'Group' || next.type === 'CapturingGroup') {
    return next.alternatives.every(({ elements }) => isPinned([...elements, ...rest], repeated));
  }
  if (next.type === 'Quantifier') {
    if (next.min === 0 && !isPinned(rest, repeated)) return false;
    return next.max > 1 ? excludes(next.element, repeated) : isPinned([next.element, ...rest], repeated);
  }
  return excludes(next, repeated) || (rest.length > 0 && isPinned(rest, repeated));
}

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

function excludes(element: AST.Element, repeated: RegExp): boolean {
  if (element.type === 'Character') return !repeated.test(String.fromCodePoint(element.value));
  if (!isOneCharacter(element)) return false;
  const other = new RegExp(element.raw);
  return !ASCII.some((character) => other.test(character) && repeated.test(character));
}
