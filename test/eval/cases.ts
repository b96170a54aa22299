// The labelled runs. test/eval/README.md describes the fields of a case.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { open } from '../support/open';

const RUNS = join(__dirname, 'runs');

/** Every third of the runs that label a cause or a healthy cluster, in order of name. The ranking is not tuned to them. */
function heldOutOf(cases) {
  const scored = cases.filter(({ cause, quiet }) => cause ?? quiet).map(({ name }) => name);
  return new Set(scored.sort().filter((_, index) => index % 3 === 2));
}

export const cases = readdirSync(RUNS).flatMap((set) => {
  const listed = JSON.parse(readFileSync(join(RUNS, set, 'cases.json'), 'utf8'));
  const heldOut = heldOutOf(listed);
  return listed.map((each) => ({
    ...each,
    set,
    path: join(RUNS, set, each.input ?? each.name),
    // The runs of `more` were each added with the change that mends them.
    isHeldOut: set !== 'more' && heldOut.has(each.name),
  }));
});

export const openCase = ({ path }) => open(path);

export const matches = (pattern, text) => new RegExp(pattern, 's').test(text ?? '');

/** The failure that a case means, of any list that is in the order of the run's failures. */
export const meant = ({ of }, items, failureOf = (item) => item.failure) =>
  of ? items.find((item) => matches(of, failureOf(item).test?.name)) : items[0];

export function isCause(run, { cause, title }, suspect): boolean {
  const [line = ''] = run.readerOf(suspect.file)?.rawLines(suspect.line, 1) ?? [];
  // A long line, as in JUnit, holds more than the suspect shows.
  const shown = /\.(?:xml|json)$/.test(suspect.file) && line.length > 500 ? '' : line;
  return matches(cause, `${suspect.file} ${shown} ${suspect.text}`) && matches(title ?? '', suspect.title);
}
