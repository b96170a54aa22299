import { RegExpParser, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { anchorsOf } from './anchors';
import { SHORTEST_ANCHOR } from './literal-filter';
import type { Pattern } from './signature';

const MOST_REPEATS = 400;

export interface CheckedExpression {
  /** The same expression with every repeat bounded. */
  readonly source: string;
  readonly captures: readonly string[];
  readonly tree: AST.Pattern;
}

/** Throws, with a message for the author, if the expression is malformed or could take exponential time. */
export function checkExpression(source: string): CheckedExpression {
  const tree = new RegExpParser({ ecmaVersion: 2018 }).parsePattern(source);
  const captures: string[] = [];
  let bounded = '';
  let copied = 0;
  visitRegExpAST(tree, {
    onCapturingGroupEnter: ({ name }) => name !== null && captures.push(name),
    onBackreferenceEnter: ({ raw }) => refuse(`The back-reference ${raw} is not supported.`),
    onAssertionEnter: ({ kind }) => kind.startsWith('look') && refuse('Look-around is not supported: use "unless".'),
    onQuantifierLeave(repeat) {
      if (repeat.max > 1 && isInsideLongRepeat(repeat)) refuse(`${repeat.raw} is a repeat inside a repeat.`);
      if (repeat.max <= MOST_REPEATS) return;
      bounded += `${source.slice(copied, repeat.element.end)}{${repeat.min},${MOST_REPEATS}}${repeat.greedy ? '' : '?'}`;
      copied = repeat.end;
    },
  });
  return { source: bounded + source.slice(copied), captures, tree };
}

export function patternOf({ source, tree }: CheckedExpression): Pattern {
  const anchors = anchorsOf(tree.alternatives);
  return anchors
    ? { source, anchors }
    : refuse(`Every alternative needs a literal of ${SHORTEST_ANCHOR} or more plain characters in a row.`);
}

/** A few fixed repeats, as in `(\d+\.){3}`, multiply the work by little. */
function isInsideLongRepeat(node: AST.Node): boolean {
  const { parent } = node;
  return parent !== null && ((parent.type === 'Quantifier' && parent.max > 4) || isInsideLongRepeat(parent));
}

function refuse(message: string): never {
  throw new SyntaxError(message);
}
