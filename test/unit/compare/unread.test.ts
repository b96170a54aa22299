import assert from 'node:assert/strict';
import { findPassingRun, findPatterns, historyOf, patternsPage, patternsReport } from '../../../server/src/facade';
import { putJob } from '../../support/history';
import { textOf, useProwlog } from './bucket-world';

describe('"could not read" is never "did not pass"', () => {
  const world = useProwlog();
  const passingFor = async ({ url }) =>
    findPassingRun(await world.opener().open(url, 'useful'), world.opener().options.source);
  const patternsText = async (url: string) => {
    const found = await findPatterns(world.opener(), [url]);
    return `${textOf(patternsPage(found, { width: 400, most: 12 }))}\n${patternsReport(found)}`;
  };

  it('finds a pass far back, with nothing to add', async () => {
    const runs = putJob(world.bucket, { a: `..${'F'.repeat(25)}` });
    assert.deepEqual(await passingFor(runs.at(-1)), { location: runs[1].url, notes: [] });
  });

  it('names the nearer run that it could not read, when it takes an older baseline', async () => {
    const runs = putJob(world.bucket, { a: '.F.F' });
    world.bucket.inject(503, `${runs[2].buildId}/finished.json`);
    const { location, notes } = await passingFor(runs[3]);
    assert.equal(location, runs[0].url);
    assert.match(notes.join(), new RegExp(`1 nearer run \\(${runs[2].buildId}\\) could not be read, .*HTTP 503`));
  });

  it('says that no run passed only if it read them all', async () => {
    const runs = putJob(world.bucket, { a: 'FFF' });
    await assert.rejects(passingFor(runs[2]), /No run of this job passed among the 2 before/);
    world.bucket.inject(503, `${runs[0].buildId}/finished.json`);
    await assert.rejects(passingFor(runs[2]), /No passing run before \d+ could be read\. 1 run .* may have passed/);
  });

  it('takes a baseline with logs from the cache when the bucket is down', async () => {
    const runs = putJob(world.bucket, { a: '..F' });
    const { folder } = await world.fetch(runs[0].url);
    await world.fetch(runs[2].url);
    await historyOf(world.opener(), runs[2].url);
    world.bucket.inject(503);
    const { location, notes } = await passingFor(runs[2]);
    assert.equal(location, folder);
    assert.match(notes.join(' '), /only those in the cache.*lacks the logs of 1 nearer run/);
  });

  it('says of a pattern that a later failure could not be read', async () => {
    const runs = putJob(world.bucket, { a: '.FF' });
    world.bucket.inject(503, ({ kind, name }) => kind === 'list' && name.includes(runs[2].buildId));
    const text = await patternsText(runs[0].historyUrl);
    assert.match(text, /1 later run could not be read and may have it/);
    assert.doesNotMatch(text, /no run has/);
  });

  it('counts a run without its finished.json neither way, and is not sure since when the job fails', async () => {
    const runs = putJob(world.bucket, { a: '..F' });
    world.bucket.inject(503, `${runs[1].buildId}/finished.json`);
    const text = await patternsText(runs[0].historyUrl);
    assert.match(
      text,
      /1 of 2 runs passed \(50%\); the result of 1 more is not known\n +✓\?✗.*\n +Failing since at least/,
    );
    assert.match(text, new RegExp(`${runs[1].buildId}: .*finished.json.*HTTP 503`));
  });

  it('finds patterns in the cache when the bucket is down, and asks for no run', async () => {
    const [{ historyUrl }] = putJob(world.bucket, { a: '.FF' });
    const before = await findPatterns(world.opener(), [historyUrl]);
    world.bucket.reset();
    world.bucket.inject(503);
    const { patterns, jobs, notes } = await findPatterns(world.opener(), [historyUrl]);
    assert.deepEqual([patterns, jobs], [before.patterns, before.jobs]);
    assert.match(notes.join(), /only those in the cache.*HTTP 503/);
    assert.deepEqual([...new Set(world.bucket.requests.map(({ name }) => name))], ['logs/periodic-e2e/']);
  });
});
