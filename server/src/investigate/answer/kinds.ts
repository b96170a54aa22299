import type { Failure } from '../../run/failures';
import type { Diagnosis, Why } from '../why/types';

type Groups = Why['groups'];

/** Small kinds are odd ones out while the largest has this many times as many failures as all of them together. */
const CROWD = 4;
export const LONGEST_NAME = 1000;

export const isBlocking = (group: readonly Diagnosis[]) => group.some(({ failure }) => failure.isBlocking);

/** The groups as they are listed: blocking before non-blocking, and in each the odd ones out first. */
export function kindsOf({ groups }: Why): Groups {
  return [...oddFirst(groups.filter(isBlocking)), ...oddFirst(groups.filter((group) => !isBlocking(group)))];
}

/** Of kinds with 50, 1 and 2 failures, the last two come first. Beside 30 lone failures, none is odd. */
function oddFirst(groups: Groups): Groups {
  const largest = groups.reduce((most, { length }) => Math.max(most, length), 0);
  const isSmall = ({ length }: Groups[number]) => length * CROWD <= largest;
  const small = groups.filter(isSmall);
  return small.flat().length * CROWD <= largest ? [...small, ...groups.filter((group) => !isSmall(group))] : groups;
}

/** A failure's title: its test, else its step. */
export function nameOfFailure({ test, step, isWholeRun }: Failure): string {
  if (test && !(test.isStep && step)) return test.name || '(unnamed test)';
  return step?.name ?? (isWholeRun ? 'The run as a whole' : 'The job');
}

/** Only the failures and flakes whose name holds the text, in any case. */
export function narrowedTo(why: Why, text: string): Why {
  const isNamed = (failure: Failure) =>
    [nameOfFailure(failure), failure.test?.name].some((name) => name?.toLowerCase().includes(text.toLowerCase()));
  const isKept = ({ failure }: Diagnosis) => isNamed(failure);
  const groups = why.groups.flatMap((group): Groups => {
    const [first, ...rest] = group.filter(isKept);
    return first ? [[first, ...rest]] : [];
  });
  return { ...why, diagnoses: why.diagnoses.filter(isKept), groups, flakes: why.flakes.filter(isNamed) };
}

export function tagsOf(group: readonly [Diagnosis, ...Diagnosis[]]): string[] {
  const [{ looksLike }] = group;
  const fault = { infrastructure: 'infrastructure', product: 'a product fault', test: 'a test fault' };
  return [...(looksLike ? [`looks like ${fault[looksLike]}`] : []), ...(isBlocking(group) ? [] : ['not blocking'])];
}
