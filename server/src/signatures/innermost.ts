import { errorChainOf } from '../formats/error-chain';
import type { Found } from './expression';

/** A name that a broad signature can use without capturing it. */
export const INNERMOST = 'innermost';

const FARTHEST = 2000;
const LONGEST = 160;
// The end of a line, or of the quoted field that holds the error.
const END_OF_ERROR = /\n|" "?[\w.-]+"?=|", ?"[\w.-]+":|"\}/;

/** A wrapper knows only who failed, so it quotes the last link of the error that follows it. */
export function withInnermost<M extends Found>(match: M, text: string): M {
  const [error = ''] = text.slice(match.start, match.end + FARTHEST).split(END_OF_ERROR, 1);
  const last = errorChainOf({ message: error, error: undefined }).slice(1).at(-1);
  const innermost = last && last.length > LONGEST ? `${last.slice(0, LONGEST)}…` : last;
  return { ...match, captures: { ...match.captures, [INNERMOST]: innermost } };
}
