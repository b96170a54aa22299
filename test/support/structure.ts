import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { feedReader } from '../../server/src/formats/read-structure';
import { basisOf, millisecondsOf } from '../../server/src/formats/stamp';

export const repositoryFile = (path) => readFileSync(join(__dirname, '../..', path), 'utf8');
/** What the real Ginkgo printed for one toy suite. */
export const ginkgoOutput = (name) => repositoryFile(`test/fixtures/reports/ginkgo-${name}`);

export const read = (text, blockBytes?) => feedReader({ bytes: Buffer.from(text) }, undefined, blockBytes).finish();
export const lineOf = (text, words) => text.slice(0, text.indexOf(words)).split('\n').length;
export const outcomes = (text) => (read(text).report?.specs ?? []).map(({ status, name }) => `${status}: ${name}`);

/** As `local 12:00:01.500`, or for an age, in seconds. */
export function shown(stamp) {
  if (stamp === undefined) return undefined;
  const [basis, time] = [basisOf(stamp), millisecondsOf(stamp)];
  return `${basis} ${basis === 'age' ? time / 1000 : new Date(time).toISOString().slice(11, 23)}`;
}

/** The time of the innermost span over the line that holds `words`. */
export function timeAt(text, words) {
  const line = lineOf(text, words);
  return shown(read(text).spans.findLast((span) => span.line <= line && line <= span.endLine)?.stamp);
}
