// Windows refuses to rename onto a file that is open, and `npm run test:windows` shows that for real.
import assert from 'node:assert/strict';
import fs, { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mock } from 'node:test';
import { readManifest } from '../../../server/src/prow';
import { rejectsWith, RUN, runUrl, textsOf, useBucket } from './harness';

const refusal = Object.assign(new Error('operation not permitted'), { code: 'EPERM', syscall: 'rename' });

describe('files that another program has open', () => {
  const world = useBucket();
  afterEach(() => mock.restoreAll());

  /** Refuses the next `times` renames onto each file whose name ends so. */
  function hold(times: Record<string, number>) {
    const rename = fs.renameSync;
    mock.method(fs, 'renameSync', (from, to) => {
      const held = Object.keys(times).find((ending) => to.endsWith(ending) && times[ending]-- > 0);
      if (held) throw refusal;
      rename(from, to);
    });
  }

  it('are waited for', async () => {
    hold({ 'run.json': 7, 'build-log.txt': 2 });
    const { folder, warnings } = await world.fetch(world.bucket.putRun(RUN).url);
    assert.deepEqual([textsOf(folder), warnings, readManifest(folder).unfetched], [RUN, [], []]);
  });

  it('leave a run whole if it cannot be removed', async () => {
    const { folder } = await world.fetch(world.bucket.putRun(RUN).url);
    mock.method(fs.promises, 'rename', async () => assert.fail(refusal));
    await rejectsWith(world.prow().cache.remove(folder), 'disk', /Another program has a file of .* open/);
    assert.deepEqual(textsOf(folder), RUN);
  });

  it('cost only themselves if they stay open, and the next fetch mends that', async () => {
    const { url } = world.bucket.putRun(RUN);
    hold({ 'run.json': Infinity, 'manager.log': Infinity });
    const { folder, downloaded, warnings } = await world.fetch(url);
    assert.equal(downloaded, 8);
    assert.match(warnings.join('\n'), /manager\.log\. Another program has it open[^]*run\.json open/);
    mock.restoreAll();
    assert.deepEqual([(await world.fetch(url)).downloaded, readManifest(folder).unfetched], [1, []]);
  });
});

describe('removing a run that is being fetched', () => {
  const world = useBucket();

  async function stuckFetch() {
    const { url } = world.bucket.putRun(RUN);
    world.bucket.inject('hang', 'kubelet.log', 2);
    const prow = world.prow({ stallMs: 1000 });
    const { opened, done } = prow.fetch(runUrl(url));
    return { prow, done, folder: (await opened).folder };
  }

  it('cancels the fetch, if it is our own', async () => {
    const { prow, done, folder } = await stuckFetch();
    await prow.stopFetching(folder);
    await prow.cache.remove(folder);
    await assert.rejects(done, { name: 'AbortError' });
    assert.deepEqual(readdirSync(dirname(folder)), []);
    await prow.cache.remove(folder);
  });

  for (const [how, remove] of Object.entries({
    'another window': (folder) => world.prow().cache.remove(folder),
    'the user': (folder) => rmSync(join(folder, '..'), { recursive: true }),
  })) {
    it(`ends the fetch with the cause if ${how} does it, and the run does not come back`, async () => {
      const { done, folder } = await stuckFetch();
      const ended = rejectsWith(done, 'removed', /was removed while it was being fetched/);
      await remove(folder);
      await ended;
      assert.equal(existsSync(folder), false);
    });
  }
});
