import { RegExpParser, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { anchorsOf, secondAnchorsOf } from './anchors';
import { forksOf } from './forks';
import { SHORTEST_ANCHOR } from './literal-filter';
import type { Pattern } from './signature';

const MOST_REPEATS = 400;
const MOST_FORKS = 2;

interface CheckedExpression {
  readonly source: string;
  readonly captures: readonly string[];
  readonly tree: AST.Pattern;
}

/** Throws, with a message for the author, if the expression is malformed or no linear engine could run it. */
export function checkExpression(source: string): CheckedExpression {
  const tree = new RegExpParser({ ecmaVersion: 2018 }).parsePattern(source);
  const captures: string[] = [];
  visitRegExpAST(tree, {
    onCapturingGroupEnter: ({ name }) => name !== null && captures.push(name),
    onBackreferenceEnter: ({ raw }) => refuse(`The back-reference ${raw} is not supported.`),
    onAssertionEnter: ({ kind }) => kind.startsWith('look') && refuse('Look-around is not supported: use "unless".'),
  });
  return { source, captures, tree };
}

/** The same expression with every repeat bounded. Throws if a backtracking engine could still be kept busy by it. */
export function forBacktracking({ source, captures, tree }: CheckedExpression): CheckedExpression {
  if (forksOf(tree) > MOST_FORKS) {
    refuse(`More than ${MOST_FORKS} repeats can each end in many places, as .* does: ${source}`);
  }
  let bounded = '';
  let copied = 0;
  visitRegExpAST(tree, {
    onQuantifierLeave(repeat) {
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
    ? { source, anchors, also: secondAnchorsOf(tree.alternatives) }
    : refuse(`Every alternative needs a literal of ${SHORTEST_ANCHOR} or more plain characters in a row.`);
}

function refuse(message: string): never {
  throw new SyntaxError(message);
}
