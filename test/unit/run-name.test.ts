import assert from 'node:assert/strict';
import { nameOfRun } from '../../server/src/facade';
import { runName } from '../../server/src/run-name';
import { open } from '../support/open';

const ID = '1866958497112657920';
const started = Date.parse('2024-12-01T21:47:08Z');

describe("a run's name", () => {
  const cases = [
    [
      { job: 'pull-e2e', pull: 12, started, result: 'failed' },
      'pull-e2e · PR 12 · 1 Dec 21:47 · failed',
      'PR 12 · 1 Dec 21:47',
    ],
    [{ job: 'ci-e2e', started, result: 'unknown' }, 'ci-e2e · 1 Dec 21:47', '1 Dec 21:47'],
    [{ job: 'ci-e2e', fallback: '17' }, 'ci-e2e · 17', '17'],
    [{ started, result: 'passed' }, 'Run · 1 Dec 21:47 · passed', '1 Dec 21:47'],
    [{ started, fallback: 'monday' }, 'monday · 1 Dec 21:47', 'monday'],
    [{ job: 'a\x1b[2J\nb', started }, 'a\ufffd[2J b · 1 Dec 21:47', '1 Dec 21:47'],
  ];
  for (const [facts, full, short] of cases) {
    it(`is "${full}"`, () => {
      const name = runName({ job: undefined, fallback: ID, ...facts });
      assert.deepEqual([name.full, name.short], [full, short]);
    });
  }

  it("comes from Prow's metadata", async () => {
    const refs = { org: 'o', repo: 'r', pulls: [{ number: 7 }] };
    const run = await open({
      'prowjob.json': JSON.stringify({ spec: { job: 'pull-e2e', refs }, status: { build_id: ID } }),
      'started.json': JSON.stringify({ timestamp: started / 1000 }),
      'finished.json': JSON.stringify({ result: 'ABORTED' }),
    });
    assert.equal(nameOfRun(run).full, 'pull-e2e · PR 7 · 1 Dec 21:47 · aborted');
  });
});
