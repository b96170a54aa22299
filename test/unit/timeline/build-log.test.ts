import assert from 'node:assert/strict';
import { lineWith, open } from '../../support/open';
import { at, entriesOf, JOB, lines } from './read';

const RULE = '-'.repeat(30);
const stamp = (seconds) => `03/04/24 ${new Date(at(seconds * 1000)).toISOString().slice(11, 23)}`;

/** A failed spec as a parallel suite prints it: its heading first, and the time of its failure again at its end. */
const spec = (name, start, failed, end) => [
  RULE,
  `• [FAILED] [${end - start}.000 seconds]`,
  `Machines [It] ${name}`,
  '/src/a_test.go:10',
  '',
  '  Timeline >>',
  `  STEP: Waiting @ ${stamp(start)}`,
  `  INFO: still waiting in ${name}`,
  `  [FAILED] in [It] - /src/a_test.go:12 @ ${stamp(failed)}`,
  `  STEP: Cleaning up @ ${stamp(failed + 1)}`,
  '  << Timeline',
  '',
  '  [FAILED] Timed out',
  `  In [It] at: /src/a_test.go:12 @ ${stamp(failed)}`,
];

describe("a build log's lines without times", () => {
  let run;
  before(async () => {
    const ending = [
      RULE,
      '',
      'Ran 2 of 2 Specs in 900.000 seconds',
      'FAIL! -- 0 Passed | 2 Failed',
      'make: *** Error 1',
    ];
    const log = ['Running Suite: e2e - /src', ...spec('slow', 0, 600, 900), ...spec('quick', 10, 100, 200), ...ending];
    run = await open({ ...JOB, 'build-log.txt': lines(...log) });
  });
  const instantOf = (text) => run.readerOf('build-log.txt').recordAt(lineWith(run, 'build-log.txt', text)).instant;

  it("give a failed spec's heading the time of its failure", () =>
    assert.deepEqual(
      [instantOf('• [FAILED] [900').time, instantOf('• [FAILED] [190').of],
      [at(600_000), 'the failure'],
    ));

  it('come after every spec above them at the end of the log', async () => {
    const texts = (await entriesOf(run)).map(({ text }) => text);
    assert.deepEqual(texts.slice(-3), [
      'Ran 2 of 2 Specs in 900.000 seconds',
      'FAIL! -- 0 Passed | 2 Failed',
      'make: *** Error 1',
    ]);
    assert.equal(instantOf('make:').time, at(900_000));
    assert.ok(instantOf('make:').estimate);
  });

  it("keep to their own spec's steps inside it", () =>
    assert.equal(instantOf('still waiting in quick').time, at(10_000)));
});
