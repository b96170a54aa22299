import assert from 'node:assert/strict';
import { briefAnswer, findingsOf, whyOf } from '../../server/src/facade';
import { cases, isCause, matches, meant, openCase } from './cases';

const MOST_ROWS_PER_FAILURE = 10;

const printed = (run, why) =>
  briefAnswer(run, why, 100)
    .map((line) => line.map(({ text }) => text).join(''))
    .join(' ')
    .replace(/\s+/g, ' ');

const CHECKS = {
  verdict: (expected, { why }) => assert.match(why.verdict, new RegExp(expected.verdict)),
  failures: (expected, { why }) => assert.equal(why.diagnoses.length, expected.failures),
  groups: (expected, { why }) => assert.equal(why.groups.length, expected.groups),
  test: (expected, { diagnosis: { failure } }) =>
    assert.match(failure.test?.name ?? '', new RegExp(expected.test, 's')),
  message: (expected, { diagnosis: { failure } }) => assert.match(failure.message, new RegExp(expected.message, 's')),
  cause: (expected, { run, diagnosis: { suspects } }) =>
    assert.ok(suspects[0] && isCause(run, expected, suspects[0]), suspects.map(({ title }) => title).join('\n')),
  quiet: (_, { run, why }) => {
    const errors = findingsOf(run).filter(({ level }) => level === 'error');
    assert.deepEqual(
      [...why.diagnoses.flatMap(({ suspects }) => suspects), ...errors].map(({ title }) => title),
      [],
    );
  },
  shows: (expected, { run, why }) => assert.ok(matches(expected.shows, printed(run, why)), printed(run, why)),
  never: (expected, { run, why }) => assert.ok(!matches(expected.never, printed(run, why)), printed(run, why)),
  stuck: (expected, { diagnosis: { stuck } }) =>
    assert.match(`${stuck[0]?.kind} ${stuck[0]?.name} ${stuck[0]?.reason}`, new RegExp(expected.stuck)),
  chain: (expected, { diagnosis: { suspects } }) =>
    assert.match(suspects[0].chain.map(({ text }) => text).join('\n'), new RegExp(expected.chain, 's')),
};

describe('a labelled run', () => {
  for (const expected of cases) {
    it(`gets its right answer: ${expected.name}`, async () => {
      const run = await openCase(expected);
      const why = whyOf(run);
      const fields = Object.keys(CHECKS).filter((field) => field in expected);
      assert.notDeepEqual(fields, []);
      for (const field of fields) CHECKS[field](expected, { run, why, diagnosis: meant(expected, why.diagnoses) });
      const failed = why.diagnoses.filter(({ failure }) => !failure.isWholeRun).length;
      // Each failure, and a first suspect that no signature knows, may have a row besides the findings.
      const rows = findingsOf(run).filter(({ level }) => level !== 'info').length + 2 * failed;
      assert.ok(failed === 0 || rows <= MOST_ROWS_PER_FAILURE * failed, `${rows} rows in Problems`);
    });
  }
});
